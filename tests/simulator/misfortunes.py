"""Faults that last, and what an adapter would report of them."""

import asyncio


async def befall(world):
    rng = world.rng
    while world.storm:
        [misfortune] = rng.choices(list(_ODDS), _ODDS.values())
        venue, channel = rng.choice(world.places)
        await asyncio.sleep(rng.expovariate(world.storm / 5))
        if world.storm:
            world.trace(misfortune.__name__, venue.key, channel)
            world.process.spawn(misfortune(world, venue, channel))


async def _delete(world, venue, channel):
    if messages := venue.chat.at[venue, channel][-2:]:
        message = world.rng.choice(messages)
        message.deleted = message.missed = True
        world.counts["faults", "deleted messages"] += 1


async def _shut_inbox(world, venue, channel):
    person = world.rng.choice(venue.people)
    venue.chat.closed ^= {person}
    if person in venue.chat.closed and not venue.chat.limits.asides:
        await world.app.inbox_closed(person)


async def _walk_out(world, venue, channel):
    world.counts["people", "left the group"] += 1
    await world.app.person_left(venue.key, world.rng.choice(venue.people))


async def _lose(world, venue, channel):
    kicked = world.rng.random() < 0.2
    world.counts["faults", "lost channels"] += 1
    for other, name in world.places:
        if other is venue and (kicked or name == channel):
            venue.lost_until[name] = world.now + world.rng.uniform(2, 40)
    if world.rng.random() < 0.5:
        await world.app.channel_lost(venue.key, None if kicked else channel)


async def _outage(world, venue, channel):
    chat, long = venue.chat, world.rng.random() < 0.1
    if chat.name not in world.up_since:
        return
    world.counts["faults", "long outages" if long else "short outages"] += 1
    chat.down_until = world.now + (world.rng.uniform(60, 200) if long else world.rng.uniform(0.1, 15))
    await asyncio.sleep(world.rng.uniform(0, 3))
    if world.up_since.pop(chat.name, None):
        world.app.platform_down(chat.name)
        await world.connect(chat)


async def _spoil(world, venue, channel):
    until = world.now + world.rng.uniform(0.1, 12)
    if world.rng.random() < 0.75:
        world.disk.full_until = until
    else:
        world.disk.unreadable_until = until


async def _move(world, venue, channel):
    if venue.chat.limits.asides or len(venue.keys) > 1:
        return
    world.counts["faults", "migrations"] += 1
    venue.keys.append(f"{venue.key}00")
    venue.chat.venues[venue.key] = venue
    for _ in range(2):
        await asyncio.sleep(world.rng.choice((0, 0.1, 8)))
        await world.app.community_moved(*venue.keys)


_ODDS = {_delete: 6, _shut_inbox: 6, _walk_out: 2, _lose: 1.5, _outage: 2, _spoil: 2, _move: 2}
