"""The steps on offer in a roll, each with what it means."""

from collections.abc import Sequence

from fournests.game.events import TrackedCount, spent_by
from fournests.rules.explanations.describe import describe_step
from fournests.rules.state.roll import Roll
from fournests.table.commands.playing import move_for
from fournests.table.shapes.common import Text
from fournests.table.shapes.events import Trip
from fournests.table.shapes.tables import Choice


def choices_in(roll: Roll, counts: Sequence[TrackedCount]) -> tuple[list[Choice], bool]:
    """The choices in a roll that has these counts, and whether they all lead to the same end."""
    choices = [
        Choice(
            action=move_for(step, roll.position.rules),
            move=Trip.of(step),
            spends=spent_by(step, counts),
            captures=bool(step.captures),
            text=Text.of(describe_step(roll, step)),
        )
        for step in roll.steps()
    ]
    return choices, _is_forced(roll)


def _is_forced(roll: Roll) -> bool:
    """Listing every play is slow, and two quick ones mostly settle it."""
    ends = set()
    for pick in (0, -1):
        played = roll
        while steps := played.steps():
            played = played.move(steps[pick])
        ends.add(played.pawns)
    return len(ends) == 1 and len(roll.plays()) == 1
