"""Choosing what to print after a line. A chat edits its messages; a terminal prints each once a phase."""

from itertools import takewhile

from niuniu.chat.platform import Address
from niuniu.game.table import Phase
from niuniu.game.view import TableView
from niuniu.model.ids import native_id
from niuniu.model.screen import Line, Reply, ReplyKind, Rows, Screen, Span, Style
from niuniu.views.localizer import Localizer
from niuniu_adapters.terminal.display import Display
from niuniu_adapters.terminal.hints import Hints, hints
from niuniu_adapters.terminal.platform import Changed

YOU = "terminal:you"
"""Whoever types a line with no name."""

_BRINGS_CARDS = (Phase.BIDDING, Phase.ARRANGING)
_IN_PLAY = (*_BRINGS_CARDS, Phase.BETTING)
_OWN_MOVES = ("bid", "bet", "auto", "no-bull", "confirm")
"""The table offers these to everyone; a panel offers only what its owner may do."""
_NOT_ALONE = ("join", "away", "leave", "me")
"""Someone who plays alone has a seat already, and ends with `quit`."""


def _has_cards(panel: Screen) -> bool:
    return any(span.style is Style.CARDS for line in panel.lines for span in line)


def _has_result(panel: Screen) -> bool:
    """A result stands above a blank line, or alone and with no buttons once its owner has gone."""
    return () in panel.lines or not panel.buttons


def _own_total(result: Screen) -> Screen:
    """What a player's own result adds to the showdown: their total, and how their bull adds up."""
    lines = takewhile(bool, result.lines)
    return Screen(tuple(line for line in lines if all(span.style is not Style.CARDS for span in line)))


class Transcript:
    def __init__(self, display: Display) -> None:
        self.loc = Localizer("en")
        self.alone = False
        """Whether one person plays, who needs no invitation to their own table."""
        self.names: dict[str, str] = {}
        """People's names by key, as first spelt in this run."""
        self._display = display
        self._own_buttons: Rows = ()
        """Those on the panel of the one who plays alone."""
        self._stage: object = None
        self._phase: Phase | None = None
        self._printed: set[str] = set()
        """The ids of the messages printed in this stage."""
        self._table_buttons: Rows = ()
        self._told_results = False
        self._offered: Hints = {}

    def tell(self, changed: Changed, table: TableView | None, *answers: tuple[str, Reply]) -> None:
        """Print the answers, each with the key of whoever asked; then what is new; then the moves."""
        before, fresh = self._phase, self._unprinted(changed, table)
        public = [screen for to, screen in fresh if not to.private]
        panels = {to.chat: screen for to, screen in fresh if to.private}
        hands = {key: it for key, it in panels.items() if self._phase in _BRINGS_CARDS and _has_cards(it)}
        round_ended = self._phase is Phase.PAUSE or (before in _IN_PLAY and self._phase not in _IN_PLAY)
        results = {key: it for key, it in panels.items() if round_ended and _has_result(it)}
        if public:
            self._told_results, self._offered = bool(results), {}

        for asker, reply in answers:
            if not (reply.screen.colour and reply.kind in (ReplyKind.DONE, ReplyKind.SECRET)):
                self._print(reply.screen)
                self._display.offer(hints(reply.screen.buttons))
            elif asker not in hands | results:
                self._print(reply.screen, asker)
        for screen in public[:1]:
            self._print(screen)
        for owner, screen in results.items():
            self._print(_own_total(screen), owner)
        for screen in public[1:]:
            self._print(screen)
        for owner, screen in hands.items():
            self._print(screen, owner)
        self._offer_new_moves(changed, table)

    def _offer_new_moves(self, changed: Changed, table: TableView | None) -> None:
        for to, screen in changed.values():
            if not to.private:
                self._table_buttons = screen.buttons
            elif to.chat == YOU:
                self._own_buttons = screen.buttons
        if table and self._moves() != self._offered:
            self.offer_moves()

    def _unprinted(self, changed: Changed, table: TableView | None) -> list[tuple[Address, Screen]]:
        self._phase = table.status.phase if table else None
        stage = table and (table.status.round, self._phase, table.status.mode.name, self.loc.language)
        read, is_new_stage = self._printed, stage != self._stage
        if is_new_stage:
            self._stage, self._printed = stage, set()
        # The last edit of a closed table's message says only what the answer that closed it has said.
        fresh = [
            (to, screen)
            for id_, (to, screen) in changed.items()
            if id_ not in read or (is_new_stage and (table or to.private))
        ]
        self._printed.update(changed)
        return fresh

    def _moves(self) -> Hints:
        told = ("result",) if self._told_results else ()
        if not self.alone:
            return hints(self._table_buttons, told)
        shared = hints(self._table_buttons, (*told, *_OWN_MOVES, *_NOT_ALONE))
        return hints(self._own_buttons, _NOT_ALONE) | shared

    def offer_moves(self) -> None:
        self._offered = self._moves()
        self._display.offer(self._offered)

    def _print(self, screen: Screen, owner: str = "") -> None:
        label: Line = ()
        if owner and screen.lines and not (owner == YOU and self.alone):
            name = self.names.get(owner, native_id(owner))
            label = self.loc.line("terminal-private", name=Span(name, Style.NAME))
        self._display.show(self.loc, screen, label)
