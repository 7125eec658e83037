"""The examples of Learn to win. When the networks change, `python -m scripts.ideas` chooses new ones."""

import json
from typing import get_args

import pytest

from fournests import Position, coach
from fournests.coach.hints.kinds import Kind
from fournests.page_source import WEB
from fournests.text import Message

IDEAS = json.loads((WEB / "coach/learn/ideas.json").read_text(encoding="utf-8"))


def test_every_kind_of_mistake_has_a_lesson():
    assert {*IDEAS, "other"} == set(get_args(Kind))
    assert all(str(Message(f"learn.{kind}")).endswith(".") for kind in IDEAS)


@pytest.mark.slow
@pytest.mark.parametrize("kind", IDEAS)
def test_a_lesson_has_a_picture_and_three_tries_whose_tempting_play_is_its_mistake(kind):
    assert len({example["position"] for example in IDEAS[kind]}) == 4
    for example in IDEAS[kind]:
        roll = Position.parse(example["position"]).throw(*example["dice"])
        for move in example["steps"]:
            way = move["origin"], move["target"]
            roll = roll.move(next(step for step in roll.steps() if (step.origin, step.target) == way))
        assert coach.tutor(roll).kind == kind
