"""Records one at a time, from JSON Lines, from objects laid out in any way, or from arrays of them."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from niuniu_adapters.cli.console import Failure
from niuniu_adapters.cli.files import FENCE, NOT_UTF8, UNDECODED

RECORD_LIMIT = 1024 * 1024
"""Characters. A full round of `hundred`, pretty-printed, takes about a tenth of that."""
NESTING_LIMIT = 16

_BETWEEN = re.compile(rf"(?:[\s,]++|{FENCE})*+")
_TOO_DEEP = f"is nested more than {NESTING_LIMIT} deep, which no record is"
_TOO_LARGE = "is over 1 MB, which no record is"


class _Unreadable(Exception):
    """Finishes the sentence "The record..."."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key given twice, a person could read one value while the other is checked."""
    whole = dict(pairs)
    if len(whole) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise _Unreadable(f"has the key {key[:40]!r} twice")
    return whole


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def records(chunks: Iterator[str], name: str) -> Iterator[tuple[int, object]]:
    """Each record, with the line on which it begins."""
    text, at, line, in_array, more = "", 0, 1, False, True
    while True:
        if more and len(text) - at <= RECORD_LIMIT:
            text, more = _topped_up(text[at:], chunks)
            at = 0
        if at == len(text):
            break
        gap = _BETWEEN.match(text, at)
        if gap and gap.end() > at:
            end = gap.end()
        elif text[at] == "[]"[in_array]:
            in_array, end = not in_array, at + 1
        else:
            try:
                record, end = _decode(text, at, line)
            except _Unreadable as error:
                raise Failure(f"{name}, line {line}: the record {error}.") from None
            yield line, record
        line += text.count("\n", at, end)
        at = end
    if in_array:
        raise Failure(f"{name} ends before its array does. Was it cut short?")


def _topped_up(rest: str, chunks: Iterator[str]) -> tuple[str, bool]:
    """Enough text that a record of the largest size is in it whole; and whether more may follow."""
    parts, size = [rest], len(rest)
    for chunk in chunks:
        parts.append(chunk)
        size += len(chunk)
        if size > 2 * RECORD_LIMIT:
            return "".join(parts), True
    return "".join(parts), False


def _decode(text: str, start: int, line: int) -> tuple[object, int]:
    try:
        record, end = _DECODER.raw_decode(text, start)
    except RecursionError:
        raise _Unreadable(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text) or error.msg.startswith("Unterminated")
        if (len(text) if cut else error.pos) - start > RECORD_LIMIT:
            raise _Unreadable(_TOO_LARGE) from None
        if cut:
            raise _Unreadable("is cut short") from None
        line += text.count("\n", start, error.pos)
        raise _Unreadable(f"is not JSON ({error.msg.removesuffix(' at')}, on line {line})") from None
    except ValueError:
        raise _Unreadable("has a number too long to read") from None
    if end - start > RECORD_LIMIT:
        raise _Unreadable(_TOO_LARGE)
    if text.find(UNDECODED, start, end) >= 0:
        raise _Unreadable(NOT_UTF8)
    _check_depth(record)
    return record, end


def _check_depth(record: object) -> None:
    level = [record]
    for _ in range(NESTING_LIMIT + 1):
        boxes = [
            box.values() if isinstance(box, dict) else box for box in level if isinstance(box, dict | list)
        ]
        if not boxes:
            return
        level = [value for box in boxes for value in box]
    raise _Unreadable(_TOO_DEEP)
