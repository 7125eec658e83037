"""Playing a record through, so that every throw and step in it is held against the rules."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from fournests.errors import InvalidRecord, InvalidValue, OutOfOrder
from fournests.game.dice import Segment
from fournests.game.record import Record, ThrowLine, blaming
from fournests.rules.state.validity import checked_dice
from fournests.text.spelling import quoted

if TYPE_CHECKING:
    from fournests.game.game import Game


def replay(record: Record, make_game: type[Game]) -> Game:
    """The game that a record describes, or an `InvalidRecord` for its first illegal line."""
    game = _set_up(record, make_game)
    segments = [replace(segment, throws=[]) for segment in record.segments or [Segment("typed")]]
    game._segments = []
    for throw in record.throws:
        game._segments += segments[len(game._segments) : throw.segment + 1]
        with blaming(throw.line):
            _take_throw(game, throw)
        for step in throw.steps:
            with blaming(throw.line, f"{quoted(step)} cannot be played. "):
                game.move(step)
        if throw.stand_in:
            with blaming(throw.line):
                game._mark_stand_in(throw.stand_in)
    game._segments = segments
    if record.winner is not None and record.winner != game.position.winner:
        winner = game.position.winner
        actual = " and ".join(_name(game, seat) for seat in winner) if winner else "nobody yet"
        raise InvalidRecord(f"By the steps above, the winner is {actual}.", record.lines["winner"])
    if "abandoned" in record.lines:
        with blaming(record.lines["abandoned"]):
            game.give_up()
    return game


def _set_up(record: Record, make_game: type[Game]) -> Game:
    if not record.seats:
        raise InvalidRecord("Nobody is seated. Each player needs a line such as: seat red human")
    with blaming(record.lines["seat"]):
        make_game(record.rules, record.seats)
    first, line = record.first, record.lines.get("first") or record.lines.get("start")
    if line is None and record.throws and not record.throws[0].is_opening:
        first, line = record.throws[0].seat, record.throws[0].line
    with blaming(line):
        return make_game(record.rules, record.seats, first=first, start=record.start)


def _take_throw(game: Game, throw: ThrowLine) -> None:
    game._check_can_throw()
    if throw.is_opening != game.in_opening:
        raise OutOfOrder(
            f"Who starts is not settled: {_name(game, game.turn)} has an opening throw to make"
            if game.in_opening
            else f"Who starts is already settled, and it is {_name(game, game.turn)}'s turn"
        )
    if throw.seat != game.turn:
        raise OutOfOrder(f"It is {_name(game, game.turn)}'s throw, not {_name(game, throw.seat)}'s")
    if throw.is_opening and (throw.steps or throw.stand_in):
        raise InvalidValue("An opening throw moves nothing")
    game._take_throw(checked_dice(throw.dice, game.rules.dice))


def _name(game: Game, seat: int) -> str:
    return game.rules.board.colours[seat].title()
