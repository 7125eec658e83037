"""Arranging a table: before its game starts, and a computer's seat after that too."""

import unicodedata
from dataclasses import replace

from fournests.errors import InvalidValue
from fournests.game.seats import Seat, checked_name
from fournests.rules.state.validity import checked_seats
from fournests.table.commands import stand_ins
from fournests.table.commands.command import Command
from fournests.table.commands.contributions import close_pledges
from fournests.table.creation import OPEN, new_code, seat_for
from fournests.table.refusals import Refusal
from fournests.table.shapes.seating import Rename, SetOptions, SetSeat, Start, Swap
from fournests.table.table import Table
from fournests.text import Message

EARLIER_NAMES_KEPT = 30


def start(table: Table, _action: Start, command: Command) -> None:
    """Start the game, without the seats that are still open."""
    command.check_decides(table)
    table.check_lobby()
    if not table.state.options.lobby:
        raise Refusal("illegal_action", "This table starts when its seats are taken.")
    empty = {seat for seat, holder in table.holders.items() if holder is None}
    _reseat(table, {number: seat for number, seat in table.game.seats.items() if number not in empty})
    table.state.holders = {seat: holder for seat, holder in table.holders.items() if holder}
    table.state.away -= empty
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
    check_name_is_free(table, action.seat, action.name)
    table.change_game("name", action.seat, action.name)


def check_name_is_free(table: Table, seat: int, name: str) -> None:
    """Refuse what another seat is called."""
    others = [
        each
        for number, each in table.game.seats.items()
        if number != seat and table.holders.get(number, True)
    ]
    if (seen := _as_seen(checked_name(name))) and seen in {_as_seen(each.name) for each in others}:
        raise Refusal("illegal_action", Message("online.name_taken", name=name))


def _as_seen(name: str) -> str:
    """Without what differs between keyboards or cannot be seen: case, width, joiners and selectors."""
    marks = unicodedata.normalize("NFKC", name).casefold()
    seen = (mark for mark in marks if unicodedata.category(mark) != "Cf" and not "\ufe00" <= mark <= "\ufe0f")
    return " ".join(unicodedata.normalize("NFKC", "".join(seen)).split())


def swap(table: Table, action: Swap, command: Command) -> None:
    """Exchange two seats."""
    _check_may_arrange(table, command.caller, action.seat, action.other)
    moved = {action.seat: action.other, action.other: action.seat}
    _reseat(table, {moved.get(number, number): seat for number, seat in table.game.seats.items()})
    table.state.holders = {moved.get(number, number): holder for number, holder in table.holders.items()}
    table.state.away = {moved.get(number, number) for number in table.state.away}
    _forget_requests(table, action.seat, action.other)


def set_seat(table: Table, action: SetSeat, command: Command) -> None:
    """Open a seat, fill it with a computer, or take it out of play. Any holder must have gone."""
    if not command.has_gone(table, table.host):
        table.check_host(command.caller)
    if not table.state.in_lobby and action.player == OPEN and action.seat not in table.holders:
        open_computers_seat(table, action.seat, command.now)
        return
    table.check_lobby()
    _check_seats(table, action.seat)
    holder = table.holders.get(action.seat)
    if holder and holder != command.caller and not command.has_gone(table, holder):
        raise Refusal("illegal_action", "A guest has that seat.")
    seats = {number: seat for number, seat in table.game.seats.items() if number != action.seat}
    if action.player is not None:
        seats[action.seat] = seat_for(action.player, "", people=[OPEN])
    _reseat(table, seats)
    table.holders.pop(action.seat, None)
    table.state.away.discard(action.seat)
    _forget_requests(table, action.seat)
    if action.player == OPEN:
        table.holders[action.seat] = None
    start_if_full(table, command.now)


def open_computers_seat(table: Table, seat: int, now: float) -> None:
    """In a game. A stand-in plays it until somebody sits."""
    if seat not in table.game.seats or table.has_typed_dice:
        raise Refusal("illegal_action", "Only a computer's seat can be opened, where the server throws.")
    note_earlier_name(table, seat)
    table.change_game("open_seat", seat)
    table.holders[seat] = None
    table.state.online, table.state.code = True, table.state.code or new_code()
    stand_ins.call(table, seat, now)


def note_earlier_name(table: Table, seat: int) -> None:
    """Before a seat's name changes in a game, so that its moves so far keep theirs."""
    state, throws = table.state, table.game.throw_count
    if not any(each[:2] == (seat, throws) for each in state.earlier_names):
        noted = seat, throws, table.game.seats[seat].name
        state.earlier_names = [*state.earlier_names, noted][-EARLIER_NAMES_KEPT:]


def set_options(table: Table, action: SetOptions, command: Command) -> None:
    """Change what is agreed."""
    _check_may_arrange(table, command.caller)
    table.state.options = replace(table.state.options, hints=action.hints, clock=action.clock)


def _check_may_arrange(table: Table, caller: str, *seats: int) -> None:
    table.check_host(caller)
    table.check_lobby()
    _check_seats(table, *seats)


def _forget_requests(table: Table, *seats: int) -> None:
    """Those about whoever had these seats."""
    state = table.state
    state.claims = [claim for claim in state.claims if claim.seat not in seats]
    state.replaced = {seat: old for seat, old in state.replaced.items() if seat not in seats}
    for seat in seats:
        state.drop_votes(seat)


def _check_seats(table: Table, *seats: int) -> None:
    count = table.game.rules.board.seats
    if not all(0 <= seat < count for seat in seats):
        raise InvalidValue(f"The seats are numbered from 0 to {count - 1}.")


def _reseat(table: Table, seats: dict[int, Seat]) -> None:
    colours = table.game.rules.board.colours
    table.change_game("seats", {colours[number]: (seat.player, seat.name) for number, seat in seats.items()})
