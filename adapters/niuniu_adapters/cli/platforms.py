"""The platforms that have a token. A platform's library is imported only when it is needed."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from niuniu_adapters.cli.environment import Environment
from niuniu_adapters.cli.program import program
from niuniu_adapters.faults import Report

if TYPE_CHECKING:
    from niuniu.app import App
    from niuniu_adapters.rehearsal import Rehearsal

TOKEN_SOURCES = (
    "  DISCORD_TOKEN   https://discord.com/developers/applications: New Application, Bot, Reset Token",
    "  TELEGRAM_TOKEN  send /newbot to https://t.me/BotFather",
)
IN_A_BROWSER = f"To play in a browser, with no token, run `{program()} web`."
IN_A_CHAT = f"To play on Discord or Telegram, run `{program()} setup`."
HOW_TO_GET_A_TOKEN = (IN_A_BROWSER, f"{IN_A_CHAT} It saves a bot's token in .env:", *TOKEN_SOURCES)


@dataclass(frozen=True, slots=True)
class Service:
    """One platform's entry points, with its token and addresses filled in."""

    name: str
    serve: Callable[["App"], Coroutine[None, None, None]] = field(repr=False)
    inspect: Callable[[], Coroutine[None, None, Report]] = field(repr=False)
    rehearse: Callable[[str, "Rehearsal"], Coroutine[None, None, None]] = field(repr=False)
    longest_wait_seconds: int
    """The longest pause between tries to connect."""


def _discord(token: str, environment: Environment) -> Service:
    api = environment.url("DISCORD_API_URL", "https", "http")
    gateway = environment.url("DISCORD_GATEWAY_URL", "wss", "ws")
    from niuniu_adapters.discord import inspect, rehearse, serve

    return Service(
        "Discord",
        partial(serve, token=token, api_url=api, gateway_url=gateway),
        partial(inspect, token, api_url=api),
        partial(rehearse, token, api_url=api, gateway_url=gateway),
        # Discord resets the token of a bot that connects 1,000 times in a day, which is once in 86 seconds.
        longest_wait_seconds=300,
    )


def _telegram(token: str, environment: Environment) -> Service:
    api = environment.url("TELEGRAM_API_URL", "https", "http")
    from niuniu_adapters.telegram import inspect, rehearse, serve

    return Service(
        "Telegram",
        partial(serve, token=token, api_url=api),
        partial(inspect, token, api_url=api),
        partial(rehearse, token, api_url=api),
        longest_wait_seconds=60,
    )


PLATFORMS = {"DISCORD_TOKEN": _discord, "TELEGRAM_TOKEN": _telegram}


def tokens(environment: Environment) -> dict[str, str]:
    return {variable: token for variable in PLATFORMS if (token := environment.token(variable))}
