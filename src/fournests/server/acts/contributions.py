"""Browsers' contributions to the dice: pledged in the lobby, and revealed once the pledges are closed."""

import time

from fournests.game.dice import commitment_to
from fournests.server.acts.asking import Asking
from fournests.server.refusals import Refusal
from fournests.server.schemas.seating import Pledge, Reveal
from fournests.server.table import Table

MIXING_SECONDS = 10


def pledge(table: Table, action: Pledge, asking: Asking) -> None:
    """Take a visitor's pledge, in place of any earlier one."""
    table.check_lobby()
    table.state.pledges[asking.caller] = action.pledge


def pledged(table: Table) -> dict[str, bytes | None]:
    """The contributions to the throws now being made; in the lobby, the pledges so far."""
    if not table.state.in_lobby:
        return table.game.segments[-1].contributions
    here = (table.host, *table.holders.values())
    return {pledge: None for visitor, pledge in table.state.pledges.items() if visitor in here}


def close_pledges(table: Table) -> None:
    """Leave the lobby. The first throw waits for the values, if any were pledged."""
    state, pledges = table.state, pledged(table)
    table.game.segments[-1].contributions = pledges
    state.in_lobby, state.pledges, state.ready_at = False, {}, time.time()
    state.mixing_until = state.ready_at + MIXING_SECONDS if pledges else None


def reveal(table: Table, action: Reveal, _asking: Asking) -> None:
    """Take the value that was pledged."""
    value, contributions = bytes.fromhex(action.value), pledged(table)
    its_pledge = commitment_to(value)
    if contributions.get(its_pledge):
        return
    if table.state.mixing_until is None or its_pledge not in contributions:
        raise Refusal(
            "illegal_action", "Only what was pledged is revealed, between the start and the first throw."
        )
    contributions[its_pledge] = value
    if all(contributions.values()):
        end_mixing(table)


def end_mixing(table: Table) -> None:
    """Fix the dice, with what has been revealed."""
    table.state.mixing_until, table.state.ready_at = None, time.time()
