"""Names are handled by visible character, in text and beside pictures."""

import subprocess
import sys

import pytest

from niuniu.model.text import shorten, tidy, units

ASTRONAUT, FAMILY = "👩\u200d🚀", "👨\u200d👩\u200d👧\u200d👦"
GOLNAZ, SRI = "گل\u200cناز", "ශ්\u200dරී"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize(
    "name", [ASTRONAUT, f"Mei {FAMILY}", GOLNAZ, SRI, WALES, "🏳️\u200d🌈", "👩🏽\u200d🚀"]
)
def test_a_joiner_that_changes_what_is_drawn_is_kept(name):
    assert tidy(name) == name


@pytest.mark.parametrize(
    "name", ["M\u200dei", "\u200cMei\u200d", "Me\u200b\u202ei", "Mei\U000e0067\U000e007f"]
)
def test_one_that_draws_nothing_is_dropped(name):
    assert tidy(name) == "Mei"


@pytest.mark.parametrize("character", [ASTRONAUT, FAMILY, "🇲🇾", "👍🏽", "e\u0301", "ลี", "😀", "牛"])
def test_a_name_is_never_cut_inside_a_character(character):
    for cut in (tidy(character * 40), *(shorten(character * 40, length) for length in range(2, 30))):
        assert cut.replace(character, "") == "…"
    assert units(tidy(character * 40)) <= 32 and tidy(tidy(character * 40)) == tidy(character * 40)


@pytest.mark.parametrize(
    "pair", [(ASTRONAUT, "👩🚀"), (GOLNAZ, "گلناز"), ("Ren\u00e9", "Rene\u0301"), ("Mei", "М\u0435i")]
)
async def test_look_alikes_are_told_apart(room, pair):
    people = await room.seat(*pair)
    assert all(f"{person.name} #{person.id}" in room.message().text for person in people)


async def test_a_name_that_a_picture_cannot_draw_has_the_same_number_in_the_text(room):
    await room.restart(pictures="still")
    people = mei, mali = await room.seat("Mei", "มาลี")
    for text in ("finish", "bet 10", "auto"):
        for person in people:
            await person.says(text)

    result, tally = room.public
    for message, rows in ((result, result.screen.picture.seats), (tally, tally.screen.picture.top)):
        assert f"Player #{mali.id}" in [row.name.fallback for row in rows]
        assert f"มาลี #{mali.id}" in message.text and f"Mei #{mei.id}" not in message.text


def test_the_library_and_the_command_line_start_without_regex():
    code = "import sys, niuniu, niuniu_adapters.cli.main; sys.exit('regex' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
