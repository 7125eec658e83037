"""Opening a network that knows only the four-armed board with two dice, and so has fewer rows."""

import numpy as np

from fournests.compiled import Floats
from fournests.compiled.vectors import WIDTH
from fournests.players.network import rows

TEAMS = rows.TABLES - 1
PAIRED_AMOUNT = 0.5
RUNS = (
    (rows.TABLE, 3),
    (rows.TABLE + TEAMS, 1),
    (rows.SWITCH_CHANGED, 30),
    (rows.TURNS_TO_WAIT, 22),
    (rows.REARMOST, 27),
    (rows.PROGRESS, 72),
    (rows.RISK_FIRST, 32),
    (rows.PAIRED, 16),
    (rows.NEAR_BEHIND, 112),
    (rows.WALL_AHEAD, 143),
    (rows.TOGETHER_TABLE + TEAMS, 6),
)
"""Its rows in order, as runs: where each begins among today's rows, and its length."""
NARROW_WEIGHTS = WIDTH * sum(length for _, length in RUNS)


def widened(narrow: Floats) -> Floats:
    """Its weights in today's rows. Facts that it was never told get none."""
    wide = np.zeros((rows.ROWS, WIDTH), np.float32)
    wide[[row for start, length in RUNS for row in range(start, start + length)]] = narrow.reshape(-1, WIDTH)
    # It knows pairs only by stretch, rivals behind only for any standing, and no table above four.
    pairs = wide[rows.PAIRED :][: rows.STRETCHES].repeat(4, axis=0)
    # It counted a paired pawn as free to move. An average step of that count makes up for it, nearly.
    one_more_free = (wide[rows.FREE_TO_MOVE + 4] - wide[rows.FREE_TO_MOVE]) / 4
    wide[rows.PAIRED] = 0
    wide[rows.PAIRED + 1 :][: len(pairs)] = pairs + one_more_free / PAIRED_AMOUNT
    behind = wide[rows.ALL_BEHIND :][: rows.STRETCHES]
    wide[rows.ALL_BEHIND : rows.WALL_AHEAD] = np.tile(behind, (3, 1))
    for table in (rows.TABLE, rows.TOGETHER_TABLE):
        wide[table + 3] = wide[table + 2]
    return wide.ravel()
