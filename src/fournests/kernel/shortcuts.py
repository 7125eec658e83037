"""Quicker ways to answers that `steps.find_steps` and a walk through the roll would give as well."""

from fournests.kernel.bits import lowest_bit
from fournests.kernel.moment import dice_left, has_counts
from fournests.kernel.steps import after_step, find_steps
from fournests.kernel.throw import FIRST_MOMENT, FIRST_STEPS
from fournests.kernel.types import Moment, PositionBuffer, RulesBuffer, StepSet, ThrowBuffer

NO_MOMENT = -1


def cache_first_steps(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment
) -> StepSet:
    """Find the legal steps of a roll's first moment, and keep them: most rolls ask more than once."""
    steps = find_steps(rules, position, throw, moment)
    throw[FIRST_MOMENT], throw[FIRST_STEPS] = moment, steps
    return steps


def legal_steps(rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment) -> StepSet:
    """As `find_steps`, but with no work in the roll's first moment, or once every count is spent."""
    if moment == throw[FIRST_MOMENT]:
        return throw[FIRST_STEPS]
    return find_steps(rules, position, throw, moment) if has_counts(moment) else 0


def first_play_spends_enough(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, dice_to_spare: int
) -> bool:
    """Whether taking the first legal step each time spends enough dice. It mostly does, and saves a walk."""
    while dice_left(moment) > dice_to_spare:
        steps = legal_steps(rules, position, throw, moment)
        if not steps:
            return False
        moment = after_step(rules, position, throw, moment, lowest_bit(steps))
    return True
