"""How the command line hands over to the terminal's table."""

from pathlib import Path


def test_with_no_token_and_no_terminal_it_shows_a_round_and_how_to_go_on(niuniu):
    result = niuniu()
    assert result.code == 0
    assert "Showdown" in result.out
    assert "niuniu play" in result.out
    assert all(words in result.out for words in ("BotFather", "niuniu web", "niuniu setup"))
    assert not list(Path().iterdir())


def test_play_keeps_its_chips_apart_from_the_bots(niuniu):
    Path(".env").write_text("NIUNIU_DATABASE=live.db")
    result = niuniu("play", "--mode", "Duel", "--language", "简体中文", stdin="\nquit\n")
    assert result.code == 0
    assert "二人" in result.out
    assert [path.name for path in Path().rglob("*.db")] == ["play.db"]


def test_play_names_the_languages_that_it_has(niuniu):
    result = niuniu("play", "--language", "Klingon")
    assert result.code == 2
    assert "en, zh-Hans, zh-Hant" in result.err
