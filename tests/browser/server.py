"""`niuniu web` as a real process on loopback, for killing."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress

import aiohttp

from tests.web.browsers import free_port


class Server:
    def __init__(self, folder):
        self.folder, self.process = folder, None
        self.listen = f"127.0.0.1:{free_port()}"
        self.origin = f"http://{self.listen}"
        timers = "".join(f"{phase}_seconds = 600\n" for phase in ("bid", "bet", "arrange", "pause"))
        (folder / "rules.toml").write_text(timers)

    async def start(self):
        """Returns as soon as it answers."""
        command = [sys.executable, "-m", "niuniu_adapters", "web", "--no-browser", "--listen", self.listen]
        environment = os.environ | {"NIUNIU_DATABASE": "killed.db", "NIUNIU_RULES": "rules.toml"}
        self.process = await asyncio.create_subprocess_exec(
            *command, cwd=self.folder, env=environment, stdout=subprocess.DEVNULL
        )
        async with asyncio.timeout(90), aiohttp.ClientSession() as session:
            while self.process.returncode is None:
                with suppress(aiohttp.ClientError):
                    async with session.get(f"{self.origin}/healthz") as response:
                        if response.ok:
                            return
                await asyncio.sleep(0.02)
        raise AssertionError("The server ended as it started")

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()
