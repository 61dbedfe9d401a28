"""A room has no chat, DM or group, and its sheets speak of none."""

import re

from tests.web.conftest import house

__all__ = ["house"]


async def test_no_sheet_of_a_room_speaks_of_the_chat(house):
    mei, _ = await house.sit_down("Mei", "Raj")
    sheets = ["me", "privacy", "forgetme", "language", "start", "setup", "rules", "history", "help"]
    for command in (*sheets, "help you", *(f"how {page}" for page in range(1, 6))):
        screen = (answer := await mei.says(command))["screen"]
        words = " ".join([answer["text"], *(button["label"] for row in screen["buttons"] for button in row)])
        assert answer["ok"] and not re.search(r"\b(DMs?|chat|groups?|My hand|Remind)\b", words), words


async def test_no_page_behind_a_sheet_asks_for_a_typed_command(house):
    mei, _ = await house.sit_down("Mei", "Raj")
    await mei.says("set min_bet 20")
    groups = (f"settings {group}" for group in ("game", "chips", "time", "evening", "chat"))
    others = (
        "top",
        "season",
        "season new",
        "balance",
        "set min_bet",
        "bar Raj",
        "balance Raj",
        "reset",
        "reset",
    )
    for command in (*groups, *others):
        screen = (answer := await mei.says(command))["screen"]
        words = " ".join([answer["text"], *(button["label"] for row in screen["buttons"] for button in row)])
        assert not re.search(r"\b(chat|groups?|post)\b|_", words, re.IGNORECASE), words
        assert not [span for line in screen["lines"] for span in line if span["style"] == "command"], words
