"""Commands that read finished rounds."""

import json
from collections.abc import Awaitable, Callable

from niuniu.commands import parser
from niuniu.coordinator.call import Call, Handler, Later
from niuniu.game.document import document, players_in
from niuniu.game.record import Record
from niuniu.model.ids import MINT
from niuniu.model.notes import Why, note
from niuniu.model.screen import Answer, Reply
from niuniu.model.text import tidy
from niuniu.store.reader import Reader
from niuniu.store.rows import Player
from niuniu.views.chips import verify_reply
from niuniu.views.own_result import HISTORY_PAGE, history_screen, own_reply
from niuniu.views.parts import noted, page


def _about_a_round(
    call: Call, me: Player | None, show: Callable[[Reader, Record], Awaitable[Reply]]
) -> Later:
    """The round named; or else the last one here, or in a DM the last one of their own."""
    pen, key, wanted = call.pen, call.key, tidy(call.text, 32).lower().strip("#`")

    async def read(reader: Reader) -> Reply:
        if wanted:
            record = await reader.record(key.community, wanted)
        else:
            record = await reader.latest_record(key) if call.in_group else None
            if record is None and me:
                record = next(iter(await reader.history(me.id, 0, 1)), None)
        if record is None:
            return noted(
                pen, note(Why.UNKNOWN_ROUND, text=wanted) if wanted else note(Why.NO_ROUNDS), Answer.REFUSED
            )
        return await show(reader, record)

    return read


async def _verify(call: Call) -> Later:
    pen, community = call.pen, call.community.key

    async def show(reader: Reader, record: Record) -> Reply:
        keys = {id_: who.key for id_, who in (await reader.identities(players_in(record))).items()}
        text = json.dumps(document(record, community, keys), ensure_ascii=False)
        return verify_reply(pen, record, f"{text}\n".encode())

    return _about_a_round(call, await call.known(), show)


async def _result(call: Call) -> Later:
    pen, me = call.pen, await call.known()

    async def show(reader: Reader, record: Record) -> Reply:
        # The mint has no part in any round, which makes it a fair stand-in for someone with no wallet.
        return own_reply(pen, record, me.id if me else MINT, Answer.INFO)

    return _about_a_round(call, me, show)


async def _history(call: Call) -> Later:
    me, now, number = await call.me(), call.work.now, parser.read_page(call.text)
    pen = call.pen.knowing({me.id: me.identity})

    async def read(reader: Reader) -> Reply:
        records = await reader.history(me.id, (number - 1) * HISTORY_PAGE, HISTORY_PAGE + 1)
        return page(history_screen(pen, records, me.id, number, now), call.request.pressed)

    return read


QUERIES: dict[str, Handler] = {"verify": _verify, "result": _result, "history": _history}
