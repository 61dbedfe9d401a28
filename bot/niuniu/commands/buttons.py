"""Button data: `version:round:owner:command text`.

Buttons outlive releases, so what a version means never changes. The data is a command like any other, and
is trusted no more than typed text.
"""

import re

from niuniu.commands.catalogue import COMMANDS, UNKNOWN
from niuniu.model.request import Action

MAX_BYTES = 64
ASK, CONFIRMED = "ask", "yes"
"""The text of a `leave` or `deal` that asks first if it would cost something, and of the reply to that."""
NEXT_ROUND = "next"
"""The text of a `deal` that means only Next round, and so does nothing once that round has opened."""
RUNNING = "of"
"""Before a tally's id in `score`, on a result: that tally, whether it is still running or has been posted."""
_VERSION_1 = re.compile(r"1:([a-z0-9]{0,16}):([0-9]{0,15}):([a-z-]+)(?: ([^\x00-\x1f]{1,64}))?")


def encode(command: str, text: object = "", round: str = "", owner: int = 0) -> str:
    return f"1:{round}:{owner or ''}:{command} {text}".rstrip()


def decode(data: str) -> Action:
    match = _VERSION_1.fullmatch(data)
    if not match or match[3] not in COMMANDS:
        return Action(UNKNOWN)
    return Action(match[3], match[4] or "", match[1], int(match[2] or 0))
