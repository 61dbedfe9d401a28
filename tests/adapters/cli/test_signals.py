import subprocess
import sys

BUSY_BOT = """
import asyncio, signal
from niuniu_adapters.cli.signals import stop_signals

async def main():
    with stop_signals() as stop:
        for _ in range(100_000):  # As the database's threads do, these fill the loop's wake-up pipe.
            asyncio.get_running_loop().call_soon_threadsafe(int)
        signal.raise_signal(signal.SIGTERM)
        await asyncio.wait_for(stop.wait(), 10)

asyncio.run(main())
"""


def test_a_stop_signal_reaches_a_loop_that_is_too_busy_to_be_woken():
    assert subprocess.run([sys.executable, "-c", BUSY_BOT], check=False).returncode == 0
