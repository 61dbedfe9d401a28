"""What every request passes through: the checks of host and origin, the headers, and errors in words."""

import ipaddress
import sqlite3
from enum import StrEnum
from http import HTTPStatus
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

from niuniu.coordinator.access import Denial, Denied
from niuniu.coordinator.batches import NotStored
from niuniu.store.access import SESSION_SECONDS
from niuniu.views.localizer import Localizer
from niuniu_adapters.web.site import APP, language_asked

_COOKIE = "niuniu"
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
}
# Safari 15 and some in-app browsers do not count a WebSocket as 'self', so its origin is named.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self' {socket}; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


class Fault(StrEnum):
    """What is wrong with a request. Like a `Denial`, each has the message `browser-<value>`."""

    WRONG_HOST = "wrong-host"
    WRONG_ORIGIN = "wrong-origin"
    NOT_FOUND = "not-found"
    MALFORMED = "malformed"
    TOO_LARGE = "too-large"
    TOO_FAST = "too-fast"
    ONLY_WATCHES = "only-watches"
    NO_NAME = "no-name"
    BAD_HAND = "bad-hand"
    NO_ROOMS = "no-rooms"
    TOO_MANY_ROOMS = "too-many-rooms"
    TOO_MANY_TABS = "too-many-tabs"
    SERVER_FULL = "server-full"
    NOT_STORED = "not-stored"


class Faulty(Exception):
    def __init__(self, why: Fault) -> None:
        super().__init__(why)
        self.why = why


_STATUS: dict[Denial | Fault, HTTPStatus] = {
    **dict.fromkeys((Fault.MALFORMED, Fault.NO_NAME, Fault.BAD_HAND), HTTPStatus.BAD_REQUEST),
    **dict.fromkeys((Fault.NOT_FOUND, Denial.NO_TABLE), HTTPStatus.NOT_FOUND),
    **dict.fromkeys((Denial.OTHER_IDENTITY, Denial.HOLDS_CARDS), HTTPStatus.CONFLICT),
    **dict.fromkeys((Fault.TOO_MANY_ROOMS, Fault.TOO_MANY_TABS), HTTPStatus.TOO_MANY_REQUESTS),
    **dict.fromkeys((Fault.SERVER_FULL, Fault.NOT_STORED), HTTPStatus.SERVICE_UNAVAILABLE),
    Fault.TOO_LARGE: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
}
"""Any other is forbidden."""


def in_words(why: Denial | Fault, language: str, **names: str) -> dict[str, object]:
    return {"error": why.value, "text": Localizer(language).text(f"browser-{why}", **names)}


def refusal(
    request: web.Request, why: Denial | Fault, more: dict[str, object] | None = None, **names: str
) -> web.Response:
    body = in_words(why, language_asked(request), **names) | (more or {})
    return web.json_response(body, status=_STATUS.get(why, HTTPStatus.FORBIDDEN))


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        _check_sender(request)
        return await handler(request)
    except Denied as denied:
        return refusal(request, denied.why, None, **denied.names)
    except Faulty as faulty:
        return refusal(request, faulty.why)
    except (NotStored, sqlite3.OperationalError):
        return refusal(request, Fault.NOT_STORED)
    except web.HTTPRequestEntityTooLarge:
        return refusal(request, Fault.TOO_LARGE)
    except web.RequestPayloadError:
        return refusal(request, Fault.MALFORMED)
    except (web.HTTPNotFound, web.HTTPMethodNotAllowed):
        return refusal(request, Fault.NOT_FOUND)


def _check_sender(request: web.Request) -> None:
    """A foreign name in `Host` is how another site would reach a server on the home network."""
    if (origin := _origin_reached(request)) is None:
        raise Faulty(Fault.WRONG_HOST)
    acts = request.method != "GET" or "Upgrade" in request.headers
    if acts and request.headers.get("Origin", origin).lower() not in (
        origin,
        request.app[APP].browsers.origin,
    ):
        raise Faulty(Fault.WRONG_ORIGIN)


def _origin_reached(request: web.Request) -> str | None:
    """The configured origin, or else this machine by its address or as localhost."""
    configured, host = request.app[APP].browsers.origin, request.headers.get("Host", "").lower()
    if host == urlsplit(configured).netloc:
        return configured
    try:
        parts = urlsplit(f"//{host}")
        if parts.hostname != "localhost":
            ipaddress.ip_address(parts.hostname or "")
        return f"http://{host}" if parts.port != 0 and parts.netloc == host and "@" not in host else None
    except ValueError:
        return None


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    socket = (_origin_reached(request) or "").replace("http", "ws", 1)
    response.headers.update(_HEADERS)
    response.headers["Content-Security-Policy"] = _POLICY.format(socket="" if "[" in socket else socket)
    response.headers.setdefault("Cache-Control", "no-store")


def cookie_of(request: web.Request) -> str:
    return request.cookies.get(_COOKIE, "")


def set_cookie(request: web.Request, response: web.Response, cookie: str) -> None:
    # A tunnel may put the local address in `Host`, and then only these show that the page is on HTTPS.
    seen = (request.headers.get(name, "") for name in ("Origin", "Referer", "X-Forwarded-Proto"))
    secure = any(it.startswith("https") for it in (*seen, _origin_reached(request) or ""))
    response.set_cookie(
        _COOKIE, cookie, max_age=SESSION_SECONDS, httponly=True, samesite="Lax", secure=secure or None
    )
