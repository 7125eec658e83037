"""Arranging a table before its game starts."""

from dataclasses import replace

from fournests.errors import InvalidValue
from fournests.game.game import Game, history_of
from fournests.game.seats import Seat
from fournests.rules.state.validity import checked_seats
from fournests.server.acts.asking import Asking
from fournests.server.acts.contributions import close_pledges
from fournests.server.new_tables import OPEN, seat_for
from fournests.server.refusals import Refusal
from fournests.server.schemas.seating import Rename, SetOptions, SetSeat, Start, Swap
from fournests.server.table import Table


def start(table: Table, _action: Start, asking: Asking) -> None:
    """Start the game, without the seats that are still open. A host who has gone holds nobody up."""
    if asking.is_connected(table.host):
        table.check_host(asking.caller)
    table.check_lobby()
    if not table.state.options.lobby:
        raise Refusal("illegal_action", "This table starts when its seats are taken.")
    empty = {seat for seat, holder in table.holders.items() if holder is None}
    _reseat(table, {number: seat for number, seat in table.game.seats.items() if number not in empty})
    table.holders = {seat: holder for seat, holder in table.holders.items() if holder}
    close_pledges(table)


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


def start_if_full(table: Table) -> None:
    """A table without the lobby option starts by itself."""
    if table.state.in_lobby and not table.state.options.lobby and None not in table.holders.values():
        close_pledges(table)


def rename(table: Table, action: Rename, asking: Asking) -> None:
    """Change the name at one of the caller's seats."""
    table.check_holder(asking.caller, action.seat)
    table.check_lobby()
    name_seat(table, action.seat, action.name)


def name_seat(table: Table, seat: int, name: str) -> None:
    """Put a name in the record."""
    history_of(table.game).seats[seat] = replace(table.game.seats[seat], name=name)


def swap(table: Table, action: Swap, asking: Asking) -> None:
    """Exchange two seats."""
    _check_may_arrange(table, asking.caller, action.seat, action.other)
    moved = {action.seat: action.other, action.other: action.seat}
    _reseat(table, {moved.get(number, number): seat for number, seat in table.game.seats.items()})
    table.holders = {moved.get(number, number): holder for number, holder in table.holders.items()}


def set_seat(table: Table, action: SetSeat, asking: Asking) -> None:
    """Open a seat, fill it with a computer, or take it out of play."""
    _check_may_arrange(table, asking.caller, action.seat)
    if table.holders.get(action.seat) not in (None, asking.caller):
        raise Refusal("illegal_action", "A guest has that seat.")
    seats = {number: seat for number, seat in table.game.seats.items() if number != action.seat}
    if action.player is not None:
        seats[action.seat] = seat_for(action.player, "", people=[OPEN])
    _reseat(table, seats)
    table.holders.pop(action.seat, None)
    if action.player == OPEN:
        table.holders[action.seat] = None
    start_if_full(table)


def set_options(table: Table, action: SetOptions, asking: Asking) -> None:
    """Change what is agreed."""
    _check_may_arrange(table, asking.caller)
    table.state.options = table.state.options.model_copy(update=action.model_dump(exclude={"type"}))


def _check_may_arrange(table: Table, caller: str, *seats: int) -> None:
    table.check_host(caller)
    table.check_lobby()
    count = table.game.rules.board.seats
    if not all(0 <= seat < count for seat in seats):
        raise InvalidValue(f"The seats are numbered from 0 to {count - 1}.")


def _reseat(table: Table, seats: dict[int, Seat]) -> None:
    """The dice stay as they are, since their commitment has been published."""
    rules = table.game.rules
    game = Game(rules, {rules.board.colours[number]: seat for number, seat in seats.items()})
    history_of(game).segments = list(table.game.segments)
    table.game = game
