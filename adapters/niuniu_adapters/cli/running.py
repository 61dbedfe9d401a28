"""`niuniu run`: the bot's life from start to signal."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from niuniu.app import App
from niuniu.game.settings import Layer
from niuniu_adapters.cli.console import Failure
from niuniu_adapters.cli.database_tools import store_failures
from niuniu_adapters.cli.environment import Environment
from niuniu_adapters.cli.logs import start_logging
from niuniu_adapters.cli.platforms import PLATFORMS, Service, tokens
from niuniu_adapters.cli.rules_file import read_rules, rule_warnings
from niuniu_adapters.cli.signals import stop_signals
from niuniu_adapters.cli.supervisor import supervise
from niuniu_adapters.cli.web_settings import WebSettings, for_the_bot
from niuniu_adapters.web import Site, serving

log = logging.getLogger(__name__)

_COLLECTOR_THRESHOLDS = (50_000, 1, 10)
"""Young objects wait for 50,000 allocations, by when a burst of 180 presses has freed most of its own.

Older ones are collected the more often, so that a full collection still comes every few million.
"""
_FAREWELL_SECONDS = 6
"""For the platforms to answer what they have in hand. Docker kills ten seconds after it asks."""


def run(environment: Environment, chosen: Path | None) -> None:
    found = tokens(environment)
    start_logging(environment.log_level(), found.values())
    database, communities = environment.database(chosen), environment.communities()
    rules = read_rules(environment.rules_file())
    web = for_the_bot(environment)
    services = [PLATFORMS[variable](token, environment) for variable, token in found.items()]
    for note in (*environment.notes, *rule_warnings(environment.rules_file(), rules)):
        log.warning("%s", note)
    log.info(
        "Niu Niu %s is starting on %s. Database: %s. Rules: %s. Communities: %s.",
        version("niuniu-bot"),
        " and ".join(service.name for service in services),
        database.absolute(),
        environment.rules_file() or "built in",
        ", ".join(sorted(communities)) or "all",
    )
    with store_failures():
        asyncio.run(_serve(database, rules, communities, services, web))


def calm_the_collector() -> None:
    """Full collections would walk every module and table in the middle of a burst of presses."""
    gc.freeze()
    gc.set_threshold(*_COLLECTOR_THRESHOLDS)


@asynccontextmanager
async def browser_table(app: App, settings: WebSettings) -> AsyncIterator[None]:
    async with AsyncExitStack() as exits:
        try:
            await exits.enter_async_context(serving(app, Site(settings.host, settings.port, settings.rooms)))
        except OSError as error:
            raise Failure(
                f"Cannot listen on {settings.host}:{settings.port}: {error.strerror}. "
                "Choose another address with NIUNIU_WEB_LISTEN or `niuniu web --listen`."
            ) from None
        yield


async def _serve(
    database: Path,
    rules: Layer,
    communities: frozenset[str],
    services: Sequence[Service],
    web: WebSettings | None,
) -> None:
    with stop_signals() as stop:
        app = await App.open(database, rules, communities, web_origin=web.origin if web else "")
        async with AsyncExitStack() as exits:
            exits.push_async_callback(app.close)
            if web:
                await exits.enter_async_context(browser_table(app, web))
                log.info("The browser table is at %s, listening on %s:%d.", web.origin, web.host, web.port)
            calm_the_collector()
            await _serve_platforms(app, services, stop)
    if not stop.is_set():
        raise Failure("No platform is left to serve. Mend what the log names; `niuniu doctor` can help.")
    log.info("Stopped. Rounds in play resume at the next start.")


async def _serve_platforms(app: App, services: Sequence[Service], stop: asyncio.Event) -> None:
    app.keep_status(*(service.name.lower() for service in services))
    platforms = [asyncio.create_task(supervise(app, service)) for service in services]
    endings = [asyncio.create_task(stop.wait()), asyncio.create_task(asyncio.wait(platforms))]
    tasks = [*platforms, *endings, asyncio.create_task(app.warm_up())]
    try:
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=_FAREWELL_SECONDS)
