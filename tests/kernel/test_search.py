"""The search buffer: it says when it is full, and a list of plays is never cut short."""

import pytest

from fournests.kernel import search as search_field
from fournests.kernel.plays import list_plays
from fournests.rules.state import buffers
from fournests.rules.state.buffers import new_search
from tests.support import crowded_rolls, played


@pytest.fixture
def busy_roll():
    return played("red:6,13,20,31 blue:9,16,24,35", (3, 3), capture_bonus=7)


def count_plays(roll, search):
    return list_plays(*roll._buffers, search, roll._moment)


def test_a_full_buffer_says_so(busy_roll):
    search = new_search(buffers.FIRST_CAPACITY)
    count_plays(busy_roll, search)
    assert search[search_field.OVERFLOWED]


def test_the_buffer_grows_until_every_play_fits(busy_roll, monkeypatch):
    monkeypatch.setattr(buffers._scratch, "search", new_search(4))
    large = new_search(1 << 15)
    assert len(busy_roll.plays()) == count_plays(busy_roll, large) > buffers.FIRST_CAPACITY
    assert not large[search_field.OVERFLOWED]


def test_answers_do_not_depend_on_the_first_capacity(monkeypatch):
    def answers():
        return [(roll.steps(), roll.plays(), roll.lost()) for roll in crowded_rolls(seed=3, count=100)]

    expected = answers()
    monkeypatch.setattr(buffers, "FIRST_CAPACITY", 1)
    assert answers() == expected


def test_a_buffer_can_be_used_again_without_clearing():
    search = new_search(1 << 13)
    for roll in crowded_rolls(seed=4, count=100):
        assert count_plays(roll, search) == len(roll.plays())
