"""A short evening on each platform, and planted bugs that show that its checks can fail."""

import logging
import re
from contextlib import suppress

import pytest

from niuniu.chat.delivery.uploads import Uploads
from niuniu.chat.platform import Platform, Unavailable
from niuniu.game import view
from niuniu.model.request import Sent
from niuniu_adapters.discord.platform import DiscordPlatform
from niuniu_adapters.telegram.platform import TelegramPlatform
from niuniu_adapters.web import doors
from niuniu_adapters.web.live_table import LiveTable
from niuniu_adapters.web.reports import ChatReports
from tests.simulator.evening.evening import play_evening
from tests.simulator.world import Failure

DISCORD, TELEGRAM, TELEGRAM_WITH_NO_EPHEMERALS = 18, 10, 14
"""Seeds whose first table is a small seated one."""
ALL_IN_THE_BROWSER = 64


@pytest.mark.parametrize("seed", [DISCORD, TELEGRAM, TELEGRAM_WITH_NO_EPHEMERALS])
def test_an_evening_of_faults_is_fair_and_keeps_its_secrets(seed):
    counts = play_evening(seed, seconds=45, tables=1)

    assert {"faults", "pictures", "rounds settled"} <= {group for group, _ in +counts}
    assert counts["moves matched to a press", "declaration"] and counts["checks", "lines with cards"]


@pytest.mark.parametrize(("platform", "seed"), [(DiscordPlatform, DISCORD), (TelegramPlatform, TELEGRAM)])
def test_it_catches_a_clock_that_runs_while_presses_cannot_arrive(monkeypatch, platform, seed):
    monkeypatch.setattr(platform, "catch_up", Platform.catch_up)

    with pytest.raises(Failure, match="timed out"):
        play_evening(seed, seconds=600, tables=1, only=["no updates"])


def test_it_catches_a_message_that_is_taken_for_delivered(monkeypatch):
    def careless(call):
        async def made(*arguments):
            with suppress(Unavailable):
                return await call(*arguments)
            return Sent("1")

        return made

    for name in ("send", "edit"):
        monkeypatch.setattr(TelegramPlatform, name, careless(getattr(TelegramPlatform, name)))

    with pytest.raises(Failure, match="shown it"):
        play_evening(TELEGRAM_WITH_NO_EPHEMERALS, seconds=600, tables=1, only=["failing sends"])


def test_it_catches_a_table_that_waits_for_its_pictures(monkeypatch):
    monkeypatch.setattr(Uploads, "step_down", lambda *_: False)

    with pytest.raises(Failure, match="still not out"):
        play_evening(DISCORD, seconds=600, tables=1, only=["failing uploads"])


def test_it_catches_a_panel_that_is_posted_for_everyone(monkeypatch):
    def careless(self, to, sent, message, edit=DiscordPlatform.edit):
        return self.send(to._replace(viewer=""), message) if message.secret else edit(self, to, sent, message)

    monkeypatch.setattr(DiscordPlatform, "edit", careless)

    with pytest.raises(Failure, match="reached everybody"):
        play_evening(DISCORD, seconds=100, tables=1)


def test_it_catches_a_seed_in_the_log(monkeypatch):
    def commitment(seed, real=view.commitment):
        logging.getLogger("niuniu.game").debug("Committing to %s", seed)
        return real(seed)

    monkeypatch.setattr(view, "commitment", commitment)

    with pytest.raises(Failure, match="a live seed got out"):
        play_evening(TELEGRAM, seconds=100, tables=1)


@pytest.mark.parametrize("seed", [DISCORD, TELEGRAM, TELEGRAM_WITH_NO_EPHEMERALS])
def test_an_evening_at_a_mixed_table_is_fair_and_keeps_its_secrets(seed):
    counts = play_evening(seed, seconds=60, tables=1, mixed=True)

    assert {"faults", "rounds settled"} <= {group for group, _ in +counts}
    assert counts["pages", "moves"] and counts["checks", "frames"]


def test_it_catches_a_turn_that_is_lost_to_a_silent_socket(monkeypatch):
    monkeypatch.setattr(ChatReports, "_no_pong", lambda _: None)

    with pytest.raises(Failure, match="for the chat to offer it"):
        play_evening(ALL_IN_THE_BROWSER, seconds=900, tables=1, only=["none"], mixed=True)


def test_it_catches_a_frame_with_anothers_cards(monkeypatch):
    def careless(self, page, real=LiveTable.frame_for):
        frame, cards = real(self, page), re.search(rb'"cards":\[.*?]', self.pages[0].own[1])
        return frame and frame[:-1] + b',"theirs":{%b}}' % (cards[0] if cards else b"")

    monkeypatch.setattr(LiveTable, "frame_for", careless)

    with pytest.raises(Failure, match="hidden cards"):
        play_evening(TELEGRAM, seconds=100, tables=1, mixed=True)


def test_it_catches_a_cookie_in_the_log(monkeypatch):
    def careless(request, response, cookie, real=doors.set_cookie):
        logging.getLogger("niuniu_adapters.web").debug("Let in %s", cookie)
        real(request, response, cookie)

    monkeypatch.setattr(doors, "set_cookie", careless)

    with pytest.raises(Failure, match="a ticket or a cookie"):
        play_evening(TELEGRAM, seconds=20, tables=1, only=["none"], mixed=True)
