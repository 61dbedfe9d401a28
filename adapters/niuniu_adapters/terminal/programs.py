"""What the command line runs."""

import asyncio
import tempfile
from dataclasses import replace
from pathlib import Path

from niuniu.game.settings import Layer
from niuniu.model.notes import Say
from niuniu.model.request import Person
from niuniu.model.screen import Span, Style
from niuniu.model.text import tidy
from niuniu.views.pen import Pen
from niuniu_adapters.terminal import keyboard
from niuniu_adapters.terminal.display import Display
from niuniu_adapters.terminal.session import GROUP, Session
from niuniu_adapters.terminal.sitting import Sitting

_PLAY = Say("niuniu play")
_ECHOED_LENGTH = 100
_DEMO_SETTINGS = ("language", "pictures")
"""The host's others, such as no robots or no starting chips, could leave no round to show."""


async def play(database: Path, rules: Layer, mode: str | None, language: str | None) -> None:
    """Until `quit`, which ends the table, or until the end of input, which leaves it for next time."""
    display = Display()
    async with Session.open(
        database, {**rules, "language": language} if language else rules, mode
    ) as session:
        sitting = Sitting(session, display, language)
        await sitting.begin(mode)
        try:
            has_quit = await (_at_the_keyboard if keyboard.is_a_person() else _from_a_pipe)(sitting, display)
        except asyncio.CancelledError:
            _stopped(session, sitting.pen, display)
            raise
        if has_quit:
            await sitting.end_table()
            display.say((), sitting.pen.line("terminal-quit"))
        else:
            _stopped(session, sitting.pen, display)


def _stopped(session: Session, pen: Pen, display: Display) -> None:
    display.say(
        (), pen.line("terminal-stopped", command=_PLAY) if session.table else pen.line("terminal-quit")
    )


async def _at_the_keyboard(sitting: Sitting, display: Display) -> bool:
    await sitting.sit_alone()
    display.prompt()
    async for line in keyboard.lines():
        name, said = keyboard.speaker(line)
        if sitting.is_quit(name, said):
            return True
        await sitting.answer(name, said)
        display.prompt()
    return False


async def _from_a_pipe(sitting: Sitting, display: Display) -> bool:
    """The first words tell whether one person plays or several, so empty lines wait for them."""
    waiting: list[str] = []
    begun = has_quit = False

    async def catch_up(alone: bool) -> None:
        if alone and not begun:
            await sitting.sit_alone()
        elif not begun:
            sitting.tell()
        for line in waiting:
            display.say((), (Span(f"> {tidy(line, _ECHOED_LENGTH)}".strip(), Style.NAME),))
            await sitting.answer(*keyboard.speaker(line))
        waiting.clear()

    async for line in keyboard.lines():
        name, said = keyboard.speaker(line)
        if has_quit := sitting.is_quit(name, said):
            break
        waiting.append(line)
        if line or begun:
            await catch_up(alone=not name)
            begun = True
    await catch_up(alone=bool(waiting))
    return has_quit


async def demo(rules: Layer) -> None:
    """One round among the four robots, and a scripted guest who keeps their table open."""
    display, kept = Display(), {key: value for key, value in rules.items() if key in _DEMO_SETTINGS}
    with tempfile.TemporaryDirectory() as folder:
        async with Session.open(Path(folder, "demo.db"), kept, None) as session:
            pen = Pen(await session.app.language(GROUP))
            guest = Person("terminal:guest", pen.text("terminal-guest"))
            await session.send(guest, "join")
            await session.bring_robots(guest, seats=5)
            for command, text in (("bet", "100"), ("auto", "")):  # The bet is refused if the guest banks.
                await session.send(guest, command, text)
            [result] = (screen for to, screen in session.terminal.take().values() if not to.private)
    display.say(pen.line("greeting"), pen.line("terminal-demo"))
    display.show(pen, replace(result, lines=result.lines[: result.lines.index(())]))
    display.say((), pen.line("terminal-demo-next", command=_PLAY))
