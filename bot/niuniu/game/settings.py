"""Every setting, its allowed values, and how layers of them become the rules of a round.

A layer is flat. Its keys are `min_bet` or `pays.bull-9` for every mode, and `hundred.min_bet` or
`hundred.pays.bull-9` for one.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from niuniu.game.hands import KINDS, Kind
from niuniu.game.modes import MODES, MOST_SEATS
from niuniu.model.languages import languages
from niuniu.model.outcomes import Code, Refusal, Refused

Value = int | float | bool | str
Layer = Mapping[str, Value]

SHARED_KINDS = [kind for kind in KINDS if any(kind in m.pays and m.shares_pays for m in MODES.values())]
"""The kinds whose pay can be set without naming a mode."""

MOST_MATCH_ROUNDS = 100
MOST_CHIPS = 10**12
"""The most chips in any setting. With the largest pay, bid and table, sums still fit 64 bits."""
BRISK, RELAXED = "brisk", "relaxed"
MODERATOR_ROLE, HELPER_ROLE = "moderator_role", "helper_role"
PING_ROLE, WINNER_ROLE, LOG_CHANNEL = "ping_role", "winner_role", "log_channel"
SERVER_SETTINGS = (MODERATOR_ROLE, HELPER_ROLE, PING_ROLE, WINNER_ROLE, LOG_CHANNEL)
"""Each holds the id of a role or channel. They are no rules of the game, and so are not in `Rules`."""


def has_roles(platform: str) -> bool:
    """Whether the `SERVER_SETTINGS` apply there."""
    return platform == "discord"


@dataclass(frozen=True, slots=True)
class Setting:
    name: str
    default: Value
    low: int = 0
    high: int = 0
    choices: tuple[str, ...] = ()

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


SETTINGS = {
    setting.name: setting
    for setting in (
        Setting("mode", "classic", choices=tuple(MODES)),
        Setting("min_bet", 10, 1, MOST_CHIPS),
        Setting("max_bet", 1_000, 1, MOST_CHIPS),
        Setting("bet_seconds", 20, 1, 600),
        Setting("arrange_seconds", 10, 1, 600),
        Setting("grace_seconds", 10, 0, 600),
        Setting("bid_seconds", 15, 1, 600),
        Setting("pause_seconds", 5, 1, 600),
        Setting("idle_minutes", 10, 1, 1_440),
        Setting("flee_minutes", 5, 0, 1_440),
        Setting("pays", 1, 1, 100),
        Setting("fee_percent", 0, 0, 100),
        Setting("starting_chips", 10_000, 0, MOST_CHIPS),
        Setting("daily_chips", 1_000, 0, MOST_CHIPS),
        Setting("give_limit", 5_000, 0, 10**15),
        Setting("bank_minimum", 5_000, 1, MOST_CHIPS),
        Setting("bank_rounds", 10, 1, 1_000),
        Setting("house_bank", 1_000_000, 0, MOST_CHIPS),
        Setting("banker", "succession", choices=("succession", "rotate", "no-bull", "keep")),
        Setting("jokers", False),
        Setting("strict", False),
        Setting("robots", True),
        Setting("pictures", "animated", choices=("animated", "still", "off")),
        Setting("language", "", choices=tuple(languages())),
        Setting("hands", "both", choices=("both", "dm", "here")),
        Setting("pace", BRISK, choices=(BRISK, RELAXED)),
        Setting("seats", 5, 2, MOST_SEATS),
        Setting("turn_rounds", 10, 1, 1_000),
        Setting("match_rounds", 10, 1, MOST_MATCH_ROUNDS),
        Setting("match_bet", 5, 1, 1_000),
        Setting("push", 5, 0, 100),
        Setting("results", "keep", choices=("keep", "last")),
        *(Setting(name, "") for name in SERVER_SETTINGS),
    )
}


WALLET_SETTINGS = frozenset({"starting_chips", "daily_chips", "give_limit"})
"""A wallet serves every table of its community, so these have no mode."""


@dataclass(frozen=True, slots=True)
class Rules:
    """The settings in force for one mode. A round keeps the ones that it opened with."""

    mode: str
    min_bet: int
    max_bet: int
    bet_seconds: int
    arrange_seconds: int
    grace_seconds: int
    bid_seconds: int
    pause_seconds: int
    idle_minutes: int
    flee_minutes: int
    pays: dict[Kind, int]
    fee_percent: float
    starting_chips: int
    daily_chips: int
    give_limit: int
    bank_minimum: int
    bank_rounds: int
    house_bank: int
    banker: str
    jokers: bool
    strict: bool
    robots: bool
    pictures: str
    language: str
    """The table's language; empty unless somebody has set it."""
    hands: str = "both"
    seats: int = 5
    turn_rounds: int = 10
    match_rounds: int = 10
    match_bet: int = 5
    push: int = 5
    pace: str = BRISK
    results: str = "keep"

    @property
    def top_pay(self) -> int:
        return max(self.pays.values())


@lru_cache(maxsize=1024)
def split_key(key: str) -> tuple[str | None, Setting, Kind | None]:
    """The mode, setting and kind of hand that a key names."""
    parts = key.split(".")
    mode = parts.pop(0) if len(parts) > 1 and parts[0] in MODES else None
    name, *rest = parts
    if name not in SETTINGS:
        raise _unknown(name, [*MODES, *SETTINGS] if rest else list(SETTINGS))
    if name == "pays":
        kinds = [kind.value for kind in (MODES[mode].pays if mode else SHARED_KINDS)]
        if len(rest) != 1 or rest[0] not in kinds:
            raise _unknown(".".join([name, *rest]), [f"pays.{kind}" for kind in kinds])
        return mode, SETTINGS[name], Kind(rest[0])
    if rest:
        raise _unknown(".".join(parts), [name])
    return mode, SETTINGS[name], None


def _unknown(name: str, known: Sequence[str]) -> Refused:
    if close := get_close_matches(name.lower()[:60], known, n=1, cutoff=0.7):
        return Refused(Refusal.UNKNOWN_SETTING, name=name, nearest=Code(close[0]))
    return Refused(Refusal.NO_SUCH_SETTING, name=name)


def checked(key: str, value: object) -> Value:
    """The value if the key allows it; else a refusal with the key's name and range."""
    mode, setting, _ = split_key(key)
    if mode and (
        setting.name in ("mode", *SERVER_SETTINGS) or MODES[mode].fixed.get(setting.name, value) != value
    ):
        raise Refused(Refusal.SETTING_NOT_HERE, name=Code(setting.name), mode=Code(mode))
    if setting.name in SERVER_SETTINGS:
        if re.fullmatch("[0-9]{0,20}", str(value)):
            return str(value)
        raise Refused(Refusal.BAD_CHANNEL if setting.name == LOG_CHANNEL else Refusal.BAD_ROLE)
    if setting.is_switch:
        if isinstance(value, bool):
            return value
        raise Refused(Refusal.SETTING_CHOICE, name=Code(key), choices=Code("on, off"))
    if setting.choices:
        if isinstance(value, str) and value in setting.choices:
            return value
        raise Refused(Refusal.SETTING_CHOICE, name=Code(key), choices=Code(", ".join(setting.choices)))
    in_range = isinstance(value, int | float) and setting.low <= value <= setting.high
    if setting.name == "fee_percent":
        if in_range and type(value) in (int, float) and Decimal(str(value)) * 100 % 1 == 0:
            return float(str(value))
        raise Refused(Refusal.SETTING_FEE, name=Code(key), low=setting.low, high=setting.high)
    if in_range and type(value) is int:
        return value
    raise Refused(Refusal.SETTING_RANGE, name=Code(key), low=setting.low, high=setting.high)


def ignored_keys(layer: Layer) -> list[str]:
    """Keys that give a wallet's setting for one mode. Release 1 took them, so they load, and do nothing."""
    return [key for key in layer if split_key(key)[0] and split_key(key)[1].name in WALLET_SETTINGS]


def check_together(*layers: Layer) -> None:
    """Refuse settings that contradict each other in any mode."""
    for mode in MODES:
        values = _values(mode, layers)
        if values["min_bet"] > values["max_bet"]:
            raise Refused(
                Refusal.MIN_ABOVE_MAX, low=values["min_bet"], high=values["max_bet"], mode=Code(mode)
            )


def rules_for(mode: str | None, *layers: Layer) -> Rules:
    """The rules of a mode (by default, of the `mode` setting) under these layers, weakest first."""
    return _rules(mode, *[tuple(layer.items()) for layer in layers if layer])


@lru_cache(maxsize=512)
def _rules(mode: str | None, *frozen: tuple[tuple[str, Value], ...]) -> Rules:
    layers = [dict(layer) for layer in frozen]
    if mode is None:
        chosen = [layer["mode"] for layer in layers if "mode" in layer]
        mode = str(chosen[-1] if chosen else SETTINGS["mode"].default)
    values = _values(mode, layers)
    # The host's file can change under a community's settings, and a table must still open.
    values["max_bet"] = max(values["max_bet"], values["min_bet"])
    return Rules(**{name: value for name, value in values.items() if name not in SERVER_SETTINGS})


def _values(mode: str, layers: Sequence[Layer]) -> dict[str, Any]:
    values: dict[str, Any] = {name: setting.default for name, setting in SETTINGS.items()}
    values |= {**MODES[mode].defaults, "pays": MODES[mode].pays}
    for layer in layers:
        entries = [(*split_key(key), value) for key, value in layer.items()]
        for scope in (None, mode):
            for where, setting, kind, value in entries:
                if where != scope or (where and setting.name in WALLET_SETTINGS):
                    continue
                if kind is None:
                    values[setting.name] = value
                elif kind in values["pays"] and (where or MODES[mode].shares_pays):
                    values["pays"][kind] = value
    return values | {**MODES[mode].fixed, "mode": mode, "fee_percent": float(values["fee_percent"])}


def value_of(key: str, *layers: Layer) -> Value:
    """The value of a key under these layers. A key that names no mode is read for the default mode."""
    mode, setting, kind = split_key(key)
    if setting.name in SERVER_SETTINGS:
        return next((layer[key] for layer in reversed(layers) if key in layer), setting.default)
    rules = rules_for(mode, *layers)
    if kind:
        every_mode = (rules, *(rules_for(other, *layers) for other in MODES))
        return next(it.pays[kind] for it in every_mode if kind in it.pays)
    value: Value = getattr(rules, setting.name)
    return value


def spell(value: Value) -> str:
    """A value as one would type it."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:g}" if isinstance(value, float) else str(value)
