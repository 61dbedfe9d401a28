"""`niuniu web` as a real process, on loopback only."""

import asyncio
import re
import signal
from types import SimpleNamespace

import ifaddr
import pytest

from niuniu_adapters.cli import web_settings
from niuniu_adapters.cli.environment import Environment
from tests.web.browsers import Browser, free_port


async def started(host, *arguments):
    process = await host.launch("web", *arguments)
    async with asyncio.timeout(60):
        while "Ctrl-C" not in process.log:
            assert process.process.returncode is None, process.log
            await asyncio.sleep(0.02)
    return process


async def test_a_killed_server_gives_back_the_hand_and_lists_its_rooms(host):
    listen = f"127.0.0.1:{free_port()}"
    server, browser, other = (
        await started(host, "--listen", listen),
        *[Browser(f"http://{listen}") for _ in "ab"],
    )
    assert f"Niu Niu is at http://{listen}" in server.log
    address = (await browser.post("rooms", name="Mei", robots=2)).json["table"]
    tab = await browser.open(address)
    await tab.says("bet 10")  # If she has been drawn to bank, she has her cards already.
    await tab.says("daily", id="once")
    cards = tab.table["cards"]
    second = await host.launch("web", "--listen", f"127.0.0.1:{free_port()}")
    assert await second.ended() == 1 and "NIUNIU_WEB_ROOMS" in second.log

    await server.ended(signal.SIGKILL)
    server = await started(host, "--listen", listen, "--lan", "--rooms")
    tab = await browser.open(address)
    assert tab.table["cards"] == cards and len(cards) == 5
    assert (await tab.says("daily", id="once"))["code"] == "already"
    [link] = re.findall(r"Mei: (\S+)", server.log)
    assert "▀" in server.log and (await other.follows(link)).json == {"table": address}
    assert (await other.get(f"/api/v1/tables/{address}")).json["me"]["moderator"]
    status = await host.launch("status")
    assert await status.ended() == 0 and "1 room" in status.log

    assert await server.ended(signal.SIGTERM) == 0 and browser.cookie not in server.log
    await asyncio.gather(browser.close(), other.close())


def test_lan_names_the_wifi_and_not_a_container_bridge(niuniu, monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "10.0.0.7"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    settings = web_settings.for_rooms(Environment(), None, True, None)
    assert settings == ("0.0.0.0", 8018, "http://10.0.0.7:8018", True)
    assert (
        web_settings.for_rooms(Environment(), None, False, "HTTPS://Cards.test:443/").origin
        == "https://cards.test"
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ("--listen", "8018"),
        ("--listen", "x:99999"),
        ("--url", "cards.test"),
        ("--url", "https://cards.test/niu"),
    ],
)
def test_a_bad_address_is_refused_by_its_name(niuniu, arguments):
    result = niuniu("web", *arguments)
    assert result.code == 2 and arguments[0] in result.err
