"""Printing Screens. Only `Text` objects reach Rich, so nothing that a user wrote is read as markup."""

import io
import re
import sys

from rich.console import Console
from rich.text import Text

from niuniu.model.screen import Colour, Line, Screen, Span, Style
from niuniu.views.pen import Pen
from niuniu_adapters.terminal import cards

_STYLES = {Style.BOLD: "bold", Style.CODE: "dim", Style.COMMAND: "bold cyan"}
_COLOURS = {Colour.BLUE: "blue", Colour.GREEN: "green", Colour.RED: "red", Colour.GOLD: "yellow"}
# Terminals disagree on how wide an emoji is with a variation selector, or a circled digit at all.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\ufe0e\ufe0f]")
_CIRCLED = re.compile("([①-⑤])$")


class Display:
    def __init__(self) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
        self._console = Console(markup=False, emoji=False, highlight=False)

    def _span(self, span: Span) -> Text:
        text = _CIRCLED.sub(r"\1 ", _UNSAFE.sub("", span.text))
        if span.style is Style.CARDS:
            faces = (Text(card, cards.RED if card[-1] in "♥♦" else cards.BLACK) for card in text.split())
            return Text(" ").join(faces)
        return Text(text, _STYLES.get(span.style, ""))

    def _text(self, line: Line) -> Text:
        return Text().join(map(self._span, line))

    def say(self, *lines: Line) -> None:
        for line in lines:
            if self._console.color_system is None:
                line = tuple(Span(f"`{it.text}`") if it.style is Style.COMMAND else it for it in line)
            self._console.print(self._text(line), soft_wrap=True)

    def show(self, pen: Pen, screen: Screen, label: Line = ()) -> None:
        """A framed Screen's first line is its title."""
        lines = list(screen.lines)
        if screen.colour:
            self.say((), *filter(None, [label]))
            title = self._text(lines.pop(0))
            if self._console.is_terminal and title.cell_len < self._console.width - 4:
                self._console.rule(title, align="left", style=_COLOURS.get(screen.colour, "dim"))
            else:
                self._console.print(title, soft_wrap=True)
        elif label:
            self.say(label)
        if self._console.is_terminal and (picture := cards.drawn(pen, screen.picture)):
            self._console.print(picture)
        self.say(*lines)
        if screen.file:
            self.say((Span(screen.file.data.decode(), Style.CODE),))

    def offer(self, hints: list[Line]) -> None:
        """As many to a line as fit, none of them broken."""
        rows: list[Text] = []
        for hint in map(self._text, hints):
            if rows and rows[-1].cell_len + hint.cell_len + 3 < self._console.width:
                rows[-1].append(" · ").append(hint)
            else:
                rows.append(Text("» ").append(hint))
        for row in rows:
            self._console.print(row, soft_wrap=True)

    def prompt(self) -> None:
        self._console.print(Text("> ", "bold cyan"), end="")
