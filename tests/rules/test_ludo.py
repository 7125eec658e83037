"""Ludo. Red comes out on 1, and the safety squares are 1, 9, 14, 22, 27, 35, 40 and 48."""

from functools import partial

from fournests import Rules
from fournests.rules.explanations.describe import describe_step
from tests import support
from tests.support import places

offered, played, refusal = (
    partial(helper, preset="ludo") for helper in (support.offered, support.played, support.refusal)
)


def test_the_board_has_52_squares_and_a_home_row_of_five():
    board = Rules.preset("ludo").board
    assert (board.ring, board.last_ring, board.home, board.clockwise) == (52, 51, 57, True)
    assert sorted(board.safeties) == [1, 9, 14, 22, 27, 35, 40, 48]
    assert offered("red:50,H3 yellow:nest", (3,)) == {"50-H2", "H3-home"}


def test_a_six_may_enter():
    assert offered("red:nest,20 yellow:nest", (6,)) == {"nest-1", "20-26"}
    assert refusal("red:nest,20 yellow:nest", (5,), "nest-1") == "A pawn needs a six to come out"


def test_a_six_counts_six_with_an_empty_nest():
    assert offered("red:20 yellow:nest", (6,)) == {"20-26"}


def test_a_square_holds_any_number_of_pawns():
    assert offered("red:18,20,20,20 yellow:nest", (2,)) == {"18-20", "20-22"}
    assert offered("red:20 blue:22,22,22 yellow:22,22", (2,)) == {"20-22"}


def test_entering_captures_nothing():
    assert offered("red:nest blue:1 yellow:1", (6,)) == {"nest-1"}


def test_a_pair_cannot_be_captured_and_anyone_may_pass_it_or_land_beside_it():
    assert offered("red:17,18 yellow:20,20", (3,)) == {"17-20", "18-21"}


def test_a_pawn_that_leaves_a_pair_beside_a_rival_captures_nothing():
    after = played("red:20,20 yellow:20", (3,), "20-23").finish()
    assert (places(after, "red"), places(after, "yellow")) == ("20,23", "20")


def test_landing_captures_every_lone_rival_there_and_no_pair():
    roll = played("red:17 blue:20 yellow:20,20 green:20", (3,), "17-20")
    assert roll.played[0].captures == (1, 3)


def test_a_capture_rolls_again():
    after = played("red:17 yellow:20 doubles:2", (3,), "17-20").finish()
    assert (after.turn, after.doubles) == (0, 0)
    assert played("red:17 yellow:21", (3,), "17-20").finish().turn == 2


def test_reaching_home_rolls_again():
    roll = played("red:17,H3 yellow:20", (3,))
    assert roll.move("H3-home").finish().turn == 0
    assert str(describe_step(roll, roll.steps()[1])) == "H3 to home, earns another throw"


def test_a_six_that_captures_earns_one_throw_and_counts_as_a_six():
    after = played("red:14 yellow:20", (6,), "14-20").finish()
    assert (after.turn, after.doubles, after.throw(1).move("20-21").finish().turn) == (0, 1, 2)


def test_the_third_six_is_not_played():
    roll = played("red:17 yellow:nest doubles:2", (6,))
    assert str(roll.lost()[0].reason) == "The third six in a row ends the turn"
    assert (places(roll.finish(), "red"), roll.finish().turn) == ("17", 2)


def test_by_a_house_rule_pairs_block_rivals():
    assert offered("red:17,18,30 yellow:20,20", (3,), blockade_stops="rivals") == {"30-33"}
    assert offered("red:17,18,20,20 yellow:nest", (3,), blockade_stops="rivals") == {
        "17-20",
        "18-21",
        "20-23",
    }


def test_by_a_house_rule_there_are_no_safety_squares():
    assert offered("red:nest,16 blue:1 yellow:22", (6,), safeties=False) == {"nestx1", "16x22"}
