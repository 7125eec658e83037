"""Each pawn's exact chance of being open to capture, found by playing out every throw of every rival."""

from collections import defaultdict
from dataclasses import dataclass
from math import fsum, prod

from fournests.coach.evaluation.captures import CaptureFinder
from fournests.coach.evaluation.evaluator import Evaluator
from fournests.coach.evaluation.throws import throws_of
from fournests.coach.wording import percent
from fournests.errors import InvalidValue
from fournests.kernel.geometry import NEST, seat_of
from fournests.kernel.position import DOUBLES, LAST_MOVED, PAWNS, TURN, is_in_play
from fournests.kernel.types import PositionBuffer
from fournests.rules.notation.places import say_place
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.roll_state import members
from fournests.text import Message, colour, joined
from fournests.text.spelling import quoted


@dataclass(frozen=True)
class Danger:
    """A pawn that some rival's next throw could capture, if no pawn moves before that throw."""

    seat: int
    progress: int
    rivals: dict[int, float]
    """By the seat that throws: the chance of a throw with which some legal play captures this pawn."""
    chance: float
    """That at least one of the rivals makes such a throw."""
    message: Message


def danger(where: Position | Roll) -> tuple[Danger, ...]:
    """The pawns that are open to capture, by seat and progress. In a roll, as the pawns stand so far."""
    if not isinstance(where, Position | Roll):
        raise InvalidValue(f"Give a Position or a Roll, not {quoted(where)}.")
    position = standing(where) if isinstance(where, Roll) else where
    board, find_captures = position.rules.board, Evaluator(position, waits=False).find_captures
    found = []
    for seat in position.seats:
        for progress, rivals in sorted(threats_to(position, seat, find_captures).items()):
            told = (
                Message("coach.danger.rival", colour=colour(board.colours[rival]), risk=percent(chance))
                for rival, chance in rivals.items()
            )
            message = Message(
                "coach.danger.pawn",
                colour=colour(board.colours[seat]),
                place=say_place(board, seat, progress),
                rivals=joined("comma", told),
            )
            found.append(Danger(seat, progress, rivals, any_of(rivals), message))
    return tuple(found)


def standing(roll: Roll) -> Position:
    """The position if the roll ended here."""
    return roll._position_at(roll._moment)


def any_of(rivals: dict[int, float]) -> float:
    """The chance that at least one of these independent throws comes."""
    return 1 - prod(1 - chance for chance in rivals.values())


def threats_to(position: Position, seat: int, find_captures: CaptureFinder) -> dict[int, dict[int, float]]:
    """By the progress of a seat's pawn, and then by rival, the chance that it is open to capture."""
    found: defaultdict[int, dict[int, float]] = defaultdict(dict)
    for rival in position.seats:
        if rival not in position.rules.side(seat):
            for (victim, progress), chance in targets_of(position, rival, find_captures).items():
                if victim == seat:
                    found[progress][rival] = chance
    return dict(found)


def targets_of(
    position: Position, thrower: int, find_captures: CaptureFinder
) -> dict[tuple[int, int], float]:
    """By seat and progress, the chance that this seat's next throw could capture a pawn."""
    rules, buffer = position.rules, PositionBuffer(position._buffer.copy())
    if position.winner is not None or not is_in_play(buffer, thrower):
        return {}
    if thrower != position.turn:
        buffer[TURN], buffer[DOUBLES], buffer[LAST_MOVED] = thrower, 0, NEST
    hits = defaultdict(list)
    for pawns, chance in zip(find_captures(rules, buffer), throws_of(rules).chances, strict=True):
        for place in {(seat_of(pawn), buffer[PAWNS + pawn]) for pawn in members(pawns)}:
            hits[place].append(chance)
    return {place: fsum(chances) for place, chances in hits.items()}
