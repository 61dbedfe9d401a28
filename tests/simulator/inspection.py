"""The checks that no single commit or message can show: that things move on, and that they end."""

import asyncio
from collections import deque

from niuniu.commands.buttons import decode

_PATIENCE_SECONDS = 30
_RECEIPT_SECONDS = 8
"""Time enough to store a receipt, through a slow disk and a few failed writes."""
_KEPT = ("outboxes", "_outboxes", "_subscribers", "up_platforms", "_last_up")
"""These hold one entry for each platform or front end."""
_LEFT_ON_DISK = (
    "SELECT * FROM holds",
    "SELECT * FROM posts",
    "SELECT * FROM panels",
    "SELECT * FROM errands",
    "SELECT id FROM communities WHERE plans -> 'season' NOTNULL",
    "SELECT id FROM players WHERE json_extract(profile, '$.forgetting')",
)


def memory_matches_disk(world):
    in_memory = world.app._coordinator.state.tables
    assert in_memory == world.books.rounds.tables, "the tables in memory are not those on disk"


async def watch_deadlines(world):
    while True:
        await asyncio.sleep(10)
        for key, table in world.books.rounds.tables.items():
            up_since = world.up_since.get(world.books.place(key)[0].chat.name, world.now)
            due = max(table.deadline, up_since, world.disk.well_since)
            assert world.now < due + _PATIENCE_SECONDS, f"round {table.round_id} is stuck in {table.phase}"


def tables_are_on_show(world, before):
    """A table that has stood still through a calm has a message that shows its round."""
    for key, table in world.books.rounds.tables.items():
        server, channel = place = world.books.place(key)
        if before.get(key) == table:
            shown = any(action.round == table.round_id for action in _actions_on(_last_screens(place)))
            assert shown, f"round {table.round_id} has no message in {server.key} {channel}"
            world.counts["checks", "waiting tables on show"] += 1


def nothing_is_left(world):
    coordinator, chat = world.app._coordinator, world.app._chat
    owners = [coordinator.state, coordinator.batches, coordinator.clocks, chat, world.app._tasks]
    owners += [coordinator.background, coordinator.feed, chat.look_ups, chat._deadlines]
    left = {
        f"{type(owner).__name__}.{name}": getattr(owner, name)
        for owner in (*owners, *chat.outboxes.values())
        for name in getattr(owner, "__slots__", None) or vars(owner)
        if name not in _KEPT and isinstance(getattr(owner, name), dict | list | set | deque)
    }
    left |= {sql: world.books.rows(sql) for sql in _LEFT_ON_DISK}
    left["unanswered"] = list(map(str, world.claims.unanswered()))
    left = {name: value for name, value in left.items() if value}
    assert not left, f"left over with every table closed: {left}"


def results_were_posted(world):
    """And tallies. Each is known by its button: `verify ROUND` or `score TALLY`."""
    refused = _results_on(screen for chat in world.chats.values() for screen in chat.refused)
    posted = {place: _results_on(_last_screens(place)) for place in world.places}
    rounds = world.books.rounds
    owed = [("result", place, record.round) for place, record in rounds.finished]
    owed += [("tally", world.books.place(key), tally.id) for key, tally in rounds.scores.tallies]
    for what, place, id_ in owed:
        arrived = id_ in posted[place]
        assert arrived or id_ in refused, f"the {what} {id_} was never posted"
        world.counts["posted" if arrived else "owed to a lost channel", what] += 1


def matches_were_announced(world):
    """Where a nonce stops a repeat, each exactly once. Elsewhere a lost answer or receipt may repeat one."""
    for id_, (community, channel, *_) in world.books.announced.items():
        chat = world.books.place((community, channel))[0].chat
        arrived = chat.copies[id_]
        assert arrived <= 1 or not chat.limits.ephemeral, f"the announcement {id_} was posted twice"
        world.counts["posted" if arrived else "owed to a lost channel, or too late", "announcement"] += 1


def repeats_have_a_cause(world):
    """A tally is sent again only if the bot died, or the answer was lost, before its receipt was stored."""
    tallies = {tally.id for _, tally in world.books.rounds.scores.tallies}
    for server, channel in world.places:
        first_copies = {}
        for message in server.chat.at[server, channel]:
            for id_ in _results_on(message.versions[:1]) & tallies:
                if first := first_copies.get((message.to.chat, id_)):
                    life = first.process
                    had = life.now - max(first.answered_at, life.disk_well_since)
                    excused = first.answered_at > life.now or (
                        life is not message.process and had < _RECEIPT_SECONDS
                    )
                    assert excused or first.missed, f"the tally {id_} was posted twice"
                    world.counts["posted", "tally again, for want of a receipt"] += 1
                first_copies[message.to.chat, id_] = message


def _last_screens(place):
    """Of the public messages that the bot has left there."""
    return [
        message.versions[-1] for message in place[0].chat.at[place] if message.missed or not message.deleted
    ]


def _actions_on(screens):
    return [
        decode(button.data) for screen in screens for row in screen.buttons for button in row if button.data
    ]


def _results_on(screens):
    return {action.text for action in _actions_on(screens) if action.command in ("verify", "score")}
