"""Actions: steps, numbered so that neither the kernel's pawn numbers nor the order of the dice shows.

An action is ``rank * COUNTS + count``. The counts are the kernel's, with the lower die as FIRST.
"""

from fournests.kernel.bits import count_bits, if_several
from fournests.kernel.geometry import HOME, NEST, PAWNS_PER_SEAT
from fournests.kernel.moment import FIRST, SECOND, each_progress, pawns_on, progress_of
from fournests.kernel.path import progress_at_throw
from fournests.kernel.steps import count_of, make_step, pawn_of
from fournests.kernel.throw import AT_THROW, distance_of
from fournests.kernel.types import CountNumber, Moment, RulesBuffer, StepNumber, StepSet, ThrowBuffer

COUNTS = 6
ACTIONS = PAWNS_PER_SEAT * COUNTS


def action_of(
    rules: RulesBuffer, throw: ThrowBuffer, moment: Moment, offered: StepSet, step: StepNumber
) -> int:
    """The action for one of a set of offered steps.

    Pawns on one square share the lower rank, unless the rules offer the step to each as a choice of its own.
    """
    pawn, count = pawn_of(step), count_of(step)
    a, b, c, d = each_progress(moment)
    origin = progress_of(moment, pawn)
    rank = (a < origin) + (b < origin) + (c < origin) + (d < origin)
    if origin != NEST and if_several(pawns_on(moment, origin)):
        for twin in range(PAWNS_PER_SEAT):
            if progress_of(moment, twin) == origin and offered >> make_step(twin, count) & 1:
                rank += paired_at(rules, throw, twin) < paired_at(rules, throw, pawn)
    return rank * COUNTS + by_size(throw, count)


def by_size(throw: ThrowBuffer, count: CountNumber) -> int:
    """A count as actions number it. Both dice of doubles, and a single die, are the lower one."""
    first, second = distance_of(throw, FIRST), distance_of(throw, SECOND)
    is_higher = (count == FIRST) & (first > second) & (second > 0) | (count == SECOND) & (second > first)
    return count * (count > SECOND) + SECOND * is_higher


def paired_at(rules: RulesBuffer, throw: ThrowBuffer, pawn: int) -> int:
    """Where one of the mover's pawns stood at the throw, if in a pair that may not form again; else 0."""
    start = progress_at_throw(throw, pawn)
    return start * ((count_bits(pawns_on(throw[AT_THROW], start)) > 1) & (start != rules[HOME]))
