"""How long the command takes to start, and whether its memory stays flat. Needs Linux or macOS.

python benchmarks/startup.py [GAMES]
"""

import os
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

REPEATS = 5
BYTES_IN_A_UNIT = 1 if sys.platform == "darwin" else 1024
ONE_GAME = "arena random random --games 1 --workers 1"
LONG_RUNS = ("arena random random random random", "stats --computer random")


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """At its peak, of the largest of its processes."""


def cost(arguments: str) -> Cost:
    """Run the real command."""
    started = perf_counter()
    command = [sys.executable, "-m", "fournests", *arguments.split()]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"fournests {arguments} failed.")
    return Cost(perf_counter() - started, usage.ru_maxrss * BYTES_IN_A_UNIT / 1e6)


def usual_seconds(arguments: str) -> float:
    return median(cost(arguments).seconds for _ in range(REPEATS))


def main(games: int) -> None:
    with TemporaryDirectory() as empty_cache:
        os.environ["FOURNESTS_CACHE"] = empty_cache
        print(f"--help: {usual_seconds('--help'):.2f} s (target: under 0.5 s)")
        cold = cost(ONE_GAME)
        print(f"one game, cold: {cold.seconds:.1f} s, and {cold.megabytes:.0f} MB to compile")
        print(f"one game, cached: {usual_seconds(ONE_GAME):.2f} s")
        print("peak memory of one worker (target: under 400 MB, and flat)")
        for run in LONG_RUNS:
            for count in (games, 10 * games):
                peak = cost(f"{run} --games {count} --seed 1 --workers 1").megabytes
                print(f"  {run}, {count:,} games: {peak:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20_000)
