"""Commands about one's wallet."""

from niuniu.commands import parser
from niuniu.coordinator.call import Call, Handler, Later
from niuniu.coordinator.handlers.targets import ask_amount, closing, find_target, read_chips
from niuniu.coordinator.play import collect_daily
from niuniu.economy import allowance
from niuniu.economy.wallet import Cause, Transfer
from niuniu.model.notes import Did, Refused, Who, Why, note
from niuniu.model.screen import Reply
from niuniu.store.reader import Reader
from niuniu.views import chips as views
from niuniu.views.parts import ladder, page


async def _balance(call: Call) -> Later:
    me, rules = await call.me(), call.rules
    pen, profile = call.pen.knowing({me.id: me.identity}), me.profile
    wait = profile.allowance.daily_wait(call.work.now)
    broke = call.short(me)

    async def read(reader: Reader) -> Reply:
        figures = (profile.rounds, profile.wins, profile.best)
        standing = views.Standing(me.wallet, await reader.rank(me), *figures, rules.daily_chips, wait, broke)
        return views.balance_reply(pen, me.id, standing)

    return read


async def _top(call: Call) -> Later:
    me = await call.me() if call.human else None
    pen, community, number = call.pen, call.key.community, parser.read_page(call.text)

    async def read(reader: Reader) -> Reply:
        rows = await reader.top(community, (number - 1) * views.TOP_PAGE, views.TOP_PAGE + 1)
        names = await reader.identities([*(id_ for id_, _ in rows), *([me.id] if me else [])])
        mine = (me.id, await reader.rank(me), me.wallet.balance) if me else None
        return page(views.top_screen(pen.knowing(names), rows, number, mine), call.request.pressed)

    return read


async def _daily(call: Call) -> Reply:
    me, chips = await call.me(), call.rules.daily_chips
    collect_daily(call.work, me, chips)
    return await call.tell(note(Did.DAILY, chips=chips, balance=me.wallet.balance + chips))


async def _give(call: Call) -> Reply:
    work, me, limit = call.work, await call.me(), call.rules.give_limit
    most = allowance.most_to_give(me.profile.allowance, me.wallet, limit, work.now)
    found = await find_target(call)
    if isinstance(found, Reply):
        return found
    taker, text = found
    if taker.id == me.id:
        raise Refused(Why.GIVE_TO_SELF)
    if not text:
        return await ask_amount(call, taker, ladder(min(100, most), most, 4))
    chips = read_chips(text, most)
    work.set_profile(
        me.id, allowance=allowance.give(me.profile.allowance, me.wallet, taker.wallet, chips, limit, work.now)
    )
    work.transfer(me.community, Transfer(Cause.GIFT, {me.id: -chips, taker.id: chips}))
    told = note(Did.GAVE, name=Who(taker.id), chips=chips, balance=me.wallet.balance - chips)
    return closing(call, await call.tell(told))


MOVES: dict[str, Handler] = {"daily": _daily, "give": _give}
QUERIES: dict[str, Handler] = {"balance": _balance, "top": _top}
