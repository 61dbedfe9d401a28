"""The first commands that a new host runs, in a real terminal."""

import asyncio
import os
from contextlib import asynccontextmanager
from pathlib import Path

from tests.process.host import NIUNIU


class Terminal:
    def __init__(self, screen):
        self.screen, self.text = screen, ""

    def read(self):
        self.text += os.read(self.screen, 65_536).decode(errors="replace")

    def types(self, line):
        os.write(self.screen, f"{line}\n".encode())


@asynccontextmanager
async def in_a_terminal(*arguments):
    """It is a session of its own, so that it cannot reach the terminal of whoever runs the tests."""
    screen, device = os.openpty()
    terminal, loop = Terminal(screen), asyncio.get_running_loop()
    loop.add_reader(screen, terminal.read)
    streams = {"stdin": device, "stdout": device, "stderr": device}
    process = await asyncio.create_subprocess_exec(
        *NIUNIU, *arguments, env=os.environ, start_new_session=True, **streams
    )
    try:
        yield terminal
        assert await asyncio.wait_for(process.wait(), 60) == 0
    finally:
        if process.returncode is None:
            process.kill()
        loop.remove_reader(screen)
        os.close(screen)
        os.close(device)


async def test_setup_hides_what_is_typed(host):
    async with in_a_terminal("setup") as terminal:
        for asked, answer in enumerate(("1:Secret-Secret", host.telegram.token, ""), 1):
            await host.until(lambda asked=asked: terminal.text.count("Paste a token") == asked)
            terminal.types(answer)
        await host.until(lambda: "niuniu run" in terminal.text)

    assert "Telegram rejected" in terminal.text
    assert "Secret" not in terminal.text
    assert host.telegram.token[-20:] not in terminal.text
    assert host.telegram.token in Path(".env").read_text()  # noqa: ASYNC240


async def test_with_no_token_it_deals_you_in_and_names_the_other_ways_to_play(host):
    async with in_a_terminal() as terminal:
        await host.until(lambda: "»" in terminal.text)
        terminal.types("quit")

    assert "niuniu web" in terminal.text
    assert "niuniu setup" in terminal.text
