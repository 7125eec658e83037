"""Playing a record through, so that every throw and step in it is held against the rules."""

from dataclasses import replace

from fournests.errors import InvalidRecord, InvalidValue, OutOfOrder
from fournests.game.dice import Segment
from fournests.game.history import History
from fournests.game.record import Record, ThrowLine, blaming
from fournests.rules.state.validity import checked_dice
from fournests.text import Message, colour, joined


def replay(record: Record) -> History:
    """The game that a record describes, or an `InvalidRecord` for its first illegal line."""
    history = _set_up(record)
    segments = [replace(segment, throws=[]) for segment in record.segments or [Segment("typed")]]
    history.segments = []
    for throw in record.throws:
        history.segments += segments[len(history.segments) : throw.segment + 1]
        with blaming(throw.line):
            _take_throw(history, throw)
        if throw.steps is None and not throw.is_opening and (steps := history.rolls[-1].steps()):
            raise InvalidRecord(Message("record.has_move", step=str(steps[0])), throw.line)
        for step in throw.steps or ():
            with blaming(throw.line, step):
                history.move([step])
        if throw.stand_in:
            with blaming(throw.line):
                history.mark_stand_in(throw.stand_in)
    history.segments = segments
    winner = next(iter(history.position.places), None)
    if record.winner is not None and record.winner != winner:
        actual = (
            joined("and", (_name(history, seat) for seat in winner)) if winner else Message("record.nobody")
        )
        raise InvalidRecord(Message("record.other_winner", colour=actual), record.lines["winner"])
    if "abandoned" in record.lines:
        with blaming(record.lines["abandoned"]):
            history.give_up()
    return history


def _set_up(record: Record) -> History:
    if not record.seats:
        raise InvalidRecord(Message("record.no_seats"))
    with blaming(record.lines["seat"]):
        History.begin(record.rules, record.seats)
    first, line = record.first, record.lines.get("first") or record.lines.get("start")
    if line is None and record.throws and not record.throws[0].is_opening:
        first, line = record.throws[0].seat, record.throws[0].line
    with blaming(line):
        return History.begin(record.rules, record.seats, first=first, start=record.start)


def _take_throw(history: History, throw: ThrowLine) -> None:
    history.check_can_throw()
    if throw.is_opening != history.in_opening:
        raise OutOfOrder(
            Message("record.in_opening", colour=_name(history, history.turn))
            if history.in_opening
            else Message("record.past_opening", colour=_name(history, history.turn))
        )
    if throw.seat != history.turn:
        raise OutOfOrder(
            Message(
                "record.other_thrower", colour=_name(history, history.turn), other=_name(history, throw.seat)
            )
        )
    if throw.is_opening and (throw.steps or throw.stand_in):
        raise InvalidValue(Message("record.opening_moves"))
    history.add_throw(checked_dice(throw.dice, history.rules.dice))


def _name(history: History, seat: int) -> Message:
    return colour(history.rules.board.colours[seat])
