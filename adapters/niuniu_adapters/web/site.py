"""What the host has decided about the browser table, and what its routes share."""

from dataclasses import dataclass, field

from aiohttp import web

from niuniu.app import App
from niuniu.model.languages import DEFAULT_LANGUAGE, language_of, languages

MOST_BYTES = 2_048
"""In a frame, or in a request's body."""


@dataclass(frozen=True, slots=True)
class Quotas:
    """None goes by network address, since a family shares one."""

    frames_a_second: int = 20
    sockets_a_person: int = 8
    rooms_an_hour: int = 1_000
    sockets: int = 10_000


@dataclass(frozen=True, slots=True)
class Site:
    host: str
    port: int
    rooms: bool
    """Whether rooms are served, and not only the chats' tables."""
    limits: Quotas = field(default_factory=Quotas)


APP = web.AppKey("app", App)
SITE = web.AppKey("site", Site)


def language_asked(request: web.BaseRequest) -> str:
    """The one that the page names, or else the first of the browser's that we speak."""
    if (named := request.query.get("language", "")) in languages():
        return named
    tags = (part.partition(";")[0].strip() for part in request.headers.get("Accept-Language", "").split(","))
    return next(filter(None, map(language_of, tags)), DEFAULT_LANGUAGE)
