"""Arranging a table before its game starts."""

from dataclasses import replace

from fournests.errors import InvalidValue
from fournests.game.seats import Seat
from fournests.rules.state.validity import checked_seats
from fournests.table.commands.command import Command
from fournests.table.commands.contributions import close_pledges
from fournests.table.creation import OPEN, seat_for
from fournests.table.refusals import Refusal
from fournests.table.shapes.seating import Rename, SetOptions, SetSeat, Start, Swap
from fournests.table.table import Table


def start(table: Table, _action: Start, command: Command) -> None:
    """Start the game, without the seats that are still open. A host who has gone holds nobody up."""
    if command.is_connected(table.host):
        table.check_host(command.caller)
    table.check_lobby()
    if not table.state.options.lobby:
        raise Refusal("illegal_action", "This table starts when its seats are taken.")
    empty = {seat for seat, holder in table.holders.items() if holder is None}
    _reseat(table, {number: seat for number, seat in table.game.seats.items() if number not in empty})
    table.state.holders = {seat: holder for seat, holder in table.holders.items() if holder}
    close_pledges(table, command.now)


def can_start(table: Table) -> bool:
    """Whether the table waits for a start, and the rules allow the seats that are taken."""
    taken = [seat for seat in table.game.seats if table.holders.get(seat, "a computer")]
    try:
        return (
            table.state.in_lobby
            and table.state.options.lobby
            and bool(checked_seats(table.game.rules, taken))
        )
    except InvalidValue:
        return False


def start_if_full(table: Table, now: float) -> None:
    """A table without the lobby option starts by itself."""
    if table.state.in_lobby and not table.state.options.lobby and None not in table.holders.values():
        close_pledges(table, now)


def rename(table: Table, action: Rename, command: Command) -> None:
    """Change the name at one of the caller's seats."""
    table.check_holder(command.caller, action.seat)
    table.check_lobby()
    table.change_game("name", action.seat, action.name)


def swap(table: Table, action: Swap, command: Command) -> None:
    """Exchange two seats."""
    _check_may_arrange(table, command.caller, action.seat, action.other)
    moved = {action.seat: action.other, action.other: action.seat}
    _reseat(table, {moved.get(number, number): seat for number, seat in table.game.seats.items()})
    table.state.holders = {moved.get(number, number): holder for number, holder in table.holders.items()}


def set_seat(table: Table, action: SetSeat, command: Command) -> None:
    """Open a seat, fill it with a computer, or take it out of play."""
    _check_may_arrange(table, command.caller, action.seat)
    if table.holders.get(action.seat) not in (None, command.caller):
        raise Refusal("illegal_action", "A guest has that seat.")
    seats = {number: seat for number, seat in table.game.seats.items() if number != action.seat}
    if action.player is not None:
        seats[action.seat] = seat_for(action.player, "", people=[OPEN])
    _reseat(table, seats)
    table.holders.pop(action.seat, None)
    if action.player == OPEN:
        table.holders[action.seat] = None
    start_if_full(table, command.now)


def set_options(table: Table, action: SetOptions, command: Command) -> None:
    """Change what is agreed."""
    _check_may_arrange(table, command.caller)
    table.state.options = replace(table.state.options, hints=action.hints, clock=action.clock)


def _check_may_arrange(table: Table, caller: str, *seats: int) -> None:
    table.check_host(caller)
    table.check_lobby()
    count = table.game.rules.board.seats
    if not all(0 <= seat < count for seat in seats):
        raise InvalidValue(f"The seats are numbered from 0 to {count - 1}.")


def _reseat(table: Table, seats: dict[int, Seat]) -> None:
    colours = table.game.rules.board.colours
    table.change_game("seats", {colours[number]: (seat.player, seat.name) for number, seat in seats.items()})
