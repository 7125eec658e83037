"""Danger, held against trying every order of steps with every fall of the dice."""

import random
from collections import Counter
from itertools import product

import pytest

from fournests import InvalidValue, Position, coach
from fournests.coach.evaluation.captures import interpreted_captures
from fournests.coach.evaluation.evaluator import Evaluator
from tests.support import crowded_position, played, position, random_rules


def chances(where):
    """In 36ths, by the pawn's colour and square and by the rival's colour."""
    board = (where if isinstance(where, Position) else where.position).rules.board
    return {
        (board.colours[pawn.seat], board.square(pawn.seat, pawn.progress), board.colours[rival]): round(
            36 * chance, 9
        )
        for pawn in coach.danger(where)
        for rival, chance in pawn.rivals.items()
    }


def captures_in(roll, seen):
    """Every pawn that some order of the offered steps captures, by the public interface alone."""
    found, board = set(), roll.position.rules.board
    for step in roll.steps():
        found |= {
            (seat, board.progress(seat, board.square(step.seat, step.target))) for seat in step.captures
        }
        after = roll.move(step)
        if (stage := (after.pawns, after.unspent, after.steps())) not in seen:
            seen.add(stage)
            found |= captures_in(after, seen)
    return found


def brute_force(start):
    falls = list(product(range(1, 7), repeat=start.rules.dice))
    hits = Counter()
    for rival in set(start.seats).difference(*start.places):
        turn = (
            start
            if rival == start.turn
            else Position(start.rules, start.pawns, rival, arrived_last=start.arrived_last)
        )
        hits.update((*pawn, rival) for dice in falls for pawn in captures_in(turn.throw(*dice), set()))
    return {threat: count / len(falls) for threat, count in hits.items()}


def crowded_positions(seed, count):
    rng = random.Random(seed)
    return [crowded_position(rng, random_rules(rng)) for _ in range(count)]


@pytest.mark.slow
def test_danger_is_what_brute_force_finds_under_random_rules():
    threats = 0
    for start in crowded_positions(1, 25):
        found = {
            (pawn.seat, pawn.progress, rival): chance
            for pawn in coach.danger(start)
            for rival, chance in pawn.rivals.items()
        }
        assert found == pytest.approx(brute_force(start)), start
        threats += len(found)
    assert threats > 50


@pytest.mark.slow
def test_machine_code_finds_the_same_captures():
    for start in crowded_positions(2, 60):
        assert Evaluator(start).find_captures(start.rules, start._buffer) == interpreted_captures(
            start.rules, start._buffer
        )


def test_three_squares_ahead_is_hit_by_a_three_a_two_and_a_one_or_doubles_that_add_up():
    # 11 throws with a 3, two of 2-1, 1-1 never (its bottoms are sixes), and 4-4 with its bottom threes.
    assert chances(position("red:23 yellow:20 turn:red"))["red", 23, "yellow"] == 14


def test_a_five_that_must_enter_cannot_capture():
    assert chances(position("red:25 yellow:nest,20")) == {("red", 25, "yellow"): 1}  # 5-5 has one to spare
    assert chances(position("red:25 yellow:nest,20", forced_entry=False)) == {("red", 25, "yellow"): 15}


def test_a_safety_square_a_blockade_and_a_partner_are_no_danger():
    assert chances(position("red:22,25,25 yellow:20")) == {}
    assert chances(position("red:23 yellow:20 blue:H1 green:H1", teams=True)) == {}


def test_a_bonus_carries_the_danger_further():
    line, far = "red:24,44 blue:nest,23", ("red", 44, "blue")
    assert far in chances(position(line, "american", bonus_order="free"))
    assert far not in chances(position(line, "american", capture_bonus=0))


def test_in_a_roll_the_pawns_count_where_they_stand_so_far():
    assert ("red", 24, "yellow") in chances(played("red:22 yellow:20", (2, 6), "22-24"))


def test_several_rivals_add_up_as_separate_throws():
    [pawn] = [each for each in coach.danger(position("red:27 blue:22 yellow:17")) if each.seat == 0]
    blue, yellow = pawn.rivals[1], pawn.rivals[2]
    assert pawn.chance == pytest.approx(blue + yellow - blue * yellow)
    assert str(pawn.message) == f"Red's pawn on 27 can be captured: Blue {blue:.0%}, Yellow {yellow:.0%}"


def test_one_die_and_the_order_of_arrival_count_in_the_relatives():
    assert chances(position("red:23 yellow:20", "ludo")) == {("red", 23, "yellow"): 6}
    assert chances(position("red:27 yellow:20", "parchis"))["red", 27, "yellow"] == 6  # a six that counts 7
    assert chances(position("red:nest blue:5 yellow:5 later:blue@5", "parchis")) == {("blue", 5, "red"): 6}


def test_a_side_that_has_its_place_threatens_nobody_while_the_others_play_on():
    assert chances(position("red:home blue:23 yellow:20", "ludo", play_on=True)) == {
        ("blue", 23, "yellow"): 6
    }


def test_nothing_is_in_danger_once_the_game_is_won():
    assert coach.danger(position("red:home blue:23 yellow:20")) == ()


def test_only_a_position_or_a_roll_has_dangers():
    with pytest.raises(InvalidValue, match="Give a Position"):
        coach.danger("red:5")
