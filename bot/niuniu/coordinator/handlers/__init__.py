"""One handler for each command of the catalogue.

A request for one of the `WRITERS` counts once, however often it arrives. `QUERIES` are simply answered again.
"""

from niuniu.coordinator.context import Handler
from niuniu.coordinator.handlers import (
    asking_first,
    backing,
    breaks,
    chips,
    choices,
    evening,
    guide,
    moderation,
    piles,
    playing,
    records,
    schedule,
    settings,
    standings,
    web,
)

WRITERS: dict[str, Handler] = (
    playing.WRITERS
    | asking_first.WRITERS
    | backing.WRITERS
    | piles.WRITERS
    | evening.WRITERS
    | choices.WRITERS
    | chips.WRITERS
    | guide.WRITERS
    | breaks.WRITERS
    | moderation.WRITERS
    | schedule.WRITERS
    | settings.WRITERS
    | standings.WRITERS
    | web.WRITERS
)
QUERIES: dict[str, Handler] = (
    piles.QUERIES
    | evening.QUERIES
    | chips.QUERIES
    | guide.QUERIES
    | moderation.QUERIES
    | settings.QUERIES
    | standings.QUERIES
    | records.QUERIES
)
