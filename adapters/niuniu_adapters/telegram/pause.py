"""Waiting by the app's clock."""

import asyncio

from niuniu.model.clock import Clock


async def pause(clock: Clock, seconds: float) -> None:
    if seconds <= 0:
        return
    over = asyncio.Event()
    timer = clock.call_at(clock.now() + seconds, over.set)
    try:
        await over.wait()
    finally:
        timer.cancel()
