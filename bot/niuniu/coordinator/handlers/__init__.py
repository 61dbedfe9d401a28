"""One handler for each command of the catalogue.

A request for one of the `MOVES` counts once, however often it arrives. `QUERIES` are simply answered again.
"""

from niuniu.coordinator.call import Handler
from niuniu.coordinator.handlers import chips, guide, moderation, playing, records, settings

MOVES: dict[str, Handler] = playing.MOVES | chips.MOVES | guide.MOVES | moderation.MOVES | settings.MOVES
QUERIES: dict[str, Handler] = (
    playing.QUERIES | chips.QUERIES | guide.QUERIES | moderation.QUERIES | settings.QUERIES | records.QUERIES
)
