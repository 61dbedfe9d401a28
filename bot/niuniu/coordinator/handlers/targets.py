"""For commands about another person: finding them and the amount, or asking."""

import re

from niuniu.commands import parser
from niuniu.commands.folding import fold
from niuniu.commands.targets import is_quantity
from niuniu.coordinator.call import Call
from niuniu.model.ids import PlayerId
from niuniu.model.notes import Refused, Why
from niuniu.model.request import Account
from niuniu.model.screen import Reply
from niuniu.model.text import tidy
from niuniu.store.rows import Player
from niuniu.views.choosing import MOST_CHOICES, amount_screen, whom_screen
from niuniu.views.parts import page

_MOST_WORDS = 8


async def find_target(call: Call, *, takes_more: bool = True) -> tuple[Player, str] | Reply:
    """The target and the rest of the text; or, unless there is exactly one reading, buttons to choose."""
    work, pointed = call.work, call.request.target
    name, rest = parser.split_target(call.text) if takes_more else (call.text, "")
    if pointed and pointed.account is not Account.HUMAN:
        raise Refused(Why.NOT_A_PERSON)
    readings = await _readings(call, name, rest, takes_more)
    if pointed:
        id_ = (await work.enrol(call.key, pointed.key, pointed.name)).id
        # Words that name nobody were meant as the argument, and its refusal will say so.
        readings.setdefault(id_, rest or ("" if readings or name.startswith("@") or not takes_more else name))
        if not name and call.text.casefold() != pointed.name.casefold():
            readings = {id_: rest}
    elif name and not readings:
        raise Refused(Why.UNKNOWN_PLAYER, name=name)
    if len(readings) == 1:
        [(id_, rest)] = readings.items()
        return work.players[id_], rest
    readings = readings or dict.fromkeys(await _likely(call), rest)
    pen = call.pen.knowing(await work.names(readings))
    return page(whom_screen(pen, call.request.action.command, readings, await call.owner()))


async def _readings(call: Call, name: str, rest: str, takes_more: bool) -> dict[PlayerId, str]:
    """Everyone whom the text could name, with what is then left of it. Max and Agent 47 are names too."""
    splits, words = [(name, rest)], call.text.split()
    if takes_more and not name.startswith("#") and len(words) <= _MOST_WORDS:
        splits += [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words) + 1)]
    readings: dict[PlayerId, str] = {}
    for who, more in dict.fromkeys(splits):
        if who and (not more or more == rest or is_quantity(fold(more))):
            readings = dict.fromkeys(await _named(call, who), more) | readings
    return readings


async def _named(call: Call, name: str) -> list[PlayerId]:
    work = call.work
    if numbered := re.search(r"#([0-9]{1,15})$", name):
        player = await work.players.find(PlayerId(int(numbered[1])))
        if player and player.community == call.key.community and player.key:
            if player.robot:
                raise Refused(Why.NOT_A_PERSON)
            return [player.id]
    for spelling in dict.fromkeys((tidy(name), tidy(name.removeprefix("@")))):
        if found := await work.reader.named(call.key.community, spelling, MOST_CHOICES):
            await work.players.load(found)
            return [id_ for id_ in found if work.players[id_].key]
    return []


async def _likely(call: Call) -> list[PlayerId]:
    """Those at this table first, then the rest of the community."""
    work, command, community = call.work, call.request.action.command, call.key.community
    if command == "unbar":
        return await work.reader.barred(community, work.now, MOST_CHOICES)
    ids = sorted(call.table.people)[: 2 * MOST_CHOICES] if call.table else []
    if command != "unseat":
        ids += [id_ for id_, _ in await work.reader.top(community, 0, MOST_CHOICES + 1)]
    await work.players.load(ids)
    asker = call.request.person.key if command in ("give", "bar") else None
    people = (work.players[id_] for id_ in dict.fromkeys(ids))
    return [player.id for player in people if player.key not in (None, asker) and not player.robot][
        :MOST_CHOICES
    ]


async def ask_amount(call: Call, target: Player, amounts: list[int]) -> Reply:
    pen = call.pen.knowing({target.id: target.identity})
    screen = amount_screen(pen, call.request.action.command, target.id, amounts, await call.owner())
    return page(screen, turns=call.request.pressed)


def read_chips(text: str, most: int) -> int:
    """What is no amount reads as 0, so that it is refused with the allowed range."""
    try:
        amount = parser.read_amount(text)
    except Refused as refused:
        if refused.why is not Why.NOT_AN_AMOUNT:
            raise
        return 0
    return most if amount is parser.MAX else amount


def closing(call: Call, reply: Reply) -> Reply:
    """When a button gave the last word, the answer replaces the question, so that it is not pressed twice."""
    return page(reply.screen, turns=True) if call.request.pressed else reply
