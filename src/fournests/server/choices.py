"""The steps on offer in a roll, each with what it means."""

from fournests.game.events import roll_events, spent_by
from fournests.rules.explanations.describe import describe_step
from fournests.rules.state.roll import Roll
from fournests.server.acts.playing import move_for
from fournests.server.schemas.common import Text
from fournests.server.schemas.events import Trip
from fournests.server.schemas.tables import Choice


def choices_in(roll: Roll, number: int) -> tuple[list[Choice], bool]:
    """The choices in the throw of this number, and whether they all lead to the same end."""
    counts = roll_events(roll, number, None)[-1].counts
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
