"""Proof, on demand, that a shard's connection to the gateway is alive.

A connection can die without a word, and Discord's own heartbeat comes only every 41 seconds. The gateway
acknowledges a heartbeat after the events that came before it, so no earlier press can still be on its way.
"""

import asyncio
import json

import discord

from niuniu.model.clock import Clock
from niuniu_adapters.discord.undocumented import send_heartbeat

_ACKNOWLEDGEMENT = 11
_LONGEST_ACKNOWLEDGEMENT = 100
_SPACING_SECONDS = 0.6  # Discord closes a connection that sends more than 120 frames in a minute.
_PATIENCE_SECONDS = 5
_PRESS_AGAIN_SECONDS = 6
"""For someone to be told that their press failed, and to make it again."""


class Connection:
    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self.in_session = False
        """False while the shard connects, and while it is being replayed the events that it missed."""
        self.client = client
        self._clock = clock
        self._turn = asyncio.Lock()
        self._sent = 0
        self._sent_at = 0.0
        self._acknowledged = False
        self._trusted_from = 0.0

    def session_replaced(self) -> None:
        """Presses made between two sessions are never replayed, so no deadline may pass just yet."""
        self._trusted_from = self._clock.now() + _PRESS_AGAIN_SECONDS

    async def is_alive(self) -> bool:
        """Whether a heartbeat sent after this call was acknowledged. Callers who wait together share one."""
        sent_before = self._sent
        async with self._turn:
            if self._sent == sent_before:
                await asyncio.sleep(min(self._sent_at - self._clock.now(), 0) + _SPACING_SECONDS)
                self._sent, self._sent_at, self._acknowledged = self._sent + 1, self._clock.now(), False
                self._acknowledged = self.in_session and await self._round_trip()
            return self._acknowledged and self._clock.now() >= self._trusted_from

    async def _round_trip(self) -> bool:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await send_heartbeat(self.client)
                await self.client.wait_for("socket_raw_receive", check=_is_acknowledgement)
        except OSError:
            return False
        return self.in_session


def _is_acknowledgement(frame: str) -> bool:
    return len(frame) <= _LONGEST_ACKNOWLEDGEMENT and json.loads(frame)["op"] == _ACKNOWLEDGEMENT
