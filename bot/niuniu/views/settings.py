"""The settings, in groups and one by one, under the names and values of the reader's language."""

from dataclasses import replace

from niuniu.commands.buttons import encode
from niuniu.game.modes import MODES
from niuniu.game.settings import (
    LOG_CHANNEL,
    SERVER_SETTINGS,
    SETTINGS,
    SHARED_KINDS,
    WALLET_SETTINGS,
    Layer,
    Setting,
    Value,
    has_roles,
    ignored_keys,
    rules_for,
    spell,
    split_key,
    value_of,
)
from niuniu.model.ids import WEB
from niuniu.model.languages import DEFAULT_LANGUAGE, languages
from niuniu.model.outcomes import Code, CommandHint, Fact, Outcome, Refusal, Term
from niuniu.model.screen import Button, Colour, Line, RolePicker, Screen, Span, Style
from niuniu.model.text import shorten
from niuniu.views import widgets
from niuniu.views.cover import cover_note
from niuniu.views.localizer import Localizer, button, in_rows, joined
from niuniu.views.rules import pays_line

GROUPS = {
    "game": ("mode", "banker", "pays", "jokers", "strict", "robots", "bank_rounds"),
    "chips": (
        *("min_bet", "max_bet", "fee_percent", "starting_chips", "daily_chips", "give_limit"),
        *("bank_minimum", "house_bank"),
    ),
    "time": (
        *("bet_seconds", "arrange_seconds", "grace_seconds", "bid_seconds", "pause_seconds"),
        *("idle_minutes", "flee_minutes"),
    ),
    "evening": ("pace", "seats", "turn_rounds", "match_rounds", "match_bet", "push"),
    "chat": ("language", "pictures", "hands", "results"),
    "roles": SERVER_SETTINGS,
}
_NEVER_BY_MODE = frozenset({"mode", *SERVER_SETTINGS, *WALLET_SETTINGS})
_ABOUT_THE_CHAT = frozenset({"hands", "results", "pictures"})
_DECIDE_THE_COVER = frozenset({"max_bet", "starting_chips", "pays", "seats", "mode"})
_DECIDE_THE_PILES_COVER = frozenset({"house_bank", "bank_minimum"})
_OVERRIDES_LENGTH = 400


def _applies(loc: Localizer, name: str) -> bool:
    if name in SERVER_SETTINGS:
        return has_roles(loc.platform)
    return loc.platform != WEB or name not in _ABOUT_THE_CHAT


def label(loc: Localizer, key: str) -> str:
    """A key in words: `hundred.pays.bull-9` is "Hundred Pays Bull 9"."""
    mode, name, kind = _parts(key)
    keys = (mode and f"mode-{mode}", f"setting-{name}", kind and f"kind-{kind}")
    return " ".join(loc.text(it) for it in keys if it)


def _parts(key: str) -> tuple[str | None, str, str | None]:
    """As `split_key`, but a bare `pays` is allowed, and stands for every kind."""
    if key.rpartition(".")[2] == "pays":
        return key.rpartition(".")[0] or None, "pays", None
    mode, setting, kind = split_key(key)
    return mode, setting.name, kind


def typed_name(loc: Localizer, key: str) -> str:
    """What to type for a key. Keys are English words, so other languages get the label, which is read too.

    So does a room, where nothing is typed.
    """
    return key if loc.language == DEFAULT_LANGUAGE and not loc.in_room else label(loc, key)


def value_text(loc: Localizer, key: str, value: Value) -> str:
    name = _parts(key)[1]
    if isinstance(value, bool):
        return loc.text(f"choice-{spell(value)}")
    if not isinstance(value, str):
        return loc.number(value)
    if name == LOG_CHANNEL and value:
        return loc.channel(value).text
    if name in SERVER_SETTINGS:
        return loc.text("settings-a-role" if value else "settings-no-role")
    if name == "language":
        return languages()[value].name if value in languages() else loc.text("setting-unset")
    return loc.text(f"mode-{value}" if name == "mode" else f"choice-{name}-{value}")


def value_span(loc: Localizer, key: str, value: Value) -> Span:
    if key in SERVER_SETTINGS and value:
        style = Style.CHANNEL if key == LOG_CHANNEL else Style.ROLE
        return Span(value_text(loc, key, value), style, ref=str(value))
    return Span(value_text(loc, key, value), Style.BOLD)


def in_words(loc: Localizer, refusal: Outcome) -> Outcome:
    """A refusal of `game.settings`, which knows only keys and raw values, in the reader's words."""
    facts: dict[str, Fact] = dict(refusal.facts)
    name = facts.get("name")
    if refusal.code is Refusal.SETTING_CHOICE and isinstance(name, Code):
        values = presets(split_key(name.text)[1])
        facts["choices"] = Code(
            loc.text("list-separator").join(value_text(loc, name.text, it) for it in values)
        )
    for fact, value in refusal.facts.items():
        if isinstance(value, Code) and fact == "mode":
            facts[fact] = MODES[value.text].term
        elif isinstance(value, Code) and fact in ("name", "nearest"):
            facts[fact] = MODES[value.text].term if value.text in MODES else Code(typed_name(loc, value.text))
    return replace(refusal, facts=facts)


def _listed(loc: Localizer, settings: Layer) -> Span:
    pairs = (f"{typed_name(loc, key)}={value_text(loc, key, value)}" for key, value in settings.items())
    return Span(shorten(" · ".join(pairs), _OVERRIDES_LENGTH))


def meaning(loc: Localizer, key: str) -> Line:
    return loc.line(f"meaning-{_parts(key)[1]}")


def changed_lines(loc: Localizer, key: str, mode: str, host: Layer, own: Layer) -> list[Line]:
    """Says what a key now comes to, and what overrides it: one mode's own value, or a banker's cover."""
    value = Term("button-default") if key.endswith("pays") else value_span(loc, key, value_of(key, host, own))
    named = Span(label(loc, key), Style.BOLD) if loc.in_room else Code(typed_name(loc, key))
    line = loc.line("settings-changed", name=named, value=value)
    ignored = ignored_keys(own)
    stronger = {
        other: kept for other, kept in own.items() if other.endswith(f".{key}") and other not in ignored
    }
    line = joined([line, loc.line("settings-except", others=_listed(loc, stronger)) if stronger else ()])
    scope, name, _ = _parts(key)
    scope = "hundred" if name in _DECIDE_THE_PILES_COVER else scope
    cover = cover_note(loc, rules_for(scope or (None if name == "mode" else mode), host, own))
    return [line, cover] if cover and name in _DECIDE_THE_COVER | _DECIDE_THE_PILES_COVER else [line]


def _key_to_change(name: str, mode: str, *layers: Layer) -> str:
    """A setting that is the same in every mode is changed for them all; any other, for this mode alone."""
    if name in _NEVER_BY_MODE or name in MODES[mode].fixed:
        return name
    values = [
        getattr(rules_for(other.name, *layers), name) for other in MODES.values() if name not in other.fixed
    ]
    return name if values.count(values[0]) == len(values) else f"{mode}.{name}"


def settings_screen(loc: Localizer, mode: str, group: str, host: Layer, own: Layer) -> Screen:
    """One group of settings as they stand for a mode, each with a button that opens it."""
    lines = [loc.line("settings-title", group=Term(f"settings-{group}"), mode=MODES[mode].term)]
    names = [name for name in GROUPS[group] if _applies(loc, name)]
    keys = {name: _key_to_change(name, mode, host, own) for name in names}
    for name, key in keys.items():
        if name == "pays":
            value = pays_line(loc, rules_for(mode, host, own))
        else:
            value = (
                value_span(
                    loc, key, value_of(key if name not in MODES[mode].fixed else f"{mode}.{name}", host, own)
                ),
            )
        entry = loc.line("settings-entry", label=Term(f"setting-{name}"), value=value)
        lines.append(joined([entry, meaning(loc, name)], " · "))
    if own:
        lines += [(), loc.line("settings-own", changed=_listed(loc, own))]
    if ignored := ignored_keys(own):
        lines.append(loc.line("settings-ignored", names=_listed(loc, {key: own[key] for key in ignored})))
    opens = in_rows((button(loc.text(f"setting-{name}"), "set", key) for name, key in keys.items()), 2)
    return Screen(tuple(lines), widgets.rows(*opens, _tabs(loc, group)), Colour.GREY)


def _tabs(loc: Localizer, group: str) -> list[Button]:
    """A chat offers the other groups. A room's page shows them all, and the blue one as open."""
    tabs = []
    for name, settings in GROUPS.items():
        if _applies(loc, settings[0]) and (loc.in_room or name != group):
            colour = Colour.GREY if loc.in_room and name != group else Colour.BLUE
            tabs.append(button(loc.text(f"settings-{name}"), "settings", name, colour))
    return tabs


def presets(setting: Setting) -> list[Value]:
    """The values to offer as buttons."""
    if setting.is_switch:
        return [True, False]
    if isinstance(setting.default, str):
        return list(setting.choices)
    if setting.high <= 10:
        return list(range(setting.low, setting.high + 1))
    if setting.name in ("pays", "fee_percent"):
        return [n for n in (0, 1, 2, 3, 4, 5, 8, 10) if n >= setting.low]
    usual = int(setting.default)
    values = {0, usual // 2, *(usual * times for times in (1, 2, 3, 5, 10))}
    return sorted(value for value in values if setting.low <= value <= setting.high)


def setting_screen(
    loc: Localizer, key: str, channel: str, mode: str, host: Layer, own: Layer, done: list[Line]
) -> Screen:
    """One setting, with values to tap. `pays` without a kind asks for one."""
    scope, name, kind = _parts(key)
    lines, picker = [*done], None
    if name == "pays" and not kind:
        rules = rules_for(scope or mode, host, own)
        lines += [loc.line("rules-pays", pays=pays_line(loc, rules)), loc.line("settings-pays")]
        term = MODES[rules.mode].ranking.term
        choices = [button(loc.text(term(it).key), "set", f"{key}.{it}") for it in rules.pays]
    else:
        setting, usual = SETTINGS[name], value_of(key, host)
        now, default = value_span(loc, key, value_of(key, host, own)), value_span(loc, key, usual)
        lines.append(
            loc.line("settings-now", label=Span(label(loc, key), Style.BOLD), value=now, default=default)
        )
        lines.append(meaning(loc, key))
        if setting.high:
            example = CommandHint(f"set {typed_name(loc, key)} {spell(usual)}")
            lines.append(loc.line("settings-any", low=setting.low, high=setting.high, example=example))
        if name in SERVER_SETTINGS and name != LOG_CHANNEL:
            picker = RolePicker(loc.text("settings-pick-role"), encode("set", key))
        choices = [
            button(value_text(loc, key, value), "set", f"{key} {spell(value)}", Colour.BLUE)
            for value in presets(setting)
        ]
        if name == LOG_CHANNEL:
            choices = [button(loc.text("button-this-channel"), "set", f"{key} {channel}", Colour.BLUE)]
    group = next(group for group, names in GROUPS.items() if name in names)
    last = [
        button(loc.text("button-default"), "set", f"{key} default", Colour.RED),
        button(loc.text("button-previous"), "settings", group),
    ]
    rows = in_rows(choices, 3) if loc.in_room else in_rows(choices, 5 if len(choices) > 12 else 3)[:4]
    return Screen(tuple(lines), widgets.rows(*rows, last), Colour.GREY, role_picker=picker)


def setting_keys() -> list[str]:
    """Every key that `set` takes, those for all modes first."""
    plain = [name for name in SETTINGS if name != "pays"]
    keys = [*plain, *(f"pays.{kind}" for kind in SHARED_KINDS)]
    for mode in MODES.values():
        keys += [
            f"{mode.name}.{name}" for name in plain if name not in _NEVER_BY_MODE and name not in mode.fixed
        ]
        keys += [f"{mode.name}.pays.{kind}" for kind in mode.pays]
    return keys
