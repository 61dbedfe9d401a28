"""Moderators' commands about tables, channels and people."""

import re
from dataclasses import replace

from niuniu.commands import parser
from niuniu.coordinator.call import Call, Handler, Later
from niuniu.coordinator.handlers.targets import ask_amount, closing, find_target, read_chips
from niuniu.coordinator.play import end, leave_every_table, play
from niuniu.economy.allowance import check_grant
from niuniu.economy.wallet import Cause
from niuniu.game import moves
from niuniu.game.record import Ending
from niuniu.model.clock import HOUR
from niuniu.model.ids import TableKey
from niuniu.model.notes import Did, Refused, Wait, Who, Why, note
from niuniu.model.screen import Reply
from niuniu.store.reader import Reader
from niuniu.store.rows import FOREVER
from niuniu.views import moderation as views
from niuniu.views.parts import page

_CHANNEL = re.compile(r"<?#?([0-9]{1,20})>?")
_GRANTS = [100, 1_000, 5_000, 10_000, -100, -1_000, -5_000, -10_000]


def _channel(call: Call) -> TableKey:
    if not call.text:
        return call.key
    named = _CHANNEL.fullmatch(call.text)
    if not named:
        raise Refused(Why.UNKNOWN_CHANNEL)
    return TableKey(call.key.community, "" if named[1] == views.MAIN_CHANNEL else named[1])


def _label(key: TableKey) -> str:
    return f"#{key.channel}" if key.channel else ""


async def _reset(call: Call) -> Reply:
    key = _channel(call)
    if call.work.tables.get(key) is None:
        return await call.tell(note(Did.NOTHING_TO_RESET))
    record = await end(call.work, key, Ending.RESET)
    await call.log(detail=f"{_label(key)} {f'{record.round} {record.outcome}' if record else ''}".strip())
    pen = call.pen.knowing(await call.work.names(record.net if record else ()))
    return page(views.reset_screen(pen, key.channel, record))


async def _tables(call: Call) -> Reply:
    rows = [
        views.TableRow(key.channel, table.rules.mode, table.phase, len(table.people))
        for key, table in call.work.tables_in(call.key.community)
    ]
    return page(views.tables_screen(call.pen, rows, parser.read_page(call.text)), call.request.pressed)


async def _switch(call: Call) -> Reply:
    key, off = _channel(call), call.request.action.command == "disable"
    others = tuple(channel for channel in call.community.disabled if channel != key.channel)
    call.work.communities[key.community] = replace(
        call.community, disabled=(*others, key.channel) if off else others
    )
    if off:
        await end(call.work, key, Ending.RESET)
    await call.log(detail=_label(key))
    return await call.tell(note(Did.DISABLED if off else Did.ENABLED))


async def _unseat(call: Call) -> Reply:
    if call.table is None:
        raise Refused(Why.NO_TABLE)
    found = await find_target(call, takes_more=False)
    if isinstance(found, Reply):
        return found
    target = found[0]
    try:
        await play(call.work, call.key, moves.Remove(target.id))
    except Refused:
        raise Refused(Why.NOT_THERE, name=target.name) from None
    await call.log(target.id)
    return closing(call, await call.tell(note(Did.UNSEATED, name=Who(target.id))))


async def _bar(call: Call) -> Reply:
    found = await find_target(call)
    if isinstance(found, Reply):
        return found
    work, (target, text) = call.work, found
    hours = parser.read_hours(text) if text else 0
    work.set_profile(target.id, barred_until=work.now + hours * HOUR if hours else FOREVER)
    await leave_every_table(work, target, moves.Remove(target.id))
    await call.log(target.id, f"{hours}h" if hours else "")
    told = note(Did.BARRED_UNTIL if hours else Did.BARRED, name=Who(target.id), wait=Wait(hours * HOUR))
    return closing(call, await call.tell(told))


async def _unbar(call: Call) -> Reply:
    found = await find_target(call, takes_more=False)
    if isinstance(found, Reply):
        return found
    target = found[0]
    if target.profile.barred_until <= call.work.now:
        raise Refused(Why.NOT_BARRED, name=target.name)
    call.work.set_profile(target.id, barred_until=0)
    await call.log(target.id)
    return closing(call, await call.tell(note(Did.UNBARRED, name=Who(target.id))))


async def _grant(call: Call) -> Reply:
    found = await find_target(call)
    if isinstance(found, Reply):
        return found
    target, text = found
    if not text:
        return await ask_amount(call, target, _GRANTS)
    chips = read_chips(text, most=0)
    check_grant(target.wallet, chips)
    call.work.mint(target.id, chips, Cause.GRANT)
    await call.log(target.id, f"{chips:+,}")
    told = note(
        Did.GRANTED if chips > 0 else Did.TOOK,
        name=Who(target.id),
        chips=abs(chips),
        balance=target.wallet.balance + chips,
    )
    return closing(call, await call.tell(told))


async def _log(call: Call) -> Later:
    pen, community, now, number = call.pen, call.key.community, call.work.now, parser.read_page(call.text)

    async def read(reader: Reader) -> Reply:
        deeds = await reader.deeds(community, (number - 1) * views.LOG_PAGE, views.LOG_PAGE + 1)
        names = await reader.identities(
            {id_ for deed in deeds for id_ in (deed.moderator, deed.target) if id_}
        )
        rows = [views.LogRow(now - d.at, d.moderator, d.command, d.target, d.detail) for d in deeds]
        return page(views.log_screen(pen.knowing(names), rows, number), call.request.pressed)

    return read


MOVES: dict[str, Handler] = {
    "reset": _reset,
    "enable": _switch,
    "disable": _switch,
    "unseat": _unseat,
    "bar": _bar,
    "unbar": _unbar,
    "grant": _grant,
}
QUERIES: dict[str, Handler] = {"tables": _tables, "log": _log}
