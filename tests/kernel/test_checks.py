"""The kernel's shortcuts change no answer."""

import pytest

from fournests.kernel import checks, plays, search, shortcuts, steps
from fournests.rules.switches import ruleset
from tests.support import crowded_rolls, few_or_all


def answers(count):
    rolls = crowded_rolls(seed=6, count=count)
    return [(roll.steps(), roll.lost(), None if roll.steps() else roll.finish()) for roll in rolls]


@pytest.mark.slow
@pytest.mark.parametrize("count", few_or_all(300, 2000))
def test_making_every_check_in_every_moment_gives_the_same_answers(count, monkeypatch):
    expected = answers(count)
    monkeypatch.setattr(ruleset, "_buffer_for", ruleset._buffer_for.__wrapped__)
    monkeypatch.setattr(ruleset, "checks_for_rules", lambda _: checks.EVERY_CHECK)
    monkeypatch.setattr(steps, "entering_comes_first", lambda *_: False)
    monkeypatch.setattr(plays, "first_play_spends_enough", lambda *_: False)
    for module in (plays, search, shortcuts):
        monkeypatch.setattr(module, "legal_steps", steps.find_steps)
    assert answers(count) == expected


@pytest.mark.slow
@pytest.mark.parametrize("count", few_or_all(300, 2000))
def test_trying_steps_in_every_order_finds_the_same_plays_in_the_same_order(count, monkeypatch):
    def plays_found():
        return [roll._paths() for roll in crowded_rolls(seed=7, count=count) if not roll.played]

    expected = plays_found()
    monkeypatch.setattr(search, "reordered_steps", lambda *_: 0)
    monkeypatch.setattr(search, "repeating_total", lambda *_: 0)
    assert plays_found() == expected
