"""Whether the network's chances mean what they say, on games of ``expert`` against itself.

python benchmarks/calibration.py [PLOT.png]
"""

import sys
from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from fournests import Position, Rules
from fournests.compiled import machine_code
from fournests.compiled.arrays import words
from fournests.compiled.search_buffer import new_search
from fournests.kernel.position import LARGEST_POSITION
from fournests.lab.training.self_play import HISTORY_SIZE, TARGETS_SIZE, learn_from_a_game
from fournests.players.network.file import nearest_network
from fournests.players.network.inference import network_arrays
from fournests.players.network.preparing import prepared
from fournests.players.network.scratch import CHANCES
from fournests.players.network.value import rate_position

GAMES = 12_000
SAMPLED_SHARE = 1 / 25
"""Of all positions. A fixed number from each game would favour short games, and so the early leaders."""
SEED = 20_261_225

Table = NDArray[np.float64]


def sampled(rules: Rules) -> Iterator[tuple[Position, int]]:
    """Positions from anywhere in fresh four-player games, each with the seat that went on to win."""
    network, start, chance = nearest_network(rules), Position.start(rules), Random(SEED)
    size, history, search = len(start._buffer), np.zeros(HISTORY_SIZE, dtype=np.int64), new_search(1 << 16)
    work, numbers = prepared(network.rules, rules)
    unused = np.zeros(TARGETS_SIZE, dtype=np.float32), np.zeros_like(network.weights)

    def after(rolls: int) -> Position:
        return Position._from_buffer(rules, history[rolls * LARGEST_POSITION :][:size].tolist())

    for _ in range(GAMES):
        history[:size] = start._buffer
        arrays = words(rules._buffer), history, search, network.weights, work, numbers, *unused
        rolls = machine_code(learn_from_a_game)(*arrays, chance.getrandbits(63), 0.0)
        winner = after(rolls).winner
        assert winner is not None
        yield from ((after(roll), winner[0]) for roll in range(rolls) if chance.random() < SAMPLED_SHARE)


def chances_of(rules: Rules, positions: list[Position]) -> Table:
    """`win_chances` in machine code, since the interpreter takes minutes."""
    rate, (weights, work, numbers) = machine_code(rate_position), network_arrays(rules)
    chances = np.zeros((len(positions), 4))
    for row, position in zip(chances, positions, strict=True):
        rate(words(rules._buffer), words(position._buffer), weights, work, numbers)
        row[:] = numbers[CHANCES : CHANCES + 4]
    return chances


def progress_fit(positions: list[Position], won: Table) -> Table:
    """A logistic fit to each seat's progress, its square and the turn, made on these very games."""
    progress = np.array([[sum(row or ()) / 288 for row in position.pawns] for position in positions])
    on_turn = np.eye(4)[[position.turn for position in positions]]
    facts, slopes = np.stack([progress, progress**2, on_turn], axis=2), np.zeros(3)
    for _ in range(20):  # Newton's method
        odds = np.exp(facts @ slopes)
        chances: Table = odds / odds.sum(axis=1, keepdims=True)
        centred = facts - np.einsum("ps,psf->pf", chances, facts)[:, None]
        slopes += np.linalg.solve(
            np.einsum("ps,psf,psg->fg", chances, centred, centred), np.einsum("ps,psf->f", won, centred)
        )
    return chances


def reliability(rules: Rules) -> tuple[Table, Table]:
    """Print the figures; returns the mean chance given in each tenth, and how often it came true."""
    positions, winners = map(list, zip(*sampled(rules), strict=True))
    said, won = chances_of(rules, positions), np.eye(4)[winners]
    tenths = np.minimum(said * 10, 9).astype(int).ravel()
    counts = np.bincount(tenths)
    given, true = (np.bincount(tenths, values.ravel()) / counts for values in (said, won))
    print(f"{rules}: {len(positions):,} positions from {GAMES:,} games")
    for count, chance, rate in zip(counts, given, true, strict=True):
        print(f"  said {chance:6.1%}, won {rate:6.1%}, of {count:6,}")
    losses = (-np.log(chances[won == 1]).mean() for chances in (said, progress_fit(positions, won)))
    print(f"  widest gap {100 * abs(given - true).max():.1f} points (target 3)")
    print("  log-loss {:.4f}; of a fit to progress {:.4f}".format(*losses), flush=True)
    return given, true


def main(plot: str | None) -> None:
    curves = {name: reliability(Rules.preset(name)) for name in ("classic", "american")}
    if plot:
        from matplotlib.figure import Figure

        figure = Figure((4, 4), layout="constrained")
        axes = figure.add_subplot(xlabel="chance given (%)", ylabel="games won (%)", aspect="equal")
        axes.fill_between([0, 100], [-3, 97], [3, 103], color="0.9", label="within 3 points")
        for name, (given, true) in curves.items():
            axes.plot(100 * given, 100 * true, "o-", markersize=4, linewidth=1, label=name)
        axes.legend()
        figure.savefig(plot, dpi=110)


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else None)
