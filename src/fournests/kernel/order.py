"""Steps that must come before others: a bonus, coming out, opening a blockade."""

from fournests.kernel import field, switch
from fournests.kernel.bits import Buffer
from fournests.kernel.geometry import PAWNS_PER_SEAT
from fournests.kernel.moment import ALL_BONUSES, BOTTOM, FIRST, SECOND, TOTAL, progress_of
from fournests.kernel.path import is_own_blockade, progress_at_throw

STEPS_PER_PAWN = 8
FOR_EACH_PAWN = 0x01010101
"""A set of counts times this is the set of steps in which any pawn spends one of them."""
DIE_COUNTS = 1 << FIRST | 1 << SECOND | 1 << BOTTOM | 1 << TOTAL
DIE_STEPS = DIE_COUNTS * FOR_EACH_PAWN


def bonus_is_due(rules: Buffer, moment: int) -> bool:
    """Whether a bonus waits that must be moved at once if it can be."""
    return moment & ALL_BONUSES != 0 and rules[switch.BONUS_ORDER] == switch.BONUS_ORDER_FIRST


def opening_steps(rules: Buffer, state: Buffer, moment: int) -> int:
    """The steps that would open one of the mover's blockades, while this roll has yet to open one."""
    steps = 0
    for pawn in range(PAWNS_PER_SEAT):
        start = progress_at_throw(state, pawn)
        if is_own_blockade(rules, state, state[field.AT_THROW], start):
            if progress_of(moment, pawn) != start:
                return 0
            steps |= DIE_COUNTS << pawn * STEPS_PER_PAWN
    return steps


def due_steps(rules: Buffer, state: Buffer, moment: int, steps: int, entering: int) -> int:
    """Of the steps that are possible, ``entering`` among them, those that nothing has to come before."""
    if rules[switch.BONUS_ORDER] == switch.BONUS_ORDER_FIRST and steps & ~DIE_STEPS:
        return steps & ~DIE_STEPS
    if entering and rules[switch.FORCED_ENTRY]:
        return entering
    opening = steps & opening_steps(rules, state, moment) if state[field.MUST_OPEN] else 0
    if opening:
        return opening
    if rules[switch.BONUS_ORDER] == switch.BONUS_ORDER_LAST and steps & DIE_STEPS:
        return steps & DIE_STEPS
    return steps
