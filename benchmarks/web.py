"""`niuniu web` as a process, with real sockets on loopback, beside boardgame.io. It needs Linux and Node.

python -m benchmarks.web [moves | crowd | scale]
"""

import json
import os
import resource
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from benchmarks.bench import report, scratch
from tests.web.browsers import free_port

NODE = Path(__file__).with_name("node")


@contextmanager
def server(name):
    port = free_port()
    with scratch() as folder:
        ours = [sys.executable, "-m", "niuniu_adapters", "web", "--listen", f"127.0.0.1:{port}"]
        command = (
            [*ours, "--database", "web.db"] if name == "ours" else ["node", NODE / "baseline.cjs", str(port)]
        )
        environment = {**os.environ, "NODE_ENV": "production"}
        with subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                assert any("Ctrl-C" in line for line in process.stdout), f"{name} did not start"
                yield {"server": name, "port": port, "pid": process.pid}
            finally:
                process.terminate()


def measure(name, **job):
    with server(name) as where:
        command = ["node", NODE / "load.mjs", json.dumps(where | job)]
        figures = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    assert not figures.get("refusals"), figures["refusals"][:5]
    return figures


def moves():
    job = {"work": "steady", "tables": 200, "playing": 200, "warmUp": 15, "seconds": 30}
    ours, theirs = measure("ours", **job), measure("baseline", **job)
    print(f"  200 tables: {ours['moves']:,} moves, and {theirs['moves']:,} on boardgame.io")
    report("server CPU a move", ours["cpuMs"], theirs["cpuMs"], "ms", "at most 2")
    report("from a move to all five pages", ours["delayMs"], theirs["delayMs"], "ms", "at most 2")


def crowd():
    figures = measure("ours", work="crowd")
    print(
        f"  180 bets in a second: every page is current {figures['delayMs']:.0f} ms after the last, "
        f"{figures['worstMs']:.0f} ms at worst (target 500)"
    )


def scale():
    """Both play at the relaxed pace, whose tables may rest between rounds, with 100 in play at a time."""
    job = {"work": "steady", "playing": 100, "relaxed": True}
    many = measure("ours", tables=1_000, warmUp=160, seconds=150, **job)
    few = measure("ours", tables=100, warmUp=15, seconds=45, **job)
    print(
        f"  1,000 tables, 5,000 sockets: {many['firstMb']:.0f} MB, then {many['lastMb']:.0f} MB (target 400)"
    )
    report("server CPU a move, against 100 tables", many["cpuMs"], few["cpuMs"], "ms", "at most 1.5")


if __name__ == "__main__":
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    subprocess.run(["npm", "install", "--silent", "--no-package-lock", "--no-audit"], cwd=NODE, check=True)
    for work in sys.argv[1:] or ("moves", "crowd", "scale"):
        {"moves": moves, "crowd": crowd, "scale": scale}[work]()
