"""Measure how long each kind of game takes, for the page's "New game" screen.

python benchmarks/game_lengths.py
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from rich.progress import track

from fournests import InvalidRules, Rules, lab
from fournests.cli.options import worker_count
from fournests.rules.switches.presets import PRESETS, VARIANTS
from fournests.table.setup import LENGTHS
from fournests.table.shapes.setup import Length

GAMES = 2000
SEED = 1


def kinds_of_game() -> Iterator[tuple[str, list[str], int]]:
    """Each preset with each choice of variants, for each number of players that can play it."""
    for preset in PRESETS:
        usual = Rules.preset(preset)
        added = [
            name for name, switches in VARIANTS.items() if not switches.items() <= usual.switches.items()
        ]
        for size in range(len(added) + 1):
            for variants in combinations(added, size):
                for players in (4, 6) if "teams" in variants else range(2, 7):
                    with suppress(InvalidRules):
                        rules_of(preset, list(variants), players)
                        yield preset, list(variants), players


def rules_of(preset: str, variants: list[str], players: int) -> Rules:
    switches = {name: value for variant in variants for name, value in VARIANTS[variant].items()}
    return Rules.preset(preset, seats=max(players, 4), **switches)


def measured(preset: str, variants: list[str], players: int) -> Length:
    rules = rules_of(preset, variants, players)
    length = lab.stats(
        rules, players=players, computer="careful", games=GAMES, seed=SEED, workers=worker_count(None)
    ).length
    fewest, most = length.middle
    return Length(
        preset=preset, variants=variants, players=players, rolls=length.median, fewest=fewest, most=most
    )


if __name__ == "__main__":
    lines = [json.dumps(vars(measured(*kind))) for kind in track(list(kinds_of_game()), "Playing")]
    LENGTHS.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")
    print(f"Wrote {len(lines)} lengths to {LENGTHS}")
