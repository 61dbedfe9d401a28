"""The words of the platforms' command menus."""

from niuniu.commands.personal import PERSONAL_CHOICES
from niuniu.commands.setup import TABLE_CHOICES
from niuniu.economy.standing import Board
from niuniu.game.modes import MODES, TOP_BID
from niuniu.game.payout import BETTING_PILES
from niuniu.game.settings import spell, split_key
from niuniu.model.languages import languages
from niuniu.model.outcomes import Refused
from niuniu.views.localizer import Localizer
from niuniu.views.settings import label, presets, setting_keys, typed_name, value_text
from niuniu.views.setup import MATCH_LENGTHS

_MOST_SUGGESTIONS = 25


def description(command: str, language: str) -> str:
    return Localizer(language).text(f"cmd-{command}")


def local_name(command: str, language: str) -> str:
    return Localizer(language).text(f"cmd-{command}.name")


def option_description(command: str, option: str, language: str) -> str:
    return Localizer(language).text(f"cmd-{command}.option-{option}")


def choices(command: str, option: str, language: str) -> list[tuple[str, str]]:
    """The label and value of each choice."""
    loc = Localizer(language)
    modes = [(loc.text(f"mode-{mode}"), mode) for mode in MODES]
    everywhere = [(loc.text("channel-all"), "all")]
    return {
        ("open", "mode"): modes,
        ("rules", "mode"): modes,
        ("enable", "scope"): everywhere,
        ("disable", "scope"): everywhere,
        ("top", "board"): [(loc.text(f"board-{board}"), board.value) for board in Board],
        ("season", "action"): [
            (loc.text("season-choice-new"), "new"),
            (loc.text("season-choice-keep"), "new keep"),
        ],
        ("bet", "pile"): [(loc.text(f"pile-{pile}"), pile.value) for pile in BETTING_PILES],
        ("bid", "n"): [(f"×{n}" if n else loc.text("button-pass"), str(n)) for n in range(TOP_BID + 1)],
        ("robot", "action"): [
            (loc.text("button-add-robot"), "add"),
            (loc.text("button-remove-robot"), "remove"),
        ],
        ("language", "language"): [(known.name, code) for code, known in languages().items()],
    }[command, option]


def suggestions(
    option: str, typed: str, name: str, language: str, command: str = "set"
) -> list[tuple[str, str]]:
    """For the `name` of `set`, `setup` or `me`, or for its `value` once that `name` is given."""
    loc = Localizer(language)
    if command == "me":
        offered = _personal_names(loc) if option == "name" else _personal_values(loc, name)
    elif command == "setup":
        names = [(loc.text(f"setup-{it}"), it) for it in TABLE_CHOICES]
        offered = names if option == "name" else _setup_values(loc, name.strip())
    else:
        offered = _setting_names(loc) if option == "name" else _setting_values(loc, name.strip())
    words = typed.casefold().split()
    fitting = [pair for pair in offered if all(word in " ".join(pair).casefold() for word in words)]
    return fitting[:_MOST_SUGGESTIONS]


def _setup_values(loc: Localizer, name: str) -> list[tuple[str, str]]:
    if name == "match":
        matches = [(loc.text("setup-match-of", rounds=rounds), str(rounds)) for rounds in MATCH_LENGTHS]
        return [(loc.text("setup-chips"), "off"), *matches]
    return _setting_values(loc, name)[:-1] if name in TABLE_CHOICES else []


def _personal_names(loc: Localizer) -> list[tuple[str, str]]:
    return [
        (loc.text("setting-language" if name == "language" else f"me-{name}"), name)
        for name in PERSONAL_CHOICES
    ]


def _personal_values(loc: Localizer, name: str) -> list[tuple[str, str]]:
    if name == "language":
        return choices("language", "language", loc.language)
    if name == "call":
        return [(loc.text(f"choice-{value}"), value) for value in ("on", "off")]
    values = {"hands": ("both", "dm", "here"), "arrange": ("self", "auto")}.get(name, ())
    return [(loc.text(f"choice-{name}-{value}"), value) for value in values]


def _setting_names(loc: Localizer) -> list[tuple[str, str]]:
    return [
        (" · ".join(dict.fromkeys((typed_name(loc, key), label(loc, key)))), key) for key in setting_keys()
    ]


def _setting_values(loc: Localizer, key: str) -> list[tuple[str, str]]:
    try:
        offered = [(value_text(loc, key, value), spell(value)) for value in presets(split_key(key)[1])]
    except Refused:
        offered = []
    return [*offered, (loc.text("button-default"), "default")]
