from collections import Counter
from itertools import permutations

import pytest

from fournests import InvalidPosition, Rules
from fournests.simulate.match import SMALL_BATCH, Match
from fournests.simulate.seating import Seating

CLASSIC, TEAMS = Rules.preset(), Rules.preset(teams=True)


def block(rules, kinds):
    seating = Seating(rules, kinds)
    return sorted("".join(kinds[who] for who in row) for row in seating.entrants(range(seating.block_size)))


@pytest.mark.parametrize("kinds", ["ab", "abc", "abcd", "aab", "abbb", "aabb", "aaaa"])
def test_a_block_has_each_arrangement_once_and_fits_a_batch(kinds):
    assert block(CLASSIC, kinds) == sorted(set(map("".join, permutations(kinds))))
    assert SMALL_BATCH % Seating(CLASSIC, kinds).block_size == 0


def test_two_entrants_each_play_both_seats_of_a_team():
    assert block(TEAMS, "ab") == ["abab", "baba"]


def test_the_first_and_third_of_four_entrants_stay_partners():
    assert block(TEAMS, "abcd") == ["abcd", "adcb", "badc", "bcda", "cbad", "cdab", "dabc", "dcba"]


@pytest.mark.parametrize(("rules", "kinds"), [(CLASSIC, "aa"), (CLASSIC, "abbb"), (TEAMS, "aabb")])
def test_entrants_that_play_alike_still_take_every_seat_equally_often(rules, kinds):
    for column in Seating(rules, kinds).entrants(range(48)).T:
        assert Counter(column.tolist()) == dict.fromkeys(range(len(kinds)), 48 // len(kinds))


@pytest.mark.parametrize(("rules", "kinds"), [(CLASSIC, "a"), (CLASSIC, "abcde"), (TEAMS, "abc")])
def test_a_number_of_entrants_that_makes_no_game_is_refused(rules, kinds):
    with pytest.raises(InvalidPosition, match="players"):
        Seating(rules, kinds)


@pytest.mark.parametrize(
    ("players", "rules", "block_size"),
    [
        ("careful random random random random", "ludo seats=5", 5),
        ("easy careful runner random random random", "classic seats=6", 120),
        ("careful runner random", "parchis seats=6 teams=true", 6),
    ],
)
def test_on_a_larger_board_a_batch_still_holds_whole_blocks(players, rules, block_size):
    match = Match.planned(players.split(), Rules.parse(rules), 3000, seed=1)
    assert match.seating.block_size == block_size
    assert {batch.start % block_size for batch in match.batches()} == {0}
