"""Observations and actions say what `Roll` says, in crowded positions under random switches."""

from itertools import permutations

import numpy as np
import pytest

from fournests import InvalidValue
from fournests.kernel.position import ARRIVED_LAST
from fournests.lab.envs import OBSERVATION_SIZE, episode, split_observation
from fournests.rules.state.buffers import new_position
from fournests.rules.state.roll_state import members
from fournests.simulate.run import LOG, MOMENT, OFFERED
from tests.support import crowded_rolls, few_or_all, played


def encoded(roll, observer=None):
    """The parts of the observation, and the step for each legal action, as the interpreter writes them."""
    run, game, cells = [0] * LOG, [0] * episode.RUN, [0.0] * OBSERVATION_SIZE
    run[MOMENT], run[OFFERED] = roll._moment, sum(1 << number for number in roll._steps())
    observer = roll.position.turn if observer is None else observer
    episode.observe(*roll._buffers, run, game, observer, cells)
    steps = {
        action: roll._steps()[game[episode.STEP_FOR + action]] for action in members(game[episode.LEGAL])
    }
    return split_observation(np.array(cells)), steps


def squares(roll, scaled):
    return np.rint(scaled * roll.position.rules.board.home).astype(int).tolist()


@pytest.fixture(scope="module", params=few_or_all(400, 1000))
def decisions(request):
    rolls = crowded_rolls(seed=4, count=request.param)
    return [roll for roll in rolls if roll.steps() and not roll.position.places]


def danger(roll, progress):
    board, side = roll.position.rules.board, roll.position.rules.side(roll.mover)
    square = board.square(roll.mover, progress)
    gaps = [
        (board.progress(seat, square) or 0) - rival
        for seat in set(roll.position.seats) - set(side)
        for rival in set(roll.pawns[seat]) - {0}
    ]
    return 0.75 * any(1 <= gap <= 6 for gap in gaps) + 0.25 * any(7 <= gap <= 12 for gap in gaps)


def test_danger_tells_of_the_rivals_that_can_reach_a_square(decisions):
    for roll in decisions:
        parts, steps = encoded(roll)
        facts = [*parts["pawns"][:, [0, 2, 3]], *parts["actions"][list(steps)][:, [1, 3, 4]]]
        for progress, is_safe, shown in facts:
            assert shown == (0 if is_safe else danger(roll, squares(roll, progress)))


def test_each_offered_step_has_one_action_that_names_its_pawn_and_count(decisions):
    for roll in decisions:
        parts, steps = encoded(roll)
        assert sorted(map(repr, steps.values())) == sorted(map(repr, roll.steps()))
        assert np.flatnonzero(parts["actions"][:, 0]).tolist() == list(steps)
        rules, low, high = roll.position.rules, min(roll.dice), max(roll.dice)
        if roll.dice == (6,) and 0 not in roll.position.pawns[roll.mover]:
            low = rules.six_counts
        spends = [[low], [high], [7 - low], [low, high], [rules.capture_bonus], [rules.home_bonus]]
        for action, step in steps.items():
            rank, count = divmod(action, 6)
            assert roll.pawns[roll.mover][rank] == squares(roll, parts["pawns"][rank, 0]) == step.origin
            assert sorted(spent.value for spent in step.spends) == spends[count]
            assert step.spends[0].kind == ("die", "die", "bottom", "die", "bonus", "bonus")[count]
            assert squares(roll, parts["actions"][action, 1]) == step.target
            assert (parts["actions"][action, 2] > 0) == bool(step.captures)


def test_an_observation_has_every_pawn_and_count_from_the_observers_seat(decisions):
    for number, roll in enumerate(decisions):
        observer = roll.position.seats[number % len(roll.position.seats)]
        parts, _ = encoded(roll, observer)
        seats = len(roll.pawns)
        rows = roll.pawns[observer:] + roll.pawns[:observer] + (None,) * (6 - seats)
        assert all(part.min() >= 0 and part.max() <= 1 for part in parts.values())
        assert squares(roll, parts["progress"]) == [list(row or (0,) * 4) for row in rows]
        assert parts["in_play"].tolist() == [row is not None for row in rows]
        assert np.flatnonzero(parts["turn"]).tolist() == [(roll.position.turn - observer) % seats]
        assert parts["doubles"] == roll.position.doubles / 2
        assert parts["for_partner"] == (roll.mover != roll.position.turn)
        distances = np.rint(parts["distances"] * (12, 12, 6, 12, 30, 30))
        left = np.rint(parts["unspent"] * (2, 2, 2, 0, 7, 7)).astype(int)
        assert sorted(np.repeat(distances, left)) == sorted(count.value for count in roll.unspent)


def test_neither_the_pawns_numbers_nor_the_order_of_the_dice_shows(decisions):
    orders = list(permutations(range(4)))
    for number, roll in enumerate(decisions):
        position = roll.position
        rows = [row and tuple(row[pawn] for pawn in orders[number % 24]) for row in position.pawns]
        buffer = new_position(position.rules._buffer, rows, position.turn, position.doubles)
        buffer[ARRIVED_LAST] = position._buffer[ARRIVED_LAST]
        other = position._from_buffer(position.rules, buffer).throw(*roll.dice[::-1])
        for step in roll.played:
            other = other.move(str(step))
        if sorted(other.unspent) == sorted(roll.unspent):  # the text of a step may not say which die
            np.testing.assert_equal(encoded(other)[0], encoded(roll)[0])


def test_pawns_that_meet_have_an_action_each_when_one_left_a_pair():
    roll = played("red:12,12,14 yellow:nest", (2, 2), "12-14")
    parts, steps = encoded(roll)
    assert (str(steps[6]), str(steps[12])) == ("14-16@14", "14-16@12")
    assert squares(roll, parts["pawns"][:, 1]) == [8, 0, 8, 0]


@pytest.mark.parametrize(("dice", "flag"), [((4, 6), 1), ((2, 6), 0)])
def test_the_last_resort_shows(dice, flag):
    assert encoded(played("red:20 yellow:23,23", dice))[0]["last_resort"] == flag


def test_dice_that_must_be_spent_show():
    line = "red:20 yellow:nest"
    assert encoded(played(line, (1, 2)))[0]["dice_owed"] == 0
    assert encoded(played(line, (1, 2), use_dice="most"))[0]["dice_owed"] == 2 / 4
    assert encoded(played(line, (1, 1), "20-21", bottoms="all"))[0]["dice_owed"] == 3 / 4


def test_an_action_shows_its_capture_its_safety_and_its_danger():
    parts, _ = encoded(played("red:20 yellow:18,23", (2, 3)))
    assert parts["pawns"][0] == pytest.approx([16 / 72, 0, 0, 0.75])
    assert parts["actions"][0] == pytest.approx([1, 18 / 72, 0, 1, 0])
    assert parts["actions"][1] == pytest.approx([1, 19 / 72, 53 / 72, 0, 0.75])


def test_a_pawn_beside_its_partner_or_its_own_colour_is_safe():
    parts, _ = encoded(played("red:20,23 blue:17 yellow:24 green:nest", (3, 4), teams=True))
    assert parts["actions"][[0, 1, 3], 3].tolist() == [1, 1, 0]


def test_only_an_observation_can_be_split():
    assert split_observation(np.zeros((3, 2, OBSERVATION_SIZE)))["actions"].shape == (3, 2, 24, 5)
    with pytest.raises(InvalidValue, match="189 numbers"):
        split_observation(np.zeros(24))
