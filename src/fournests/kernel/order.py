"""Steps that must come before others: a bonus, coming out, clearing the entry square, opening a blockade."""

from fournests.kernel import switch
from fournests.kernel.geometry import ENTRY, NEST, PAWNS_PER_SEAT
from fournests.kernel.moment import (
    BOTTOM,
    CAPTURE_BONUS,
    DIE_COUNTS,
    progress_of,
)
from fournests.kernel.packed import BYTE_BITS, ONES, at_most, packed_progress
from fournests.kernel.path import is_own_blockade, progress_at_throw
from fournests.kernel.throw import AT_THROW, MUST_OPEN, distance_of
from fournests.kernel.types import Moment, PositionBuffer, RulesBuffer, StepSet, ThrowBuffer

STEPS_PER_PAWN = BYTE_BITS
DIE_STEPS = DIE_COUNTS * ONES


def opening_steps(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment
) -> StepSet:
    """The steps that would open one of the mover's blockades, while this roll has yet to open one."""
    steps = 0
    for pawn in range(PAWNS_PER_SEAT):
        start = progress_at_throw(throw, pawn)
        if is_own_blockade(rules, position, throw, throw[AT_THROW], start):
            if progress_of(moment, pawn) != start:
                return 0
            steps |= DIE_COUNTS << pawn * STEPS_PER_PAWN
    return steps


def urgent_bonus_steps(rules: RulesBuffer, throw: ThrowBuffer) -> StepSet:
    """The steps with a bonus that is moved at once."""
    if rules[switch.BONUS_ORDER] == switch.BONUS_ORDER_BOTTOMS and distance_of(throw, BOTTOM):
        return ONES << CAPTURE_BONUS
    return ~DIE_STEPS if rules[switch.BONUS_ORDER] == switch.BONUS_ORDER_FIRST else 0


def bonuses_wait(rules: RulesBuffer) -> bool:
    """Whether those that are not moved at once come after the dice."""
    return rules[switch.BONUS_ORDER] in (switch.BONUS_ORDER_LAST, switch.BONUS_ORDER_BOTTOMS)


def clearing_steps(moment: Moment) -> StepSet:
    """The steps with a die that would take a pawn off the entry square, while another waits in the nest."""
    progress = packed_progress(moment)
    waiting = at_most(progress, NEST * ONES)
    return (at_most(progress, ENTRY * ONES) ^ waiting) * DIE_COUNTS if waiting else 0


def due_steps(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    moment: Moment,
    steps: StepSet,
    entering: StepSet,
) -> StepSet:
    """Of the steps that are possible, ``entering`` among them, those that nothing has to come before."""
    if steps & urgent_bonus_steps(rules, throw):
        return steps & urgent_bonus_steps(rules, throw)
    if entering and rules[switch.FORCED_ENTRY]:
        return entering
    clearing = steps & clearing_steps(moment) if rules[switch.CLEAR_ENTRY] else 0
    if clearing:
        return clearing | entering
    opening = steps & opening_steps(rules, position, throw, moment) if throw[MUST_OPEN] else 0
    if opening:
        return opening
    if bonuses_wait(rules) and steps & DIE_STEPS:
        return steps & DIE_STEPS
    return steps
