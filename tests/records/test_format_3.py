"""Format 3: a bet from the line, on someone else's hand. The record comes from real play."""

import copy
import json

import pytest

from niuniu import Mismatch, verify_record
from tests.coordinator.evening import start_match

MEI, RAJ, ANA, KIM = (f"chat:{number}" for number in range(100, 104))


@pytest.fixture
async def record(room):
    await room.restart(seats=3)
    people = await start_match(room, 3, "Mei", "Raj", "Ana", kinds=["bull-7", "niu-niu", "no-bull"])
    for words in ("join", "back Raj 4"):
        await room.person("Kim").says(words)
    for words in ("bet 2", "auto"):
        for person in people:
            await person.says(words)
    return json.loads((await people[0].says("verify")).screen.file.data)


async def test_a_backed_round_is_format_3_and_verifies(record):
    verify_record(record)

    assert record["format"] == 3
    assert record["bets"][-1] == {"player": KIM, "pile": None, "chips": 4, "backs": RAJ}
    assert record["net"] == {RAJ: 6, ANA: -4, KIM: 12, MEI: -14}


async def test_each_wrong_backing_is_named(record):
    for change, named in (
        ({"backs": ANA}, "net"),
        ({"backs": MEI}, r"bets\[2\].backs"),
        ({"backs": KIM}, r"bets\[2\].backs"),
        ({"backs": 7}, r"bets\[2\].backs"),
        ({"player": ANA}, r"bets\[2\].player"),
        ({"chips": 6}, r"bets\[2\].chips"),
        ({"pile": "east"}, r"bets\[2\].pile"),
        ({"push": {"round": "earlier", "won": 1}}, r"bets\[2\].push"),
    ):
        wrong = copy.deepcopy(record)
        wrong["bets"][2] |= change
        with pytest.raises(Mismatch, match=f"^{named}"):
            verify_record(wrong)
    with pytest.raises(Mismatch, match="a player with a hand"):
        verify_record(record | {"format": 2})
    with pytest.raises(Mismatch, match="no backing"):
        verify_record({key: value for key, value in record.items() if key != "match"})
