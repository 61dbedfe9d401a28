"""The server's life."""

import logging
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError

from niuniu.app import App
from niuniu.model.ids import WEB
from niuniu_adapters.web import doors, echo, files, judge, words
from niuniu_adapters.web.guards import add_headers, guard
from niuniu_adapters.web.hub import HUB, Hub
from niuniu_adapters.web.site import APP, MOST_BYTES, SITE, Site

_CLIENTS_FAULTS = (HttpProcessingError, web.RequestPayloadError, ConnectionError)
_SHUTDOWN_SECONDS = 1
_BACKLOG = 1_024
"""After a restart every page comes back within a second."""


def _is_ours_to_log(record: logging.LogRecord) -> bool:
    """aiohttp's errors name the client's address, and quote bytes that it cannot parse, such as a cookie."""
    record.msg, record.args = "A request failed", ()
    return not (record.exc_info and isinstance(record.exc_info[1], _CLIENTS_FAULTS))


_http_log = logging.getLogger(f"{__name__}.http")
_http_log.addFilter(_is_ours_to_log)


@asynccontextmanager
async def serving(app: App, site: Site) -> AsyncIterator[None]:
    """Raises `OSError` if it cannot listen."""
    hub, server = Hub(app, site.limits), web.Application(middlewares=[guard], client_max_size=MOST_BYTES)
    server[APP], server[SITE], server[HUB], server[doors.ROOMS_MADE] = app, site, hub, deque()
    server.on_response_prepare.append(add_headers)
    for module in (doors, echo, words, judge, files):
        server.add_routes(module.routes)
    files.page_files()
    app.browsers.feed.subscribe(hub)
    runner = web.AppRunner(server, access_log=None, logger=_http_log, shutdown_timeout=_SHUTDOWN_SECONDS)
    await runner.setup()
    try:
        if site.rooms:
            await app.platform_up(WEB)
        await web.TCPSite(runner, site.host, site.port, backlog=_BACKLOG).start()
        yield
    finally:
        hub.drop_all()
        await runner.cleanup()
        app.platform_down(WEB)
