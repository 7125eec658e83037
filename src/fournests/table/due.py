"""What a table does by itself: computers' turns, turn clocks, unanswered calls, and the end of mixing."""

from collections.abc import Callable
from functools import partial

from fournests.table import commands
from fournests.table.commands import contributions, playing, stand_ins
from fournests.table.computers import computers_play
from fournests.table.protocols import Workers
from fournests.table.registry import Channel, Registry
from fournests.table.table import Table

GRACE = 30
"""After a time when nobody could play, the most seconds for which a turn clock holds back."""
CLOCK_TOLERANCE = 3
"""Seconds by which clocks may differ without one having been set."""


def is_ahead(table: Table, now: float) -> bool:
    """Whether its turn began in the future, as after the computer's clock has been set back."""
    return not table.game.is_over and max(table.state.ready_at, table.state.thrown_at) > now + CLOCK_TOLERANCE


def shift_times(table: Table, now: float, seconds: float = 0) -> None:
    """Let the turn have begun so much later, but not later than now."""
    state, was = table.state, table.state.ready_at
    state.ready_at, state.thrown_at = min(was + seconds, now), min(state.thrown_at + seconds, now)
    state.undo_until = state.undo_until and state.undo_until + state.ready_at - was
    state.called_at = {seat: min(at + seconds, now) for seat, at in state.called_at.items()}
    state.mixing_until = state.mixing_until and state.mixing_until + state.ready_at - was


def grace_owed(table: Table, working_since: float) -> float:
    """The seconds to add to the turn clock, given since when people have been able to reach the table."""
    least = working_since + min(table.state.options.clock or 0, GRACE)
    return max(least - table.deadline, 0) if table.deadline else 0


async def do_what_is_due(registry: Registry, channel: Channel, table: Table, workers: Workers) -> None:
    """Take one step at a table whose time has come, unless it changes first. The workers are its host's."""
    version, alter = table.version, _immediate_change(table)
    if alter is None:
        seat = table.game.turn
        player = table.stand_in_at(seat) or table.game.seats[seat].player
        # The table is not locked meanwhile, so people can look at it, undo, or return.
        roll, play = playing.coming_roll(table), None
        if roll and roll.steps():
            play = await workers.run("turn", partial(computers_play, player, roll))
        alter = partial(playing.play_computer, play=play)
    await registry.change(channel, workers, alter, version)


def _immediate_change(table: Table) -> Callable[[Table, float], None] | None:
    """What is due, unless it is a computer's play."""
    if table.due_at != table.play_due_at:
        return stand_ins.call_unanswered
    if table.state.mixing_until is not None:
        return contributions.end_mixing
    if table.game.is_endless:
        return commands.stop
    if not table.computer_is_next:
        return lambda table, now: stand_ins.call(table, table.awaited, now)
    return None
