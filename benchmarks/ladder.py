"""How strong the levels are: win rates on fresh seeds, with seats rotated, beside their targets.

python benchmarks/ladder.py [expert] [released] [relatives] [levels] [house] [mcts] [master]
"""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from soak import random_start

from fournests import Position, Rules, bot
from fournests.lab import Standing, arena

SEED = 20_261_225
WORKERS = os.cpu_count() or 1
CLASSIC, BOXED = Rules.preset("classic"), Rules.preset("american")
HOUSE_RULE_SETS = 20
FIRST_RELEASE = "b8af76d"


def match(players: Sequence[str], rules: Rules, games: int, aim: str) -> Standing:
    """Play a match, and print how its first player did."""
    first = arena(players, rules, games=games, seed=SEED, workers=WORKERS).players[0]
    low, high = first.interval
    figures = f"{first.win_rate:6.1%} ({low:.1%} to {high:.1%})  {aim:12} {games:6,} games"
    print(f"{figures}  {' '.join(players)}; {rules}", flush=True)
    return first


def expert() -> None:
    """``expert`` against ``careful``."""
    for rules in (CLASSIC, BOXED):
        match(["expert", *["careful"] * 3], rules, 20_000, "target 45%")
        match(["expert", "careful"], rules, 20_000, "target 60%")
        match(["expert", "careful"], rules.replace(teams=True), 20_000, "target 60%")
        match(["expert", *["careful"] * 2], rules, 6_000, "par 33%")


def released() -> None:
    """``expert`` and ``master`` against the first release's ``expert``, whose networks git has."""
    with TemporaryDirectory() as folder:
        for rules in (CLASSIC, BOXED):
            earlier = Path(folder, f"{rules.name}.network")
            stored = f"{FIRST_RELEASE}:src/fournests/players/network/trained/{earlier.name}"
            earlier.write_bytes(subprocess.check_output(["git", "show", stored]))
            match(["expert", *[str(earlier)] * 3], rules, 20_000, "target 27%")
            match(["master", *[str(earlier)] * 3], rules, 6_000, "target 30%")


def relatives() -> None:
    """``expert`` at the other games, and on the six-seat board."""
    for preset in ("parchis", "parchis2", "ludo", "maedn"):
        match(["expert", *["careful"] * 3], Rules.preset(preset), 20_000, "target 30%")
    match(["expert", *["random"] * 3], Rules.preset("ludo"), 20_000, "par 25%")
    for preset in ("classic", "ludo"):
        match(["expert", *["careful"] * 5], Rules.preset(preset, seats=6), 3_000, "par 17%")


def levels() -> None:
    """Each level against the one below, and the lower levels against the yardsticks."""
    for pair in ("expert medium", "medium easy", "medium careful", "easy runner", "easy random"):
        match(pair.split(), CLASSIC, 4_000, "par 50%")


def house() -> None:
    """``expert`` against ``careful`` under random switches, for random numbers of players."""
    chance, margins = Random(SEED), []
    for _ in range(HOUSE_RULE_SETS):
        start = random_start(chance)
        sides = len(start.seats) // (1 + start.rules.teams)
        standing = match(["expert", *["careful"] * (sides - 1)], start.rules, 2_400, f"par {1 / sides:.0%}")
        margins.append((standing.win_rate - 1 / sides, standing.interval[1] < 1 / sides))
    points = sorted(100 * margin for margin, _ in margins)
    print(f"points above par: least {points[0]:.1f}, median {median(points):.1f}, most {points[-1]:.1f}")
    print(f"significantly below par: {sum(below for _, below in margins)} of {HOUSE_RULE_SETS}")


def mcts() -> None:
    """OpenSpiel's Monte Carlo tree search, which needs the ``openspiel`` extra."""
    match(["fournests.lab.envs.open_spiel:MctsPlayer", "expert"], CLASSIC, 48, "par 50%")


def master() -> None:
    """The time that ``master`` takes over a roll."""
    player, dice, seconds = bot("master"), Random(SEED), []
    player.choose(Position.parse("red:10,20 blue:30").throw(1, 2))
    for rules in (CLASSIC, BOXED) * 2:
        position = Position.start(rules)
        while position.winner is None:
            roll, started = position.throw(dice.randint(1, 6), dice.randint(1, 6)), time.perf_counter()
            position = player.choose(roll).position
            seconds.append(time.perf_counter() - started)
    print(
        f"{len(seconds)} rolls: median {median(seconds) * 1000:.1f} ms, longest {max(seconds) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (expert, released, relatives, levels, house, mcts, master)}
    for name in sys.argv[1:] or parts:
        parts[name]()
