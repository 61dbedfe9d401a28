"""Run by .ci/check-install: the installed `niuniu run` plays a round in Chinese, and serves the page."""

import asyncio
import os
import re
import sys
from pathlib import Path

import niuniu
from tests.fakes.telegram import FakeTelegram
from tests.web.browsers import Browser, free_port


async def play_in_a_browser(browser):
    files = re.findall(r'"(/static/[^"]+)"', (await browser.get("/")).text)
    assert files and {r.status for r in await asyncio.gather(*map(browser.get, files))} == {200}, (
        "the page is not installed"
    )
    tab = await browser.open((await browser.post("rooms", robots=2)).json["table"])
    await tab.says("bet 10")
    assert len(tab.table["cards"]) == 5
    await browser.close()


async def main():
    assert "site-packages" in niuniu.__file__, "this is the checkout, not an install"
    async with FakeTelegram() as telegram:
        ours = {"TELEGRAM_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url, "NO_PROXY": "127.0.0.1"}
        inherited = {name: os.environ[name] for name in ("PATH", "HOME", "SYSTEMROOT") if name in os.environ}
        origin = f"http://127.0.0.1:{free_port()}"
        ours |= {"NIUNIU_WEB_URL": origin, "NIUNIU_WEB_LISTEN": origin[7:], "NIUNIU_WEB_ROOMS": "on"}
        command = (Path(sys.executable).with_name("niuniu"), "run", "--database", "niuniu.db")
        bot = await asyncio.create_subprocess_exec(*command, env=inherited | ours)
        try:
            group, mei = telegram.group(), telegram.user("小美", language="zh-hans")
            mei.says(group, "/open 二人")
            await telegram.until(lambda: group.offering("robot"))
            for text in ("/robot", "/bet 一百", "/auto"):
                mei.says(group, text)
            await telegram.until(lambda: group.offering("verify") and mei.dm.text)
            assert "牛" in group.offering("verify").text, "the result is not in Chinese"
            assert group.offering("verify").media, "the result has no picture, which needs the font"
            await play_in_a_browser(Browser(origin))
        finally:
            bot.terminate()
            assert await bot.wait() == 0
    print("The installed bot played a round in Chinese, with pictures, and dealt a hand in the browser.")


if __name__ == "__main__":
    asyncio.run(main())
