import pytest
from discord import Permissions

from niuniu.chat.platform import Outgoing
from niuniu.model.screen import Screen, Span, Style
from niuniu.model.text import units
from niuniu_adapters.discord.markup import markdown
from niuniu_adapters.discord.messages import render

GAP = "\u200b"


@pytest.mark.parametrize(
    ("name", "written"),
    [
        (">_<", r"\>\_\<"),
        ("**", r"\*\*"),
        ("||a||", r"\|\|a\|\|"),
        ("```", r"\`\`\`"),
        ("# Big", r"\# Big"),
        ("-# small", r"\-\# small"),
        ("1. one", r"1\. one"),
        (":smile:", r"\:smile\:"),
        ("<t:1:R>", r"\<t\:1\:R\>"),
        ("end\\", "end\\\\"),
        ("@everyone", rf"\@{GAP}everyone"),
        ("<@1>", rf"\<\@{GAP}1\>"),
        ("discord.gg/a", rf"discord\.gg\/{GAP}a"),
        ("[x](http://a)", rf"\[x\]\(http\:\/{GAP}\/{GAP}a\)"),
        ("שלום", "\u2068שלום\u2069"),
        ("小美 Mei", "小美 Mei"),
    ],
)
def test_a_name_stays_text(name, written):
    assert markdown([(Span(name, Style.NAME),)]) == written


@pytest.mark.parametrize(
    ("spans", "written"),
    [
        ([Span("♠4 ♥6", Style.CARDS)], "`♠4 ♥6`"),
        ([Span("bet 100", Style.COMMAND)], "`/bet 100`"),
        ([Span("in 20 s", Style.COUNTDOWN, at=1_800_000_020.2)], "<t:1800000020:R>"),
        ([Span("Friday 20:00", Style.DATE, at=1_800_000_000)], "<t:1800000000:F>"),
        ([Span("Friday 20:00", Style.DATE)], "Friday 20:00"),
        ([Span("Open http://10.0.0.2:80/t#a_b-c_. a_b")], r"Open <http://10.0.0.2:80/t#a_b-c_>. a\_b"),
        ([Span("打开https://a.example/x。")], "打开<https://a.example/x>。"),
        ([Span("general", Style.CHANNEL, ref="42")], "<#42>"),
        ([Span("a`@everyone", Style.CODE)], "`aˋ@everyone`"),
        ([Span("a", Style.CODE), Span("b", Style.CODE)], f"`a`{GAP}`b`"),
        ([Span("Bull", Style.BOLD), Span(" 6*", Style.BOLD), Span("", Style.CODE)], r"**Bull 6\***"),
        ([Span("min_bet < max_bet")], r"min\_bet \< max\_bet"),
        ([Span("2"), Span(". Mei")], r"2\. Mei"),
        ([Span("# 1")], r"\# 1"),
        ([Span("-50 or 1.5k")], "-50 or 1.5k"),
    ],
)
def test_each_style_has_its_markdown(spans, written):
    assert markdown([tuple(spans)]) == written


def test_people_roles_and_commands_become_discords_own_links():
    spans = (
        Span("Mei", Style.MENTION, ref="discord:7"),
        Span("Helpers", Style.ROLE, ref="8"),
        Span("bet 100", Style.COMMAND),
        Span("Robot*", Style.MENTION, ref="robot"),
    )

    content = render(Outgoing(Screen((spans,))), commands={"bet": "9"})

    assert (content.text, content.notifies) == (r"<@7><@&8></bet:9> `100`Robot\*", ("7",))


def test_text_that_escaping_makes_too_long_goes_on_in_an_embed():
    content = render(Outgoing(Screen(((Span("*" * 16, Style.NAME),),) * 100)))

    assert 1900 < units(content.text) <= 2000
    assert (content.text + content.overflow).count(r"\*") == 1600


@pytest.mark.parametrize("lines", [((Span("😀*" * 8, Style.CODE),),) * 400, ((Span("*" * 5000),),)])
def test_nothing_passes_a_limit_or_is_cut_inside_markup(lines):
    message = Outgoing(Screen(lines))

    embedded, plain = render(message), render(message, Permissions.none())

    assert max(units(embedded.text), units(plain.text)) <= 2000
    assert units(embedded.overflow) <= 4096 and not plain.overflow
    for text in (embedded.overflow, plain.text):
        assert text.endswith("…") and text.count("`") % 2 == 0
