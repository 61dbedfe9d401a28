"""Every language is complete, holds nothing unused, and formats without error."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import niuniu
import niuniu_adapters
from niuniu.commands.catalogue import COMMANDS
from niuniu.commands.parser import read_amount, read_cards, read_command, read_mode, read_pile, read_setting
from niuniu.commands.personal import PERSONAL_CHOICES
from niuniu.commands.setup import TABLE_CHOICES
from niuniu.coordinator.access import Denial
from niuniu.economy.standing import Board
from niuniu.game.cards import JOKERS, deck
from niuniu.game.hands import Decider, Kind
from niuniu.game.modes import MODES
from niuniu.game.payout import BETTING_PILES, Pile
from niuniu.game.record import BankChange, Ending
from niuniu.game.seated.variants import VARIANTS
from niuniu.game.settings import SETTINGS
from niuniu.game.table import Phase, Stall
from niuniu.game.tally import Absence
from niuniu.model.languages import LOCALES, languages
from niuniu.model.outcomes import Confirmation, Refusal, Refused, outcome
from niuniu.model.screen import BRIEF_LIMIT, Style
from niuniu.model.text import units
from niuniu.views.help import NEEDED, TOPICS
from niuniu.views.localizer import Localizer
from niuniu.views.rules import LESSONS
from niuniu.views.settings import GROUPS
from niuniu.views.widgets import message_id
from niuniu_adapters.web.guards import Fault

LISTED = [command for command in COMMANDS.values() if command.listed]
BUILT_FROM_DATA = {
    *map(message_id, [*Refusal, *Confirmation]),
    *(f"kind-{kind}" for kind in Kind),
    *(mode.ranking.term(kind).key for mode in MODES.values() for kind in mode.pays),
    *(f"next-banker-{change}" for change in BankChange),
    *("button-call-on", "button-call-off"),
    *(f"mode-{mode}{part}" for mode in MODES for part in ("", ".about")),
    *(f"pile-{pile}" for pile in Pile),
    *(f"phase-{phase}" for phase in Phase),
    *(f"now-{situation}" for situation in NEEDED if situation != "private"),
    *(f"topic-{topic}" for topic in TOPICS),
    *(f"{family}-{board}" for board in Board for family in ("board", "top")),
    *(f"ledger-{cause}-{way}" for cause in ("gift", "fine", "grant", "season") for way in ("in", "out")),
    *("ledger-round", "choice-on", "choice-off", "choice-arrange-self", "choice-arrange-auto"),
    *(
        f"choice-{name}-{value}"
        for name in ("banker", "pictures", "hands", "pace", "results")
        for value in SETTINGS[name].choices
    ),
    *(f"me-{name}{part}" for name in PERSONAL_CHOICES if name != "language" for part in ("", ".choices")),
    *(f"ending-{ending}" for ending in Ending if ending is not Ending.PLAYED),
    *(f"tie-{decider}" for decider in Decider if decider is not Decider.KIND),
    *(f"details-tie-{decider}" for decider in Decider if decider not in (Decider.KIND, Decider.DRAW)),
    *(f"joker-{joker}" for joker in JOKERS),
    *(f"{family}-{name}" for name in SETTINGS for family in ("setting", "meaning")),
    *(f"settings-{group}" for group in GROUPS),
    *(f"rules-banker-{choice}" for choice in SETTINGS["banker"].choices),
    *(f"{family}-{mode}" for mode in MODES for family in ("how", "rules")),
    *(f"{variant.bet_prompt}-capped" for variant in VARIANTS.values()),
    *(f"lesson-{name}" for name in LESSONS),
    *(f"cmd-{command.name}{part}" for command in LISTED for part in ("", ".name")),
    *(f"cmd-{command.name}.option-{option.name}" for command in LISTED for option in command.options),
    *(f"locale-{field}" for field in ("name", "tags", "aliases", "numbers")),
    *(f"browser-{why}" for why in (*Denial, *Fault)),
    "cmd-log.option-player",
    *(f"setup-{name}" for name in TABLE_CHOICES),
    *("told-seated", "told-in-line"),
    *(f"ui-{suit}" for suit in ("spade", "heart", "club", "diamond")),
    *(f"ui-deal-{verdict}" for verdict in ("fair", "fair-about", "unfair")),
    *(f"tally-{why}" for why in Absence),
    *(f"pile-{pile}.short" for pile in BETTING_PILES),
}
ON_THE_PAGE = {
    key
    for path in (Path(niuniu_adapters.__file__).parent / "web" / "static").rglob("*")
    if path.suffix in (".js", ".html")
    for key in re.findall(r'"(ui-[a-z-]+)"', path.read_text("utf-8"))
}
SOURCE = [
    node
    for package in (niuniu, niuniu_adapters)
    for path in Path(package.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text("utf-8")))
]
CALLS = [node for node in SOURCE if isinstance(node, ast.Call) and node.args]
WRITERS = {it.__name__ for it in (Localizer.line, Localizer.lines, Localizer.text, Refused, outcome)}
"""What takes a message's id, or a refusal or confirmation, and then its facts."""
each_language = pytest.mark.parametrize("language", languages())


class Variables(Visitor):
    def __init__(self):
        self.names = set()

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def source_of(language):
    return (LOCALES / f"{language}.ftl").read_text("utf-8")


def messages(language):
    """Each message and attribute, with the variables that it uses."""
    entries = FluentParser(with_spans=False).parse(source_of(language)).body
    assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
    found = {}
    for message in (entry for entry in entries if isinstance(entry, ftl.Message)):
        assert message.id.name not in found
        for suffix, part in [("", message), *((f".{part.id.name}", part) for part in message.attributes)]:
            variables = Variables()
            variables.visit(part.value)
            found[message.id.name + suffix] = variables.names
    return found


ENGLISH = messages("en")


def test_the_three_languages_are_there():
    assert {"en", "zh-Hans", "zh-Hant"} <= set(languages())
    assert ENGLISH["refusal-bet-range"] == {"low", "high", "example"}


@each_language
def test_a_language_has_the_same_messages_and_facts_as_english(language):
    assert messages(language) == ENGLISH


def test_no_message_is_unused():
    literals = {
        node.value for node in SOURCE if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    included = set(re.findall(r"{ ([a-z-]+) }", source_of("en")))
    for key in set(ENGLISH) - literals - included - ON_THE_PAGE - BUILT_FROM_DATA:
        platform, _, replaced = key.partition("-")
        assert platform in ("discord", "telegram", "terminal", "web") and replaced in ENGLISH, key
        assert ENGLISH[key] <= ENGLISH[replaced], key


def test_every_refusal_and_confirmation_is_used():
    named = {ast.unparse(node) for node in SOURCE if isinstance(node, ast.Attribute)}
    named |= {f"Refusal.{stall.name}" for stall in Stall}
    assert {f"{type(what).__name__}.{what.name}" for what in [*Refusal, *Confirmation]} - named == set()


def called(call):
    return call.func.attr if isinstance(call.func, ast.Attribute) else getattr(call.func, "id", "")


def keys_in(node):
    if isinstance(node, ast.IfExp):
        return [*keys_in(node.body), *keys_in(node.orelse)]
    if isinstance(node, ast.Attribute) and ast.unparse(node.value) in ("Refusal", "Confirmation"):
        return [message_id({"Refusal": Refusal, "Confirmation": Confirmation}[node.value.id][node.attr])]
    return [node.value] if isinstance(node, ast.Constant) else []


def test_no_message_is_missing_or_short_of_a_fact():
    assert (BUILT_FROM_DATA | ON_THE_PAGE) - set(ENGLISH) == set()
    writing = [call for call in CALLS if called(call) in WRITERS]
    assert len(writing) > 250
    for call in writing:
        given = {keyword.arg for keyword in call.keywords}
        for key in keys_in(call.args[0]):
            assert None in given or ENGLISH[key] <= given, key


@each_language
def test_every_message_formats_and_those_for_toasts_fit(language):
    loc = Localizer(language)
    for key, variables in ENGLISH.items():
        lines = loc.lines(key, **dict.fromkeys(variables, 10**15))
        text = loc.text(key, **dict.fromkeys(variables, 10**15))
        assert text and not re.search(r"[{}\0]|</?(b|cmd)>", text), key
        assert not key.startswith(("refusal-", "done-")) or units(text) <= BRIEF_LIMIT - 20, key
        for span in (span for line in lines for span in line if span.style is Style.COMMAND):
            assert read_command(f"/{span.text}").command in COMMANDS, key


@each_language
def test_the_parser_reads_back_what_the_views_print(language):
    loc = Localizer(language)
    assert read_cards(loc.cards(deck(jokers=True)).text) == deck(jokers=True)
    assert [read_mode(loc.text(f"mode-{mode}")) for mode in MODES] == list(MODES)
    for mode in MODES.values():
        for kind in mode.pays:
            typed = f"{loc.text(mode.term.key)} pays {loc.text(mode.ranking.term(kind).key)} = 7"
            assert read_setting(typed) == (f"{mode.name}.pays.{kind}", 7)
    assert tuple(read_pile(loc.text(f"pile-{pile}")) for pile in BETTING_PILES) == BETTING_PILES
    assert [read_command(f"/{loc.text(f'cmd-{c.name}.name')}").command for c in LISTED] == [
        c.name for c in LISTED
    ]
    for chips in (n * 10**power + power for n in (1, 25, 999) for power in range(13)):
        printed = re.search(r"\d[\d,]*", loc.text("done-bet", chips=chips))[0]
        assert (read_amount(printed), read_amount(loc.signed(chips)), read_amount(loc.signed(-chips))) == (
            chips,
            chips,
            -chips,
        )


@pytest.mark.parametrize(
    ("language", "misleading"),
    [
        ("en", "配错 stood"),
        ("zh-Hans", "没配对 轮休 要是 平局 积分赛 指令"),
        ("zh-Hant", "沒配對 輪休 要是 平局 平手 積分賽 逃跑 逾時 收桌"),
    ],
)
def test_a_language_has_one_word_for_each_thing_and_none_that_misleads(language, misleading):
    loc = Localizer(language)
    text = "\n".join(loc.text(key, **dict.fromkeys(facts, 2)) for key, facts in ENGLISH.items())
    assert [word for word in misleading.split() if word in text] == []
