"""Which of the rules in force mattered in a throw, a step or a loss, so that a page can teach them then."""

from collections.abc import Iterable, Iterator

from fournests.rules.board import NEST
from fournests.rules.describe import consequences
from fournests.rules.reasons import why_stuck
from fournests.rules.roll import Roll
from fournests.rules.step import Step
from fournests.text import Message

TOPIC_OF_MESSAGE = {
    "step.captures": "capture_bonus",
    "step.passes_blockade": "last_resort",
    "step.makes_blockade": "blockade_stops",
    "step.safe": "entry_capture",
    "step.safe_unless_entered": "entry_capture",
    "reason.needs_a_five": "forced_entry",
    "reason.must_enter": "forced_entry",
    "reason.overshoots_home": "home_bonus",
    "reason.several_overshoot": "home_bonus",
    "reason.passes_blockade": "blockade_stops",
    "reason.lands_on_blockade": "blockade_stops",
    "reason.not_last_resort": "last_resort",
    "reason.carries_blockade": "pair_ends_apart",
    "reason.safety_is_taken": "shared_safeties",
    "reason.bonus_waits": "bonus_order",
    "reason.wastes_dice": "use_dice",
    "reason.needs_all_four": "bottoms",
    "reason.third_doubles": "third_doubles",
}


def of_throw(roll: Roll) -> list[str]:
    """What shapes the choice that this throw gives."""
    steps, doubles = roll.steps(), len(set(roll.dice)) == 1
    mattered = {
        "teams": roll.mover != roll.position.turn,
        "third_doubles": doubles and roll.position.doubles == 2,
        "forced_entry": any(step.origin == NEST for step in steps),
        "bottoms": doubles,
        "total_move": any(step.origin != NEST for step in steps),
    }
    on_board = {progress for progress in roll.pawns[roll.mover] or () if progress != NEST}
    stuck = (why_stuck(roll, origin) for origin in sorted(on_board) if steps)
    return _distinct([*(topic for topic, did in mattered.items() if did), *_named_in(filter(None, stuck))])


def of_step(roll: Roll, step: Step) -> list[str]:
    """What came into play with this step."""
    board = roll.position.rules.board
    square = board.square(step.seat, step.target)
    rivals = set(roll.position.seats) - set(roll.position.rules.side(step.seat))
    pawns = roll.move(step).pawns
    beside_rival = square and any(
        board.square(seat, at) == square for seat in rivals for at in pawns[seat] or ()
    )
    mattered = {
        "entry_capture": step.origin == NEST and bool(step.captures),
        "home_bonus": step.target == board.home,
        "bonus_order": step.is_bonus,
        "shared_safeties": beside_rival,
    }
    return _distinct(
        [*(topic for topic, did in mattered.items() if did), *_named_in(consequences(roll, step))]
    )


def of_losses(roll: Roll) -> list[str]:
    """The rules that lost a finished roll its counts."""
    return _distinct(_named_in(loss.reason for loss in roll.lost()))


def _named_in(messages: Iterable[Message]) -> Iterator[str]:
    for message in messages:
        if message.key in TOPIC_OF_MESSAGE:
            yield TOPIC_OF_MESSAGE[message.key]
        yield from _named_in(part for _, part in message.params if isinstance(part, Message))


def _distinct(topics: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(topics))
