"""`doctor`'s check of the browser table: it goes in by the public address, as a player would."""

import asyncio
import secrets
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, nullcontext
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import aiohttp

from niuniu.app import App
from niuniu_adapters.cli.console import Failure
from niuniu_adapters.cli.running import browser_table
from niuniu_adapters.cli.web_settings import WebSettings, local_origin
from niuniu_adapters.web.echo import ECHO_PATH

_PATIENCE_SECONDS = 10


def check(settings: WebSettings, running: bool) -> Iterator[str]:
    asyncio.run(_try(settings, running))
    yield f"{settings.origin} answers, and opens a socket."
    if settings.origin.startswith("http://"):
        yield "It is plain HTTP: anyone on the way can read cards and take seats. Beyond Wi-Fi, use HTTPS."
    if urlsplit(settings.origin).hostname in ("localhost", "127.0.0.1", "::1"):
        yield "Only this machine can open that address."


@asynccontextmanager
async def _stand_in(settings: WebSettings) -> AsyncIterator[None]:
    """While the bot is stopped, the same server answers in its place, with nothing in it and no rooms."""
    with tempfile.TemporaryDirectory() as folder:
        app = await App.open(Path(folder) / "empty.db", web_origin=settings.origin)
        try:
            async with browser_table(app, settings._replace(rooms=False)):
                yield
        finally:
            await app.close()


async def _try(settings: WebSettings, running: bool) -> None:
    local = local_origin(settings)
    async with nullcontext() if running else _stand_in(settings):
        if fault := await _fault_at(settings.origin, local):
            if await _fault_at(local, local):
                fault = (
                    f"the bot is running, but does not answer at {local}. "
                    "Restart it, so that it takes up NIUNIU_WEB_URL and NIUNIU_WEB_LISTEN."
                )
            raise Failure(fault)


async def _fault_at(origin: str, local: str) -> str | None:
    """What stops a page or a socket from reaching the server at `local` by way of `origin`."""
    word = secrets.token_hex(8)
    url = f"{origin}{ECHO_PATH}?word={word}"
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS), aiohttp.ClientSession() as session:
            async with session.get(url, allow_redirects=False) as page:
                if (body := await page.text(errors="replace")) != word:
                    return _not_the_echo(origin, local, page.status, body)
            async with session.ws_connect(url, origin=origin) as socket:
                if (await socket.receive()).data != word:
                    return f"{origin} opens a socket, but passes no frame. Turn off buffering in the proxy."
    except aiohttp.WSServerHandshakeError as error:
        return (
            f"{origin} answers, but refuses a WebSocket ({error.status}). "
            "The proxy must pass on the Upgrade, Connection and Origin headers."
        )
    except aiohttp.ClientConnectorCertificateError as error:
        cause = getattr(error.certificate_error, "verify_message", error.certificate_error)
        return (
            f"{origin} has a certificate that this machine does not trust ({cause}). "
            "The proxy needs a public one for that name, and its log will say why it has none."
        )
    except aiohttp.ClientSSLError:
        return f"{origin} does not speak HTTPS. Put a proxy with a certificate there, in front of {local}."
    except (aiohttp.ClientError, TimeoutError) as error:
        cause = _cause(error)
        return (
            f"cannot reach {origin} ({cause}). Make it lead to {local}: check its name, proxy and firewall."
        )
    return None


def _cause(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientConnectorDNSError):
        return "no such name"
    if isinstance(error, aiohttp.ClientConnectorError):
        return "nothing takes the connection"
    return (
        f"no answer in {_PATIENCE_SECONDS} s" if isinstance(error, TimeoutError) else "the answer broke off"
    )


def _not_the_echo(origin: str, local: str, status: int, body: str) -> str:
    if status == HTTPStatus.FORBIDDEN and "wrong-host" in body:
        return (
            f"{origin} reaches the bot under a name that it does not know. "
            "Have the proxy keep the Host header, or restart the bot if NIUNIU_WEB_URL is new."
        )
    if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
        return f"{origin} sends browsers elsewhere. Set NIUNIU_WEB_URL to the address at which they end up."
    return f"{origin} answers {status}, and not from the bot. Make it lead to {local}."
