"""What a position knows besides its pawns and its turn, under rules that need it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from fournests.errors import InvalidPosition
from fournests.kernel.carry_over import give_place, seat_in, settle_places, sides_in, with_seat
from fournests.kernel.position import (
    ARRIVED_LAST,
    DOUBLES,
    LAST_MOVED,
    PLACED,
    PLACES,
    TRIES,
    TURN,
    WINNER,
    side_is_home,
)
from fournests.kernel.turn import MOST_TRIES
from fournests.kernel.types import PositionBuffer
from fournests.rules.state.board import NEST
from fournests.rules.state.validity import Pawns, is_whole
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message
from fournests.text.spelling import quoted


class CarryOver(NamedTuple):
    """In its usual form: only what could still matter is kept, so that equal positions are equal."""

    last_moved: int | None = None
    arrived_last: tuple[tuple[int, int], ...] = ()
    """A square and a seat, for each entry square that two of its owner's rivals share."""
    places: tuple[int, ...] = ()
    """The first seat of each side that has a place, when the game is played on for places."""
    tries: int = 0


def read_carry_over(rules: Rules, pawns: Pawns, buffer: PositionBuffer) -> CarryOver:
    """The carry-over in a ``position`` buffer."""
    arrived_last = tuple(
        (rules.board.entry(owner), seat_in(buffer[ARRIVED_LAST], owner))
        for owner in _contested_entries(rules, pawns)
    )
    placed = range(sides_in(rules._buffer, buffer[PLACED]))
    places = tuple(rules.side(seat_in(buffer[PLACES], place))[0] for place in placed)
    return CarryOver(buffer[LAST_MOVED] or None, arrived_last, places, buffer[TRIES])


def set_tries(rules: Rules, buffer: PositionBuffer, tries: object) -> None:
    """Say how many throws in a row have failed to bring a pawn out."""
    if not is_whole(tries, 0, (MOST_TRIES - 1) * rules.three_tries):
        raise InvalidPosition(Message("impossible.tries", number=quoted(tries)))
    buffer[TRIES] = int(tries)


def set_last_moved(rules: Rules, pawns: Pawns, buffer: PositionBuffer, progress: object) -> None:
    """Name the pawn last moved in this turn, by its progress."""
    board, turn = rules.board, buffer[TURN]
    if rules.third_doubles != "last_moved" or not buffer[DOUBLES]:
        raise InvalidPosition(
            "The pawn last moved is known only under third_doubles=last_moved, after a throw that repeats.",
            reason=Message("impossible.last_known"),
        )
    racing = [seat for seat in (turn, *rules.side(turn)) if min(pawns[seat] or (NEST,)) < board.finish]
    if not racing or not is_whole(progress, NEST + 1, board.home) or progress not in (pawns[racing[0]] or ()):
        raise InvalidPosition(Message("impossible.last_moved"))
    buffer[LAST_MOVED] = int(progress) if progress <= board.last_ring else NEST


def set_arrivals(rules: Rules, pawns: Pawns, buffer: PositionBuffer, given: Mapping[int, int]) -> None:
    """Say which seat came last to each contested entry square. Where it is not given, the higher seat did."""
    if not isinstance(given, Mapping):
        raise InvalidPosition(f"arrived_last maps a square to a seat, and cannot be {quoted(given)}.")
    unread = dict(given)
    for owner, seats in _contested_entries(rules, pawns).items():
        square = rules.board.entry(owner)
        if (seat := unread.pop(square, seats[-1])) not in seats:
            raise InvalidPosition(Message("impossible.arrived", square=square))
        buffer[ARRIVED_LAST] = with_seat(buffer[ARRIVED_LAST], owner, int(seat))
    if unread:
        raise InvalidPosition(
            f"Who came last to square {quoted(next(iter(unread)))} does not matter: that needs "
            "entry_capture=full, and an entry square that two of its owner's rivals share.",
            reason=Message("impossible.arrival_known"),
        )


def set_places(
    rules: Rules, seats: list[int], buffer: PositionBuffer, given: Iterable[int | tuple[int, ...]]
) -> None:
    """Settle who has won, or who has which place. The order may be left out while only one side is home."""
    sides = {seat: rules.side(seat)[0] for seat in seats}
    home = {side for side in sides.values() if side_is_home(rules._buffer, buffer, side)}
    if len(home) > 1 and not rules.play_on:
        raise InvalidPosition(Message("impossible.two_home"))
    if home == set(sides.values()):
        raise InvalidPosition(Message("impossible.all_home"))
    named = [side[0] if isinstance(side, tuple) and side else side for side in _listed(given)]
    order = [sides.get(seat) if isinstance(seat, int) else None for seat in named] or sorted(home)[:1]
    if rules.play_on and len(order) == len(home) + 1 and set(order) == set(sides.values()):
        order.pop()
    if len(order) != len(home) or set(order) != home:
        raise InvalidPosition(Message("impossible.places"))
    for side in (side for side in order if side is not None):
        buffer[WINNER] = side
        if rules.play_on:
            give_place(rules._buffer, buffer, side)
    if home and rules.play_on:
        settle_places(rules._buffer, buffer)


def _listed(places: object) -> list[object]:
    if not isinstance(places, Iterable):
        raise InvalidPosition(f"The places are a list of seats, not {quoted(places)}.")
    return list(places)


def _contested_entries(rules: Rules, pawns: Pawns) -> dict[int, list[int]]:
    """By the seat whose entry square it is: the two rivals there, of whom entering would capture one."""
    board, contested = rules.board, {}
    for owner in range(board.seats if rules.entry_capture == "full" else 0):
        there = [
            seat for seat, row in enumerate(pawns) if board.progress(seat, board.entry(owner)) in (row or ())
        ]
        if pawns[owner] and len({rules.side(seat) for seat in there} - {rules.side(owner)}) == 2:
            contested[owner] = there
    return contested
