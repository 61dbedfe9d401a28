"""Run every benchmark, or those named, each in a process of its own."""

import os
import platform
import sqlite3
import subprocess
import sys

NAMES = (
    "presses",
    "bets",
    "tables",
    "ledger",
    "memory",
    "beat",
    "capacity",
    "overload",
    "export",
    "drawing",
    "pictures",
    "web",
    "page",
    "faults",
)
LONGEST_SECONDS = 1_800

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. Choose from: {', '.join(NAMES)}.")
print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {os.cpu_count()} cores")
for name in sys.argv[1:] or NAMES:
    print(f"\n{name}", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True, timeout=LONGEST_SECONDS)
