"""Computers that play for people who are away, until they return."""

import time
from collections.abc import Collection

from fournests.server.acts.asking import Asking
from fournests.server.acts.playing import release
from fournests.server.refusals import Refusal
from fournests.server.schemas.seating import Return, StandIn
from fournests.server.table import Table

PATIENCE = 60
"""After how many seconds of a turn even a player who is connected can be voted absent."""


def ask(table: Table, action: StandIn, asking: Asking) -> None:
    """One's own word is enough. For another's seat, it takes most of the others who are connected."""
    caller, seat = asking.caller, action.seat
    table.check_holder(caller)
    if table.status != "playing" or not table.state.online or seat not in table.holders:
        raise Refusal(
            "illegal_action", "A computer stands in for a person, in an online game that has started."
        )
    absentee = table.player_at(seat)
    if absentee in (None, caller):
        call(table, seat)
        return
    assert absentee is not None
    is_overdue = table.awaited == seat and time.time() > table.awaited_since + PATIENCE
    if asking.is_connected(absentee) and not is_overdue:
        raise Refusal("illegal_action", f"That player is here, and has {PATIENCE} seconds for a turn.")
    others = {holder for holder in table.holders.values() if holder and holder != absentee}
    votes = others & {caller, *table.state.votes.get(seat, ())}
    playing = others.intersection(map(table.player_at, table.holders))
    voters = votes | {visitor for visitor in playing if asking.is_connected(visitor)}
    table.state.votes[seat] = sorted(votes)
    if 2 * len(votes) > len(voters):
        call(table, seat)


def come_back(table: Table, _action: Return, asking: Asking) -> None:
    """Take back all of the caller's seats."""
    dismiss(table, table.state.away.intersection(table.seats_of(asking.caller)))


def call(table: Table, seat: int) -> None:
    """Have a computer play this seat."""
    table.state.away.add(seat)
    table.state.votes.pop(seat, None)
    if table.state.held_by == seat:
        release(table)


def dismiss(table: Table, seats: Collection[int]) -> None:
    """Give these seats back to people, with a whole turn's time."""
    if table.awaited in seats:
        table.state.ready_at = table.state.thrown_at = time.time()
    table.state.away.difference_update(seats)
