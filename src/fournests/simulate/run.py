"""The ``run`` buffer: one game's dice, players and progress, and an optional log of its steps."""

from typing import NewType

import numpy as np

from fournests.compiled import Words
from fournests.game import record
from fournests.kernel.bits import count_bits
from fournests.kernel.geometry import MAX_SEATS, NEST
from fournests.kernel.layout import Layout
from fournests.kernel.moment import CAPTURE_BONUS, captured, progress_of
from fournests.kernel.path import progress_at_throw
from fournests.kernel.position import TURN
from fournests.kernel.steps import after_step, count_of, overshoot, pawn_of
from fournests.kernel.throw import MOVER
from fournests.kernel.types import Moment, PositionBuffer, RulesBuffer, StepNumber, ThrowBuffer
from fournests.players.scores import THREATS_SIZE

# Who plays a seat. A player from EXTERNAL up is asked by whoever drives the game.
RANDOM, RUNNER, CAREFUL, EXTERNAL, LEARNED = range(5)
LEVEL_COUNT = 4  # a player from LEARNED up is a level of one of the match's networks
COMPILED_PLAYERS = {"random": RANDOM, "runner": RUNNER, "careful": CAREFUL}

BETWEEN_ROLLS = -1

RunBuffer = NewType("RunBuffer", list[int])

_layout = Layout()
DICE_SEED = _layout.field()
CHOICE_SEED = _layout.field()
MOST_THROWS = _layout.field()
THROWS = _layout.field()
STEPS = _layout.field()
MOMENT = _layout.field()  # of the roll being played, or BETWEEN_ROLLS
OFFERED = _layout.field()  # the set of steps that an external player must choose from, if one is waited for
LOG_CAPACITY = _layout.field()  # 0 if no log is kept
LOGGED = _layout.field()
PLAYERS = _layout.field(MAX_SEATS)  # by seat
THREATS = _layout.field(THREATS_SIZE)  # for scoring plays
LOG = _layout.size
MOST_STEPS_IN_A_ROLL = 32  # four dice, and a bonus for each of 20 rivals and 4 pawns brought home

# A log entry has a byte for each of these.
SEAT, ORIGIN, TARGET, CAME_FROM, IS_BONUS, CAPTURES, BOUNCES = range(0, 56, 8)


def new_run(log_capacity: int = 0, most_throws: int = record.MOST_THROWS) -> Words:
    """A ``run`` buffer with no players set."""
    run = np.zeros(LOG + log_capacity, dtype=np.int64)
    run[LOG_CAPACITY], run[MOST_THROWS] = log_capacity, most_throws
    return run


def begin_run(run: RunBuffer, dice_seed: int, choice_seed: int) -> None:
    """Make ready for a new game with the same players."""
    run[DICE_SEED] = dice_seed
    run[CHOICE_SEED] = choice_seed
    run[THROWS] = run[STEPS] = run[OFFERED] = 0
    run[MOMENT] = BETWEEN_ROLLS


def waits_for_a_level(position: PositionBuffer, run: RunBuffer) -> bool:
    """Whether the game has stopped for a player with a network."""
    return run[OFFERED] != 0 and run[PLAYERS + position[TURN]] >= LEARNED


def log_is_full(run: RunBuffer) -> bool:
    """Whether another roll might not fit."""
    return 0 < run[LOG_CAPACITY] < run[LOGGED] + MOST_STEPS_IN_A_ROLL


def log_entry(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, before: Moment, step: StepNumber
) -> int:
    pawn, after = pawn_of(step), after_step(rules, position, throw, before, step)
    return (
        int(progress_of(before, pawn) != NEST and overshoot(rules, throw, before, step) > 0) << BOUNCES
        | count_bits(captured(after) & ~captured(before)) << CAPTURES
        | int(count_of(step) >= CAPTURE_BONUS) << IS_BONUS
        | progress_at_throw(throw, pawn) << CAME_FROM
        | progress_of(after, pawn) << TARGET
        | progress_of(before, pawn) << ORIGIN
        | throw[MOVER] << SEAT
    )
