"""Seats changing hands, in the lobby or in the middle of a game."""

from fournests.server.acts import stand_ins
from fournests.server.acts.asking import Asking
from fournests.server.acts.lobby import name_seat, start_if_full
from fournests.server.refusals import Refusal
from fournests.server.schemas.seating import Leave, Remove, Sit
from fournests.server.table import Table

REMOVED_KEPT = 50


def sit(table: Table, action: Sit, asking: Asking) -> None:
    """Take an open seat."""
    _check_welcome(table, asking.caller)
    if table.holders.get(action.seat, "nobody's") is not None:
        raise Refusal("illegal_action", "That seat is not open.")
    if action.name is not None:
        name_seat(table, action.seat, action.name)
    stand_ins.dismiss(table, [action.seat])
    table.holders[action.seat] = asking.caller
    if action.pledge and table.state.in_lobby:
        table.state.pledges[asking.caller] = action.pledge
    start_if_full(table)


def remove(table: Table, action: Remove, asking: Asking) -> None:
    """Open a guest's seats, and keep that guest from sitting again."""
    table.check_host(asking.caller)
    guest = table.holders.get(action.seat)
    if guest is None or guest == table.host:
        raise Refusal("illegal_action", "No guest has that seat.")
    table.state.removed = [*table.state.removed, guest][-REMOVED_KEPT:]
    _vacate(table, guest, table.seats_of(guest))


def leave(table: Table, action: Leave, asking: Asking) -> None:
    """Open one of the caller's seats, or all of them."""
    if not table.state.online:
        raise Refusal("illegal_action", "Only an online table can be left.")
    if action.seat is None:
        depart(table, asking.caller)
    else:
        table.check_holder(asking.caller, action.seat)
        _vacate(table, asking.caller, [action.seat])


def depart(table: Table, visitor: str) -> None:
    """Leave altogether. A host hands over to the first of the others, if there is one."""
    _vacate(table, visitor, table.seats_of(visitor))
    if visitor == table.host:
        table.host = next((holder for _, holder in sorted(table.holders.items()) if holder), visitor)


def transfer(table: Table, giver: str, taker: str, seat: int | None) -> None:
    """Move one seat to another device, or all that the giver has here."""
    _check_welcome(table, taker)
    moving = [each for each in table.seats_of(giver) if seat in (None, each)]
    as_host = giver == table.host and moving == table.seats_of(giver)
    if not moving and not (as_host and seat is None):
        raise Refusal("not_found", "That seat has changed hands since the link was made.")
    table.holders |= dict.fromkeys(moving, taker)
    if as_host:
        table.host = taker
    if not table.seats_of(giver):
        table.state.pledges.pop(giver, None)
    table.state.online |= len({table.host, *table.holders.values()}) > 1


def _vacate(table: Table, visitor: str, seats: list[int]) -> None:
    for seat in seats:
        table.holders[seat] = None
        if table.status == "waiting":
            name_seat(table, seat, "")
        elif table.status == "playing":
            stand_ins.call(table, seat)
    if visitor != table.host and not table.seats_of(visitor):
        table.state.pledges.pop(visitor, None)


def _check_welcome(table: Table, visitor: str) -> None:
    if visitor in table.state.removed:
        raise Refusal("removed", "The host has removed you from this table. You can still watch.")
