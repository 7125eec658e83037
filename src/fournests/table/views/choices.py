"""What a caller may do, as the fields of a `ChoicesPart`."""

from collections.abc import Sequence
from functools import lru_cache

from fournests.game.events import TrackedCount, spent_by
from fournests.rules.explanations.describe import Consequence, consequences, step_message
from fournests.rules.state.board import Board
from fournests.rules.state.roll import Roll, is_forced
from fournests.rules.state.step import Step
from fournests.table.commands.playing import move_for
from fournests.table.shapes.actions import Offered
from fournests.table.shapes.base import to_json
from fournests.table.shapes.common import Text
from fournests.table.shapes.events import Trip

CACHED_CHOICES = 20_000
NO_CHOICES = '"actions":[]', '"choices":[]', '"forced":false'


def choices_json(
    seating: Sequence[Offered], roll: Roll | None, counts: tuple[TrackedCount, ...], others: Sequence[Offered]
) -> tuple[str, str, str]:
    """The actions are ``seating``, then the steps of the roll if it is the caller's, then the ``others``."""
    actions, choices = list(map(to_json, seating)), []
    if roll:
        rules = roll.position.rules
        for step in roll.steps():
            action, start, end = _step_json(rules.board, rules.bounce, step, consequences(roll, step))
            actions.append(action)
            choices.append(f"{start}{','.join(map(str, spent_by(step.spends, counts)))}{end}")
    actions += map(to_json, others)
    forced = "true" if roll and is_forced(roll) else "false"
    return f'"actions":[{",".join(actions)}]', f'"choices":[{",".join(choices)}]', f'"forced":{forced}'


@lru_cache(CACHED_CHOICES)
def _step_json(
    board: Board, may_bounce: bool, step: Step, found: tuple[Consequence, ...]
) -> tuple[str, str, str]:
    """A step's action, and its `Choice` up to and from the counts that it spends."""
    action, text = to_json(move_for(step, may_bounce)), to_json(Text.of(step_message(board, step, found)))
    start = f'{{"action":{action},"move":{to_json(Trip.of(step))},"spends":['
    return action, start, f'],"captures":{to_json(bool(step.captures))},"text":{text}}}'
