"""What can go wrong in an evening. Most faults last for some seconds, and a few happen at once."""

import asyncio

from tests.fakes.discord_world import ATTACH, USUAL
from tests.fakes.telegram import EDITS, SENDS, UPLOADS, WRITES

HARMLESS = ("refused uploads", "failing uploads", "hanging uploads", "forbidden pictures", "expired file ids")
"""A table must keep moving through these."""


def of_telegram(evening, seconds):
    """Each entry starts a fault, and may return a function that ends it."""
    fake, rng = evening.site.fake, evening.rng
    group, player = rng.choice(evening.chats).chat, rng.choice(list(evening.players.values()))

    def forbid_pictures():
        group.allows = rng.choice(({"photo", "document"}, set()))
        return lambda: group.allows.update(("photo", "animation", "document"))

    def close_dm():
        player.in_dm = False
        player.user.blocks_bot()

    return {
        "a hanging API": lambda: fake.hang(None, seconds),
        "429s everywhere": lambda: fake.fail(
            None, 429, retry_after=rng.choice((3, seconds)), seconds=seconds
        ),
        "429s in one chat": lambda: fake.fail(WRITES, 429, retry_after=seconds, seconds=seconds, chat=group),
        "5xx everywhere": lambda: fake.fail(None, rng.choice((0, 502)), seconds=seconds),
        "failing sends": lambda: fake.fail(rng.choice((SENDS, EDITS, WRITES)), 502, seconds=seconds),
        "hanging sends": lambda: fake.hang(WRITES, seconds, applied=rng.random() < 0.5),
        "lost answers": lambda: fake.fail(WRITES, 0, applied=True, times=rng.randint(1, 6)),
        "unanswered presses": lambda: fake.fail("answerCallbackQuery", 502, times=rng.randint(1, 6)),
        "slow calls": lambda: fake.slow(None, rng.choice((0.5, 2)), seconds),
        "no updates": lambda: fake.hang("getUpdates", seconds),
        "refused uploads": lambda: fake.fail(UPLOADS, 413, seconds=seconds),
        "failing uploads": lambda: fake.fail(UPLOADS, 502, seconds=seconds),
        "hanging uploads": lambda: fake.hang(UPLOADS, seconds),
        "forbidden pictures": forbid_pictures,
        "expired file ids": fake.files.clear,
        "expired ephemerals": group.expire_ephemerals,
        "a closed DM": close_dm,
        "a deleted table": lambda: group.messages and group.delete(group.last),
    }


def of_discord(evening, seconds):
    fake, rng, spawn = evening.site.fake, evening.rng, evening.site.spawn
    channel, player = rng.choice(evening.chats), rng.choice(list(evening.players.values()))
    here = f"* /channels/{channel.id}/*"
    # Shard 0 never fails alone: someone who turns to their DM just then can lose a turn, as the manual says.
    shards = range(rng.randrange(len(fake.shards)), len(fake.shards))

    def forbid_pictures():
        spawn(fake.set_permissions(channel, USUAL & ~ATTACH))
        return lambda: spawn(fake.set_permissions(channel, USUAL))

    def close_dm():
        player.in_dm = player.user.dms_open = False

    return {
        "a hanging API": lambda: fake.hang("*", seconds=seconds),
        "429s everywhere": lambda: fake.fail("*", 429, retry_after=seconds, everywhere=True, seconds=seconds),
        "429s in one chat": lambda: fake.fail(here, 429, retry_after=seconds, seconds=seconds),
        "5xx everywhere": lambda: fake.fail("*", rng.choice((500, 502, 503)), seconds=seconds),
        "failing sends": lambda: fake.fail(
            f"{rng.choice(('POST', 'PATCH', '*'))} /channels/*", 502, seconds=seconds
        ),
        "hanging sends": lambda: fake.hang("* /channels/*", after=rng.random() < 0.5, seconds=seconds),
        "lost answers": lambda: fake.lose("*", times=rng.randint(1, 6)),
        "unanswered presses": lambda: fake.fail("POST /interactions/*", 502, times=rng.randint(1, 6)),
        "no updates": lambda: [fake.silence(shard, seconds) for shard in shards],
        "a dropped gateway": lambda: [spawn(fake.disconnect(shard=shard)) for shard in shards],
        "a lost session": lambda: [
            spawn(fake.invalidate_session(shard)) for shard in shards if fake.shards[shard].socket is not None
        ],
        "refused uploads": lambda: fake.fail("*", 413, code=40005, uploads=True, seconds=seconds),
        "failing uploads": lambda: fake.fail("*", 502, uploads=True, seconds=seconds),
        "hanging uploads": lambda: fake.hang("*", uploads=True, seconds=seconds),
        "forbidden pictures": forbid_pictures,
        "a closed DM": close_dm,
        "a deleted table": lambda: channel.messages and fake.delete(channel.last),
    }


RESTARTS = ("a restart", "a kill", "a kill after a commit", "a kill after a send")


async def befall(evening, only=()):
    """Faults, alone or in pairs, with a calm between. Each kind comes once before any comes again."""
    rng, catalogue = evening.rng, {"telegram": of_telegram, "discord": of_discord}[evening.site.name]
    names = [name for name in (*catalogue(evening, 0), *RESTARTS) if name in only or not only]
    due = []
    while names:
        await asyncio.sleep(rng.uniform(5, 40))
        if not evening.stormy:
            return
        due = due or rng.sample(names, len(names))
        first = due.pop()
        together = [_suffer(evening, catalogue, first, delay=0)]
        if due and first not in RESTARTS and rng.random() < 0.4:
            together.append(_suffer(evening, catalogue, due.pop(), delay=rng.uniform(0, 15)))
        await asyncio.gather(*together)


async def _suffer(evening, catalogue, name, delay):
    seconds = evening.rng.choice((30, 150) if name in HARMLESS else (4, 4, 20, 60, 85))
    await asyncio.sleep(delay)
    evening.trace(f"FAULT: {name}, for {seconds} s")
    evening.counts["faults", name] += 1
    if name == "a deleted table":
        evening.deleted_at = evening.now
    if name not in HARMLESS:
        evening.calm_since = max(evening.calm_since, evening.now + seconds)
    if name in RESTARTS:
        await _restart(evening, name, seconds)
    else:
        end = catalogue(evening, seconds)[name]()
        await asyncio.sleep(seconds)
        if callable(end):
            end()


async def _restart(evening, name, seconds):
    bot = evening.bot
    if name == "a kill":
        bot.kill()
    elif name != "a restart":
        evening.kill_after = name.split()[-1]
        for _ in range(40):
            if not bot.life.killed:
                await asyncio.sleep(0.5)
        evening.kill_after = None
    evening.calm_since = max(evening.calm_since, evening.now + seconds)
    await bot.stop()
    await asyncio.sleep(seconds)
    await bot.start()
    evening.calm_since = max(evening.calm_since, evening.now)
