"""People who play through the real adapters and the loopback fakes, acting only on what they are shown.

async with TelegramSite() as site, Bot(path, rules, site):       # On a FastLoop.
    place = await site.place()
    players = [Player(site, place, name) for name in ("Mei", "Raj", "Ana")]
    await seat(players, "classic")
    await asyncio.sleep(200)

sites    one face for both fakes: places, people, presses, and what is shown
player   a person who looks, thinks for some seconds, and taps
browser_player, page   one who also has the table in a browser, and that browser's socket
bot      the whole bot in this process, which can be stopped or killed
"""

from tests.players.bot import Bot
from tests.players.browser_player import BrowserPlayer
from tests.players.player import Player, seat
from tests.players.sites import DiscordSite, TelegramSite

__all__ = ["Bot", "BrowserPlayer", "DiscordSite", "Player", "TelegramSite", "seat"]
