"""The kernel's verdicts in plain words: why a step is refused, and why a count was lost."""

from typing import NamedTuple

from fournests.kernel import fault
from fournests.kernel.geometry import NEST, PAWNS_PER_SEAT, seat_of
from fournests.kernel.moment import TOTAL, progress_of, unspent
from fournests.kernel.path import furthest_reach, is_own_blockade, others_on, progress_at_throw
from fournests.kernel.position import PAIRED
from fournests.kernel.referee import step_fault
from fournests.kernel.steps import is_won, make_step, pawn_of, target_of
from fournests.kernel.throw import FORFEIT, PARTNERS, RIVALS, can_enter_with, spendable_counts
from fournests.kernel.types import CountNumber, Fault, PawnSet, StepNumber
from fournests.rules.notation.places import say_place
from fournests.rules.state.buffers import with_search
from fournests.rules.state.roll_state import KINDS, RollState, members, unspent_counts
from fournests.text import Message, Param, colour, joined

PLAIN_REASONS = {
    fault.NO_TOTAL_MOVE: "reason.no_total_move",
    fault.ALREADY_HOME: "reason.already_home",
    fault.BONUS_CANNOT_ENTER: "reason.bonus_cannot_enter",
    fault.BOUNCES_TOO_FAR: "reason.bounces_too_far",
    fault.BONUS_FIRST: "reason.bonus_first",
    fault.BONUS_WAITS: "reason.bonus_waits",
    fault.WASTES_DICE: "reason.wastes_dice",
    fault.JUMPS_OWN: "reason.jumps_own",
    fault.MUST_CLEAR: "reason.must_clear",
    fault.SPARES_A_RIVAL: "reason.must_capture",
    fault.NEEDS_ALL_FOUR: "reason.needs_all_four",
}
BY_ENTRY_FACE = {fault.CANNOT_ENTER: "reason.needs_a_five", fault.MUST_ENTER: "reason.must_enter"}
BY_DICE = {
    fault.THIRD_DOUBLES: {1: "reason.third_six", 2: "reason.third_doubles"},
    fault.MUST_OPEN: {1: "reason.six_must_open", 2: "reason.doubles_must_open"},
}


class LostCount(NamedTuple):
    """A count that could not be spent, and why."""

    value: int
    kind: str
    reason: Message


def plain_reason(roll: RollState, problem: Fault) -> Message:
    """The words for a fault that names no pawn and no square."""
    rules = roll._rules
    if problem in BY_ENTRY_FACE:
        face = Message(f"face.{rules.entry_face}")
        if rules.also_enters == "nothing":
            return Message(BY_ENTRY_FACE[problem], face=face)
        if problem == fault.MUST_ENTER:
            return Message("reason.must_enter_now")
        return Message(f"reason.needs_or_{rules.also_enters}", face=face)
    return Message(BY_DICE[problem][rules.dice] if problem in BY_DICE else PLAIN_REASONS[problem])


def why_not(roll: RollState, step: StepNumber) -> Message | None:
    """Why the kernel's numbered step, of an unspent count, is forbidden; None if it is allowed."""
    (rules, position, throw), moment = roll._buffers, roll._moment
    problem = with_search(step_fault, rules, position, throw, moment, step)
    origin, target = progress_of(moment, pawn_of(step)), target_of(rules, throw, moment, step)
    match problem:
        case fault.NONE:
            return None
        case fault.OVERSHOOTS_HOME:
            return overshooting(roll, origin)
        case fault.LANDS_ON_OWN:
            return Message("reason.lands_on_own", place=place(roll, target))
        case fault.PASSES_BLOCKADE:
            blockade = furthest_reach(rules, position, throw, moment, origin)
            if blockade == roll._rules.board.home:  # it is met on the way back from there
                blockade = furthest_reach(rules, position, throw, moment, target)
            return Message(
                "reason.passes_blockade", colour=_blockader(roll, blockade), place=place(roll, blockade)
            )
        case fault.LANDS_ON_BLOCKADE:
            return Message(
                "reason.lands_on_blockade", colour=_blockader(roll, target), place=place(roll, target)
            )
        case fault.CARRIES_BLOCKADE:
            return Message(
                "reason.carries_blockade", start=place(roll, progress_at_throw(throw, pawn_of(step)))
            )
        case fault.SAFETY_IS_TAKEN:
            holder = _owner(roll, others_on(rules, position, throw, moment, target))
            return Message("reason.safety_is_taken", colour=holder, place=place(roll, target))
        case fault.SQUARE_IS_FULL:
            return Message("reason.square_is_full", place=place(roll, target))
    return plain_reason(roll, problem)


def overshooting(roll: RollState, origin: int) -> Message:
    """Why the pawn here cannot take a count that is too large."""
    board = roll._rules.board
    if board.has_goal:
        return Message("reason.overshoots_goal", place=place(roll, origin))
    return Message("reason.overshoots_home", place=place(roll, origin), needed=board.home - origin)


def why_forfeited(roll: RollState) -> Message | None:
    """Why none of this roll may be played, if a rule voids it whole."""
    throw = roll._throw
    if throw[FORFEIT] == fault.NONE:
        return None
    reason = plain_reason(roll, throw[FORFEIT])
    for pawn in range(PAWNS_PER_SEAT):
        if (start := progress_at_throw(throw, pawn)) != progress_of(roll._moment, pawn):
            return joined("sentence", [reason, Message("reason.leader_goes_back", place=place(roll, start))])
    return reason


def why_stuck(roll: RollState, origin: int) -> Message | None:
    """Why the mover's pawn at this progress has no step now; None if it has one, or there is no such pawn."""
    throw, moment = roll._throw, roll._moment
    pawns = [pawn for pawn in range(PAWNS_PER_SEAT) if progress_of(moment, pawn) == origin]
    if not pawns or any(step.origin == origin for step in roll.steps()):
        return None
    counts = list(members(spendable_counts(throw, moment)))
    entering = [count for count in counts if origin == NEST and can_enter_with(throw, count)]
    tries = [make_step(pawns[0], count) for count in entering or counts if entering or count != TOTAL]
    found = dict.fromkeys(reason for step in tries if (reason := why_not(roll, step)))
    return why_forfeited(roll) or joined("sentence", found or [Message("reason.roll_is_over")])


def lost_counts(roll: RollState) -> tuple[LostCount, ...]:
    """The counts left over from a roll that has no step left."""
    if is_won(roll._throw, roll._moment):
        return ()
    left = unspent_counts(roll._throw, roll._moment)
    return tuple(LostCount(*count, why_forfeited(roll) or _why_lost(roll, number)) for number, count in left)


def place(roll: RollState, progress: int) -> Param:
    """A point on the mover's path, for a message."""
    return say_place(roll._rules.board, roll.mover, progress)


def seat_colour(roll: RollState, seat: int) -> Message:
    """A seat's colour, for a message."""
    return colour(roll._rules.board.colours[seat])


def _why_lost(roll: RollState, count: CountNumber) -> Message:
    """What stops each pawn from taking the count. Waiting pawns are named only if they have a part in it."""
    throw, moment = roll._throw, roll._moment
    progress = {pawn: progress_of(moment, pawn) for pawn in range(PAWNS_PER_SEAT)}
    racing = sorted(progress, key=progress.__getitem__)[
        : roll._rules.board.count_racing([*progress.values()])
    ]
    tries = [make_step(pawn, count) for pawn in racing if progress[pawn] != NEST]
    if racing and progress[racing[0]] == NEST:
        as_total = KINDS[count] == "die" and unspent(moment, TOTAL) and can_enter_with(throw, TOTAL)
        if as_total or can_enter_with(throw, count) or not tries:
            tries.insert(0, make_step(racing[0], TOTAL if as_total else count))
    found = dict.fromkeys(reason for step in tries if (reason := why_not(roll, step)))
    if not found:
        return Message("reason.all_home", colour=seat_colour(roll, roll.mover))
    too_near = [reason for reason in found if reason.key == "reason.overshoots_home"]
    if len(too_near) > 1:
        found = {reason: None for reason in found if reason not in too_near}
        found[Message("reason.several_overshoot", place=dict(too_near[0].params)["place"])] = None
    if roll._rules.last_resort and any(_is_stopped_by_rivals(roll, step) for step in tries):
        found[Message("reason.not_last_resort")] = None
    return joined("sentence", found)


def _is_stopped_by_rivals(roll: RollState, step: StepNumber) -> bool:
    (rules, position, throw), moment = roll._buffers, roll._moment
    if with_search(step_fault, rules, position, throw, moment, step) != fault.PASSES_BLOCKADE:
        return False
    blockade = furthest_reach(rules, position, throw, moment, progress_of(moment, pawn_of(step)))
    return blockade != roll._rules.board.home and not is_own_blockade(
        rules, position, throw, moment, blockade
    )


def _blockader(roll: RollState, progress: int) -> Message:
    (rules, position, throw), moment = roll._buffers, roll._moment
    others = others_on(rules, position, throw, moment, progress)
    if rivals := others & throw[RIVALS] & position[PAIRED]:
        return _owner(roll, rivals)
    partners = others & throw[PARTNERS]
    return _owner(roll, partners) if partners.bit_count() > 1 else seat_colour(roll, roll.mover)


def _owner(roll: RollState, pawns: PawnSet) -> Message:
    return seat_colour(roll, seat_of(next(members(pawns))))
