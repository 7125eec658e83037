"""Matching what somebody tried to play with an offered step, or with the reason that there is none."""

from typing import NamedTuple

from fournests.errors import InvalidValue
from fournests.kernel import fault
from fournests.kernel.geometry import ENTRY, NEST, PAWNS_PER_SEAT
from fournests.kernel.moment import CAPTURE_BONUS, progress_of
from fournests.kernel.path import progress_at_throw
from fournests.kernel.steps import count_of, make_step
from fournests.kernel.throw import can_enter_with, distance_of, spendable_counts
from fournests.kernel.types import CountNumber, StepNumber
from fournests.rules.explanations.reasons import (
    overshooting,
    place,
    plain_reason,
    seat_colour,
    why_forfeited,
    why_not,
)
from fournests.rules.notation.places import read_place
from fournests.rules.state.roll_state import RollState, members
from fournests.rules.state.step import Step, split_step
from fournests.text import Message
from fournests.text.spelling import quoted


class Attempt(NamedTuple):
    """A step as it was asked for. None leaves a choice open."""

    origin: int
    target: int
    bonus: bool | None = None
    came_from: int | None = None
    bounce: bool | None = None


def find_step(roll: RollState, step: Step | str) -> StepNumber | Message:
    """The kernel's number for the offered step that is meant, or the reason why it is refused."""
    attempt = _read_attempt(roll, step)
    return attempt if isinstance(attempt, Message) else _match(roll, attempt)


def attempted_step(roll: RollState, attempt: Attempt) -> Step | Message:
    """The offered step that an attempt means, or the reason why it is refused."""
    found = _match(roll, attempt)
    return found if isinstance(found, Message) else roll._steps()[found]


def _match(roll: RollState, attempt: Attempt) -> StepNumber | Message:
    """Of two readings: straight before a bounce, dice before a bonus, then the pawn from further back."""
    if reason := why_forfeited(roll):
        return reason
    if attempt.origin == roll._rules.board.home:
        return Message("reason.already_home")
    pawns = [pawn for pawn in range(PAWNS_PER_SEAT) if progress_of(roll._moment, pawn) == attempt.origin]
    if not pawns:
        key = "reason.nest_is_empty" if attempt.origin == NEST else "reason.no_pawn"
        return Message(key, colour=seat_colour(roll, roll.mover), place=place(roll, attempt.origin))
    if attempt.came_from is not None:
        pawns = [pawn for pawn in pawns if progress_at_throw(roll._throw, pawn) == attempt.came_from]
        if not pawns:
            start = place(roll, attempt.came_from)
            return Message("reason.no_such_pawn", place=place(roll, attempt.origin), start=start)
    counts = _fitting_counts(roll, attempt)
    if not counts:
        return _why_no_count(roll, attempt)
    pawns.sort(key=lambda pawn: progress_at_throw(roll._throw, pawn))
    refusals = []
    for number in (make_step(pawn, count) for count in counts for pawn in pawns):
        if number in roll._steps():
            return number
        if (reason := why_not(roll, number)) is None:
            return _offered_twin(roll, attempt.origin, count_of(number))
        refusals.append(reason)
    return refusals[0]


def _read_attempt(roll: RollState, step: object) -> Attempt | Message:
    mover = seat_colour(roll, roll.mover)
    if isinstance(step, Step):
        if step.seat != roll.mover:
            return Message("reason.not_yours", colour=mover)
        return Attempt(step.origin, step.target, step.is_bonus, step.came_from, step.bounces)
    if not isinstance(step, str):
        raise InvalidValue(f"A step is one of roll.steps(), or text such as '14-19', not {quoted(step)}.")
    written = split_step(step)
    progress = []
    for name in filter(None, (written.origin, written.target, written.start)):
        if (reached := read_place(roll._rules.board, roll.mover, name)) is None:
            return Message("reason.off_path", colour=mover, place=name)
        progress.append(reached)
    came_from = progress[2] if written.start else None
    return Attempt(progress[0], progress[1], written.bonus or None, came_from, written.bounce or None)


def _fitting_counts(roll: RollState, attempt: Attempt) -> list[CountNumber]:
    """The unspent counts that would carry a pawn from the origin to the target, dice first."""
    throw = roll._throw
    counts = [
        count
        for count in members(spendable_counts(throw, roll._moment))
        if attempt.bonus in (None, count >= CAPTURE_BONUS)
    ]
    if attempt.origin != NEST:
        return [
            count
            for length in _lengths(roll, attempt)
            for count in counts
            if distance_of(throw, count) == length
        ]
    if attempt.target != ENTRY:
        return []
    # With no count that enters, a bonus of five is the likeliest to have been meant.
    likely = [count for count in counts if distance_of(throw, count) == roll._rules.entry_face]
    return [count for count in counts if can_enter_with(throw, count)] or likely or counts


def _lengths(roll: RollState, attempt: Attempt) -> list[int]:
    """How far a pawn goes from the origin to the target: straight there, or else by way of home."""
    rules = roll._rules
    lengths = [] if attempt.bounce else [attempt.target - attempt.origin]
    if rules.bounce and attempt.bounce is not False and attempt.target < rules.board.home:
        lengths.append(2 * rules.board.home - attempt.origin - attempt.target)
    return lengths


def _why_no_count(roll: RollState, attempt: Attempt) -> Message:
    distance = attempt.target - attempt.origin
    if not roll.unspent:
        return Message("reason.roll_is_over")
    if attempt.origin == NEST and attempt.target != ENTRY:
        return Message("reason.enters_on", place=place(roll, ENTRY))
    if attempt.origin == NEST:
        return plain_reason(roll, fault.BONUS_CANNOT_ENTER if attempt.bonus else fault.CANNOT_ENTER)
    if attempt.bounce:
        if not roll._rules.bounce:
            return Message("reason.no_bounce")
        distance = 2 * roll._rules.board.home - attempt.origin - attempt.target
    if distance <= 0:
        return Message("reason.backwards")
    if attempt.target == roll._rules.board.home and not attempt.bonus:
        return overshooting(roll, attempt.origin)
    return Message("reason.no_bonus" if attempt.bonus else "reason.no_count", distance=distance)


def _offered_twin(roll: RollState, origin: int, count: CountNumber) -> StepNumber:
    """The step that is offered for both of two pawns that are alike."""
    steps = roll._steps().items()
    return next(number for number, step in steps if step.origin == origin and count_of(number) == count)
