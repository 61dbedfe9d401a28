"""Help: the five commands that someone needs now, and the rest by topic."""

from niuniu.model.ids import WEB
from niuniu.model.outcomes import CommandHint, Term
from niuniu.model.screen import Button, Colour, Line, Screen
from niuniu.views import widgets
from niuniu.views.localizer import Localizer, bold, button, in_rows

NEEDED = {
    "private": ("balance", "daily", "top", "me", "rules"),
    "no-table": ("join", "setup", "daily", "balance", "top"),
    "waiting": ("join", "deal", "robot", "setup", "leave"),
    "bidding": ("bid 2", "hand", "table", "rules", "leave"),
    "betting": ("bet 100", "repeat", "join", "balance", "leave"),
    "arranging": ("hand", "arrange 1 2 3", "no-bull", "auto", "table"),
    "pause": ("bet 100", "score", "verify", "join", "leave"),
    "piles": ("bet east 100", "repeat", "road", "bank", "balance"),
}
"""By situation, which is a seated table's phase or one of the other three."""

TOPICS = {
    "table": (
        "join",
        "setup",
        "open",
        "deal",
        "robot",
        "seats",
        "match",
        "schedule",
        "score",
        "pause",
        "finish",
        "away",
        "leave",
        "table",
        "web",
        "rules",
    ),
    "round": (
        *("bet", "repeat", "hand", "arrange", "no-bull", "auto", "bid", "bank", "unbank"),
        *("back", "road", "cut", "verify"),
    ),
    "chips": ("balance", "daily", "give", "top", "season", "history"),
    "you": ("me", "language", "break", "privacy", "forgetme"),
    "moderators": (
        *("settings", "set", "tables", "reset", "unseat", "bar", "unbar", "grant", "history", "log"),
        *("season new", "schedule fri 8pm", "enable", "disable", "disable all"),
    ),
}
_FOR_MODERATORS = {
    "history": "topic-history-player",
    "season new": "topic-season-new",
    "schedule fri 8pm": "topic-schedule",
    "disable all": "topic-disable-all",
}
"""Entries that mean something else to a moderator than their command's own description says."""


_CHAT_ONLY = frozenset({"table", "hand", "enable", "disable", "tables", "schedule", "web"})
"""A room in the browser has one table, and no chat."""


def _entries(loc: Localizer, commands: tuple[str, ...], about: dict[str, str]) -> list[Line]:
    return [
        loc.line("help-entry", command=CommandHint(it), about=Term(about.get(it, f"cmd-{it.split()[0]}")))
        for it in commands
        if loc.platform != WEB or it.split()[0] not in _CHAT_ONLY
    ]


def _topic_buttons(loc: Localizer, shown: str = "") -> tuple[tuple[Button, ...], ...]:
    return in_rows((button(loc.text(f"topic-{it}"), "help", it) for it in TOPICS if it != shown), 2)


def help_screen(loc: Localizer, situation: str) -> Screen:
    now = loc.line("greeting-private" if situation == "private" else f"now-{situation}")
    play = [widgets.play_button(loc)] if situation == "no-table" else []
    buttons = widgets.rows([*play, widgets.how_button(loc)], *_topic_buttons(loc))
    return Screen((now, *_entries(loc, NEEDED[situation], {})), buttons, Colour.GOLD)


def topic_screen(loc: Localizer, topic: str) -> Screen:
    entries = _entries(loc, TOPICS[topic], _FOR_MODERATORS if topic == "moderators" else {})
    buttons = widgets.rows(*_topic_buttons(loc, topic), [button(loc.text("button-previous"), "help", "now")])
    return Screen(((bold(loc.text(f"topic-{topic}")),), *entries), buttons, Colour.GOLD)
