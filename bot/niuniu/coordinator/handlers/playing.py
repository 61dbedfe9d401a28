"""Commands that are moves at a table."""

from collections.abc import Callable
from dataclasses import replace

from niuniu.commands import parser
from niuniu.coordinator.call import Call, Handler, language_for
from niuniu.coordinator.play import play, refill_robot
from niuniu.game import moves, sight
from niuniu.game.modes import MODES, Pile
from niuniu.game.table import Phase, Table
from niuniu.model.ids import ROBOT_KEYS, PlayerId
from niuniu.model.notes import Did, Refused, Say, Wait, Why, note
from niuniu.model.screen import Answer, Reply
from niuniu.store.rows import Inbox
from niuniu.views import chips as chip_views
from niuniu.views.hand import hand_reply
from niuniu.views.own_result import own_reply
from niuniu.views.parts import page
from niuniu.views.table import modes_screen


def _table(call: Call, *, seated: bool | None = None) -> Table:
    table = call.table
    if table is None:
        raise Refused(Why.NO_TABLE)
    if seated is not None and table.mode.seated != seated:
        raise Refused(Why.NOT_IN_THIS_MODE, mode=table.mode.term)
    return table


async def _make(call: Call, move: moves.Move) -> Reply:
    result = await play(call.work, call.key, move)
    if result.note:
        return await call.tell(result.note, Answer.DONE)
    request = call.request
    on_picker = request.pressed and bool(request.action.owner)
    if result.records:
        return own_reply(call.pen, result.records[0], move.player, Answer.DONE, on_picker)
    hand = sight.private(_table(call), move.player)
    assert hand is not None
    looking = isinstance(move, moves.Look)
    if hand.played and move.player == hand.moment.banker and not (request.pressed or looking):
        return await call.tell(note(Did.DECLARED), Answer.DONE)  # Their hand message shows the rest.
    pointer = looking and call.prefs.inbox is not Inbox.OPEN
    reply = hand_reply(call.pen, hand, call.work.now, on_picker=on_picker, pointer=pointer)
    return replace(reply, lingers=looking)


def _simple(move: Callable[[PlayerId], moves.Move]) -> Handler:
    async def handle(call: Call) -> Reply:
        return await _make(call, move((await call.me()).id))

    return handle


def _with(move: Callable[[PlayerId, str], moves.Move]) -> Handler:
    async def handle(call: Call) -> Reply:
        return await _make(call, move((await call.me()).id, call.text))

    return handle


async def _sit(call: Call) -> Reply:
    me, table = await call.me(), call.table
    mode = parser.read_mode(call.text) if call.text else None
    if table and call.request.pressed and mode == table.rules.mode and table.phase is Phase.WAITING:
        return await _bring_down(call)  # They kept the mode, and the list of modes has buried the table.
    joins = call.request.action.command == "join" and mode in (None, table and table.rules.mode)
    playing = MODES[mode] if mode else table.mode if table else MODES[call.rules.mode]
    if playing.seated and (wait := me.profile.fled_until - call.work.now) > 0:
        raise Refused(Why.FLED, wait=Wait(wait))
    return await call.with_way_back(
        await _make(call, moves.Join(me.id) if joins else moves.Open(me.id, mode))
    )


async def _place(call: Call, *stakes: tuple[Pile | None, int | None]) -> Reply:
    bet = moves.Bet((await call.me()).id, stakes)
    if _table(call).mode.seated:
        return await _make(call, bet)
    table = (await play(call.work, call.key, bet)).table
    assert table is not None
    language = language_for(call.community, call.rules, call.prefs.language)
    return chip_views.placed_reply(language, table.round.bets[bet.player])


async def _bets(call: Call) -> Reply:
    table, me = _table(call, seated=False), await call.known()
    return chip_views.bets_reply(
        call.pen, *((table.round.bets.get(me.id, ()), me.wallet.free) if me else ((), 0))
    )


async def _bet(call: Call) -> Reply:
    piles = not _table(call).mode.seated
    try:
        pile, amount = parser.read_bet(call.text, piles=piles)
    except Refused as refused:
        if refused.why is not Why.NOT_AN_AMOUNT:
            raise
        if piles and parser.names_another_pile(call.text):
            raise Refused(Why.WHICH_PILE) from None
        pile, amount = None, None
    # With no readable amount, 0 is bet, so that the table refuses it with its own range.
    return await _place(call, (pile, None if amount is parser.MAX else amount or 0))


def _limits(call: Call) -> tuple[int, int]:
    table = _table(call, seated=False)
    rules = table.rules if table.in_play else call.rules
    return rules.min_bet, rules.max_bet


async def _chip(call: Call) -> Reply:
    (low, high), amount = _limits(call), parser.read_amount(call.text)
    chips = high if amount is parser.MAX else amount
    if not low <= chips <= high:
        raise Refused(Why.BET_RANGE, low=low, high=high, example=Say(f"chip {low}"))
    call.work.set_profile((await call.me()).id, chip=chips)
    return await call.tell(note(Did.CHIP, chips=chips), Answer.DONE)


async def _pile(call: Call) -> Reply:
    low, high = _limits(call)
    return await _place(
        call, (parser.read_pile(call.text), max(low, min(high, (await call.me()).profile.chip)))
    )


async def _repeat(call: Call) -> Reply:
    seated, stakes = _table(call).mode.seated, (await call.me()).profile.last_bets
    if not stakes or seated != (stakes[0][0] is None):
        raise Refused(Why.NOTHING_TO_REPEAT)
    return await _place(call, *stakes)


async def _arrange(call: Call) -> Reply:
    me = (await call.me()).id
    hand = sight.private(_table(call, seated=True), me)
    if hand is None or hand.moment.phase is not Phase.ARRANGING or hand.played:
        return await _make(call, moves.Confirm(me))  # Refused, with the reason.
    if call.text:
        try:
            picks = parser.read_picks(call.text, hand.cards)
        except Refused as refused:
            await play(call.work, call.key, moves.Look(me))  # They are at work, which earns them the grace.
            return await call.tell(refused.note, Answer.REFUSED)
        return await _make(call, moves.Arrange(me, picks))
    return await _make(call, moves.Confirm(me) if hand.special else moves.Look(me))


def _pick(player: PlayerId, text: str) -> moves.Move:
    if text not in ("1", "2", "3", "4", "5"):
        raise Refused(Why.NOT_CARDS)
    return moves.Pick(player, int(text) - 1)


async def _robot(call: Call) -> Reply:
    me = await call.me()
    if not parser.read_robot(call.text):
        return await _make(call, moves.RemoveRobot(me.id))
    await call.work.members.load((call.key.community, key) for key in ROBOT_KEYS)
    robots = tuple([(await call.work.enrol(call.key, key, "")).id for key in ROBOT_KEYS])
    for robot in robots:
        refill_robot(call.work, call.key, robot)
    return await _make(call, moves.AddRobot(me.id, robots))


async def _bring_down(call: Call) -> Reply:
    if _table(call).phase is Phase.PAUSE:
        raise Refused(Why.BETWEEN_ROUNDS)
    call.work.journal.append(call.work.reposts, (call.key, None))
    return await call.tell(note(Did.TABLE_BELOW), Answer.DONE)


async def _road(call: Call) -> Reply:
    return chip_views.road_reply(call.pen, _table(call, seated=False).road)


async def _modes(call: Call) -> Reply:
    table, me = call.table, await call.known()
    if table and not table.may_change_mode(me.id if me else None):
        raise Refused(Why.TABLE_OPEN, mode=table.mode.term)
    return page(modes_screen(call.pen))


MOVES: dict[str, Handler] = {
    "open": _sit,
    "join": _sit,
    "leave": _simple(moves.Leave),
    "deal": _simple(moves.Deal),
    "bet": _bet,
    "chip": _chip,
    "pile": _pile,
    "repeat": _repeat,
    "bid": _with(lambda player, text: moves.Bid(player, parser.read_bid(text))),
    "hand": _simple(moves.Look),
    "pick": _with(_pick),
    "confirm": _simple(moves.Confirm),
    "arrange": _arrange,
    "no-bull": _simple(lambda player: moves.Arrange(player, ())),
    "auto": _simple(moves.Auto),
    "cut": _with(lambda player, text: moves.Cut(player, parser.read_cut(text))),
    "bank": _simple(moves.TakeBank),
    "unbank": _simple(moves.LeaveBank),
    "robot": _robot,
    "table": _bring_down,
}
QUERIES: dict[str, Handler] = {"road": _road, "bets": _bets, "modes": _modes}
