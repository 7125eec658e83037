"""Single steps: which are legal, and what one does."""

from fournests.kernel import fault, switch
from fournests.kernel.bits import count_bits, lowest_bit, without_lowest
from fournests.kernel.checks import (
    LANDING_ANYWHERE,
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
    COSTS,
    HOME_BONUSES,
    ONE_CAPTURE_BONUS,
    ONE_FIRST,
    ONE_HOME_BONUS,
    TOTAL,
    advanced,
    each_progress,
    first_pawn,
    has_counts,
    pawns_on,
    progress_of,
    with_bonuses,
    with_last_moved,
)
from fournests.kernel.order import STEPS_PER_PAWN, due_steps
from fournests.kernel.packed import (
    BELOW_TOPS,
    BYTE,
    ONES,
    among_others,
    at_most,
    on_the_way,
    packed_progress,
)
from fournests.kernel.path import (
    bounce_fault,
    landing_fault,
    victims,
    was_paired,
    were_a_pair,
    within_own_blockades,
)
from fournests.kernel.position import OCCUPANTS
from fournests.kernel.throw import (
    ENTERING,
    LIMITS,
    OTHERS,
    PATH,
    WIN_MASK,
    WIN_OFFSET,
    WINNING_PAWNS,
    distance_of,
    punishable_below,
    spendable_counts,
)
from fournests.kernel.types import (
    CheckSet,
    CountNumber,
    CountSet,
    Moment,
    Packed,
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
    progress = packed_progress(moment)
    checks = checks_for_moment(rules, throw, progress)
    limits = throw[LIMITS] if allows_pairs(rules) else rules[FURTHEST] * ONES
    if checks & OWN_BLOCKADES:
        limits = within_own_blockades(rules, position, throw, moment, progress, limits)
    steps, doubtful = moving_steps(rules, position, throw, progress, counts, limits, checks)
    if doubtful:
        steps &= ~bad_landings(rules, position, throw, moment, doubtful)
    if rules[switch.BOUNCE]:
        steps |= bouncing_steps(rules, position, throw, moment, counts, limits)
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


def steps_within(throw: ThrowBuffer, progress: Packed, counts: CountSet, limits: Packed) -> StepSet:
    """Each pawn on the board with each of these counts that takes it no further than its limit."""
    steps, on_board = 0, at_most(ENTRY * ONES, progress)
    while counts:
        count = lowest_bit(counts)
        steps |= (on_board & at_most(progress + distance_of(throw, count) * ONES, limits)) << count
        counts = without_lowest(counts)
    return steps


def moving_steps(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    progress: Packed,
    counts: CountSet,
    limits: Packed,
    checks: CheckSet,
) -> tuple[StepSet, StepSet]:
    """`steps_within`, and those of them whose landing has to be checked. One pass for both saves time."""
    steps, doubtful, on_board = 0, 0, at_most(ENTRY * ONES, progress)
    while counts:
        count = lowest_bit(counts)
        targets = progress + distance_of(throw, count) * ONES
        steps |= (on_board & at_most(targets, limits)) << count
        if checks & LANDINGS:
            doubtful |= doubtful_landings(rules, position, throw, progress, targets, checks) << count
        counts = without_lowest(counts)
    return steps, steps & doubtful


def bad_landings(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, steps: StepSet
) -> StepSet:
    """Those that end where their pawn may not stop."""
    bad = 0
    while steps:
        step = lowest_bit(steps)
        pawn, count = divmod(step, STEPS_PER_PAWN)
        target = progress_of(moment, pawn) + distance_of(throw, count)
        if landing_fault(rules, position, throw, moment, pawn, target) != fault.NONE:
            bad |= 1 << step
        steps = without_lowest(steps)
    return bad


def doubtful_landings(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    progress: Packed,
    targets: Packed,
    checks: CheckSet,
) -> Packed:
    """Whether a pawn would land on one of the mover's; or, as the checks call for, on any pawn or at all."""
    if checks & LANDING_ANYWHERE:
        return ONES
    targets &= BELOW_TOPS  # only those beyond home change
    found = among_others(targets, progress)
    if checks & LANDING_ON_OTHERS:
        for byte in (0, 8, 16, 24):
            square = rules[throw[PATH] + (targets >> byte & BYTE)]
            found |= (position[OCCUPANTS + square] & throw[OTHERS] != 0) << byte
    return found


def bouncing_steps(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    moment: Moment,
    counts: CountSet,
    limits: Packed,
) -> StepSet:
    """The steps with these counts that turn at home and come back."""
    progress, home = packed_progress(moment), rules[HOME] * ONES
    with_clear_way = on_the_way(progress, rules[HOME]) & at_most(home, limits)
    steps = unchecked = with_clear_way * counts & ~steps_within(throw, progress, counts, home)
    while unchecked:
        step = lowest_bit(unchecked)
        target = target_of(rules, throw, moment, step)
        if bounce_fault(rules, position, throw, moment, pawn_of(step), target) != fault.NONE:
            steps &= ~(1 << step)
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
    if rules[switch.BOUNCE] and target > rules[HOME]:
        target = 2 * rules[HOME] - target
    taken = victims(rules, position, throw, moment, target)
    moment = advanced(moment, pawn, target - origin) - COSTS[count] * ONE_FIRST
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
    return with_last_moved(moment, pawn) if punishable_below(rules, throw) else moment
