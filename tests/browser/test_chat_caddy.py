"""A round through a real Caddy, from `deploy/Caddyfile`, with its internal certificate, on loopback."""

import asyncio
import os
import shutil
import ssl
import subprocess
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp
import pytest
from playwright.async_api import expect

from tests.chat.service import serve
from tests.web.browsers import Browser, free_port
from tests.web.house import link_in

pytestmark = pytest.mark.asyncio(loop_scope="session")

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"
_ONLY_HERE = """admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	local_certs
	skip_install_trust"""


@asynccontextmanager
async def caddy(folder, origin, port):
    """Yields the file of its root certificate, which nothing trusts unless it is told to."""
    assert shutil.which("caddy"), "There is no caddy on PATH. On Debian: apt-get install caddy"
    text = CADDYFILE.read_text()
    for ours, theirs in (
        ("admin off", _ONLY_HERE),
        ("https://cards.example.org", origin),
        (":8018", f":{port}"),
    ):
        assert text.count(ours) == 1
        text = text.replace(ours, theirs)
    (folder / "Caddyfile").write_text(text)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    process = await asyncio.create_subprocess_exec(
        "caddy", "run", cwd=folder, env={"PATH": os.environ["PATH"], **homes}, stderr=subprocess.DEVNULL
    )
    try:
        async with asyncio.timeout(60), aiohttp.ClientSession() as session:
            while True:
                assert process.returncode is None, "Caddy ended as it started"
                with suppress(aiohttp.ClientError):
                    async with session.get(f"{origin}/healthz", ssl=False):
                        break
                await asyncio.sleep(0.1)
        yield folder / "caddy/pki/authorities/local/root.crt"
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def doctor(party, **variables):
    """What it says of the browser table. It has no token, and so calls no platform."""
    variables |= {"NIUNIU_WEB_URL": party.origin, "NIUNIU_WEB_LISTEN": f"127.0.0.1:{party.port}"}
    variables |= {"NIUNIU_DATABASE": str(party.path)}
    command = (sys.executable, "-m", "niuniu_adapters", "doctor")
    process = await asyncio.create_subprocess_exec(
        *command, cwd=party.path.parent, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    said = (await process.communicate())[0].decode()
    assert "plain HTTP" not in said
    return next(line for line in said.splitlines() if "Browser table" in line)


async def test_a_round_through_caddy(party, tmp_path):
    party.origin = f"https://127.0.0.1:{free_port()}"
    await party.restart()
    async with caddy(tmp_path, party.origin, party.port) as root:
        await serve(party)
        mei, raj = await party.seat("Mei", "Raj", kinds=["bull-1", "bull-9"])
        phone = await party.phone("Raj", ignore_https_errors=True)
        await phone.page.goto(link := link_in((await raj.says("web")).screen))
        await phone.taps("Continue", "Bet 100", "Arrange for me")
        await mei.says("auto")
        await expect(phone[".seat.own .net"]).to_have_text("+200")

        [cookie] = await phone.page.context.cookies()
        assert (cookie["secure"], cookie["httpOnly"], cookie["sameSite"]) == (True, True, "Lax")
        trusting = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=root))
        program = Browser(party.origin, connector=trusting, cookies={"niuniu": cookie["value"]})
        party.browsers.append(program)
        address = link.partition("#")[0].rpartition("/")[2]
        await (await program.connect(address, origin=party.origin)).close()
        for other in ("https://127.0.0.1:9", party.origin.replace("https", "http")):
            assert (await program.post("tickets", {"Origin": other}, ticket="x")).error == (
                403,
                "wrong-origin",
            )
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await program.connect(address, origin=other)

        assert "a certificate that this machine does not trust" in await doctor(party)
        assert "answers, and opens a socket" in await doctor(party, SSL_CERT_FILE=str(root))
        await phone.page.close()
        await party.stop()
        assert "answers, and opens a socket" in await doctor(party, SSL_CERT_FILE=str(root))
        await party.start()
