"""Why a step is not offered, found by the same checks that leave it out."""

from fournests.kernel import fault, switch
from fournests.kernel.geometry import ENTRY, FURTHEST, HOME, NEST
from fournests.kernel.moment import CAPTURE_BONUS, TOTAL, progress_of, unspent
from fournests.kernel.order import DIE_STEPS, bonuses_wait, clearing_steps, opening_steps, urgent_bonus_steps
from fournests.kernel.path import bounce_fault, furthest_reach, landing_fault
from fournests.kernel.plays import can_remain, fewest_dice_left, needs_all_four
from fournests.kernel.shortcuts import legal_steps
from fournests.kernel.steps import after_step, count_of, entering_steps, is_won, overshoot, pawn_of, target_of
from fournests.kernel.throw import (
    DICE_TO_SPARE,
    FORFEIT,
    MUST_CAPTURE,
    MUST_OPEN,
    can_enter_with,
    spendable_counts,
)
from fournests.kernel.types import (
    Fault,
    Moment,
    PositionBuffer,
    RulesBuffer,
    SearchBuffer,
    StepNumber,
    ThrowBuffer,
)


def step_fault(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    moment: Moment,
    step: StepNumber,
) -> Fault:
    """The first rule that forbids a step; NONE if it is offered, or a twin's step is offered for it."""
    if throw[FORFEIT] != fault.NONE:
        return throw[FORFEIT]
    problem = pawn_fault(rules, position, throw, moment, step)
    if problem == fault.NONE:
        problem = order_fault(rules, position, throw, moment, step)
    if problem != fault.NONE:
        return problem
    after = after_step(rules, position, throw, moment, step)
    if can_remain(rules, position, throw, search, after):
        return fault.NONE
    if (
        throw[MUST_CAPTURE]
        and fewest_dice_left(rules, position, throw, search, after) <= throw[DICE_TO_SPARE]
    ):
        return fault.SPARES_A_RIVAL
    return fault.NEEDS_ALL_FOUR if needs_all_four(rules, throw) else fault.WASTES_DICE


def pawn_fault(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, step: StepNumber
) -> Fault:
    """Why this pawn cannot take this count, whatever the other pawns could do."""
    pawn, count = pawn_of(step), count_of(step)
    origin = progress_of(moment, pawn)
    if not unspent(moment, count):
        return fault.COUNT_IS_SPENT
    if origin == rules[FURTHEST] or is_won(throw, moment):
        return fault.ALREADY_HOME
    if origin == NEST:
        if can_enter_with(throw, count):
            return landing_fault(rules, position, throw, moment, pawn, ENTRY)
        return fault.BONUS_CANNOT_ENTER if count >= CAPTURE_BONUS else fault.CANNOT_ENTER
    if count == TOTAL and not rules[switch.TOTAL_MOVE]:
        return fault.NO_TOTAL_MOVE
    target, reach = (
        target_of(rules, throw, moment, step),
        furthest_reach(rules, position, throw, moment, origin),
    )
    if overshoot(rules, throw, moment, step) > 0:
        if not rules[switch.BOUNCE]:
            return fault.OVERSHOOTS_HOME
        return (
            fault.PASSES_BLOCKADE
            if reach < rules[HOME]
            else bounce_fault(rules, position, throw, moment, pawn, target)
        )
    return (
        fault.PASSES_BLOCKADE
        if target > reach
        else landing_fault(rules, position, throw, moment, pawn, target)
    )


def order_fault(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, moment: Moment, step: StepNumber
) -> Fault:
    """Why some other step has to come before this one."""
    legal, is_bonus = legal_steps(rules, position, throw, moment), count_of(step) >= CAPTURE_BONUS
    if legal & urgent_bonus_steps(rules, throw):
        return fault.NONE if urgent_bonus_steps(rules, throw) >> step & 1 else fault.BONUS_FIRST
    if rules[switch.FORCED_ENTRY] and entering_steps(
        rules, position, throw, moment, spendable_counts(throw, moment)
    ):
        return fault.NONE if progress_of(moment, pawn_of(step)) == NEST else fault.MUST_ENTER
    if rules[switch.CLEAR_ENTRY] and legal & clearing_steps(moment):
        is_allowed = clearing_steps(moment) >> step & 1 or progress_of(moment, pawn_of(step)) == NEST
        return fault.NONE if is_allowed else fault.MUST_CLEAR
    opening = opening_steps(rules, position, throw, moment) if throw[MUST_OPEN] else 0
    if legal & opening and not opening >> step & 1:
        return fault.MUST_OPEN
    if bonuses_wait(rules) and is_bonus and legal & DIE_STEPS:
        return fault.BONUS_WAITS
    return fault.NONE
