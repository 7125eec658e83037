"""Our speed as a ratio to a peer's, beside its target. A step is one pawn really moved.

python benchmarks/speed.py [WORD ...]    only the rows with one of these words

A machine's speed drifts, so ours and the peer's are taken in turn, in short rounds. Each ratio is the
median of its rounds.
"""

import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from time import perf_counter

import batched_env
from peers import ludopy_decisions_per_second, open_spiel_decisions_per_second
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from fournests import MissingExtra, Position, Rules, lab
from fournests.extras import require
from fournests.simulate.batch import WORTH_SPECIALISING

ROUNDS = 7
SECONDS = 0.5
FIRST_GAMES = 1000

Speed = Callable[[float], float]
"""Works for about so many seconds, and returns how much it did a second."""


@dataclass
class Arena:
    """Four of one player, through the public function. Each run is sized by the one before."""

    player: str
    rules: str = "classic"
    counts_rolls: bool = False
    workers: int = 1
    fewest_games: int = 1
    games_a_second: float = FIRST_GAMES

    def __call__(self, seconds: float) -> float:
        games, rules = max(round(self.games_a_second * seconds), self.fewest_games), Rules.parse(self.rules)
        started = perf_counter()
        result = lab.arena([self.player] * 4, rules, games=games, seed=1, workers=self.workers)
        spent = perf_counter() - started
        self.games_a_second = games / result.seconds
        return (result.rolls if self.counts_rolls else result.steps) / spent


def python_steps_per_second(seconds: float) -> float:
    """Random games as a user would write them, with nothing compiled."""
    chance, start = random.Random(1), Position.start(Rules.preset("classic"), players=4)
    moved, started = 0, perf_counter()
    while perf_counter() - started < seconds:
        position = start
        while position.winner is None:
            roll = position.throw(chance.randint(1, 6), chance.randint(1, 6))
            while steps := roll.steps():
                roll = roll.move(chance.choice(steps))
                moved += 1
            position = roll.finish()
    return moved / (perf_counter() - started)


@dataclass(frozen=True)
class Row:
    name: str
    ours: Speed
    peer_name: str
    peer: Speed
    target: float
    seconds: float = SECONDS

    def measured(self) -> list[str]:
        """The row's cells."""
        self.ours(0.1), self.peer(0.1)  # loads and compiles
        rounds = [(self.ours(self.seconds), self.peer(self.seconds)) for _ in range(ROUNDS)]
        ratios = [ours / theirs for ours, theirs in rounds]
        ours, theirs = (f"{median(speeds):,.0f}" for speeds in zip(*rounds, strict=True))
        ratio, spread = median(ratios), f"{min(ratios):.2f}-{max(ratios):.2f}"
        verdict = "met" if ratio >= self.target else "MISSED"
        return [
            self.name,
            ours,
            self.peer_name,
            theirs,
            f"{ratio:.2f}x",
            spread,
            f"{self.target:g}x",
            verdict,
        ]


OPEN_SPIEL = "OpenSpiel", open_spiel_decisions_per_second
LUDOPY = "ludopy", ludopy_decisions_per_second
ROWS = (
    # OpenSpiel's own game, where each throw is one decision, if only to pass.
    Row(
        "random maedn, rolls",
        Arena("random", "maedn,head_start=0", True, fewest_games=WORTH_SPECIALISING),
        *OPEN_SPIEL,
        15,
    ),
    Row("random classic, steps", Arena("random"), *OPEN_SPIEL, 10),
    Row("random american, steps", Arena("random", "american"), *OPEN_SPIEL, 5),
    Row("careful classic, rolls", Arena("careful", counts_rolls=True), *OPEN_SPIEL, 0.8),
    Row("Python loop, steps", python_steps_per_second, *LUDOPY, 1.5),
    Row("batched environment, steps", batched_env.steps_per_second, *LUDOPY, 50),
    # Longer, so that the last batch, when one worker is idle, counts for little.
    Row("two workers, steps", Arena("random", workers=2), "one worker", Arena("random"), 1.7, seconds=1),
)


def main() -> None:
    try:
        require("bench", "pyspiel", "ludopy")
    except MissingExtra as error:
        raise SystemExit(str(error)) from None
    titles = "ours", "a second", "against", "a second", "ratio", "range", "target", ""
    columns = (Column(title, justify="left" if title in ("ours", "against") else "right") for title in titles)
    table = Table(*columns, box=box.SIMPLE_HEAD)
    rows = [row for row in ROWS if any(word in row.name for word in sys.argv[1:] or [""])]
    for row in track(rows, "Measuring", transient=True, auto_refresh=False):
        table.add_row(*row.measured())
    Console(width=120).print(table)
    print("The peers play games of one die. All their decisions count, passes too.")


if __name__ == "__main__":
    main()
