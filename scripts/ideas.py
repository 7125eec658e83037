"""Choose the examples of Learn to win, and write them to the page's ideas.json.

python -m scripts.ideas && biome format --write

They come from games of classic. Each has few plays, one of which stands out, and a tempting one
that is a mistake of the lesson's kind by rollouts too.
`python -m benchmarks.judge ideas` tries them on other dice.
"""

import json
from functools import reduce
from random import Random
from typing import get_args

from benchmarks.judge import loss_by_rollouts, rolls_of
from fournests import Position, Roll, Rules, bot, coach
from fournests.coach.evaluation.evaluator import Evaluator
from fournests.coach.hints.kinds import Kind
from fournests.coach.hints.mistakes import Mistake
from fournests.page_source import WEB

IN_ORDER = ("capture", "danger", "blockade", "keep_blockade", "chase", "needless_capture", "hurry", "finish")
FOR_THREE = ("chase", "needless_capture")
"""Between two players, to pass up a capture is hardly ever right."""
EXAMPLES = 4
MOST_PLAYS = 8
LEAST_LOSS = 0.025
SEED = 1
SAID = {
    "capture": "coach.why.captures",
    "blockade": "coach.why.blockade_holds",
    "keep_blockade": "coach.why.keeps_blockade",
    "chase": "coach.why.aims",
    "needless_capture": "coach.why.rather",
    "hurry": "coach.why.moves_back",
}
"""What the coach must say of the best play, so that its reason agrees with the lesson."""


def is_clear(mistake: Mistake) -> bool:
    """Whether a newcomer who knows the idea could find the answer, and the answer holds."""
    if mistake.loss < LEAST_LOSS or SAID.get(mistake.kind, "") not in repr(mistake.better.reason):
        return False
    if mistake.better.is_exact:
        return True
    _, (low, _) = loss_by_rollouts(mistake, SEED)
    return low > LEAST_LOSS / 2


def examples_of(kinds: list[str], players: int) -> dict[str, list[object]]:
    start, chance = Position.start(Rules.preset(), players), Random(SEED)
    Evaluator(start)  # waits for the machine code
    ideas: dict[str, list[object]] = {kind: [] for kind in kinds}
    tempted = [bot("careful", SEED), bot("easy" if players == 2 else "runner", SEED)]
    last_found = dict.fromkeys(kinds, -100)
    for number, roll in enumerate(rolls_of(start, [bot("medium", SEED)], chance)):
        if len(roll.plays()) > MOST_PLAYS or roll.dice[0] == roll.dice[1] or roll.position.doubles:
            continue
        played = reduce(Roll.move, chance.choice(tempted).choose(roll).steps, roll)
        mistake = coach.tutor(played)
        if not mistake or len(ideas.get(mistake.kind, IN_ORDER)) >= EXAMPLES:
            continue
        if number > last_found[mistake.kind] + 100 and is_clear(mistake):  # and so from another game
            last_found[mistake.kind] = number
            steps = [{"type": "step", "origin": step.origin, "target": step.target} for step in played.played]
            ideas[mistake.kind].append({"position": str(roll.position), "dice": roll.dice, "steps": steps})
            print(mistake.kind, roll, flush=True)
        if all(len(examples) == EXAMPLES for examples in ideas.values()):
            break
    return ideas


def main() -> None:
    assert {*IN_ORDER, "other"} == set(get_args(Kind))
    found = examples_of([kind for kind in IN_ORDER if kind not in FOR_THREE], 2) | examples_of(
        [*FOR_THREE], 3
    )
    ideas = {kind: found[kind] for kind in IN_ORDER}
    lessons = (
        f'  "{kind}": [\n' + ",\n".join(f"    {json.dumps(each)}" for each in examples) + "\n  ]"
        for kind, examples in ideas.items()
    )
    (WEB / "coach/learn/ideas.json").write_text("{\n" + ",\n".join(lessons) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
