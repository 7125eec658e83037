"""The kernel's shortcuts change no answer."""

from fournests.kernel import checks, plays, search, shortcuts, steps
from fournests.rules.switches import ruleset
from tests.support import crowded_rolls


def answers():
    rolls = crowded_rolls(seed=6, count=400)
    return [(roll.steps(), roll.lost(), None if roll.steps() else roll.finish()) for roll in rolls]


def test_making_every_check_in_every_moment_gives_the_same_answers(monkeypatch):
    expected = answers()
    monkeypatch.setattr(ruleset, "checks_for_rules", lambda _: checks.EVERY_CHECK)
    monkeypatch.setattr(steps, "entering_comes_first", lambda *_: False)
    monkeypatch.setattr(plays, "first_play_spends_enough", lambda *_: False)
    for module in (plays, search, shortcuts):
        monkeypatch.setattr(module, "legal_steps", steps.find_steps)
    assert answers() == expected
