import logging
import sys

import pytest

from niuniu_adapters.cli.logs import start_logging

TOKEN = "123456:Secret-Secret_Secret"
log = logging.getLogger("niuniu.test")


@pytest.fixture
def logged(niuniu, capsys):
    def read(write):
        start_logging("DEBUG", [TOKEN])
        write()
        return capsys.readouterr().err

    return read


def test_no_form_of_a_token_is_logged(logged):
    def write():
        log.debug("GET /bot%s/getMe", TOKEN)
        log.info("GET /bot%s/getMe", TOKEN.replace(":", "%3A"))
        log.info("through http://mei:Secret@proxy.invalid")
        log.info("%d", TOKEN)
        error = ValueError(TOKEN)
        error.__cause__ = OSError(TOKEN)
        sys.excepthook(ValueError, error, None)

    text = logged(write)
    assert "Secret" not in text
    assert text.count("[hidden]") == 5


def test_libraries_keep_their_details_to_themselves(logged):
    def write():
        logging.getLogger("discord").setLevel(logging.DEBUG)  # Even if one turns itself up.
        for name in ("aiosqlite", "discord.gateway", "telegram.Bot"):
            logging.getLogger(name).info("a seed")
        logging.getLogger("aiosqlite").warning("a warning")

    assert logged(write).endswith(" WARNING aiosqlite: a warning\n")
    assert "a seed" not in logged(write)


def test_logged_text_cannot_forge_an_entry_or_steer_a_terminal(logged):
    name = "斗牛\n2030-01-01 ERROR\x1b[2J\u202e"
    first, *rest = logged(lambda: log.warning("%s", name, exc_info=ValueError(name))).splitlines()
    assert first.endswith("斗牛\\n2030-01-01 ERROR\\x1b[2J\\u202e")
    assert rest == ["    ValueError: 斗牛", "    2030-01-01 ERROR\\x1b[2J\\u202e"]
