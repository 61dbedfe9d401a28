"""Commands that teach, and a person's own choices: language, a break, being forgotten."""

from niuniu.commands import parser
from niuniu.coordinator.call import Call, Handler
from niuniu.coordinator.handlers.settings import change_setting
from niuniu.coordinator.handlers.targets import closing
from niuniu.coordinator.play import forget, leave_every_table
from niuniu.game import moves
from niuniu.game.settings import rules_for
from niuniu.model.clock import HOUR
from niuniu.model.languages import languages
from niuniu.model.notes import Did, Refused, Wait, Why, note
from niuniu.model.screen import Answer, Reply
from niuniu.views import guide as views
from niuniu.views.parts import noted, page
from niuniu.views.pen import Pen

_YES = frozenset({"yes", "confirm", "是", "确定", "確定", "确认", "確認"})


async def _start(call: Call) -> Reply:
    """The greeting. Its language switch is personal, but also sets the group's if a moderator presses it."""
    work, pen = call.work, call.pen
    if call.text in languages():
        pen = Pen(call.text, pen.pictures, platform=pen.platform)
        if call.human:
            call.set_prefs(language=call.text)
        if call.in_group and call.request.moderator:
            await change_setting(call, "language", call.text)
    seated = False
    if not call.in_group:
        for player in await work.wallets_of(call.request.person.key):
            for key, table in work.tables_in(player.community):
                seated = seated or table.has(player.id)
                if table.dealt and table.round.hand_of(player.id):
                    work.journal.append(work.reposts, (key, player.id))
    screen = views.greeting_screen(pen, call.in_group, seated)
    return Reply(Answer.INFO, screen, turns_page=call.request.pressed, for_everyone=True)


async def _how(call: Call) -> Reply:
    screen = views.how_screen(call.pen, parser.read_page(call.text), call.in_group)
    return page(screen, call.request.pressed and bool(call.text))


async def _help(call: Call) -> Reply:
    table = call.table
    mode, phase = (table.rules.mode, table.phase) if table else (None, None)
    return page(views.help_screen(call.pen, mode, phase, call.in_group))


async def _rules(call: Call) -> Reply:
    rules = call.table.rules if call.table and call.table.in_play else call.rules
    if call.text and (mode := parser.read_mode(call.text)) != rules.mode:
        work = call.work
        rules = work.rules(call.place.community, mode) if call.place else rules_for(mode, work.host.rules)
    return page(views.rules_screen(call.pen, rules))


async def _privacy(call: Call) -> Reply:
    return page(views.privacy_screen(call.pen))


def _require_person(call: Call) -> None:
    if not call.human:
        raise Refused(Why.ANONYMOUS)


async def _owner(call: Call) -> int:
    """Asking about these opens no wallet. Without one, a button acts on whoever presses it."""
    return player.id if (player := await call.known()) else 0


async def _language(call: Call) -> Reply:
    if not call.text:
        return page(views.language_screen(call.pen))
    _require_person(call)
    call.set_prefs(language=parser.read_language(call.text))
    return await call.tell(note(Did.LANGUAGE))


async def _break(call: Call) -> Reply:
    _require_person(call)
    work = call.work
    if not call.text:
        return page(views.break_screen(call.pen, await _owner(call)))
    until = max(call.prefs.break_until, work.now + parser.read_hours(call.text) * HOUR)
    call.set_prefs(break_until=until)
    for player in await work.wallets_of(call.request.person.key):
        await leave_every_table(work, player, moves.Leave(player.id))
    return closing(call, await call.tell(note(Did.BREAK, wait=Wait(until - work.now))))


async def _forget(call: Call) -> Reply:
    _require_person(call)
    pen = call.pen
    if call.text.casefold() not in _YES:
        return page(views.forget_screen(pen, await _owner(call)))
    done = await forget(call.work, call.request.person.key)
    return closing(call, noted(pen, note(Did.FORGOTTEN if done else Did.FORGETTING), Answer.INFO))


MOVES: dict[str, Handler] = {"start": _start, "language": _language, "break": _break, "forgetme": _forget}
QUERIES: dict[str, Handler] = {"how": _how, "help": _help, "rules": _rules, "privacy": _privacy}
