"""`doctor` goes in by the public address, through a proxy on loopback that has one thing wrong with it."""

import asyncio
import os
import signal
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web

from niuniu_adapters.cli import web_check
from tests.process.test_web import started
from tests.web.browsers import free_port

CURES = {
    "drops Upgrade": "must pass on the Upgrade",
    "rewrites Host": "keep the Host header",
    "rewrites Origin": "refuses a WebSocket (403)",
    "swallows frames": "passes no frame",
    "is another site": "answers 200, and not from the bot. Make it lead to http://127.0.0.1:",
    "redirects": "sends browsers elsewhere",
    "is not listening": "(nothing takes the connection). Make it lead to http://127.0.0.1:",
    "has no TLS": "does not speak HTTPS",
    "hangs up": "(the answer broke off)",
}


@asynccontextmanager
async def proxy(port, behind, fault=None):
    async def forward(request):
        if fault == "is another site":
            return web.Response(text="It works!")
        if fault == "redirects":
            raise web.HTTPFound("http://127.0.0.1:9/")
        if fault == "hangs up":
            request.transport.abort()
        url = f"http://{behind}{request.path_qs}"
        headers = {name: request.headers[name] for name in ("Host", "Origin") if name in request.headers}
        if fault and fault.startswith("rewrites"):
            headers[fault.split()[-1]] = "backend"
        if "Upgrade" not in request.headers or fault == "drops Upgrade":
            async with session.get(url, headers=headers) as answer:
                return web.Response(status=answer.status, body=await answer.read())
        try:
            async with session.ws_connect(url, headers=headers) as inner:
                await (outer := web.WebSocketResponse()).prepare(request)
                if fault != "swallows frames":
                    await outer.send_str(await inner.receive_str())
                return outer
        except aiohttp.WSServerHandshakeError as refusal:
            return web.Response(status=refusal.status)

    runner = web.ServerRunner(web.Server(forward))
    await runner.setup()
    async with aiohttp.ClientSession() as session:
        if fault != "is not listening":
            await web.TCPSite(runner, "127.0.0.1", port).start()
        yield
        await runner.cleanup()


@pytest.fixture
def ports(niuniu):
    """The public port, and the address behind it."""
    public, listen = free_port(), f"127.0.0.1:{free_port()}"
    os.environ |= {"NIUNIU_WEB_URL": f"http://127.0.0.1:{public}", "NIUNIU_WEB_LISTEN": listen}
    return public, listen


async def through(niuniu, ports, fault=None):
    os.environ["NIUNIU_WEB_URL"] = f"{'https' if fault == 'has no TLS' else 'http'}://127.0.0.1:{ports[0]}"
    async with proxy(*ports, fault):
        return await asyncio.to_thread(niuniu, "doctor")


async def test_with_the_bot_stopped_and_no_token_it_finds_the_way_sound_and_warns(niuniu, ports, tmp_path):
    result = await through(niuniu, ports)

    assert result.code == 0 and "answers, and opens a socket" in result.out, result.out
    assert "It is plain HTTP" in result.out and "Only this machine" in result.out
    assert "`niuniu web` starts it" in result.out and not list(tmp_path.iterdir())


@pytest.mark.parametrize("fault", CURES)
async def test_with_the_bot_stopped_each_fault_has_its_cure(niuniu, ports, fault):
    result = await through(niuniu, ports, fault)
    assert (result.code, result.err) == (1, "1 fault to mend.\n") and CURES[fault] in result.out, result.out


async def test_beside_a_running_server_it_says_the_same(host, niuniu, ports):
    del host.settings["DISCORD_TOKEN"], host.settings["TELEGRAM_TOKEN"]
    server = await started(host)
    async with asyncio.timeout(60):  # Its first status is stored soon after it starts.
        while "All is well" not in (await through(niuniu, ports)).out:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    for fault, cure in CURES.items():
        result = await through(niuniu, ports, fault)
        assert result.code == 1 and cure in result.out, result.out

    os.environ["NIUNIU_WEB_LISTEN"] = f"127.0.0.1:{free_port()}"
    assert "does not answer at" in (await through(niuniu, ports, "is not listening")).out
    del os.environ["NIUNIU_WEB_URL"]
    result = await asyncio.to_thread(niuniu, "doctor")
    assert result.code == 0 and "All is well" in result.out and "set NIUNIU_WEB_URL" in result.out
    await server.ended(signal.SIGTERM)


async def test_another_program_on_the_bots_port_is_named(niuniu, ports):
    async with proxy(int(ports[1].partition(":")[2]), ports[1], "is another site"):
        result = await asyncio.to_thread(niuniu, "doctor")
    assert result.code == 1 and f"Cannot listen on {ports[1]}" in result.out


async def test_an_address_that_never_answers_is_given_up(niuniu, ports, monkeypatch):
    monkeypatch.setattr(web_check, "_PATIENCE_SECONDS", 2)
    held = []
    async with await asyncio.start_server(lambda _, writer: held.append(writer), "127.0.0.1", ports[0]):
        result = await asyncio.to_thread(niuniu, "doctor")
        held[0].close()
    assert result.code == 1 and "no answer in 2 s" in result.out
