"""`niuniu web`: rooms in the browser, with no token."""

import asyncio
import sys
import webbrowser
from pathlib import Path

import segno

from niuniu.app import App
from niuniu.game.settings import Layer
from niuniu.model.ids import WEB
from niuniu.store.database import has_writer
from niuniu_adapters.cli.console import Failure, say
from niuniu_adapters.cli.database_tools import store_failures
from niuniu_adapters.cli.environment import Environment
from niuniu_adapters.cli.logs import start_logging
from niuniu_adapters.cli.rules_file import read_rules, rule_warnings
from niuniu_adapters.cli.running import browser_table, calm_the_collector
from niuniu_adapters.cli.signals import stop_signals
from niuniu_adapters.cli.web_settings import WebSettings, for_rooms, local_origin


def web(
    environment: Environment,
    chosen: Path | None,
    *,
    listen: str | None,
    lan: bool,
    url: str | None,
    browser: bool,
    list_rooms: bool,
) -> None:
    start_logging(environment.log_level(), ())
    settings, database = for_rooms(environment, listen, lan, url), environment.database(chosen)
    rules = read_rules(environment.rules_file())
    say(*environment.notes, *rule_warnings(environment.rules_file(), rules))
    with store_failures():
        if has_writer(database):
            raise Failure(
                f"The bot, or another `niuniu web`, is running on {database}. To have the bot serve rooms "
                "too, set NIUNIU_WEB_URL and NIUNIU_WEB_ROOMS=on, and restart it. Or use --database."
            )
        asyncio.run(_serve(database, rules, settings, lan, browser and sys.stdout.isatty(), list_rooms))


async def _serve(
    database: Path, rules: Layer, settings: WebSettings, lan: bool, browser: bool, list_rooms: bool
) -> None:
    with stop_signals() as stop:
        app = await App.open(database, rules, web_origin=settings.origin)
        try:
            app.keep_status(WEB)
            async with browser_table(app, settings):
                calm_the_collector()
                if list_rooms:
                    _list_rooms(await app.browsers.moderators_links())
                _announce(settings, lan)
                if browser:
                    await asyncio.to_thread(
                        webbrowser.open, settings.origin if lan else local_origin(settings)
                    )
                await stop.wait()
        finally:
            await app.close()
    say("Stopped. Rounds in play resume at the next start.")


def _list_rooms(links: list[tuple[str, str]]) -> None:
    heading = "Each room's moderator can get back in by its link, once, within ten minutes:"
    say(heading if links else "There are no rooms yet.", *(f"  {name}: {link}" for name, link in links))


def _announce(settings: WebSettings, lan: bool) -> None:
    if lan:
        segno.make_qr(settings.origin).terminal(compact=True, border=2)
    say(f"Niu Niu is at {settings.origin}")
    if lan:
        say("Phones on this Wi-Fi can scan the code. If none gets through, allow the port in the firewall.")
    elif settings.origin == local_origin(settings):
        say("Only this machine can reach it. For phones on your Wi-Fi, add --lan.")
    say("Ctrl-C stops it.")
    sys.stdout.flush()
