"""An interaction's first response: made within three seconds, and tried again only while it can count."""

import asyncio

from niuniu.chat.platform import SlowDown, Unavailable
from niuniu_adapters.discord.errors import AlreadyAnswered, Expired
from niuniu_adapters.discord.messages import Body
from niuniu_adapters.discord.retries import FIRST_RESPONSE_SECONDS
from niuniu_adapters.discord.webhook import Response, Token

_UPLOAD_SECONDS = 1.2
_TEXT_SECONDS = 1
"""What is kept of the three seconds for the text, should an upload fail."""
_TRAVEL_SECONDS = 0.2
"""With less than this left, a response would reach Discord too late."""
_RECEIPT_SECONDS = 5
_TRIES = 2


class FirstResponse:
    def __init__(self, token: Token, late: bool) -> None:
        """A `late` interaction seems to be dead already, but our clock may be wrong, so it gets one try."""
        self._token = token
        self._now = asyncio.get_running_loop().time
        self._due = self._now() + (0 if late else FIRST_RESPONSE_SECONDS)
        self._tried = False

    @property
    def has_time_to_upload(self) -> bool:
        return self._now() + _UPLOAD_SECONDS + _TEXT_SECONDS <= self._due

    async def upload(self, kind: Response, body: Body) -> str | None:
        """One short try, which leaves time for `make`."""
        return await self._try(kind, body, _UPLOAD_SECONDS)

    async def make(self, kind: Response, body: Body) -> str | None:
        """Returns the id of a new message, or else "". None says that a try which seemed to fail got through.

        Raises `Expired` or `AlreadyAnswered` if the interaction is beyond answering.
        """
        tries_left = _TRIES
        while True:
            try:
                return await self._try(kind, body, _RECEIPT_SECONDS)
            except (AlreadyAnswered, Expired):
                raise
            except (Unavailable, SlowDown) as error:
                tries_left, wait = tries_left - 1, error.seconds if isinstance(error, SlowDown) else 0
                if not tries_left or self._now() + wait + _TRAVEL_SECONDS > self._due:
                    raise Expired(f"the first response failed: {error}") from None
            await asyncio.sleep(wait)

    async def _try(self, kind: Response, body: Body, seconds: float) -> str | None:
        again, self._tried = self._tried, True
        try:
            return await self._token.respond(kind, body, seconds)
        except AlreadyAnswered:
            if again:
                return None
            raise
