"""The core's Screens, for the page's one renderer to draw."""

from functools import cache

import segno

from niuniu.game.cards import deck
from niuniu.model.screen import Button, Reply, ReplyKind, Screen, Span, Style
from niuniu.views.localizer import Localizer
from niuniu_adapters.web.frames.hands import Json

_DRAWN_AS = {Style.MENTION: Style.NAME, Style.CHANNEL: Style.PLAIN, Style.ROLE: Style.PLAIN}
_DRAWN_AS |= {Style.PING: Style.PLAIN, Style.DATE: Style.PLAIN}
_KINDS = {ReplyKind.DONE: "done", ReplyKind.REFUSED: "refused"}


@cache
def _codes(language: str) -> dict[str, str]:
    return {Localizer(language).card(code): code for code in deck(jokers=True)}


def _span(span: Span, language: str) -> Json:
    drawn: Json = {"text": span.text, "style": _DRAWN_AS.get(span.style, span.style).name.lower()}
    if span.style is Style.CARDS and all(cards := [_codes(language).get(card) for card in span.text.split()]):
        drawn["cards"] = cards
    return drawn


def _button(button: Button) -> Json:
    target = {"url": button.url} if button.url else {"data": button.data}
    return {"label": button.label, "colour": button.colour.name.lower(), **target}


def _screen(screen: Screen, language: str) -> Json:
    return {
        "lines": [[_span(span, language) for span in line] for line in screen.lines],
        "buttons": [[_button(button) for button in row] for row in screen.buttons],
        "file": {"name": screen.file.name, "text": screen.file.data.decode()} if screen.file else None,
    }


def answer_frame(id_: str, reply: Reply, language: str) -> Json:
    frame = {
        "type": "answer",
        "id": id_,
        "ok": reply.kind is not ReplyKind.REFUSED,
        "text": reply.screen.text,
        "code": reply.outcome.code.name.lower().replace("_", "-") if reply.outcome else None,
        "kind": "done" if reply.is_panel else _KINDS.get(reply.kind, "info"),
        "turns_page": reply.turns_page,
        "screen": _screen(reply.screen, language),
    }
    links = [button.url for row in reply.screen.buttons for button in row if button.url]
    if links and reply.kind is ReplyKind.SECRET:
        frame |= {"link": links[0], "qr": segno.make_qr(links[0]).svg_data_uri(light="#fff", omitsize=True)}
    return frame


def notice_frame(screen: Screen, language: str) -> Json:
    return {"type": "notice", "text": screen.text, "screen": _screen(screen, language)}
