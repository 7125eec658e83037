"""Browsers' contributions to the dice: pledged in the lobby, and revealed once the pledges are closed."""

from fournests.game.dice import commitment_to
from fournests.table.commands.command import Command
from fournests.table.refusals import Refusal
from fournests.table.shapes.seating import Pledge, Reveal
from fournests.table.table import Table

MIXING_SECONDS = 10


def pledge(table: Table, action: Pledge, command: Command) -> None:
    """Take a visitor's pledge, in place of any earlier one."""
    table.check_lobby()
    table.state.pledges[command.caller] = action.pledge


def pledged(table: Table) -> dict[str, bytes | None]:
    """The contributions to the throws now being made; in the lobby, the pledges so far."""
    if not table.state.in_lobby:
        return table.game.segments[-1].contributions
    here = (table.host, *table.holders.values())
    return {pledge: None for visitor, pledge in table.state.pledges.items() if visitor in here}


def close_pledges(table: Table, now: float) -> None:
    """Leave the lobby. The first throw waits for the values, if any were pledged."""
    state, pledges = table.state, pledged(table)
    table.change_game("contributions", pledges)
    state.in_lobby, state.pledges, state.ready_at = False, {}, now
    state.mixing_until = now + MIXING_SECONDS if pledges else None


def reveal(table: Table, action: Reveal, command: Command) -> None:
    """Take the value that was pledged."""
    values = {pledge: value.hex() if value else None for pledge, value in pledged(table).items()}
    its_pledge = commitment_to(bytes.fromhex(action.value))
    if values.get(its_pledge):
        return
    if table.state.mixing_until is None or its_pledge not in values:
        raise Refusal(
            "illegal_action", "Only what was pledged is revealed, between the start and the first throw."
        )
    values[its_pledge] = action.value
    table.change_game("contributions", values)
    if all(values.values()):
        end_mixing(table, command.now)


def end_mixing(table: Table, now: float) -> None:
    """Fix the dice, with what has been revealed."""
    table.state.mixing_until, table.state.ready_at = None, now
