"""Steps that must come before others: a bonus, coming out, opening a blockade."""

from fournests.kernel import switch
from fournests.kernel.geometry import PAWNS_PER_SEAT
from fournests.kernel.moment import BOTTOM, FIRST, SECOND, TOTAL, progress_of
from fournests.kernel.path import is_own_blockade, progress_at_throw
from fournests.kernel.throw import AT_THROW, MUST_OPEN
from fournests.kernel.types import Moment, PositionBuffer, RulesBuffer, StepSet, ThrowBuffer

STEPS_PER_PAWN = 8
FOR_EACH_PAWN = 0x01010101
"""A set of counts times this is the set of steps in which any pawn spends one of them."""
DIE_COUNTS = 1 << FIRST | 1 << SECOND | 1 << BOTTOM | 1 << TOTAL
DIE_STEPS = DIE_COUNTS * FOR_EACH_PAWN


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


def due_steps(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    moment: Moment,
    steps: StepSet,
    entering: StepSet,
) -> StepSet:
    """Of the steps that are possible, ``entering`` among them, those that nothing has to come before."""
    if rules[switch.BONUS_ORDER] == switch.BONUS_ORDER_FIRST and steps & ~DIE_STEPS:
        return steps & ~DIE_STEPS
    if entering and rules[switch.FORCED_ENTRY]:
        return entering
    opening = steps & opening_steps(rules, position, throw, moment) if throw[MUST_OPEN] else 0
    if opening:
        return opening
    if rules[switch.BONUS_ORDER] == switch.BONUS_ORDER_LAST and steps & DIE_STEPS:
        return steps & DIE_STEPS
    return steps
