import asyncio
import json
import os
import re
import time

import pytest

from niuniu import verify_record
from niuniu.game.modes import MODES
from niuniu.views import painter
from niuniu_adapters.terminal import demo, play

DUEL = ("mei: join", "raj: join", "mei: bet 100", "raj: bet 100")
"""Whichever of them banks is refused, and the cards are dealt."""


def after(line, output):
    """What was printed in answer to the last such line."""
    return output.rpartition(f"\n> {line}".rstrip() + "\n")[2].partition("\n>")[0]


@pytest.mark.parametrize("mode", MODES)
async def test_one_person_plays_robots_by_bare_figures(shell, mode):
    moves = {"hundred": ["east 100", ""], "supreme": ["0", "50", "#1 #2 #3"]}.get(mode, ["50", "#1 #2 #3"])

    output = await shell.pipes(*moves, "quit", mode=mode)

    assert shell.rounds == [(mode, "settled")]
    assert "The table was closed" not in output
    assert output.count("Showdown") == 1
    assert ("Robot 1" in output) != bool(MODES[mode].piles)
    assert f"balance {shell.balances['terminal:you']:,}" in output
    assert not re.search(r"\x1b|\bTap\b|DMs| in \d+ s|🔒 For", output)


@pytest.mark.parametrize("mode", MODES)
async def test_several_people_play_by_name_with_no_robots(shell, mode):
    names = ["mei", "raj", "ana", "kim"][: max(MODES[mode].least, min(3, MODES[mode].most))]
    moves = ["join", "bet west 20"] if MODES[mode].piles else ["join", "deal", "bid 1", "bet 20", "auto"]
    lines = [f"{name}: {move}" for move in moves for name in names]

    output = await shell.pipes(*lines, *([""] if MODES[mode].piles else []), "quit", mode=mode)

    assert shell.rounds == [(mode, "settled")]
    assert set(shell.balances) == {f"terminal:{name}" for name in names}
    assert output.count("Showdown") == 1


async def test_hands_are_labelled_and_no_news_is_told_twice(shell):
    output = await shell.pipes(*DUEL, "mei: hand", "mei: auto", "raj: auto", "", "table", mode="duel")

    assert re.search(r"🔒 For mei\n.*\n① ", after("mei: hand", output))
    assert "For raj" not in after("mei: hand", output)
    assert "Duel" not in after("mei: auto", output)
    assert len(re.findall("You (?:won|lost)", output)) == 2
    assert "Place your bets" in after("table", output)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
async def test_lines_are_read_as_people_save_them(shell, encoding):
    text = "Mei: join\r\n小明：加入\r\nMEI : give 小明 100\r\nmei: give: 小明 5"

    await shell.pipes(data=text.encode(encoding))

    assert shell.balances == {"terminal:mei": 9_895, "terminal:小明": 10_105}


async def test_a_colon_after_a_command_names_nobody_but_a_name_may_be_a_command(shell):
    await shell.pipes("bot: join", "give: 5 bot")

    assert shell.balances == {"terminal:bot": 10_005, "terminal:you": 9_995}


async def test_what_people_type_stays_text(shell):
    data = (
        "[red]:x: join\n[b]\x1b[2J\u202e: join\nmei: open [/]\x9b1m\n".encode()
        + b"mei: \xff\nmei: "
        + b"x" * 99_999
    )

    output = await shell.pipes(data=data)

    assert "1. [b][2J" in output and "no mode “[/]1m”" in output
    assert "over 500 characters" in output
    assert output.replace("\n", "").isprintable()


async def test_an_empty_line_runs_one_clock_out_but_never_closes_a_waiting_table(shell):
    await shell.pipes("", "mei: join", *[""] * 3, "raj: join", "mei: deal", *DUEL[2:], "")

    assert shell.rounds == [("classic", "settled")]


async def test_a_bet_in_the_pause_opens_the_next_round_and_a_question_does_not(shell):
    output = await shell.pipes("east 10", "", "balance", "repeat", "", "deal", mode="hundred")

    assert "Place your bets" not in after("balance", output)
    assert "Your bets: East 10" in after("repeat", output)
    assert "Place your bets" in after("deal", output) and "already" not in output
    assert shell.rounds == [("hundred", "settled")] * 2


async def test_quit_fines_nobody_and_leaves_nothing_held(shell):
    output = await shell.pipes(
        "mei: join", "ana: join", "raj: join", "mei: deal", "ana: 50", "quit", "raj: daily"
    )

    assert "You bet 50." in output
    assert (shell.held, set(shell.balances.values()), len(shell.balances)) == (0, {10_000}, 3)


async def test_the_round_is_resumed_however_long_after(shell, monkeypatch):
    before = await shell.pipes(*DUEL, mode="duel")
    assert shell.held and "goes on from here" in before
    next_week = time.time() + 7 * 86_400
    monkeypatch.setattr(time, "time", lambda: next_week)

    resumed = await shell.pipes("mei: auto", "raj: auto")

    assert sorted(re.findall("① .*", resumed)) == sorted(re.findall("① .*", before))
    assert (shell.rounds, shell.held) == ([("duel", "settled")], 0)
    assert "away for too long" not in resumed


async def test_another_mode_ends_the_old_table_first(shell):
    await shell.pipes(*DUEL, mode="duel")

    output = await shell.pipes("mei: open", mode="supreme")

    assert output.index("Showdown") < output.index("Supreme · Waiting")
    assert (shell.rounds, shell.held) == ([("duel", "settled")], 0)


async def test_the_language_option_outranks_earlier_choices(shell):
    switched = await shell.pipes("language 简体", "open duel", "退出", mode="hundred")
    assert "二人牛牛 · " in switched and "下次再来" in switched

    output = await shell.pipes("餘額", language="zh-Hant")

    assert "請下注" in output and "籌碼" in output and "机器人" not in output


def offered(output):
    """The commands of the last hints."""
    last = re.findall(r"(?:^» .*\n)+", output, re.MULTILINE)[-1]
    return [re.sub(r" \(.*", "", hint) for hint in re.split(r" · |\n?» ", last.strip()) if hint]


async def test_the_hints_are_the_moves_that_this_person_has_and_each_can_be_typed(shell):
    rules = {"starting_chips": 300}

    output = await shell.pipes("table", rules=rules, mode="winner-takes-all")

    bets = [hint for hint in offered(output) if hint.startswith("bet")]
    assert bets[-1] == "bet 37"
    assert "You bet 37." in await shell.pipes(bets[-1], rules=rules)


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
@pytest.mark.parametrize("mode", ["ngau", "winner-takes-all"])
async def test_one_person_plays_a_match_at_ten_seats_to_its_tally_and_again(shell, mode, language):
    setting_up = ["me arrange auto", "leave", "finish", "match 2", "seats 10", *["robot add"] * 6]

    output = await shell.pipes(*setting_up, *[""] * 4, "score", mode=mode, language=language)
    await shell.pipes("finish")

    assert shell.sql(
        "SELECT json_array_length(record, '$.hands') FROM rounds WHERE record LIKE '%\"match\"%'"
    )[-1] == (10,)
    assert output.count("🏆") >= 1
    assert not re.search(r"Tap|Confirm|DMs?\b|点“|按「|私信|私訊", output)


async def test_a_hint_is_in_the_players_language_where_that_can_be_typed(shell):
    assert offered(await shell.pipes("10", mode="free-for-all", language="zh-Hans")) == ["没牛", "帮我配"]


async def test_several_people_wait_in_line_and_finish_with_a_tally(shell):
    output = await shell.pipes(*DUEL, "ana: join", "mei: finish", "", mode="duel")

    assert "number 1 in line" in after("ana: join", output)
    ending = after("", output)
    assert ending.index("Showdown") < ending.index("For mei") < ending.index("Final tally")
    assert "»" not in ending


async def test_with_robots_off_the_person_is_told_why_they_sit_alone(shell):
    assert (await shell.pipes("help", rules={"robots": False})).count("Robots are switched off") == 1


async def test_verify_prints_a_record_that_verifies(shell):
    output = await shell.pipes("cut 发财", "east 100", "", "verify", mode="hundred")

    verify_record(json.loads(re.search(r"^\{.*", output, re.MULTILINE)[0]))


@pytest.mark.parametrize(("mode", "moves"), [("supreme", ["0", "50", "auto"]), ("hundred", ["东100", ""])])
async def test_a_terminal_gets_colour_and_cards_and_nothing_is_painted(shell, monkeypatch, mode, moves):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setattr(painter, "draw", lambda *_: 1 / 0)

    output = await shell.pipes(*moves, mode=mode)

    plain = re.sub(r"\x1b\[[0-9;]*m", "", output)
    assert plain != output
    showdown = plain.partition("Showdown")[2]
    assert showdown.count("╭──╮") == 5 * (4 if mode == "supreme" else 5)
    assert plain.count("│░░│") == (2 if mode == "supreme" else 0)


async def test_at_a_keyboard_the_table_comes_first_and_ctrl_c_leaves_it_for_later(shell, monkeypatch, capsys):
    pty = pytest.importorskip("pty")
    keys, terminal = pty.openpty()
    with os.fdopen(terminal) as stdin:
        monkeypatch.setattr("sys.stdin", stdin)
        playing = asyncio.create_task(play(shell.path, {}, "duel", None))
        output = ""
        while not (output.endswith("> ") or playing.done()):
            await asyncio.sleep(0.01)
            output += capsys.readouterr().out
        playing.cancel()
        with pytest.raises(asyncio.CancelledError):
            await playing
        os.close(keys)

    assert "Robot 1" in output and "» " in output
    assert shell.held
    await shell.pipes("quit")
    assert not shell.held


async def test_the_demo_plays_a_round_whatever_the_hosts_rules(shell, capsys):
    await demo({"robots": False, "starting_chips": 0, "mode": "hundred"})

    output = capsys.readouterr().out
    assert "Showdown" in output and "Robot 4" in output and "niuniu play" in output


async def test_someone_who_sits_a_round_out_is_offered_the_bets_of_the_next(shell, monkeypatch):
    monkeypatch.setattr("niuniu.game.seated.succession.pick_banker", lambda _seed, _seats: 1)

    output = await shell.pipes("", "", "quit", mode="classic")

    [*_, most] = re.findall(r"Bet 10 to ([\d,]+)", output)
    assert "Round 2" in output and "no part" not in output
    assert re.findall(r"\(Max ([\d,]+)\)", output)[-1] == most


async def test_a_script_starts_its_round_by_filling_the_table_and_may_deal_again_after_no_bets(shell):
    names = ("mei", "raj", "ana", "kim", "bo")
    joins, bets = ([f"{name}: {words}" for name in names] for words in ("join", "bet 10"))

    await shell.pipes(*joins, "", "mei: deal", *bets, "")

    endings = [json.loads(text)["ending"] for (text,) in shell.sql("SELECT record FROM rounds ORDER BY id")]
    assert endings == ["no-bets", "played"]
