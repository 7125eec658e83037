"""Which steps a walk need not try, since it has come to the same moment with two steps in the other order.

A walk tries the lowest step first. So when it has taken ``last``, and a lower step was legal before that too,
it has been through all that follows the lower one. That includes ``last``, unless the lower step barred it.
No rule is asked about that: the walk notes each step that it has ever seen barred.
"""

from fournests.kernel.checks import STEPS_IN_BOTH_ORDERS
from fournests.kernel.geometry import CHECKS, NEST
from fournests.kernel.moment import FIRST, SECOND, TOTAL
from fournests.kernel.order import DIE_STEPS
from fournests.kernel.packed import ONES, at_most, packed_progress
from fournests.kernel.steps import make_step, pawn_of, steps_within
from fournests.kernel.throw import IS_DOUBLES, LIMITS, spendable_counts
from fournests.kernel.types import Moment, RulesBuffer, StepNumber, StepSet, ThrowBuffer


def barred_steps(throw: ThrowBuffer, moment: Moment, legal: StepSet) -> StepSet:
    """The steps that are not legal, though their count is unspent and not too long for their pawn."""
    progress, counts = packed_progress(moment), spendable_counts(throw, moment)
    steps = steps_within(throw, progress, counts, throw[LIMITS]) | at_most(progress, NEST * ONES) * counts
    return with_either_die(throw, steps & ~legal)


def with_either_die(throw: ThrowBuffer, steps: StepSet) -> StepSet:
    """On doubles, a step with one die is the same as with the other."""
    pawns = (steps >> FIRST | steps >> SECOND) & ONES * throw[IS_DOUBLES]
    return steps | pawns << FIRST | pawns << SECOND


def reordered_steps(
    rules: RulesBuffer, last: StepNumber, legal_before: StepSet, barred: StepSet, has_captured: bool
) -> StepSet:
    """The steps not to try after ``last``. One pawn's two orders are alike only if neither captures."""
    if rules[CHECKS] & STEPS_IN_BOTH_ORDERS:
        return 0
    lower = (1 << (make_step(pawn_of(last), FIRST) if has_captured else last)) - 1
    return (lower & legal_before & DIE_STEPS) * ((DIE_STEPS & ~barred) >> last & 1)


def repeating_total(rules: RulesBuffer, last: StepNumber, legal: StepSet, has_captured: bool) -> StepSet:
    """The total move not to try in place of ``last``, since that pawn can go on with the other die."""
    if rules[CHECKS] & STEPS_IN_BOTH_ORDERS or has_captured:
        return 0
    return (1 << last & ONES << FIRST & legal >> SECOND) << TOTAL
