"""What a test can learn of the bot without reading its words or its internals."""

import re

from niuniu.store.audit import wallets
from niuniu.store.export import documents
from niuniu.store.snapshot import snapshot
from niuniu_adapters.cli.status import examine

CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♣♦]")
_SUITS = str.maketrans("SHCD", "♠♥♣♦")


def cards_in(text):
    return set(CARD.findall(text))


def cards_of(record, key=None):
    """The cards of a finished round, or of one holder in it, as the chat writes them."""
    hands = [hand for hand in record["hands"] if key in (None, hand["holder"])]
    return cards_in(" ".join(card for hand in hands for card in hand["cards"]).translate(_SUITS))


class Books:
    """The database as `niuniu audit`, `export` and `status` report it."""

    def __init__(self, path):
        self._path = path

    def chips(self, key):
        with snapshot(self._path) as db:
            return next((wallet.balance for wallet in wallets(db) if wallet.player == key), None)

    def held(self):
        with snapshot(self._path) as db:
            return sum(wallet.held for wallet in wallets(db))

    def problems(self):
        """What the bot last stored for `niuniu status` to fail on."""
        return [
            platform.problem for platform in examine(self._path).report.platforms.values() if platform.problem
        ]

    def rounds(self):
        with snapshot(self._path) as db:
            return list(documents(db, lambda *_: None, print))
