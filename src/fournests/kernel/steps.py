"""Single steps: which are legal, and what one does."""

from fournests.kernel import fault, switch
from fournests.kernel.bits import count_bits, lowest_bit, without_lowest
from fournests.kernel.checks import (
    LANDING_ON_OTHERS,
    LANDINGS,
    ORDER,
    OWN_BLOCKADES,
    TWINS,
    checks_for_moment,
    entering_comes_first,
)
from fournests.kernel.geometry import COUNTS, ENTRY, FURTHEST, HOME, NEST, PAWNS_PER_SEAT, allows_pairs
from fournests.kernel.moment import (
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
    pawns_on,
    progress_of,
    with_bonuses,
    with_last_moved,
)
from fournests.kernel.order import FOR_EACH_PAWN, STEPS_PER_PAWN, due_steps
from fournests.kernel.path import (
    bounce_fault,
    furthest_reach,
    landing_fault,
    own_blockade_ahead,
    own_side_stops,
    victims,
    was_paired,
    were_a_pair,
)
from fournests.kernel.position import OCCUPANTS
from fournests.kernel.throw import (
    BLOCKADERS,
    ENTERING,
    OTHERS,
    PATH,
    PUNISHABLE,
    WIN_MASK,
    WIN_OFFSET,
    WINNING_PAWNS,
    counts_within,
    distance_of,
    fixed_blockade_ahead,
    spendable_counts,
)
from fournests.kernel.types import (
    CheckSet,
    CountNumber,
    CountSet,
    Moment,
    PositionBuffer,
    RulesBuffer,
    StepNumber,
    StepSet,
    ThrowBuffer,
)

ONE_PAWNS_STEPS = (1 << STEPS_PER_PAWN) - 1


def make_step(pawn: int, count: CountNumber) -> StepNumber:
    return pawn * STEPS_PER_PAWN + count


def pawn_of(step: StepNumber) -> int:
    return step // STEPS_PER_PAWN


def count_of(step: StepNumber) -> CountNumber:
    return step % STEPS_PER_PAWN


def counts_in(steps: StepSet) -> CountSet:
    """The counts that any of these steps spends."""
    two_pawns = steps | steps >> 2 * STEPS_PER_PAWN
    return (two_pawns | two_pawns >> STEPS_PER_PAWN) & ONE_PAWNS_STEPS


def overshoot(rules: RulesBuffer, throw: ThrowBuffer, moment: Moment, step: StepNumber) -> int:
    """By how many squares a step of a pawn on the board would pass home; 0 or less if it would not."""
    return progress_of(moment, pawn_of(step)) + distance_of(throw, count_of(step)) - rules[FURTHEST]


def target_of(rules: RulesBuffer, throw: ThrowBuffer, moment: Moment, step: StepNumber) -> int:
    """Where a step ends. What it has too much for home, it comes back."""
    if progress_of(moment, pawn_of(step)) == NEST:
        return ENTRY
    return rules[FURTHEST] - abs(overshoot(rules, throw, moment, step))


def is_won(throw: ThrowBuffer, moment: Moment) -> bool:
    """All four at once: on home exactly, or with an offset that carries any goal square into the top bit."""
    return moment + throw[WIN_OFFSET] & throw[WIN_MASK] == throw[WINNING_PAWNS]


def find_steps(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment) -> StepSet:
    """The steps that are legal in themselves, before any rule that looks at the whole roll."""
    counts = spendable_counts(throw, moment) & rules[COUNTS]
    entering = entering_steps(rules, position, throw, moment, counts)
    if entering and entering_comes_first(rules, moment):
        return entering
    if not rules[switch.TOTAL_MOVE]:
        counts &= ~(1 << TOTAL)
    checks = checks_for_moment(rules, throw, moment)
    steps = steps_within_reach(rules, position, throw, moment, checks) & counts * FOR_EACH_PAWN
    if checks & LANDINGS:
        steps = without_bad_landings(rules, position, throw, moment, steps, checks)
    if rules[switch.BOUNCE]:
        steps |= bouncing_steps(rules, position, throw, moment, counts)
    steps |= entering
    if checks & ORDER:
        steps = 0 if is_won(throw, moment) else due_steps(rules, position, throw, moment, steps, entering)
    if checks & TWINS:
        steps = without_twins(rules, position, throw, moment, steps)
    return steps


def entering_steps(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, counts: CountSet
) -> StepSet:
    """The legal step out of the nest, as a set. Waiting pawns are all alike, so the first stands for all."""
    counts &= throw[ENTERING]
    waiting = pawns_on(moment, NEST) if counts else 0
    if waiting and landing_fault(rules, position, throw, moment, first_pawn(waiting), ENTRY) == fault.NONE:
        return counts << make_step(first_pawn(waiting), 0)
    return 0


def steps_within_reach(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, checks: CheckSet
) -> StepSet:
    """Each pawn on the board with each count that stops short of a blockade in its way, or at most home."""
    steps, home = 0, rules[HOME]
    own_blockades_stop = checks & OWN_BLOCKADES != 0 and own_side_stops(rules)
    may_be_stopped = throw[BLOCKADERS] != 0 and allows_pairs(rules)
    for pawn, origin in enumerate(each_progress(moment)):
        if NEST < origin < home:
            reach = fixed_blockade_ahead(rules, throw, origin) if may_be_stopped else home
            if own_blockades_stop:
                reach = own_blockade_ahead(rules, position, throw, moment, origin, reach)
            counts = counts_within(throw, reach - origin - (reach != rules[FURTHEST]))
            steps |= counts << pawn * STEPS_PER_PAWN
    return steps


def without_bad_landings(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    moment: Moment,
    steps: StepSet,
    checks: CheckSet,
) -> StepSet:
    unchecked = (
        steps if rules[switch.NO_JUMPING] else steps_onto_pawns(rules, position, throw, moment, steps, checks)
    )
    while unchecked:
        step = lowest_bit(unchecked)
        pawn, count = divmod(step, STEPS_PER_PAWN)
        target = progress_of(moment, pawn) + distance_of(throw, count)
        if landing_fault(rules, position, throw, moment, pawn, target) != fault.NONE:
            steps &= ~(1 << step)
        unchecked = without_lowest(unchecked)
    return steps


def steps_onto_pawns(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    moment: Moment,
    steps: StepSet,
    checks: CheckSet,
) -> StepSet:
    """Those that end where a pawn stands: one of the mover's, or if the checks call for it any."""
    found, counts, own = 0, counts_in(steps) & rules[COUNTS], each_progress(moment)
    a, b, c, d = own
    while counts:
        count = lowest_bit(counts)
        distance = distance_of(throw, count)
        for pawn, origin in enumerate(own):
            target = origin + distance
            is_taken = (target == a) | (target == b) | (target == c) | (target == d)
            if checks & LANDING_ON_OTHERS:
                square = rules[throw[PATH] + min(target, rules[HOME])]
                is_taken |= position[OCCUPANTS + square] & throw[OTHERS] != 0
            found |= is_taken << pawn * STEPS_PER_PAWN + count
        counts = without_lowest(counts)
    return found & steps


def bouncing_steps(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, counts: CountSet
) -> StepSet:
    """The steps with these counts that turn at home and come back."""
    steps, home = 0, rules[HOME]
    for pawn, origin in enumerate(each_progress(moment)):
        too_long = counts & ~counts_within(throw, home - origin) if NEST < origin < home else 0
        unchecked = (
            too_long if too_long and furthest_reach(rules, position, throw, moment, origin) == home else 0
        )
        while unchecked:
            step = make_step(pawn, lowest_bit(unchecked))
            if (
                bounce_fault(rules, position, throw, moment, pawn, target_of(rules, throw, moment, step))
                == fault.NONE
            ):
                steps |= 1 << step
            unchecked = without_lowest(unchecked)
    return steps


def without_twins(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, steps: StepSet
) -> StepSet:
    progress = each_progress(moment)
    for pawn in range(1, PAWNS_PER_SEAT):
        for twin in range(pawn):
            if progress[twin] == progress[pawn] and NEST < progress[pawn] < rules[HOME]:
                steps = without_repeats(rules, position, throw, moment, steps, twin, pawn)
    return steps


def without_repeats(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    moment: Moment,
    steps: StepSet,
    twin: int,
    pawn: int,
) -> StepSet:
    """Drop the steps of ``pawn`` that are no different from those of ``twin``, on the same square.

    The two differ only while the roll goes on and one of them has left a pair that it may not make again.
    """
    alike = were_a_pair(throw, pawn, twin) or not (was_paired(throw, pawn) or was_paired(throw, twin))
    repeated = steps >> make_step(twin, 0) & ONE_PAWNS_STEPS
    unchecked = 0 if alike else repeated
    while unchecked:
        count = lowest_bit(unchecked)
        if has_counts(after_step(rules, position, throw, moment, make_step(twin, count))):
            repeated &= ~(1 << count)
        unchecked = without_lowest(unchecked)
    return steps & ~(repeated << make_step(pawn, 0))


def after_step(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, step: StepNumber
) -> Moment:
    """The moment after a legal step: the count spent, the pawn moved, captures made and bonuses earned."""
    pawn, count = divmod(step, STEPS_PER_PAWN)
    origin = progress_of(moment, pawn)
    target = ENTRY if origin == NEST else origin + distance_of(throw, count)
    if target > rules[HOME]:
        target = 2 * rules[HOME] - target
    taken = victims(rules, position, throw, moment, target)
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
    return with_last_moved(moment, pawn) if throw[PUNISHABLE] else moment
