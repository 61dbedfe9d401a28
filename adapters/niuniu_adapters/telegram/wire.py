"""python-telegram-bot on aiohttp, whose pool stays cheap with hundreds of calls in flight."""

import json
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlencode, urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

Json = dict[str, Any]

DEFAULT_API_URL = "https://api.telegram.org"
CALL_SECONDS = 10
UPLOAD_SECONDS = 20
_CONNECTIONS = 256
_KEEPALIVE_SECONDS = 50
"""Spans the pause between rounds, so that the next rush of presses needs no new handshakes."""
_SHORTEST_SECRET = 8
"""Anything shorter would be found in ordinary words, so it is hidden only where an address holds it."""
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Api(Bot):
    __slots__ = ()

    async def poll(self, offset: int | None, seconds: int, kinds: Sequence[str]) -> list[Json]:
        """`get_updates` without the objects.

        Each press carries the whole table message and its keyboard, which cost more to parse than the bet
        does to store; and one update of a shape that the library does not know would fail its whole batch.
        """
        updates: list[Json] = await self._post(
            "getUpdates",
            {"offset": offset, "timeout": seconds, "allowed_updates": kinds},
            read_timeout=seconds + CALL_SECONDS / 2,
        )
        return updates

    async def ask(self, method: str, seconds: float, **parameters: int) -> Any:
        """A read without the objects, which insist on fields that differ between versions of the server."""
        return await self._post(method, parameters, read_timeout=seconds)


class _Transport(BaseRequest):
    """Lets no token out, although URLs hold it and both aiohttp's errors and gateways' pages quote URLs."""

    def __init__(self, session: aiohttp.ClientSession, token: str, proxy: str | None) -> None:
        self._session = session
        self._proxy = proxy
        secret = token.rpartition(":")[2]
        self._secret = secret if len(secret) >= _SHORTEST_SECRET else f"/bot{token}/"

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        """The session belongs to `connect`."""

    async def shutdown(self) -> None:
        """The session belongs to `connect`."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        body = _body(request_data) if request_data else b""
        plain = isinstance(body, bytes)
        seconds = CALL_SECONDS if plain else UPLOAD_SECONDS
        timeout = aiohttp.ClientTimeout(read_timeout if isinstance(read_timeout, int | float) else seconds)
        try:
            async with self._session.request(
                method, url, data=body, headers=_FORM if plain else None, timeout=timeout, proxy=self._proxy
            ) as response:
                status, payload = response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientHttpProxyError as error:
            raise NetworkError(f"the proxy answered HTTP {error.status}") from None
        except (aiohttp.ClientError, OSError, RuntimeError, ValueError) as error:
            raise NetworkError(self._redact(f"{type(error).__name__}: {error}")) from None
        if not payload.lstrip().startswith(b"{"):
            raise NetworkError(f"HTTP {status} from something that is not the Bot API")
        return status, payload if status == 200 else self._redact(payload.decode(errors="replace")).encode()

    @staticmethod
    def parse_json_payload(payload: bytes) -> Json:
        # The library's own logs a payload that it cannot read, and ours may hold hidden cards.
        try:
            answer: Json = json.loads(payload.decode(errors="replace"))
        except ValueError:
            raise NetworkError("the answer is not JSON") from None
        if "result" not in answer and "description" not in answer:
            raise NetworkError("the answer is not the Bot API's")
        return answer

    def _redact(self, text: str) -> str:
        return text.replace(self._secret, "<token>")


def _body(data: RequestData) -> bytes | aiohttp.FormData:
    if not data.contains_files:
        return urlencode(data.json_parameters, errors="replace").encode()
    form = aiohttp.FormData(data.json_parameters)
    for field, (name, content, mime) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=mime)
    return form


def _proxy_for(url: str) -> str | None:
    """What aiohttp's `trust_env` would choose, but asked once: it asks in a thread, twice for each call."""
    parts = urlsplit(url)
    proxy = None if proxy_bypass(parts.netloc.rpartition("@")[2]) else getproxies().get(parts.scheme)
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def _above_debug(record: logging.LogRecord) -> bool:
    return record.levelno > logging.DEBUG


@asynccontextmanager
async def connect(token: str, api_url: str | None) -> AsyncIterator[Api]:
    """Makes no call. `Bot.initialize` is never used, because its error quotes the token."""
    # At DEBUG the library prints the token, and every message with its hidden cards.
    logging.getLogger("telegram.Bot").addFilter(_above_debug)
    base_url = f"{(api_url or DEFAULT_API_URL).rstrip('/')}/bot"
    connector = aiohttp.TCPConnector(limit=_CONNECTIONS, keepalive_timeout=_KEEPALIVE_SECONDS)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as session:
        transport = _Transport(session, token, _proxy_for(base_url))
        yield Api(token, base_url, request=transport, get_updates_request=transport)
