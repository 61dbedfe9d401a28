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
