"""Moving time, making chance repeatable, and looking at a live table."""

import random

from niuniu.game.shuffle import RoundSeed

START = 1_800_000_000.0


async def advance(app, clock, seconds):
    """Move a ManualClock timer by timer, letting the bot finish what each one starts."""
    until = clock.now() + seconds
    await app.idle()
    while clock.tick(until):
        await app.idle()


def live_table(app, community, channel):
    """With its seed and every card, which `App` itself never hands out."""
    state = app._coordinator.state
    return state.tables.get((state.ids.get(community), channel))


def repeatable_seeds(seed=0):
    rng = random.Random(seed)
    return lambda: RoundSeed(
        "".join(rng.choices("23456789abcdefghjkmnpqrstuvwxyz", k=7)), rng.randbytes(32).hex()
    )
