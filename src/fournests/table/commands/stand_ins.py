"""Computers that play for people who are away, until they return."""

from collections.abc import Collection

from fournests.table.commands.command import Command
from fournests.table.commands.playing import release
from fournests.table.refusals import Refusal
from fournests.table.shapes.seating import Return, StandIn
from fournests.table.table import ANSWER_A_CALL, Table
from fournests.text import Message

PATIENCE = 60
"""After how many seconds of a turn even a player who is connected can be voted absent."""


def ask(table: Table, action: StandIn, command: Command) -> None:
    """One's own word is enough. For another's seat it takes most of those here, or that person's silence."""
    caller, seat, state = command.caller, action.seat, table.state
    table.check_holder(caller)
    if not state.online or seat not in table.holders:
        raise Refusal("illegal_action", "A computer stands in for a person, at an online table.")
    absentee = table.player_at(seat)
    if absentee is None or absentee == caller:
        call(table, seat, command.now)
        return
    if command.is_connected(absentee) and not (state.in_lobby or _is_overdue(table, seat, command.now)):
        raise Refusal("illegal_action", Message("online.has_time", seconds=PATIENCE))
    others = {holder for holder in table.holders.values() if holder and holder != absentee}
    votes = others & {caller, *state.votes.get(seat, ())}
    here = {table.holders[each] for each in table.holders if command.is_here(table, each)}
    state.votes[seat] = sorted(votes)
    if state.in_lobby:
        # No turn has run out, so the person gets its time to answer in.
        state.called_at = {seat: command.now + PATIENCE - ANSWER_A_CALL} | state.called_at
    elif 2 * len(votes) > len(votes | (others & here)):
        call(table, seat, command.now)
    else:
        state.called_at = {seat: command.now} | state.called_at


def _is_overdue(table: Table, seat: int, now: float) -> bool:
    return table.is_under_way and table.awaited == seat and now > table.awaited_since + PATIENCE


def come_back(table: Table, _action: Return, command: Command) -> None:
    """Take back all of the caller's seats, and answer the calls for them. An overdue turn must be played."""
    own = table.seats_of(command.caller)
    dismiss(table, table.state.away.intersection(own), command.now)
    for seat in own:
        if not _is_overdue(table, seat, command.now):
            table.state.drop_votes(seat)


def call(table: Table, seat: int, now: float) -> None:
    """Have a computer play this seat."""
    table.state.away.add(seat)
    table.state.drop_votes(seat)
    if table.state.held_by == seat:
        release(table, now)


def call_unanswered(table: Table, now: float) -> None:
    """For the person who was asked longest ago."""
    call(table, min(table.state.called_at, key=table.state.called_at.__getitem__), now)


def dismiss(table: Table, seats: Collection[int], now: float) -> None:
    """Give these seats back to people, with a whole turn's time."""
    if table.awaited in seats:
        table.state.ready_at = table.state.thrown_at = now
    table.state.away.difference_update(seats)
