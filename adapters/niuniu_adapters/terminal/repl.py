"""Answering lines, one at a time: from one person against robots, or from several people by name."""

from niuniu.chat.platform import Address, Outgoing
from niuniu.commands.catalogue import UNKNOWN, Policy, policy_of
from niuniu.commands.folding import fold
from niuniu.commands.parser import read_command
from niuniu.game.table import Phase
from niuniu.model.ids import platform_of
from niuniu.model.languages import DEFAULT_LANGUAGE
from niuniu.model.request import Person
from niuniu.model.screen import Reply, ReplyKind
from niuniu.views.localizer import Localizer
from niuniu_adapters.terminal.display import Display
from niuniu_adapters.terminal.session import GROUP, NOBODY, Session
from niuniu_adapters.terminal.transcript import YOU, Transcript

_SEATS = 4
"""With one to spare, for `robot add`."""
_SPEAKS_OF_LANGUAGE = ("language", "set", "start")


class Repl:
    def __init__(self, session: Session, display: Display, language: str | None) -> None:
        self._session = session
        self._display = display
        self._language = language
        self._transcript = Transcript(display)

    @property
    def loc(self) -> Localizer:
        return self._transcript.loc

    async def begin(self, mode: str | None) -> None:
        """Take up the table of an earlier run, unless it is of another mode."""
        session = self._session
        if self._language and await session.app.language(GROUP) != self._language:
            await session.send(NOBODY, "set", f"language {self._language}")
        await self._follow_the_language()
        if mode and session.table and session.table.status.mode.name != mode:
            await self.end_table()

    async def _follow_the_language(self) -> None:
        self._transcript.loc = Localizer(
            await self._session.app.language(GROUP), platform=platform_of(GROUP.key)
        )

    async def _person(self, name: str) -> Person:
        """`Mei` and `mei` are one person."""
        key, names = f"terminal:{name.casefold()}" if name else YOU, self._transcript.names
        is_new = key not in names
        if is_new or not name:
            names[key] = name or self.loc.text("terminal-you")
        person = Person(key, names[key])
        if is_new and self._language and await self._session.app.language(GROUP, key) != self.loc.language:
            await self._session.send(person, "language", self.loc.language)
        return person

    def is_quit(self, name: str, said: str) -> bool:
        """From one of several people, a word that is also a command means the command."""
        words = (
            Localizer(code).text("terminal-quit-words") for code in {DEFAULT_LANGUAGE, self.loc.language}
        )
        quits = fold(said).removeprefix("/") in fold(", ".join(words)).split(", ")
        return quits and not (name and read_command(said).command != UNKNOWN)

    async def sit_alone(self) -> None:
        self._transcript.alone = True
        self._display.say(*self.loc.lines("terminal-welcome"))
        you = await self._person("")
        reply: Reply | None = await self._session.send(you, "join")
        if reply and reply.kind is not ReplyKind.REFUSED:
            reply = await self._session.bring_robots(you, _SEATS)
        self.tell(you, reply)

    async def answer(self, name: str, said: str) -> None:
        session = self._session
        if not said:
            if await session.run_out():
                await self._fetch_own_result()
                self.tell()
            else:
                self._advise()
            return
        person = await self._person(name)
        command, reply = await session.hear(person, said)
        refusal = None
        if reply and reply.kind is not ReplyKind.REFUSED:
            alone = self._transcript.alone and not name
            if alone and Policy.TAKES_PLACE | Policy.POSTS_TABLE in policy_of(command):
                refusal = await session.bring_robots(person, _SEATS)
            if alone and command == "language":
                await self._set_the_table_to(await session.app.language(GROUP, person.key))
            if command in _SPEAKS_OF_LANGUAGE:
                await self._follow_the_language()
        self.tell(person, reply, refusal)

    async def _fetch_own_result(self) -> None:
        """A crowd is sent no panels here, so a lone player's own result is asked for."""
        session, table = self._session, self._session.table
        if self._transcript.alone and table and session.phase is Phase.PAUSE and table.status.mode.piles:
            reply = await session.send(await self._person(""), "result")
            await session.terminal.send(Address(YOU, private=True), Outgoing(reply.screen))

    async def _set_the_table_to(self, language: str) -> None:
        if language != self.loc.language:
            await self._session.send(NOBODY, "set", f"language {language}")

    def _advise(self) -> None:
        """Answers an empty line when no clock is running."""
        if self._session.table:
            self._transcript.offer_moves()
        else:
            self._display.say(self.loc.line("terminal-no-table"))

    async def end_table(self) -> None:
        if self._session.table:
            reply = await self._session.send(NOBODY, "reset")
            self.tell(NOBODY, reply if reply.kind is ReplyKind.REFUSED else None)

    def tell(self, asker: Person = NOBODY, *replies: Reply | None) -> None:
        table = self._session.table
        answers = ((asker.key, reply) for reply in replies if reply)
        self._transcript.tell(self._session.terminal.take(), table, *answers)
        if self._session.phase is Phase.PAUSE:
            self._display.say(self.loc.line("terminal-pause"))
