"""Single steps: which are legal, and what one does.

A step is a pawn and the count that it spends, as the number ``pawn * 8 + count``. A set of steps is a mask.
"""

from fournests.kernel import fault, field, switch
from fournests.kernel.bits import Buffer, count_bits, lowest_bit, without_lowest
from fournests.kernel.geometry import ENTRY, HOME, NEST, PAWNS_PER_SEAT
from fournests.kernel.moment import (
    ALL_PAWNS,
    BOTTOM,
    CAPTURED_SHIFT,
    COST,
    FIRST,
    HOME_BONUS,
    ONE_CAPTURE_BONUS,
    ONE_HOME_BONUS,
    SECOND,
    TOTAL,
    advanced,
    first_pawn,
    has_counts,
    pawns_on,
    progress_of,
    unspent,
)
from fournests.kernel.path import furthest_reach, landing_fault, move_fault, victims, was_paired, were_a_pair

ENTERING_FACE = 5
STEPS_PER_PAWN = 8
THROWN_COUNTS = 1 << FIRST | 1 << SECOND | 1 << TOTAL
DIE_STEPS = (THROWN_COUNTS | 1 << BOTTOM) * 0x01010101


def make_step(pawn: int, count: int) -> int:
    return pawn * STEPS_PER_PAWN + count


def pawn_of(step: int) -> int:
    return step // STEPS_PER_PAWN


def count_of(step: int) -> int:
    return step % STEPS_PER_PAWN


def target_of(state: Buffer, moment: int, step: int) -> int:
    origin = progress_of(moment, pawn_of(step))
    return ENTRY if origin == NEST else origin + state[field.DISTANCE + count_of(step)]


def is_doubles(state: Buffer) -> bool:
    return state[field.DISTANCE + FIRST] == state[field.DISTANCE + SECOND]


def is_won(state: Buffer, moment: int) -> bool:
    return moment & ALL_PAWNS == state[field.WINNING_PAWNS]


def spendable_counts(state: Buffer, moment: int) -> int:
    """The set of counts that are unspent. Of two equal dice, the first stands for both."""
    counts = 0
    for count in range(HOME_BONUS + 1):
        counts |= int(unspent(moment, count) != 0) << count
    if counts >> FIRST & 1 and is_doubles(state):
        counts &= ~(1 << SECOND)
    return counts


def can_enter_with(state: Buffer, count: int) -> bool:
    return THROWN_COUNTS >> count & 1 != 0 and state[field.DISTANCE + count] == ENTERING_FACE


def entering_steps(rules: Buffer, state: Buffer, moment: int, counts: int) -> int:
    """The legal step out of the nest, as a set. Waiting pawns are all alike, so the first stands for all."""
    waiting = pawns_on(moment, NEST)
    while waiting and counts:
        count, pawn = lowest_bit(counts), first_pawn(waiting)
        if can_enter_with(state, count) and landing_fault(rules, state, moment, pawn, ENTRY) == fault.NONE:
            return 1 << make_step(pawn, count)
        counts = without_lowest(counts)
    return 0


def moving_counts(rules: Buffer, state: Buffer, moment: int, pawn: int, counts: int) -> int:
    """Those of ``counts`` by which a pawn on the board can move."""
    origin = progress_of(moment, pawn)
    reach = furthest_reach(rules, state, moment, origin)
    possible = 0
    while counts:
        count = lowest_bit(counts)
        if (
            move_fault(rules, state, moment, pawn, origin + state[field.DISTANCE + count], reach)
            == fault.NONE
        ):
            possible |= 1 << count
        counts = without_lowest(counts)
    return possible


def legal_steps(rules: Buffer, state: Buffer, moment: int) -> int:
    """The set of steps that are legal in themselves, before any rule that looks at the whole roll."""
    if not has_counts(moment):
        return 0
    counts = spendable_counts(state, moment)
    steps = entering_steps(rules, state, moment, counts)
    if steps and rules[switch.FORCED_ENTRY]:
        return steps
    if not rules[switch.TOTAL_MOVE]:
        counts &= ~(1 << TOTAL)
    for pawn in range(PAWNS_PER_SEAT):
        origin = progress_of(moment, pawn)
        if NEST < origin < rules[HOME]:
            steps |= moving_counts(rules, state, moment, pawn, counts) << make_step(pawn, 0)
            twin = first_pawn(pawns_on(moment, origin))
            if twin != pawn:
                steps = without_repeats(rules, state, moment, steps, twin, pawn)
    if rules[switch.BONUS_ORDER] == switch.BONUS_ORDER_LAST and steps & DIE_STEPS:
        return steps & DIE_STEPS
    return steps


def without_repeats(rules: Buffer, state: Buffer, moment: int, steps: int, twin: int, pawn: int) -> int:
    """Drop the steps of ``pawn`` that are no different from those of ``twin``, on the same square.

    The two differ only while the roll goes on and one of them has left a pair that it may not make again.
    """
    alike = were_a_pair(state, pawn, twin) or not (was_paired(state, pawn) or was_paired(state, twin))
    for count in range(HOME_BONUS + 1):
        step = make_step(twin, count)
        if steps >> step & 1 and (alike or not has_counts(after_step(rules, state, moment, step))):
            steps &= ~(1 << make_step(pawn, count))
    return steps


def after_step(rules: Buffer, state: Buffer, moment: int, step: int) -> int:
    """The moment after a legal step: the count spent, the pawn moved, captures made and bonuses earned."""
    pawn, target = pawn_of(step), target_of(state, moment, step)
    taken = victims(rules, state, moment, target)
    moment = advanced(moment, pawn, target - progress_of(moment, pawn)) - COST[count_of(step)]
    if taken:
        moment |= taken << CAPTURED_SHIFT
        if rules[switch.CAPTURE_BONUS]:
            moment += count_bits(taken) * ONE_CAPTURE_BONUS
    elif target == rules[HOME] and rules[switch.HOME_BONUS]:
        # Bonuses of one size are one kind of count, or every step with them would be offered twice.
        same_size = rules[switch.HOME_BONUS] == rules[switch.CAPTURE_BONUS]
        moment += ONE_CAPTURE_BONUS if same_size else ONE_HOME_BONUS
    return moment
