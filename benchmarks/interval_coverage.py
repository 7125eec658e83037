"""How often the arena's 95% interval holds the true win rate, which is taken from one long run.

python benchmarks/interval_coverage.py [RUNS]
"""

import sys

from fournests import Rules, lab
from fournests.cli.options import chosen_rules, worker_count

SIZES = (10, 48, 120)
LONG_RUN = 60_000
PAIRINGS = (
    ("careful runner", "classic"),
    ("careful random", "classic short"),
    ("careful careful", "classic short"),
    ("careful runner", "classic teams short"),
    ("careful runner random", "american short"),
    ("careful runner runner random", "american short"),
)


def coverage(players: list[str], rules: Rules, games: int, truth: float, runs: int) -> float:
    """Of the first player's interval."""
    results = (lab.arena(players, rules, games=games, seed=seed) for seed in range(1, runs + 1))
    intervals = (result.players[0].interval for result in results)
    return sum(low <= truth <= high for low, high in intervals) / runs


def main(runs: int) -> None:
    print(f"{runs:,} runs a cell, so a true 95% shows as 95% +- {1.96 * (0.95 * 0.05 / runs) ** 0.5:.1%}\n")
    print("| players | rules | win rate |", *(f"{games} games |" for games in SIZES))
    print("|" + " --- |" * (3 + len(SIZES)))
    for names, setting in PAIRINGS:
        players, (preset, *variants) = names.split(), setting.split()
        rules = chosen_rules(preset, None, **dict.fromkeys(variants, True))
        long_run = lab.arena(players, rules, games=LONG_RUN, seed=0, workers=worker_count(None))
        truth = long_run.players[0].win_rate
        cells = (f"{coverage(players, rules, games, truth, runs):.1%} |" for games in SIZES)
        print(f"| `{names}` | {setting} | {truth:.1%} |", *cells, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 500)
