"""Computers that play for people who are away, until they return."""

from collections.abc import Collection

from fournests.table.commands.command import Command
from fournests.table.commands.playing import release
from fournests.table.refusals import Refusal
from fournests.table.shapes.seating import Return, StandIn
from fournests.table.table import Table

PATIENCE = 60
"""After how many seconds of a turn even a player who is connected can be voted absent."""


def ask(table: Table, action: StandIn, command: Command) -> None:
    """One's own word is enough. For another's seat, it takes most of the others who are connected."""
    caller, seat = command.caller, action.seat
    table.check_holder(caller)
    if table.status != "playing" or not table.state.online or seat not in table.holders:
        raise Refusal(
            "illegal_action", "A computer stands in for a person, in an online game that has started."
        )
    absentee = table.player_at(seat)
    if absentee in (None, caller):
        call(table, seat, command.now)
        return
    assert absentee is not None
    is_overdue = table.awaited == seat and command.now > table.awaited_since + PATIENCE
    if command.is_connected(absentee) and not is_overdue:
        raise Refusal("illegal_action", f"That player is here, and has {PATIENCE} seconds for a turn.")
    others = {holder for holder in table.holders.values() if holder and holder != absentee}
    votes = others & {caller, *table.state.votes.get(seat, ())}
    playing = others.intersection(map(table.player_at, table.holders))
    voters = votes | {visitor for visitor in playing if command.is_connected(visitor)}
    table.state.votes[seat] = sorted(votes)
    if 2 * len(votes) > len(voters):
        call(table, seat, command.now)


def come_back(table: Table, _action: Return, command: Command) -> None:
    """Take back all of the caller's seats."""
    dismiss(table, table.state.away.intersection(table.seats_of(command.caller)), command.now)


def call(table: Table, seat: int, now: float) -> None:
    """Have a computer play this seat."""
    table.state.away.add(seat)
    table.state.votes.pop(seat, None)
    if table.state.held_by == seat:
        release(table, now)


def dismiss(table: Table, seats: Collection[int], now: float) -> None:
    """Give these seats back to people, with a whole turn's time."""
    if table.awaited in seats:
        table.state.ready_at = table.state.thrown_at = now
    table.state.away.difference_update(seats)
