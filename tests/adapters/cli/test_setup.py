# ruff: noqa: ASYNC240
import asyncio
import os
import stat
import sys
from pathlib import Path

import pytest

from niuniu_adapters.cli.dotenv_writer import save
from niuniu_adapters.cli.environment import Environment
from niuniu_adapters.cli.platforms import tokens
from niuniu_adapters.cli.program import program
from tests.fakes.discord import TOKEN as DISCORD
from tests.fakes.discord import FakeDiscord
from tests.fakes.telegram import TOKEN as TELEGRAM
from tests.fakes.telegram import FakeTelegram

DOTENV = Path(".env")

pytestmark = pytest.mark.usefixtures("niuniu")


@pytest.fixture
async def setup(niuniu):
    async def run(*answers, encoding="utf-8"):
        result = await asyncio.to_thread(niuniu, "setup", stdin="\n".join(answers).encode(encoding))
        result.text = result.out + result.err
        assert not any(secret in result.text for secret in (DISCORD[-20:], TELEGRAM[-20:], "Secret-"))
        return result

    async with FakeDiscord() as discord, FakeTelegram() as telegram:
        os.environ.update(discord.environment, TELEGRAM_API_URL=telegram.url)
        del os.environ["DISCORD_TOKEN"]
        yield run


async def test_each_token_is_checked_saved_privately_and_given_its_invite_link(setup):
    result = await setup(TELEGRAM, DISCORD, "", "1:Secret-never-read")

    assert (result.code, result.err) == (0, "")
    for words in ("BotFather", "a Telegram token", "t.me/NiuNiuBot", "a Discord token", "oauth2/authorize"):
        assert words in result.out
    assert result.out.endswith(": niuniu run\n")
    assert DOTENV.read_text() == f"TELEGRAM_TOKEN={TELEGRAM}\nDISCORD_TOKEN={DISCORD}\n"
    assert stat.S_IMODE(DOTENV.stat().st_mode) == 0o600
    assert list(Path().iterdir()) == [DOTENV]


async def test_a_refused_token_is_explained_and_asked_for_again(setup):
    result = await setup("Secret-of-the-client", "1:Secret-Secret", TELEGRAM)
    assert result.code == 0
    assert "not a bot's token" in result.err
    assert "Send /token to @BotFather" in result.err
    assert tokens(Environment()) == {"TELEGRAM_TOKEN": TELEGRAM}


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("wrong.token.Secret-Secret", "Reset Token"),
        ("1:Secret-Secret", "Could not reach Telegram"),
        ("Secret-" * 50_000, "not a bot's token"),
    ],
    ids=["refused", "unreachable", "endless"],
)
async def test_a_token_that_does_not_pass_replaces_nothing(setup, answer, cause):
    os.environ["TELEGRAM_API_URL"] = "http://127.0.0.1:9"
    DOTENV.write_text(before := f"DISCORD_TOKEN={DISCORD}\nTELEGRAM_TOKEN={TELEGRAM}\n")
    result = await setup(answer)
    assert (result.code, DOTENV.read_text()) == (1, before)
    assert cause in result.err
    assert "DISCORD_TOKEN is already set" in result.out


async def test_an_empty_answer_finishes_and_writes_nothing(setup):
    result = await setup("")
    assert (result.code, list(Path().iterdir())) == (0, [])
    assert "niuniu web" in result.out
    assert "niuniu run" not in result.out


async def test_a_token_is_taken_however_it_was_pasted(setup):
    forms = [' "{}" ', "TELEGRAM_TOKEN={}", "bot{}\r", "\u200b{}。", "At 12:30, use this token: {}."]
    pasted = [form.format(TELEGRAM) for form in forms] + [TELEGRAM.replace(":", "："), f"Bot {DISCORD}"]
    result = await setup(*pasted, encoding="utf-16")
    assert (result.err, result.out.count("✓")) == ("", len(pasted))


async def test_it_says_when_the_environment_would_override_the_new_token(setup):
    os.environ["TELEGRAM_TOKEN"] = "1:Secret-older"
    assert "wins over .env" in (await setup(TELEGRAM)).err


async def test_a_dotenv_that_cannot_be_written_is_named(setup):
    DOTENV.symlink_to("no/such/folder")
    result = await setup(TELEGRAM)
    assert (result.code, result.err) == (1, "Cannot write .env: No such file or directory.\n")
    DOTENV.unlink()
    DOTENV.mkdir()
    assert ".env is not a file" in (await setup(TELEGRAM)).err


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "big5", "utf-16", "utf-32-le"])
def test_the_rest_of_the_file_is_kept(encoding, newline):
    text = "export TELEGRAM_TOKEN={} # 我的\n\n# 牛牛\n#DISCORD_TOKEN=old\nOTHER='C:\\new'"
    DOTENV.write_bytes(text.format('"unclosed').replace("\n", newline).encode(encoding))

    save("TELEGRAM_TOKEN", "1:a")
    save("DISCORD_TOKEN", "a.b.c")

    expected = text.format("1:a") + "\nDISCORD_TOKEN=a.b.c\n"
    is_wide = encoding in ("utf-16", "utf-32-le")
    assert DOTENV.read_bytes() == (
        expected.encode() if is_wide else expected.replace("\n", newline).encode(encoding)
    )


def test_no_line_is_left_with_the_old_token_and_a_link_stays_a_link():
    Path("shared.env").write_text("TELEGRAM_TOKEN=1:old\n telegram_token ： “1:older”\n", "utf-8")
    DOTENV.symlink_to("shared.env")
    save("TELEGRAM_TOKEN", "1:new")
    assert Path("shared.env").read_text() == "TELEGRAM_TOKEN=1:new\n" * 2
    assert stat.S_IMODE(Path("shared.env").stat().st_mode) == 0o600


def test_hints_name_the_program_as_it_must_be_typed(monkeypatch, tmp_path):
    script = tmp_path / "bin/niuniu"
    script.parent.mkdir()
    script.touch(0o700)
    os.environ.pop("UV", None)
    monkeypatch.setattr(sys, "argv", ["bin/niuniu"])
    assert program() == "bin/niuniu"
    monkeypatch.setattr(sys, "argv", [str(script)])
    os.environ["PATH"] = str(script.parent)
    assert program() == "niuniu"
    os.environ["UV"] = "uv"
    assert program().startswith("uvx --from file://")
