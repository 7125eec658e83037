"""Single steps: which are legal, and what one does.

A step is a pawn and the count that it spends, as the number ``pawn * 8 + count``. A set of steps is a mask.
"""

from fournests.kernel import fault, field, switch
from fournests.kernel.bits import Buffer, count_bits, lowest_bit, without_lowest
from fournests.kernel.counts import counts_within, distance_of, spendable_counts
from fournests.kernel.geometry import ENTRY, HOME, NEST, PAWNS_PER_SEAT
from fournests.kernel.moment import (
    ALL_PAWNS,
    CAPTURE_BONUSES,
    CAPTURED_SHIFT,
    HOME_BONUSES,
    ONE_CAPTURE_BONUS,
    ONE_HOME_BONUS,
    TOTAL,
    advanced,
    cost,
    each_progress,
    first_pawn,
    has_counts,
    has_pair,
    pawns_on,
    progress_of,
    with_bonuses,
    with_last_moved,
)
from fournests.kernel.order import FOR_EACH_PAWN, STEPS_PER_PAWN, bonus_is_due, due_steps
from fournests.kernel.path import (
    bounce_fault,
    furthest_reach,
    landing_fault,
    own_blockade_ahead,
    own_side_stops,
    victims,
    wall_ahead,
    was_paired,
    were_a_pair,
)

ONE_PAWNS_STEPS = (1 << STEPS_PER_PAWN) - 1


def make_step(pawn: int, count: int) -> int:
    return pawn * STEPS_PER_PAWN + count


def pawn_of(step: int) -> int:
    return step // STEPS_PER_PAWN


def count_of(step: int) -> int:
    return step % STEPS_PER_PAWN


def overshoot(rules: Buffer, state: Buffer, moment: int, step: int) -> int:
    """By how many squares a step of a pawn on the board would pass home; 0 or less if it would not."""
    return progress_of(moment, pawn_of(step)) + distance_of(state, count_of(step)) - rules[HOME]


def target_of(rules: Buffer, state: Buffer, moment: int, step: int) -> int:
    """Where a step ends. What it has too much for home, it comes back."""
    if progress_of(moment, pawn_of(step)) == NEST:
        return ENTRY
    return rules[HOME] - abs(overshoot(rules, state, moment, step))


def is_won(state: Buffer, moment: int) -> bool:
    return moment & ALL_PAWNS == state[field.WINNING_PAWNS]


def entering_steps(rules: Buffer, state: Buffer, moment: int, counts: int) -> int:
    """The legal step out of the nest, as a set. Waiting pawns are all alike, so the first stands for all."""
    counts &= state[field.ENTERING]
    waiting = pawns_on(moment, NEST) if counts else 0
    if waiting and landing_fault(rules, state, moment, first_pawn(waiting), ENTRY) == fault.NONE:
        return counts << make_step(first_pawn(waiting), 0)
    return 0


def steps_within_reach(rules: Buffer, state: Buffer, moment: int, own_blockades_stop: bool) -> int:
    """Each pawn on the board with each count that stops short of a blockade in its way, or at most home."""
    steps, home = 0, rules[HOME]
    for pawn, origin in enumerate(each_progress(moment)):
        if NEST < origin < home:
            reach = wall_ahead(rules, state, origin) if state[field.HAS_WALLS] else home
            if own_blockades_stop:
                reach = own_blockade_ahead(rules, state, moment, origin, reach)
            steps |= counts_within(state, reach - origin - (reach != home)) << pawn * STEPS_PER_PAWN
    return steps


def without_bad_landings(rules: Buffer, state: Buffer, moment: int, steps: int) -> int:
    unchecked, own = steps, each_progress(moment)
    while unchecked:
        step = lowest_bit(unchecked)
        pawn, count = divmod(step, STEPS_PER_PAWN)
        target = progress_of(moment, pawn) + distance_of(state, count)
        in_doubt = state[field.OTHERS_MATTER] or target in own
        if in_doubt and landing_fault(rules, state, moment, pawn, target) != fault.NONE:
            steps &= ~(1 << step)
        unchecked = without_lowest(unchecked)
    return steps


def bouncing_steps(rules: Buffer, state: Buffer, moment: int, counts: int) -> int:
    """The steps with these counts that turn at home and come back."""
    steps, home = 0, rules[HOME]
    for pawn, origin in enumerate(each_progress(moment)):
        too_long = counts & ~counts_within(state, home - origin) if NEST < origin < home else 0
        unchecked = too_long if too_long and furthest_reach(rules, state, moment, origin) == home else 0
        while unchecked:
            step = make_step(pawn, lowest_bit(unchecked))
            if bounce_fault(rules, state, moment, pawn, target_of(rules, state, moment, step)) == fault.NONE:
                steps |= 1 << step
            unchecked = without_lowest(unchecked)
    return steps


def legal_steps(rules: Buffer, state: Buffer, moment: int) -> int:
    """The set of steps that are legal in themselves, before any rule that looks at the whole roll."""
    if moment == state[field.FIRST_MOMENT]:
        return state[field.FIRST_STEPS]
    return find_steps(rules, state, moment) if has_counts(moment) else 0


def find_steps(rules: Buffer, state: Buffer, moment: int) -> int:
    """Work out the `legal_steps`."""
    counts = spendable_counts(state, moment)
    entering = entering_steps(rules, state, moment, counts)
    if entering and rules[switch.FORCED_ENTRY] and not bonus_is_due(rules, moment):
        return entering
    if not rules[switch.TOTAL_MOVE]:
        counts &= ~(1 << TOTAL)
    has_moved = moment & ALL_PAWNS != state[field.AT_THROW]
    paired = has_pair(moment, rules[HOME]) if has_moved else state[field.HAD_PAIR] != 0
    own_blockades_stop = own_side_stops(rules) and (paired or state[field.PARTNERS] != 0)
    steps = steps_within_reach(rules, state, moment, own_blockades_stop) & counts * FOR_EACH_PAWN
    if paired or state[field.HAD_PAIR] or state[field.OTHERS_MATTER]:
        steps = without_bad_landings(rules, state, moment, steps)
    if rules[switch.BOUNCE]:
        steps |= bouncing_steps(rules, state, moment, counts)
    steps |= entering
    if rules[switch.BONUS_ORDER] | state[field.MUST_OPEN]:
        steps = due_steps(rules, state, moment, steps, entering)
    return without_twins(rules, state, moment, steps) if paired else steps


def without_twins(rules: Buffer, state: Buffer, moment: int, steps: int) -> int:
    progress = each_progress(moment)
    for pawn in range(1, PAWNS_PER_SEAT):
        for twin in range(pawn):
            if progress[twin] == progress[pawn] and NEST < progress[pawn] < rules[HOME]:
                steps = without_repeats(rules, state, moment, steps, twin, pawn)
    return steps


def without_repeats(rules: Buffer, state: Buffer, moment: int, steps: int, twin: int, pawn: int) -> int:
    """Drop the steps of ``pawn`` that are no different from those of ``twin``, on the same square.

    The two differ only while the roll goes on and one of them has left a pair that it may not make again.
    """
    alike = were_a_pair(state, pawn, twin) or not (was_paired(state, pawn) or was_paired(state, twin))
    repeated = steps >> make_step(twin, 0) & ONE_PAWNS_STEPS
    unchecked = 0 if alike else repeated
    while unchecked:
        count = lowest_bit(unchecked)
        if has_counts(after_step(rules, state, moment, make_step(twin, count))):
            repeated &= ~(1 << count)
        unchecked = without_lowest(unchecked)
    return steps & ~(repeated << make_step(pawn, 0))


def after_step(rules: Buffer, state: Buffer, moment: int, step: int) -> int:
    """The moment after a legal step: the count spent, the pawn moved, captures made and bonuses earned."""
    pawn, count = divmod(step, STEPS_PER_PAWN)
    origin = progress_of(moment, pawn)
    target = ENTRY if origin == NEST else origin + distance_of(state, count)
    if target > rules[HOME]:
        target = 2 * rules[HOME] - target
    taken = victims(rules, state, moment, target)
    moment = advanced(moment, pawn, target - origin) - cost(count)
    if taken:
        moment |= taken << CAPTURED_SHIFT
        if rules[switch.CAPTURE_BONUS]:
            moment = with_bonuses(moment, CAPTURE_BONUSES, ONE_CAPTURE_BONUS, count_bits(taken))
    elif rules[switch.HOME_BONUS] and target == rules[HOME]:
        # Bonuses of one size are one kind of count, or every step with them would be offered twice.
        if rules[switch.HOME_BONUS] == rules[switch.CAPTURE_BONUS]:
            moment = with_bonuses(moment, CAPTURE_BONUSES, ONE_CAPTURE_BONUS, 1)
        else:
            moment = with_bonuses(moment, HOME_BONUSES, ONE_HOME_BONUS, 1)
    return with_last_moved(moment, pawn) if state[field.PUNISHABLE] else moment
