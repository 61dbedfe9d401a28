"""What the benchmarks share: a bot on a platform that takes everything, and a few instruments."""

import asyncio
import itertools
import resource
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from niuniu.app import App
from niuniu.chat.platform import Limits, Platform
from niuniu.commands.parser import read_command
from niuniu.model.clock import ManualClock
from niuniu.model.request import Group, Person, Request, Sent
from niuniu.model.screen import ReplyKind
from niuniu_adapters.cli.running import calm_the_collector
from tests.support import START, live_table

_ids = itertools.count()


class Sink(Platform):
    name = "bench"

    def __init__(self, limits):
        self.limits = limits

    async def send(self, to, message):
        return Sent(str(next(_ids)))

    async def edit(self, to, sent, message):
        return sent

    async def delete(self, to, sent):
        pass

    def link(self, to, sent):
        return ""

    def dm_link(self):
        return ""


@contextmanager
def scratch():
    """Beside the checkout rather than in /tmp, which may be memory and so make every flush free."""
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path(__file__).parent) as folder:
        yield Path(folder)


@asynccontextmanager
async def bot(path, redraw_seconds=1.5):
    """On a clock that stands still, so that no round ends under the measurement."""
    app = await App.open(path, {"pictures": "off"}, clock=ManualClock(START))
    calm_the_collector()
    app.attach(Sink(Limits(redraw_seconds=redraw_seconds, floods=False)))
    await app.platform_up("bench")
    await app.idle()
    try:
        yield app
    finally:
        await app.close()


def request(table, person, text):
    """Each table is in a community of its own."""
    who = Person(f"bench:{table}-{person}", f"Player {person}")
    return Request(f"{next(_ids)}", Group(f"bench:{table}"), "1", who, read_command(f"/{text}"), pressed=True)


async def run(app, requests):
    replies = await asyncio.gather(*map(app.handle, requests))
    refused = [reply.screen.text for reply in replies if reply.kind is ReplyKind.REFUSED]
    assert not refused, refused[:3]


async def everyone(app, tables, people, text, at_once=1_000):
    requests = (request(table, person, text) for table in tables for person in people)
    while chunk := list(itertools.islice(requests, at_once)):
        await run(app, chunk)
        await app.idle()


def not_the_banker(app, table):
    live = live_table(app, f"bench:{table}", "1")
    return next(n for n, player in enumerate(live.play.seated) if player != live.play.banker)


async def median_ms(app, requests):
    """One at a time, each until all that it sets going is done."""
    times = []
    for one in requests:
        began = time.perf_counter()
        await run(app, [one])
        await app.idle()
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


def peak_mb():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


@contextmanager
def stalls():
    """Yields a list that ends up holding the event loop's longest stall, in ms."""
    loop, longest = asyncio.get_running_loop(), [0.0]

    def tick(due):
        nonlocal timer
        longest[0] = max(longest[0], (loop.time() - due) * 1000)
        timer = loop.call_later(0.002, tick, loop.time() + 0.002)

    timer = loop.call_soon(tick, loop.time())
    try:
        yield longest
    finally:
        timer.cancel()


def report(work, ours, baseline, unit, target):
    print(f"  {work}: {ours:,.2f} against {baseline:,.2f} {unit} = {ours / baseline:.2f}x (target {target})")
