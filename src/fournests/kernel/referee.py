"""Why a step is not offered, found by the same checks that leave it out."""

from fournests.kernel import fault, field, switch
from fournests.kernel.bits import Buffer
from fournests.kernel.counts import can_enter_with, spendable_counts
from fournests.kernel.geometry import ENTRY, HOME, NEST
from fournests.kernel.moment import CAPTURE_BONUS, TOTAL, progress_of, unspent
from fournests.kernel.path import furthest_reach, landing_fault
from fournests.kernel.plays import can_spend_enough, needs_all_four
from fournests.kernel.steps import (
    DIE_STEPS,
    after_step,
    count_of,
    entering_steps,
    legal_steps,
    pawn_of,
    target_of,
)


def step_fault(rules: Buffer, state: Buffer, search: Buffer, moment: int, step: int) -> int:
    """The first rule that forbids a step; NONE if it is offered, or a twin's step is offered for it."""
    if state[field.FORFEIT] != fault.NONE:
        return state[field.FORFEIT]
    problem = pawn_fault(rules, state, moment, step)
    if problem == fault.NONE:
        problem = order_fault(rules, state, moment, step)
    if problem != fault.NONE or can_spend_enough(
        rules, state, search, after_step(rules, state, moment, step)
    ):
        return problem
    return fault.NEEDS_ALL_FOUR if needs_all_four(rules, state) else fault.WASTES_DICE


def pawn_fault(rules: Buffer, state: Buffer, moment: int, step: int) -> int:
    """Why this pawn cannot take this count, whatever the other pawns could do."""
    pawn, count = pawn_of(step), count_of(step)
    origin = progress_of(moment, pawn)
    if not unspent(moment, count):
        return fault.COUNT_IS_SPENT
    if origin == rules[HOME]:
        return fault.ALREADY_HOME
    if origin == NEST:
        if can_enter_with(state, count):
            return landing_fault(rules, state, moment, pawn, ENTRY)
        return fault.BONUS_CANNOT_ENTER if count >= CAPTURE_BONUS else fault.NEEDS_A_FIVE
    if count == TOTAL and not rules[switch.TOTAL_MOVE]:
        return fault.NO_TOTAL_MOVE
    target = target_of(state, moment, step)
    if target > furthest_reach(rules, state, moment, origin):
        return fault.OVERSHOOTS_HOME if target > rules[HOME] else fault.PASSES_BLOCKADE
    return landing_fault(rules, state, moment, pawn, target)


def order_fault(rules: Buffer, state: Buffer, moment: int, step: int) -> int:
    """Why some other step has to come before this one."""
    must_enter = rules[switch.FORCED_ENTRY] and entering_steps(
        rules, state, moment, spendable_counts(state, moment)
    )
    if must_enter and progress_of(moment, pawn_of(step)) != NEST:
        return fault.MUST_ENTER
    bonuses_last = rules[switch.BONUS_ORDER] == switch.BONUS_ORDER_LAST
    if bonuses_last and count_of(step) >= CAPTURE_BONUS and legal_steps(rules, state, moment) & DIE_STEPS:
        return fault.BONUS_WAITS
    return fault.NONE
