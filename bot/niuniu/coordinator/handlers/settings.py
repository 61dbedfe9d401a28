"""A community's own settings."""

from dataclasses import replace

from niuniu.commands import parser
from niuniu.coordinator.call import Call, Handler
from niuniu.coordinator.play import play
from niuniu.game import moves
from niuniu.game.settings import Value, check_together, spell, value_of
from niuniu.model.notes import Code
from niuniu.model.screen import Answer, Reply
from niuniu.views import moderation as views
from niuniu.views.parts import answer, page
from niuniu.views.pen import joined


async def change_setting(call: Call, key: str, value: Value | parser.Default) -> None:
    work, community = call.work, call.community
    # A bare `pays` stands for every kind of hand.
    settings = {old: kept for old, kept in community.settings.items() if not f"{old}.".startswith(f"{key}.")}
    if value is not parser.DEFAULT:
        settings[key] = value
    check_together(work.host.rules, settings)
    work.communities[community.id] = replace(community, settings=settings)
    await call.log(detail=f"{key} {'default' if value is parser.DEFAULT else spell(value)}", command="set")
    for table_key, table in work.tables_in(community.id):
        if not table.in_play:
            await play(work, table_key, moves.Reconsider())


async def _set(call: Call) -> Reply:
    if not call.text:
        return await _settings(call)
    key, value = parser.read_setting(call.text)
    done: Reply | None = None
    if value is not None:
        await change_setting(call, key, value)
        done = await _changed(call, key, value)
        if not call.request.pressed:
            return done
    layers = (call.work.host.rules, call.community.settings)
    screen = views.setting_screen(
        call.pen, key, call.rules.mode, *layers, done.screen.lines[0] if done else ()
    )
    return page(screen, call.request.pressed)


async def _changed(call: Call, key: str, value: Value | parser.Default) -> Reply:
    own = call.community.settings
    if value is parser.DEFAULT:
        value = "default" if key.endswith("pays") else value_of(key, call.work.host.rules, own)
    line = call.pen.line("settings-changed", name=Code(key), value=Code(spell(value) or "default"))
    stronger = ", ".join(f"{other}={spell(kept)}" for other, kept in own.items() if other.endswith(f".{key}"))
    return answer(
        Answer.INFO,
        joined([line, call.pen.line("settings-except", others=Code(stronger)) if stronger else ()]),
    )


async def _settings(call: Call) -> Reply:
    group = call.text if call.text in views.GROUPS else next(iter(views.GROUPS))
    screen = views.settings_screen(
        call.pen, call.rules.mode, group, call.work.host.rules, call.community.settings
    )
    return page(screen, call.request.pressed)


MOVES: dict[str, Handler] = {"set": _set}
QUERIES: dict[str, Handler] = {"settings": _settings}
