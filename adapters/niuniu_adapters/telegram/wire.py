"""python-telegram-bot on aiohttp, whose pool stays cheap with hundreds of calls in flight."""

import json
import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlencode

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from niuniu.chat.platform import Counts
from niuniu_adapters.proxy import proxy_for
from niuniu_adapters.redaction import Redactor

Json = dict[str, Any]

DEFAULT_API_URL = "https://api.telegram.org"
CALL_SECONDS = 10
"""The server may wait out a flood for eight seconds before it answers."""
_CONNECTIONS = 256
_KEEPALIVE_SECONDS = 50
"""Spans the pause between rounds, so that the next rush of presses needs no new handshakes."""
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Api(Bot):
    __slots__ = ()

    async def call(self, method: str, seconds: float = CALL_SECONDS, /, **parameters: object) -> Any:
        """Any method, in JSON both ways. Parameters that are None are left out.

        The library's objects know nothing of ephemeral messages, insist on fields that differ between
        servers, and cost more to build from a pressed table than the bet costs to store.
        """
        return await self._post(method, parameters, read_timeout=seconds)


class _Transport(BaseRequest):
    """Keeps the token out of errors: every URL holds it, and aiohttp and gateways both quote URLs."""

    def __init__(self, session: aiohttp.ClientSession, token: str, proxy: str | None, counts: Counts) -> None:
        self._counts = counts
        self._session = session
        self._proxy = proxy
        self._redact = Redactor([token])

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
        seconds = read_timeout if isinstance(read_timeout, int | float) else CALL_SECONDS
        timeout = aiohttp.ClientTimeout(seconds, ceil_threshold=math.inf)
        self._counts.calls += not url.endswith("/getUpdates")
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
        self._counts.rate_limited += status == 429
        if not payload.lstrip().startswith(b"{"):
            raise NetworkError(f"HTTP {status} from something that is not the Bot API")
        return status, payload if status == 200 else self._redact(payload.decode(errors="replace")).encode()

    @staticmethod
    def parse_json_payload(payload: bytes) -> Json:
        # The library's parser logs a payload that it cannot read, and a payload may hold hidden cards.
        try:
            answer: Json = json.loads(payload.decode(errors="replace"))
        except ValueError:
            raise NetworkError("the answer is not JSON") from None
        if "result" not in answer and "description" not in answer:
            raise NetworkError("the answer is not the Bot API's")
        return answer


def _body(data: RequestData) -> bytes | aiohttp.FormData:
    if not data.contains_files:
        return urlencode(data.json_parameters, errors="replace").encode()
    form = aiohttp.FormData(data.json_parameters)
    for field, (name, content, mime) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=mime)
    return form


def _above_debug(record: logging.LogRecord) -> bool:
    return record.levelno > logging.DEBUG


@asynccontextmanager
async def connect(token: str, api_url: str | None, counts: Counts | None = None) -> AsyncIterator[Api]:
    """Makes no call. `Bot.initialize` is never used, because its error quotes the token."""
    # At DEBUG the library prints the token, and every message with its hidden cards.
    logging.getLogger("telegram.Bot").addFilter(_above_debug)
    base_url = f"{(api_url or DEFAULT_API_URL).rstrip('/')}/bot"
    connector = aiohttp.TCPConnector(limit=_CONNECTIONS, keepalive_timeout=_KEEPALIVE_SECONDS)
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as session:
        transport = _Transport(session, token, proxy_for(base_url), counts or Counts())
        yield Api(token, base_url, request=transport, get_updates_request=transport)
