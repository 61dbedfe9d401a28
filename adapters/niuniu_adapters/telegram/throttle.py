"""The last check on the bot's overall rate, made at each call.

Delivery paces messages, but one message can take more calls than it was charged: a first upload, or a second
try in another form. Those must not earn a 429, which would cost a group its ephemeral messages for an hour.
"""

import asyncio
from typing import Any

from niuniu.chat.delivery.budget import BotBudget
from niuniu.chat.platform import Rate
from niuniu_adapters.telegram.wire import CALL_SECONDS, Api, Json

OVERALL_RATE = Rate(30, 1)
_LOOK_AGAIN_SECONDS = 0.05
"""A slot comes free sooner than it promised when its call ends early."""


class Throttle:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._budget = BotBudget(OVERALL_RATE)

    async def call(self, method: str, parameters: Json, seconds: float = CALL_SECONDS) -> Any:
        now = asyncio.get_running_loop().time
        while (wait := self._budget.free_at(now(), 1) - now()) > 0:  # noqa: ASYNC110 - Time frees a slot.
            await asyncio.sleep(min(wait, _LOOK_AGAIN_SECONDS))
        began = now()
        slots = self._budget.take(began, 1)
        try:
            result = await self._api.call(method, seconds, **parameters)
            self._budget.time_round_trip(now() - began)
        finally:
            self._budget.release(slots, now(), used=1)
        return result
