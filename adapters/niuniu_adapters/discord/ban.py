"""A ban of this machine's address, which follows 10,000 refused requests in ten minutes.

Anyone who shares the address can earn one. No call is made while it lasts, since each would be refused too.
"""

import asyncio
import logging

from niuniu.chat.platform import Counts, SlowDown

log = logging.getLogger(__name__)

_PROBLEM = "Discord has blocked this machine's address for making too many refused requests"


class AddressBan:
    def __init__(self, counts: Counts) -> None:
        self._counts = counts
        self._lifting: asyncio.TimerHandle | None = None

    def begin(self, seconds: float) -> None:
        if self._lifting:
            return
        log.warning("%s. Nothing is sent for %.0f s.", _PROBLEM, seconds)
        self._lifting = asyncio.get_running_loop().call_later(seconds, self._lift)
        self._counts.problem = self._counts.problem or _PROBLEM

    def check(self) -> None:
        if self._lifting:
            raise SlowDown(self._lifting.when() - asyncio.get_running_loop().time(), everywhere=True)

    def _lift(self) -> None:
        self._lifting = None
        if self._counts.problem == _PROBLEM:
            self._counts.problem = ""
