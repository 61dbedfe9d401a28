"""`doctor`'s check of the browser table: it goes in by the public address, as a player would."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from http import HTTPStatus
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

from niuniu_adapters.cli.console import Failure
from niuniu_adapters.cli.web_settings import WebSettings, local_origin
from niuniu_adapters.web.echo import ECHO_PATH, routes

_PATIENCE_SECONDS = 10


def check(settings: WebSettings, running: bool) -> Iterator[str]:
    asyncio.run(_try(settings, running))
    served = "chats' tables and rooms" if settings.rooms else "chats' tables"
    yield f"{settings.origin} answers, and opens a socket. It serves {served}."
    if settings.origin.startswith("http://"):
        yield "It is plain HTTP: anyone on the way can read cards and take seats. Beyond Wi-Fi, use HTTPS."
    if urlsplit(settings.origin).hostname in ("localhost", "127.0.0.1", "::1"):
        yield "Only this machine can open that address."


@asynccontextmanager
async def _stand_in(settings: WebSettings) -> AsyncIterator[None]:
    """While the bot is stopped, this answers in its place."""
    server = web.Application()
    server.add_routes(routes)
    runner = web.AppRunner(server, access_log=None)
    await runner.setup()
    try:
        await web.TCPSite(runner, settings.host, settings.port).start()
    except OSError as error:
        raise Failure(
            f"cannot listen on {settings.host}:{settings.port}: {error.strerror}. Change NIUNIU_WEB_LISTEN."
        ) from None
    else:
        yield
    finally:
        await runner.cleanup()


async def _try(settings: WebSettings, running: bool) -> None:
    origin, word = settings.origin, secrets.token_hex(8)
    to_us = f"Make it lead to {local_origin(settings)}"
    async with AsyncExitStack() as exits:
        if not running:
            await exits.enter_async_context(_stand_in(settings))
        session = await exits.enter_async_context(aiohttp.ClientSession())
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                async with session.get(
                    origin + ECHO_PATH, params={"word": word}, allow_redirects=False
                ) as page:
                    if (body := await page.text(errors="replace")) != word:
                        raise Failure(_not_us(origin, page.status, body, to_us))
                async with session.ws_connect(
                    origin + ECHO_PATH, params={"word": word}, origin=origin
                ) as socket:
                    if (await socket.receive()).data != word:
                        raise Failure(
                            f"{origin} opens a socket, but passes no frame. Turn off buffering in the proxy."
                        )
        except aiohttp.WSServerHandshakeError as error:
            raise Failure(
                f"{origin} answers, but refuses a WebSocket ({error.status}). "
                "The proxy must pass on the Upgrade, Connection and Origin headers."
            ) from None
        except aiohttp.ClientSSLError as error:
            raise Failure(f"{origin} has no certificate that this machine trusts: {error.os_error}") from None
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = str(error) or f"no answer in {_PATIENCE_SECONDS} s"
            raise Failure(
                f"cannot reach {origin}: {cause}. {to_us}: check its name, the proxy and the firewall."
            ) from None


def _not_us(origin: str, status: int, body: str, to_us: str) -> str:
    if status == HTTPStatus.FORBIDDEN and "wrong-host" in body:
        return f"{origin} reaches the bot under another name. Have the proxy keep the Host header."
    if HTTPStatus.MULTIPLE_CHOICES <= status < HTTPStatus.BAD_REQUEST:
        return f"{origin} sends browsers elsewhere. Set NIUNIU_WEB_URL to the address at which they end up."
    return f"{origin} answers {status}, and not from the bot. {to_us}. New settings need a restart."
