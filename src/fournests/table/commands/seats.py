"""Seats changing hands, in the lobby or in the middle of a game."""

from fournests.table.commands import stand_ins
from fournests.table.commands.command import Command
from fournests.table.commands.lobby import start_if_full
from fournests.table.refusals import Refusal
from fournests.table.shapes.seating import Leave, Remove, Sit
from fournests.table.table import Table

REMOVED_KEPT = 50


def sit(table: Table, action: Sit, command: Command) -> None:
    """Take an open seat."""
    _check_welcome(table, command.caller)
    if table.holders.get(action.seat, "nobody's") is not None:
        raise Refusal("illegal_action", "That seat is not open.")
    if action.name is not None:
        table.change_game("name", action.seat, action.name)
    stand_ins.dismiss(table, [action.seat], command.now)
    table.holders[action.seat] = command.caller
    if action.pledge and table.state.in_lobby:
        table.state.pledges[command.caller] = action.pledge
    start_if_full(table, command.now)


def remove(table: Table, action: Remove, command: Command) -> None:
    """Open a guest's seats, and keep that guest from sitting again."""
    table.check_host(command.caller)
    guest = table.holders.get(action.seat)
    if guest is None or guest == table.host:
        raise Refusal("illegal_action", "No guest has that seat.")
    table.state.removed = [*table.state.removed, guest][-REMOVED_KEPT:]
    _vacate(table, guest, table.seats_of(guest), command.now)


def leave(table: Table, action: Leave, command: Command) -> None:
    """Open one of the caller's seats, or all of them."""
    if not table.state.online:
        raise Refusal("illegal_action", "Only an online table can be left.")
    if action.seat is None:
        depart(table, command.caller, command.now)
    else:
        table.check_holder(command.caller, action.seat)
        _vacate(table, command.caller, [action.seat], command.now)


def depart(table: Table, visitor: str, now: float) -> None:
    """Leave altogether. A host hands over to the first of the others, if there is one."""
    _vacate(table, visitor, table.seats_of(visitor), now)
    if visitor == table.host:
        table.state.host = next((holder for _, holder in sorted(table.holders.items()) if holder), visitor)


def check_may_transfer(table: Table, giver: str, seat: int | None) -> None:
    """Refuse a link that would move what the giver does not have."""
    if seat is not None or giver != table.host:
        table.check_holder(giver, seat)
    if seat is not None and table.has_typed_dice:
        raise Refusal("illegal_action", "A game with real dice is played on one device.")


def transfer(table: Table, _now: float, giver: str, taker: str, seat: int | None) -> None:
    """Move one seat to another device, or all that the giver has here."""
    _check_welcome(table, taker)
    moving = [each for each in table.seats_of(giver) if seat in (None, each)]
    as_host = giver == table.host and moving == table.seats_of(giver)
    if not moving and not (as_host and seat is None):
        raise Refusal("not_found", "That seat has changed hands since the link was made.")
    table.state.holders |= dict.fromkeys(moving, taker)
    if as_host:
        table.state.host = taker
    if not table.seats_of(giver):
        table.state.pledges.pop(giver, None)
    table.state.online |= len({table.host, *table.holders.values()}) > 1


def _vacate(table: Table, visitor: str, seats: list[int], now: float) -> None:
    for seat in seats:
        table.holders[seat] = None
        if table.status == "waiting":
            table.change_game("name", seat, "")
        elif table.status == "playing":
            stand_ins.call(table, seat, now)
    if visitor != table.host and not table.seats_of(visitor):
        table.state.pledges.pop(visitor, None)


def _check_welcome(table: Table, visitor: str) -> None:
    if visitor in table.state.removed:
        raise Refusal("removed", "The host has removed you from this table. You can still watch.")
