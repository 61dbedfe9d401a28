"""For commands about another person: finding them and the amount, or asking."""

import re

from niuniu.commands import parser
from niuniu.coordinator.call import Call
from niuniu.model.ids import PlayerId
from niuniu.model.notes import Refused, Why
from niuniu.model.request import Account
from niuniu.model.screen import Reply
from niuniu.model.text import tidy
from niuniu.store.rows import Player
from niuniu.views.choosing import MOST_CHOICES, amount_screen, whom_screen
from niuniu.views.parts import page


async def find_target(call: Call, *, takes_more: bool = True) -> tuple[Player, str] | Reply:
    """The target and the rest of the text, or else buttons to choose one."""
    work, target = call.work, call.request.target
    name, rest = parser.split_target(call.text) if takes_more else (call.text, "")
    if target:
        if target.account is not Account.HUMAN:
            raise Refused(Why.NOT_A_PERSON)
        return await work.enrol(
            call.key, target.key, target.name
        ), rest if rest or not takes_more else _unnamed(name, target.name)
    found = await _named(call, name) if name else await _likely(call)
    if name and not found:
        raise Refused(Why.UNKNOWN_PLAYER, name=name)
    if name and len(found) == 1:
        return work.players[found[0]], rest
    pen = call.pen.knowing(await work.names(found))
    return page(whom_screen(pen, call.request.action.command, rest, found, await call.owner()))


def _unnamed(words: str, name: str) -> str:
    """With the target already known, words that are not their name were meant as the argument."""
    return "" if words.startswith("@") or words.casefold() == name.casefold() else words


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
