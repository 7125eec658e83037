"""Seats changing hands, in the lobby or in the middle of a game."""

from collections.abc import Callable

from fournests.game.seats import checked_name
from fournests.table.commands import stand_ins
from fournests.table.commands.command import Command
from fournests.table.commands.lobby import check_name_is_free, note_earlier_name, start_if_full
from fournests.table.refusals import Refusal
from fournests.table.shapes.seating import Leave, Remove, Sit
from fournests.table.table import Table

REMOVED_KEPT = 50
LEFT_KEPT = 12


def sit(table: Table, action: Sit, command: Command) -> None:
    """Take an open seat."""
    check_welcome(table, command.caller)
    if table.holders.get(action.seat, "nobody's") is not None:
        raise Refusal("illegal_action", "That seat is not open.")
    seat_visitor(table, command.caller, action.seat, action.name, command.now)
    if action.pledge and table.state.in_lobby:
        table.state.pledges[command.caller] = action.pledge
    start_if_full(table, command.now)


def seat_visitor(table: Table, visitor: str, seat: int, name: str | None, now: float) -> None:
    """At a seat that is open."""
    if name is not None:
        check_name_is_free(table, seat, name)
        if not table.state.in_lobby and checked_name(name) != table.game.seats[seat].name:
            note_earlier_name(table, seat)
        table.change_game("name", seat, name)
    stand_ins.dismiss(table, [seat], now)
    table.holders[seat] = visitor
    table.state.claims = [
        claim for claim in table.state.claims if claim.visitor != visitor and claim.seat != seat
    ]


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
    caller, state = command.caller, table.state
    if action.seat is None:
        depart(table, caller, command.now, command.is_connected)
    else:
        table.check_holder(caller, action.seat)
        _vacate(table, caller, [action.seat], command.now)
    if not state.in_lobby and caller not in state.left:
        state.left = [*state.left, caller][-LEFT_KEPT:]


def depart(table: Table, visitor: str, now: float, is_connected: Callable[[str], bool] = bool) -> None:
    """Leave altogether. A host hands over to another player: one who is here, if any is."""
    _vacate(table, visitor, table.seats_of(visitor), now)
    table.state.left = [each for each in table.state.left if each != visitor]
    others = [(seat, holder) for seat, holder in sorted(table.holders.items()) if holder]
    if visitor == table.host and others:
        _, host = min(others, key=lambda each: (not is_connected(each[1]), each[0] in table.state.away))
        table.state.hand_to(host)


def check_may_transfer(table: Table, giver: str, seat: int | None) -> None:
    """Refuse a link that would move what the giver does not have."""
    if seat is not None or giver != table.host:
        table.check_holder(giver, seat)
    if seat is not None and table.has_typed_dice:
        raise Refusal("illegal_action", "A game with real dice is played on one device.")


def transfer(table: Table, _now: float, giver: str, taker: str, seat: int | None) -> None:
    """Move one seat to another device, or all that the giver has here."""
    check_welcome(table, taker)
    moving = [each for each in table.seats_of(giver) if seat in (None, each)]
    as_host = giver == table.host and moving == table.seats_of(giver)
    if not moving and not (as_host and seat is None):
        raise Refusal("not_found", "That seat has changed hands since the link was made.")
    table.state.holders |= dict.fromkeys(moving, taker)
    if as_host:
        table.state.hand_to(taker)
    if not table.seats_of(giver):
        table.state.pledges.pop(giver, None)
    table.state.online |= len({table.host, *table.holders.values()}) > 1


def _vacate(table: Table, visitor: str, seats: list[int], now: float) -> None:
    for seat in seats:
        table.holders[seat] = None
        table.state.drop_votes(seat)
        table.state.replaced = {each: old for each, old in table.state.replaced.items() if each != seat}
        if table.status == "waiting":
            table.change_game("name", seat, "")
        elif table.status == "playing":
            stand_ins.call(table, seat, now)
    if visitor != table.host and not table.seats_of(visitor):
        table.state.pledges.pop(visitor, None)


def check_welcome(table: Table, visitor: str) -> None:
    """Refuse whoever was removed."""
    if visitor in table.state.removed:
        raise Refusal("removed", "The host has removed you from this table. You can still watch.")
