"""For commands about another person: finding them and the amount, or asking."""

import re
from functools import partial

from niuniu.commands import parser
from niuniu.commands.folding import fold
from niuniu.commands.targets import is_quantity
from niuniu.commands.vocabulary import spellings
from niuniu.coordinator.context import Context
from niuniu.model.ids import PlayerId
from niuniu.model.outcomes import Refusal, Refused
from niuniu.model.request import Account
from niuniu.model.screen import Reply
from niuniu.model.text import tidy
from niuniu.store.rows import Player
from niuniu.views.questions import MOST_CHOICES, amount_screen, whom_screen
from niuniu.views.widgets import page

_MOST_WORDS = 8
_ONESELF = spellings({True: "me my mine myself please 我 我的 自己"})


async def find_target(
    ctx: Context, *, takes_more: bool = True, text: str | None = None, reason: str = ""
) -> tuple[Player, str] | Reply:
    """The target and the rest of the text; or, unless there is exactly one reading, buttons to choose.

    `text` stands in for the request's when a `reason` has been taken from it, which the buttons then carry.
    """
    uow, pointed, text = ctx.uow, ctx.request.target, ctx.text if text is None else text
    name, rest = parser.split_target(text) if takes_more else (text, "")
    if pointed and pointed.account is not Account.HUMAN:
        raise Refused(Refusal.NOT_A_PERSON)
    readings = await _readings(ctx, text, name, rest, takes_more)
    if pointed:
        id_ = (await uow.open_wallet(ctx.key, pointed.key, pointed.name, pointed.handle)).id
        # Words that name nobody were meant as the argument, and its refusal will say so.
        readings.setdefault(id_, rest or ("" if readings or name.startswith("@") or not takes_more else name))
        if not name and text.casefold() != pointed.name.casefold():
            readings = {id_: rest}
    elif name and not readings:
        raise Refused(Refusal.UNKNOWN_PLAYER, name=name)
    if len(readings) == 1:
        [(id_, rest)] = readings.items()
        return uow.players[id_], rest
    readings = readings or dict.fromkeys(await _likely(ctx), rest)
    loc = ctx.loc.with_names(await uow.names(readings))
    return page(whom_screen(loc, ctx.request.action.command, readings, await ctx.owner(), reason))


async def look_up(ctx: Context, name: str) -> Player | Reply:
    """Whom a question is about: whoever is named or pointed at, or the asker. No other wallet opens."""
    uow, pointed = ctx.uow, ctx.request.target
    if name and (found := await _named(ctx, name)):
        if len(found) == 1:
            return uow.players[found[0]]
        loc, readings = ctx.loc.with_names(await uow.names(found)), dict.fromkeys(found, "")
        return page(whom_screen(loc, ctx.request.action.command, readings, await ctx.owner()))
    if name and fold(name) not in _ONESELF:
        raise Refused(Refusal.UNKNOWN_PLAYER, name=name)
    if not pointed or pointed.key == ctx.request.person.key:
        return await ctx.me()
    if pointed.account is not Account.HUMAN:
        raise Refused(Refusal.NOT_A_PERSON)
    if not (player := await uow.member(ctx.key.community, pointed.key)):
        raise Refused(Refusal.NEVER_PLAYED, name=pointed.name)
    return player


async def name_length(ctx: Context) -> int | None:
    """How many of the text's first words are a name: the most that name anyone, or 0 beside a target."""
    words = ctx.text.split()[:_MOST_WORDS]
    for length in range(len(words), 0, -1):
        found = await _named(ctx, " ".join(words[:length]))
        # "Raj #12" is a name as screens show it, but "Raj insulted #12" is not about player 12.
        if found and length > 1 and words[length - 1].startswith("#"):
            found = list({*found} & {*await _named(ctx, " ".join(words[: length - 1]))})
        if found:
            return length
    return 0 if ctx.request.target else None


async def _readings(ctx: Context, text: str, name: str, rest: str, takes_more: bool) -> dict[PlayerId, str]:
    """Everyone whom the text could name, with what is then left of it. Max and Agent 47 are names too."""
    splits, words = [(name, rest)], text.split()
    if takes_more and not name.startswith("#") and len(words) <= _MOST_WORDS:
        splits += [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words) + 1)]
    readings: dict[PlayerId, str] = {}
    for who, more in dict.fromkeys(splits):
        if who and (not more or more == rest or is_quantity(fold(more))):
            readings = dict.fromkeys(await _named(ctx, who), more) | readings
    return readings


async def _named(ctx: Context, name: str) -> list[PlayerId]:
    uow = ctx.uow
    if numbered := re.search(r"#([0-9]{1,15})$", name):
        player = await uow.players.find(PlayerId(int(numbered[1])))
        if player and player.community == ctx.key.community and player.key:
            if player.robot:
                raise Refused(Refusal.NOT_A_PERSON)
            return [player.id]
    by_name, by_handle = (
        partial(uow.reader.named, ctx.key.community),
        partial(uow.reader.with_handle, ctx.key.community),
    )
    bare = name.removeprefix("@")
    # Anyone can take "@mei" as their name, so a handle goes first where one was typed.
    searches = [(by_name, tidy(name)), (by_handle, bare)]
    for search, spelling in searches if bare == name else [*reversed(searches), (by_name, tidy(bare))]:
        if spelling.isprintable() and (found := await search(spelling, MOST_CHOICES)):
            await uow.players.load(found)
            return [id_ for id_ in found if uow.players[id_].key]
    return []


async def _likely(ctx: Context) -> list[PlayerId]:
    """People to offer: those at this table first, then the rest of the community."""
    uow, command, community = ctx.uow, ctx.request.action.command, ctx.key.community
    if command == "unbar":
        return await uow.reader.barred(community, uow.now, MOST_CHOICES)
    ids = sorted(ctx.table.people)[: 2 * MOST_CHOICES] if ctx.table else []
    if command != "unseat":
        ids += await uow.reader.regulars(community, MOST_CHOICES + 1)
    await uow.players.load(ids)
    asker = ctx.request.person.key if command in ("give", "bar") else None
    people = (uow.players[id_] for id_ in dict.fromkeys(ids))
    return [player.id for player in people if player.key not in (None, asker) and not player.robot][
        :MOST_CHOICES
    ]


async def ask_amount(ctx: Context, target: Player, amounts: list[int]) -> Reply:
    loc = ctx.loc.with_names({target.id: target.identity})
    screen = amount_screen(loc, ctx.request.action.command, target.id, amounts, await ctx.owner())
    return page(screen, turns=ctx.request.pressed)


def read_chips(ctx: Context, text: str, most: int) -> int:
    """An amount. Text that is none reads as 0, so that it is refused with the allowed range."""
    try:
        amount = parser.read_amount(text, ctx.languages)
    except Refused as refused:
        if refused.reason is not Refusal.NOT_AN_AMOUNT:
            raise
        return 0
    return most if amount is parser.MAX else amount


def closing(ctx: Context, reply: Reply) -> Reply:
    """When a button gave the last word, the answer replaces the question, so that it is not pressed twice."""
    return page(reply.screen, turns=True)._replace(outcome=reply.outcome) if ctx.request.pressed else reply
