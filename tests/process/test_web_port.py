"""`niuniu run` listens only if it has been given a public address."""

import signal
import socket

import pytest

from tests.web.browsers import free_port


@pytest.mark.parametrize("public", [False, True])
async def test_a_port_is_opened_only_with_a_public_address(host, public):
    port = free_port()
    host.settings |= {"NIUNIU_WEB_LISTEN": f"127.0.0.1:{port}", "NIUNIU_WEB_ROOMS": "on"}
    host.settings |= {"NIUNIU_WEB_URL": "https://cards.test"} if public else {}
    bot, place = await host.start(discord=False), await host.on_telegram()
    await place.do(place.mei, "open")
    await host.until(lambda: place.group.offering("join"))

    with socket.socket() as probe:
        assert (probe.connect_ex(("127.0.0.1", port)) == 0) == public
    assert bool(place.group.offering("web")) == public
    assert await bot.ended(signal.SIGTERM) == 0
