"""The statements that erase whole communities."""

import json
from collections.abc import Collection, Iterable, Iterator

OWNED_TABLES = """
    SELECT t.name, min(c.name) FROM sqlite_master t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND c.name IN ('community', 'player') GROUP BY t.name ORDER BY 2 DESC
"""
"""Each table, with the column that says whose a row is. So a new one is erased without being listed here."""
_DOOMED = "(SELECT value FROM json_each(?))"


def erasure(
    owned_tables: Iterable[tuple[str, str]], communities: Collection[int]
) -> Iterator[tuple[str, list[str]]]:
    ids = [json.dumps(list(communities))]
    for table, column in owned_tables:
        owners = (
            _DOOMED if column == "community" else f"(SELECT id FROM players WHERE community IN {_DOOMED})"
        )
        yield f"DELETE FROM {table} WHERE {column} IN {owners}", ids
    yield f"DELETE FROM communities WHERE id IN {_DOOMED}", ids


def guests_erasure(rooms: Collection[int]) -> tuple[str, list[str]]:
    """A guest is known in one room only, so their choices go with it."""
    guests = f"SELECT key FROM players WHERE community IN {_DOOMED}"
    return f"DELETE FROM people WHERE key IN ({guests})", [json.dumps(list(rooms))]
