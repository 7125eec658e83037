"""Refusing positions that no game can be in."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from numbers import Integral
from typing import TypeAlias, TypeGuard

from fournests.errors import InvalidPosition, InvalidValue
from fournests.kernel.geometry import MAX_SEATS, PAWNS_PER_SEAT, square_at
from fournests.kernel.path import pair_blocks
from fournests.rules.notation.places import write_place
from fournests.rules.state.board import NEST
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message, colour
from fournests.text.spelling import quoted

Pawns: TypeAlias = tuple[tuple[int, ...] | None, ...]
"""The progress of each seat's pawns, in rising order; None for a seat that is not in play."""


def is_whole(value: object, lowest: int, highest: float) -> TypeGuard[int]:
    """Whether this is an integer, of Python's or NumPy's, within these bounds."""
    if type(value) is int:  # the usual case, and ten times quicker to tell
        return lowest <= value <= highest
    return isinstance(value, Integral) and not isinstance(value, bool) and lowest <= int(value) <= highest


def usual_seats(seats: int, players: int) -> tuple[int, ...]:
    """Where so many players sit at a board with so many seats: as far apart as they can."""
    return tuple(player * seats // players for player in range(players))


def checked_seats(rules: Rules, players: int | Iterable[int]) -> tuple[int, ...]:
    """The seats in play, in turn order, from their number or from the seats themselves."""
    most = rules.board.seats
    if not isinstance(players, Iterable):
        if not is_whole(players, 2, most):
            larger = f" Set seats={players} for a larger board." if is_whole(players, most, MAX_SEATS) else ""
            raise InvalidPosition(f"A game needs 2 to {most} players, not {quoted(players)}.{larger}")
        players = usual_seats(most, int(players))
    seats = list(players)
    if not all(is_whole(seat, 0, most - 1) for seat in seats) or len(set(seats)) != len(seats):
        raise InvalidPosition(
            f"Seats are different numbers from 0 to {most - 1}, not {quoted(seats)}.",
            reason=Message("impossible.seats"),
        )
    if len(seats) < 2:
        raise InvalidPosition(Message("impossible.players", most=most, count=len(seats)))
    if rules.teams and len(seats) != most:
        raise InvalidPosition(Message("impossible.teams", most=most, count=len(seats)))
    return tuple(sorted(map(int, seats)))


def checked_dice(dice: tuple[int, ...], number: int) -> tuple[int, ...]:
    """The dice of one throw of so many, as Python's own integers."""
    if len(dice) != number or not (is_whole(dice[0], 1, 6) and is_whole(dice[-1], 1, 6)):
        wanted = "two dice" if number == 2 else "one die"
        raise InvalidValue(
            f"A throw is {wanted} from 1 to 6, not {quoted(dice)}.", reason=Message("record.no_dice")
        )
    return (int(dice[0]), int(dice[1])) if number == 2 else (int(dice[0]),)


def checked_pawns(rules: Rules, pawns: Iterable[Iterable[int] | None]) -> Pawns:
    """The pawns in their usual form, if they can stand so."""
    colours = rules.board.colours
    given = list(pawns) if isinstance(pawns, Iterable) else []
    if len(given) != len(colours):
        raise InvalidPosition(
            f"Give pawns for {len(colours)} seats, with None for a seat that is not in play."
        )
    rows = tuple(
        None if row is None else _checked_row(rules, colour, row)
        for colour, row in zip(colours, given, strict=True)
    )
    checked_seats(rules, [seat for seat, row in enumerate(rows) if row])
    _check_squares(rules, rows)
    return rows


def check_turn(rules: Rules, pawns: Pawns, turn: object, doubles: object) -> None:
    """Refuse a turn for a seat that is not there, or more doubles than a turn can last."""
    if not is_whole(turn, 0, len(pawns) - 1):
        raise InvalidPosition(f"The turn is a seat from 0 to {len(pawns) - 1}, not {quoted(turn)}.")
    if pawns[turn] is None:
        raise InvalidPosition(
            f"It cannot be the turn of {rules.board.colours[turn]}, who is not in play.",
            reason=Message("impossible.absent", colour=Message(f"colour.{rules.board.colours[turn]}")),
        )
    if not is_whole(doubles, 0, 2**31 if rules.third_doubles == "play" else 2):
        raise InvalidPosition(Message("impossible.doubles", number=quoted(doubles)))


def _checked_row(rules: Rules, colour: str, given: Iterable[int]) -> tuple[int, ...]:
    home = rules.board.furthest
    row = list(given) if isinstance(given, Iterable) else []
    if len(row) != PAWNS_PER_SEAT or not all(is_whole(progress, NEST, home) for progress in row):
        raise InvalidPosition(
            f"{colour.title()} needs {PAWNS_PER_SEAT} pawns, each from {NEST} to {home}, not {quoted(given)}."
        )
    if (racing := rules.board.count_racing(row)) > rules.pawn_count:
        raise InvalidPosition(
            f"{colour.title()} has {racing} pawns in the race, but pawn_count is {rules.pawn_count}.",
            reason=Message("impossible.racing", colour=Message(f"colour.{colour}"), most=rules.pawn_count),
        )
    return tuple(sorted(map(int, row)))


def _check_squares(rules: Rules, pawns: Pawns) -> None:
    board = rules.board
    pawns_by_place: defaultdict[object, list[tuple[int, int]]] = defaultdict(list)
    for seat, row in enumerate(pawns):
        for progress in row or ():
            if NEST < progress < board.home:
                pawns_by_place[board.square(seat, progress) or (seat, progress)].append((seat, progress))
    for together in pawns_by_place.values():
        if len(together) > 1 and (problem := _why_not_together(rules, together)):
            seat, progress = together[0]
            name = write_place(board, seat, progress)
            owned = Message("impossible.home_row", colour=colour(board.colours[seat]), place=name)
            raise InvalidPosition(Message(problem, place=owned if progress > board.last_ring else name))


def _why_not_together(rules: Rules, pawns: list[tuple[int, int]]) -> str | None:
    """The key of the reason why these pawns, each a seat and a progress, cannot stand in one place."""
    sides = Counter(rules.side(seat) for seat, _ in pawns)
    if rules.stacking == "two" and len(pawns) > 2:
        return "impossible.full"
    if rules.stacking == "one" and max(sides.values()) > 1:
        return "impossible.two"
    if rules.stacking == "pairs" and max(sides.values()) > 2:
        return "impossible.three"
    if len(sides) > 1 and not _can_be_shared(rules, square_at(rules._buffer, *pawns[0])):
        return "impossible.shared"
    return None


def _can_be_shared(rules: Rules, square: int) -> bool:
    """Off the safety squares, rivals meet only by landing beside a pair that is no blockade."""
    if square in rules.board.safeties:
        return rules.shared_safeties
    return rules.stacking == "any" and not pair_blocks(rules._buffer, square)
