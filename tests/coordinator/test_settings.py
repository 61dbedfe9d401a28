"""Changing a community's settings, by typing and by tapping."""

import json
import re

import pytest

from niuniu.commands.buttons import decode
from niuniu.commands.parser import read_setting
from niuniu.game.settings import SERVER_SETTINGS, SETTINGS
from niuniu.model.languages import languages
from niuniu.views.settings import GROUPS
from tests.coordinator.test_requests import OTHER
from tests.room import refused


def stored(room):
    return json.loads(room.sql("SELECT settings FROM communities")[0][0])


async def test_settings_layer_by_mode_and_go_back_to_the_default(room):
    await room.restart(**{"bet_seconds": 15, "hundred.fee_percent": 2.5, "hundred.pays.bull-9": 3})
    mod = room.moderator
    assert (
        "within 15 s" in (text := await mod.says("rules hundred")) and "2.5%" in text and "Bull 9 ×3" in text
    )
    await mod.says("set bet_seconds 40")
    await mod.says("set hundred bet_seconds 50")
    assert "within 50 s" in await mod.says("rules hundred") and "within 40 s" in await mod.says("rules")
    assert "within 15 s" in await mod.at(group=OTHER).says("rules")
    assert "ngau.pays.pair is now 4" in await mod.says("set pays pair 4")
    assert "bet_seconds is now 15" in await mod.says("set bet_seconds default")


async def test_bad_settings_are_refused_by_name(room):
    mod = room.moderator
    assert "bet_seconds must be a whole number from 1 to 600" in await mod.says("set bet_seconds 601")
    assert "two decimals" in await mod.says("set fee_percent 1.2345")
    assert "from 1 to 100" in await mod.says("set pays bomb 0")
    assert "Did you mean min_bet" in await mod.says("set min_bat 5")
    assert "Did you mean banker" in await mod.says("set 换装方式 轮庄")
    assert await mod.says("set min_bet 1001") == refused("MIN_ABOVE_MAX")
    assert room.sql("SELECT settings FROM communities") == [("{}",)]


async def test_a_setting_is_explained_and_only_a_close_name_is_suggested(room):
    mod = room.moderator
    assert {f"meaning-{name}" for name in SETTINGS} <= languages()["en"].words.keys()
    assert "every 20 hours" in await mod.says("settings chips") and "20 hours" in await mod.says(
        "set daily 5"
    )
    assert "312" in await mod.says("set max_bet 5000") and "312" not in await mod.says("set max_bet 300")
    assert "bet 40 a round" in await mod.says("set house_bank 1000")
    for name in ("welcome_text", "stats"):
        assert await mod.says(f"set {name} 4") == refused("NO_SUCH_SETTING")
    assert "Did you mean seats" in await mod.says("set saets 4")
    assert await mod.says("set log_channel 5") == refused("NO_LOG_CHANNEL")


async def each_setting(mod):
    """Open every setting by its button, and yield the Screen that offers its values."""
    for group in GROUPS:
        menu = await mod.says(f"settings {group}")
        for entry in (command for command in menu.commands if command.startswith("set ")):
            opened = await mod.presses(entry, menu)
            yield menu, await mod.presses(f"{entry}.bomb", opened) if entry.endswith("pays") else opened


async def test_every_setting_can_be_changed_and_restored_by_buttons(room):
    mod, changed = room.moderator, set()
    async for _, opened in each_setting(mod):
        after = await mod.presses(opened.commands[1], opened)
        changed |= {name for key in stored(room) for name in key.split(".") if name in SETTINGS}
        await mod.presses(after.commands[-2], after)
    assert changed == set(SETTINGS) - set(SERVER_SETTINGS) and stored(room) == {}


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
async def test_chinese_screens_show_no_raw_name_or_value_and_what_they_show_can_be_typed(room, language):
    mod, seen = room.moderator, []
    await mod.says(f"language {language}")
    async for menu, opened in each_setting(mod):
        name = opened.screen.lines[0][0].text
        labelled = [it for row in opened.screen.buttons[:-1] for it in row if not it.label[0].isdigit()]
        for choice in labelled or opened.screen.buttons[0][-1:]:
            key, value = read_setting(decode(choice.data).text)
            seen.append(await mod.says(f"设置 {name} {choice.label}"))
            assert stored(room) == {key: value}, (name, choice.label)
        seen += [
            menu,
            opened,
            await mod.says("settings"),
            await mod.says("log"),
            await mod.says(f"设置 {name} 乱"),
        ]
        seen += [button.label for row in opened.screen.buttons for button in row]
        await mod.presses(opened.commands[-2], opened)
    seen += [await mod.says(text) for text in ("set 最低下注 5000", "set min_bat 5", "set 百人 大小王 关")]

    assert set(re.findall(r"[A-Za-z][A-Za-z_-]+", " ".join(seen))) <= {
        "set",
        "Mod",
        "English",
        "min_bat",
        "UTC",
    }


async def test_a_wallets_setting_has_no_mode_and_a_stored_one_is_pointed_out(room):
    mod = room.moderator
    assert await mod.says("set duel daily_chips 5") == refused("SETTING_NOT_HERE")
    await mod.says("balance")
    room.sql("UPDATE communities SET settings = ?", '{"duel.daily_chips": 5}')
    await room.restart()

    assert "do nothing" in await mod.says("settings")
    await mod.says("set duel daily_chips default")
    assert stored(room) == {}
