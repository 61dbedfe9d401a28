"""Choosing what to print after a line: of each message only what is new, and the news in its order."""

from dataclasses import replace

from niuniu.game.table import Table
from niuniu.model.ids import native_id
from niuniu.model.picture import HandPicture
from niuniu.model.screen import Answer, Line, Reply, Screen, Span, Style
from niuniu.views.pen import Pen
from niuniu_adapters.terminal.display import Display
from niuniu_adapters.terminal.platform import Changed
from niuniu_adapters.terminal.typing_instead import hints, reworded

YOU = "terminal:you"
"""Whoever types a line with no name."""


def _hand(screen: Screen) -> tuple[str, ...]:
    return screen.picture.cards if isinstance(screen.picture, HandPicture) else ()


def _since(old: Screen | None, new: Screen) -> Screen:
    """All of it if the heading or the cards have changed; otherwise the lines that have."""
    if old is None or (old.lines[0], _hand(old)) != (new.lines[0], _hand(new)):
        return new
    lines = tuple(line for line in new.lines if line not in old.lines)
    return Screen(lines, () if new.buttons == old.buttons else new.buttons)


def _beyond_the_showdown(result: Screen) -> Screen:
    """What a player's own result adds: their total, and how their bull adds up."""
    lines = result.lines[: result.lines.index(())] if () in result.lines else result.lines
    return Screen(tuple(line for line in lines if all(span.style is not Style.CARDS for span in line)))


class News:
    def __init__(self, display: Display) -> None:
        self.pen = Pen("en")
        self.alone = False
        """One person plays, who needs no invitation to their own table."""
        self._display = display
        self._printed: dict[str, Screen] = {}
        self._results_told: set[str] = set()

    def tell(self, changed: Changed, table: Table | None, *answers: tuple[str, Reply]) -> None:
        """`answers` are by the key of whoever asked."""
        hands = {id_: (to.chat, screen) for id_, (to, screen) in changed.items() if to.private}
        owners = {owner for owner, _ in hands.values()}
        for asker, reply in answers:
            is_their_hand = reply.screen.colour and reply.kind in (Answer.DONE, Answer.SECRET)
            if not (is_their_hand and asker in owners):
                self._print(self._reworded(reply.screen), table, asker if is_their_hand else "")
        dealt = table is not None and table.dealt
        for id_, (to, screen) in changed.items():
            if not to.private:
                if id_ not in self._printed:  # A new round: what came before will not change again.
                    self._printed.clear()
                news = self._news(id_, screen)
                # Their own hand follows, with the moves that matter.
                quiet = table is None or (self.alone and dealt and YOU in owners)
                self._print(replace(news, buttons=()) if quiet else news, table)
        for id_, (owner, screen) in hands.items():
            if id_ in self._results_told:
                continue  # It goes on to offer the next bet, as the table does.
            if dealt:
                self._print(self._news(id_, screen), table, owner)
            else:
                self._results_told.add(id_)
                self._print(_beyond_the_showdown(screen), table, owner)

    def _reworded(self, screen: Screen) -> Screen:
        return replace(screen, lines=tuple(reworded(self.pen, line) for line in screen.lines))

    def _news(self, id_: str, screen: Screen) -> Screen:
        old, self._printed[id_] = self._printed.get(id_), self._reworded(screen)
        return _since(old, self._printed[id_])

    def _print(self, screen: Screen, table: Table | None, owner: str = "") -> None:
        label: Line = ()
        if owner and screen.lines and not (owner == YOU and self.alone):
            label = self.pen.line("terminal-private", name=Span(native_id(owner), Style.NAME))
        self._display.show(self.pen, screen, label)
        self._display.offer(hints(screen.buttons, ("join",) if self.alone and table else ()))
