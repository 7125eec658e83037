"""Numbers, colours and plays as parts of messages."""

from collections.abc import Iterable, Sequence

from fournests.rules.notation.places import say_place
from fournests.rules.state.board import NEST, Board
from fournests.rules.state.step import Step
from fournests.text import Message, colour, joined


def percent(chance: float) -> int:
    """A chance in whole percent. Only what is certain is rounded to 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def points(share: float, decimals: int = 1) -> Message:
    """The size of a share in percentage points, with the language's decimal mark."""
    whole, _, fraction = f"{abs(100 * share):.{decimals}f}".partition(".")
    return Message("coach.decimal", whole=whole, fraction=fraction)


def colours(board: Board, seats: Iterable[int]) -> Message:
    """One or more players: "Blue and Green"."""
    *others, last = (colour(board.colours[seat]) for seat in seats)
    return joined("and", [joined("comma", others), last]) if others else last


def moves(board: Board, steps: Sequence[Step]) -> Message:
    """A play's steps: "14 to 19, 30 to 33"."""
    told = []
    for step in steps:
        origin, target = (say_place(board, step.seat, end) for end in (step.origin, step.target))
        told.append(
            Message("step.enter" if step.origin == NEST else "step.move", origin=origin, target=target)
        )
        if step.bounces:
            told.append(Message("step.bounces"))
    return joined("comma", told) if told else Message("coach.no_move")
