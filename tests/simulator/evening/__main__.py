"""python -m tests.simulator.evening --seed N --evenings N"""

import argparse
import sys
import time
import traceback
from collections import Counter

from tests.simulator.evening.evening import play_evening
from tests.simulator.world import Failure, report


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.simulator.evening", description="Play evenings among faults."
    )
    parser.add_argument("--seed", type=int, default=1, help="the first evening's seed; the others count up")
    parser.add_argument("--evenings", type=int, default=1)
    parser.add_argument("--seconds", type=int, default=500, help="of faults in each, on the simulated clock")
    parser.add_argument("--tables", type=int, default=2)
    parser.add_argument("--mixed", action="store_true", help="with players in the browser too")
    parser.add_argument(
        "--only", action="append", default=[], metavar="FAULT", help="such as 'failing sends'"
    )
    parser.add_argument(
        "--trace", action="store_true", help="print every fault, commit, message and log line"
    )
    options = parser.parse_args()
    if min(options.evenings, options.seconds, options.tables) < 1:
        parser.error("--evenings, --seconds and --tables must each be at least 1")
    counts, failures = Counter(), 0
    for seed in range(options.seed, options.seed + options.evenings):
        try:
            play_evening(
                seed,
                options.seconds,
                options.tables,
                options.only,
                counts,
                print if options.trace else None,
                options.mixed,
            )
        except Failure as failure:
            failures += 1
            if options.trace:
                traceback.print_exception(failure.__cause__)
            print(f"FAILED: {failure}\n", file=sys.stderr)
        else:
            print(f"Evening {seed} passed")
    print(report(counts))
    print(
        f"{options.evenings - failures} of {options.evenings} passed, in {time.process_time():.0f} s of CPU"
    )
    return bool(failures)


sys.exit(main())
