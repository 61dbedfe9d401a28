"""Help, the tutorial and the rules, as a newcomer meets them."""

import re

import pytest

from niuniu.commands.catalogue import COMMANDS
from niuniu.game.modes import MODES
from niuniu.model.languages import languages
from niuniu.model.screen import Style
from niuniu.views.localizer import Localizer


def offered(heard):
    return [span.text for line in heard.screen.lines for span in line if span.style is Style.COMMAND]


async def test_help_offers_five_commands_that_fit_the_moment(room):
    raj = room.person("Raj")
    moments = [await raj.says("help")]
    await room.seat("Mei", "Raj")
    moments.append(await raj.says("help"))
    await raj.says("bet 10")
    moments.append(await raj.says("help"))
    await raj.at("8").says("open hundred")
    moments.append(await raj.at("8").says("help"))

    assert [offered(help)[0] for help in moments] == ["join", "bet 100", "hand", "bet east 100"]
    assert {len(offered(help)) for help in moments} == {5}


async def test_every_other_command_is_one_tap_away(room):
    raj = room.person("Raj")
    first, found = await raj.says("help"), {"help"}
    for topic in (command for command in first.commands if command.startswith("help ")):
        found |= {entry.split()[0] for entry in offered(await raj.presses(topic, first))}
        assert raj.reply.turns_page

    assert found == {command.name for command in COMMANDS.values() if command.listed}


@pytest.mark.parametrize("mode", MODES)
async def test_the_tutorial_teaches_the_mode_at_the_table(room, mode):
    raj = room.person("Raj")
    await raj.says(f"open {mode}")
    pages = [await raj.presses("how", await raj.says("help"))]
    while (turn := f"how {len(pages) + 1} {mode}") in pages[-1].commands:
        pages.append(await raj.presses(turn, pages[-1]))
    name = Localizer("en").text(f"mode-{mode}")

    assert len(pages) >= 4 and all(name in page for page in pages) and "banker" in pages[0]
    assert ("piles" in pages[0]) == ("Arrange for me" not in pages[1]) == (mode == "hundred")
    assert ("3 may count as 6" in " ".join(pages)) == (mode == "ngau")
    assert name in await raj.says("rules") == await raj.at("8").says(f"rules {mode}")


async def test_the_greeting_offers_a_match_whose_rules_speak_of_points(room):
    raj = room.person("Raj")
    await raj.presses("match", await raj.says("start"))
    await room.moderator.says("set match_bet 50")

    rules = await raj.says("rules")
    assert "10 rounds for points" in rules and "push" in rules and "is held" not in rules
    assert "is held" in await raj.says("rules hundred")


@pytest.mark.parametrize("language", languages())
def test_no_message_gives_one_platforms_instructions_on_the_other(language):
    words = languages()[language].words
    foreign = {
        "telegram": r"server|Manage |\brole|服务器|伺服器|身[份分][组組]|选项|選項|\boption",
        "discord": r"topic|as a reply|tap Start|话题|話題|回复对方|回覆對方",
    }
    not_for_both = re.compile(
        r"role|log-channel|outranked|\.option-|^(terminal|discord|telegram|browser|web|ui)-"
    )
    for platform, pattern in foreign.items():
        shown = (
            words.get(f"{platform}-{key}", text)
            for key, text in words.items()
            if not not_for_both.search(key)
        )
        assert not [text for text in shown if re.search(pattern, text)]
