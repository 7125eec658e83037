"""Opening a network that knows only the four-armed board with two dice, and so has fewer rows."""

import numpy as np

from fournests.compiled import Floats
from fournests.compiled.vectors import WIDTH
from fournests.players.network.features import index

TEAMS = index.TABLES - 1
PAIRED_AMOUNT = 0.5
RUNS = (
    (index.TABLE, 3),
    (index.TABLE + TEAMS, 1),
    (index.SWITCH_CHANGED, 30),
    (index.TURNS_TO_WAIT, 22),
    (index.REARMOST, 27),
    (index.PROGRESS, 72),
    (index.RISK_FIRST, 32),
    (index.PAIRED, 16),
    (index.NEAR_BEHIND, 112),
    (index.WALL_AHEAD, 143),
    (index.TOGETHER_TABLE + TEAMS, 6),
)
"""Its rows in order, as runs: where each begins among today's rows, and its length."""
NARROW_WEIGHTS = WIDTH * sum(length for _, length in RUNS)


def widened(narrow: Floats) -> Floats:
    """Its weights in today's rows. Facts that it was never told get none."""
    wide = np.zeros((index.ROWS, WIDTH), np.float32)
    wide[[row for start, length in RUNS for row in range(start, start + length)]] = narrow.reshape(-1, WIDTH)
    # It knows pairs only by stretch, rivals behind only for any standing, and no table above four.
    pairs = wide[index.PAIRED :][: index.STRETCHES].repeat(4, axis=0)
    # It counted a paired pawn as free to move. An average step of that count makes up for it, nearly.
    one_more_free = (wide[index.FREE_TO_MOVE + 4] - wide[index.FREE_TO_MOVE]) / 4
    wide[index.PAIRED] = 0
    wide[index.PAIRED + 1 :][: len(pairs)] = pairs + one_more_free / PAIRED_AMOUNT
    behind = wide[index.ALL_BEHIND :][: index.STRETCHES]
    wide[index.ALL_BEHIND : index.WALL_AHEAD] = np.tile(behind, (3, 1))
    for table in (index.TABLE, index.TOGETHER_TABLE):
        wide[table + 3] = wide[table + 2]
    return wide.ravel()
