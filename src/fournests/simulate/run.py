"""The ``run`` buffer: one game's dice, players and progress, and an optional log of its steps."""

import numpy as np

from fournests.compiled import Words
from fournests.game import record
from fournests.kernel import field
from fournests.kernel.bits import Buffer, count_bits
from fournests.kernel.geometry import MAX_SEATS, NEST
from fournests.kernel.moment import CAPTURE_BONUS, captured, progress_of
from fournests.kernel.path import progress_at_throw
from fournests.kernel.steps import after_step, count_of, overshoot, pawn_of
from fournests.players.scores import NOTES_SIZE

# Who plays a seat. A player from OUTSIDE up is asked by whoever drives the game.
RANDOM, RUNNER, CAREFUL, OUTSIDE, LEARNED = range(5)
LEVEL_COUNT = 4  # a player from LEARNED up is a level of one of the match's networks
COMPILED_PLAYERS = {"random": RANDOM, "runner": RUNNER, "careful": CAREFUL}

BETWEEN_ROLLS = -1

DICE_SEED = 0
CHOICE_SEED = 1
MOST_THROWS = 2
THROWS = 3
STEPS = 4
MOMENT = 5  # of the roll being played, or BETWEEN_ROLLS
OFFERED = 6  # the set of steps that an outside player must choose from; empty if none is waited for
LOG_ROOM = 7  # 0 if no log is kept
LOGGED = 8
PLAYERS = 9  # by seat
NOTES = PLAYERS + MAX_SEATS  # for scoring plays
LOG = NOTES + NOTES_SIZE
MOST_STEPS_IN_A_ROLL = 32  # four dice, and a bonus for each of 20 rivals and 4 pawns brought home

# A log entry has a byte for each of these.
SEAT, ORIGIN, TARGET, CAME_FROM, IS_BONUS, CAPTURES, BOUNCES = range(0, 56, 8)


def new_run(log_room: int = 0, most_throws: int = record.MOST_THROWS) -> Words:
    """A ``run`` buffer with no players set."""
    run = np.zeros(LOG + log_room, dtype=np.int64)
    run[LOG_ROOM], run[MOST_THROWS] = log_room, most_throws
    return run


def begin_run(run: Buffer, dice_seed: int, choice_seed: int) -> None:
    """Make ready for a new game with the same players."""
    run[DICE_SEED] = dice_seed
    run[CHOICE_SEED] = choice_seed
    run[THROWS] = run[STEPS] = run[OFFERED] = 0
    run[MOMENT] = BETWEEN_ROLLS


def log_is_full(run: Buffer) -> bool:
    """Whether another roll might not fit."""
    return 0 < run[LOG_ROOM] < run[LOGGED] + MOST_STEPS_IN_A_ROLL


def log_entry(rules: Buffer, state: Buffer, before: int, step: int) -> int:
    pawn, after = pawn_of(step), after_step(rules, state, before, step)
    return (
        int(progress_of(before, pawn) != NEST and overshoot(rules, state, before, step) > 0) << BOUNCES
        | count_bits(captured(after) & ~captured(before)) << CAPTURES
        | int(count_of(step) >= CAPTURE_BONUS) << IS_BONUS
        | progress_at_throw(state, pawn) << CAME_FROM
        | progress_of(after, pawn) << TARGET
        | progress_of(before, pawn) << ORIGIN
        | state[field.MOVER] << SEAT
    )
