"""The Chromium found on PATH, which can reach nothing but loopback."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

PLAIN_HOST = "cards.test"
"""It leads to loopback, but a browser does not count it as a secure origin."""

_FLAGS = (
    "--disable-background-networking",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)


@asynccontextmanager
async def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "There is no chromium on PATH. On Debian: apt-get install chromium"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=_FLAGS)
        yield browser
        await browser.close()
