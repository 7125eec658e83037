"""How the three fixed players choose."""

from collections import Counter

import numpy as np
import pytest

from fournests import InvalidValue, Player, bot
from tests.support import crowded_rolls, places, played

each_yardstick = pytest.mark.parametrize("name", ["random", "runner", "careful"])
each_scorer = pytest.mark.parametrize("name", ["runner", "careful"])


def test_runner_pushes_its_leader_into_danger_and_careful_does_not():
    roll = played("red:12,29 yellow:27,28", (1, 2))
    assert places(bot("runner").choose(roll).position, "red") == "12,32"
    assert places(bot("careful").choose(roll).position, "red") == "15,29"


@each_scorer
def test_a_win_is_taken_over_a_capture_that_scores_more(name):
    # Two sixes win. A bottom face would capture a pawn worth more than the squares then left to go.
    roll = played("red:64 blue:65", (6, 6))
    assert bot(name).choose(roll).position.winner == (0,)


@each_scorer
def test_ties_are_broken_at_random_and_a_seed_repeats_them(name):
    # Red ends safe on 46 either way, by way of one of two rivals that have come equally far.
    roll = played("red:27,H6 blue:28 yellow:45", (2, 1), "H6-home", home_bonus=18)

    def ends(seed):
        player = bot(name, seed)
        return [player.choose(roll).position for _ in range(200)]

    assert len(Counter(ends(1))) == 2
    assert min(Counter(ends(1)).values()) > 70
    assert ends(1) == ends(1) != ends(2)


def test_random_is_uniform_over_steps_and_not_over_plays():
    roll, player = played("red:20,H7 yellow:50", (1, 2)), bot("random", seed=0)
    firsts = Counter(player.choose(roll).steps[0] for _ in range(2000))
    assert set(firsts) == set(roll.steps())
    assert all(440 < times < 560 for times in firsts.values())


@each_yardstick
def test_a_choice_is_a_legal_way_to_play_the_rest_of_the_roll(name):
    player = bot(name, seed=0)
    for roll in crowded_rolls(seed=7, count=100):
        play = player.choose(roll)
        for step in play.steps:
            roll = roll.move(step)
        assert roll.finish() == play.position


def test_a_seed_repeats_its_choices_and_another_seed_does_not():
    def choices(seed):
        player = bot("random", seed)
        return [player.choose(roll) for roll in crowded_rolls(seed=8, count=20)]

    assert choices(1) == choices(np.int64(1)) != choices(2)
    assert choices(None) != choices(None)


@each_yardstick
def test_a_yardstick_is_a_player(name):
    assert isinstance(bot(name), Player)


@pytest.mark.parametrize(("name", "advice"), [("carefull", "Did you mean careful"), ([], "Choose from easy")])
def test_an_unknown_player_gets_advice(name, advice):
    with pytest.raises(InvalidValue, match=advice):
        bot(name)


@pytest.mark.parametrize("seed", ["1", 1.5, -1, True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(InvalidValue, match="A seed is a whole number"):
        bot("random", seed)
