"""Starting, stopping and checking the Telegram bot."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram.error import InvalidToken, TelegramError

from niuniu.app import App
from niuniu.chat.platform import Counts
from niuniu_adapters.faults import Fatal, Offline, Report
from niuniu_adapters.telegram.ids import NAME
from niuniu_adapters.telegram.menu import publish_menus
from niuniu_adapters.telegram.platform import TelegramPlatform
from niuniu_adapters.telegram.polling import Poller
from niuniu_adapters.telegram.router import ADD_TO_GROUP, Router
from niuniu_adapters.telegram.wire import Api, connect

_FINISH_SECONDS = 3
_TOKEN_CURE = "Send /token to @BotFather, and copy the whole of it, digits and colon included."


async def serve(app: App, token: str, *, api_url: str | None = None) -> None:
    """Runs until cancelled, through any outage that begins after it has connected."""
    async with signed_in(token, api_url, app.counts(NAME)) as api:
        platform = TelegramPlatform(api, app.clock)
        app.attach(platform)
        router = Router(app, api, platform)
        poller = Poller(app, api, router, platform.backlog)
        menus = asyncio.create_task(publish_menus(api))
        try:
            await poller.run()
        finally:
            menus.cancel()
            try:
                await router.finish(_FINISH_SECONDS)
            finally:
                app.platform_down(NAME)
            await asyncio.wait([menus])
            await poller.confirm()


async def inspect(token: str, *, api_url: str | None = None) -> Report:
    """Does not poll, so it is safe beside a running bot."""
    async with signed_in(token, api_url) as api:
        me = api.bot
    if me.can_join_groups:
        joining = f"Add it to a group: https://t.me/{me.username}?startgroup={ADD_TO_GROUP}"
    else:
        joining = "It cannot be added to groups. Send /setjoingroups to @BotFather, and choose Enable."
    if me.can_read_all_group_messages:
        privacy = (
            "Privacy mode is off, so the bot is sent every group message, which it does not need. To turn it "
            "on, send /setprivacy to @BotFather, choose Enable, then remove the bot from each group and add "
            "it again."
        )
    else:
        privacy = (
            f"Privacy mode is on, which is fine: buttons, replies to the bot and /join@{me.username} always "
            "reach it. If a bare /join is missed in a group with other bots, make this one an administrator."
        )
    return Report(f"@{me.username}", (joining, privacy))


@asynccontextmanager
async def signed_in(token: str, api_url: str | None, counts: Counts | None = None) -> AsyncIterator[Api]:
    # The token becomes part of a URL, where stray characters would be escaped beyond redaction.
    if not re.fullmatch(r"[A-Za-z0-9_:-]+", token):
        raise Fatal(f"TELEGRAM_TOKEN has characters that no token has. {_TOKEN_CURE}")
    address = " and TELEGRAM_API_URL" if api_url else ""
    try:
        async with connect(token, api_url, counts) as api:
            await api.get_me()
            yield api
    except InvalidToken:
        also = " If it is right, check TELEGRAM_API_URL, which is only an origin." if api_url else ""
        raise Fatal(f"Telegram rejected TELEGRAM_TOKEN. {_TOKEN_CURE}{also}") from None
    except TelegramError as error:
        raise Offline(
            f"Could not reach Telegram ({error.message}). Check the network{address}; "
            "behind a proxy, set HTTPS_PROXY."
        ) from None
