"""The house rules that people ask for, each in a game where it makes sense."""

import pickle

import pytest

from fournests import InvalidPosition, Position
from tests.support import offered, places, played, position, refusal

LUDO = {"preset": "ludo"}


def turns(line, *throws, **switches):
    """Whose throw it is after each of these, none of which moves anything."""
    now, seats = position(line, three_tries=True, **switches), []
    for dice in throws:
        now = now.throw(*dice).finish()
        assert pickle.loads(pickle.dumps(now)) == Position.parse(str(now)) == now
        seats.append(now.turn)
    return seats


def test_a_seat_that_can_only_enter_has_three_tries():
    assert turns("red:nest,nest,nest,nest yellow:nest,30", (3,), (1,), (5,), **LUDO) == [0, 0, 2]
    assert turns("red:nest yellow:30", (1, 2), (3, 3), (1, 2)) == [0, 0, 2]
    assert played("red:nest yellow:30 tries:2", (6,), "nest-1", three_tries=True, **LUDO).finish().tries == 0
    with pytest.raises(InvalidPosition, match="cannot have used 1 tries"):
        position("red:nest yellow:30 tries:1")


def test_a_pawn_that_another_throw_could_move_forfeits_the_tries():
    assert turns("red:nest,H5 yellow:30", (3,), **LUDO) == [2]
    assert turns("red:nest,nest,H3,H4 yellow:30", (3,), preset="maedn") == [0]
    assert turns("red:nest,nest,H2,H4 yellow:30", (3,), preset="maedn") == [2]


def test_a_one_may_bring_a_pawn_out_as_a_six_does():
    assert offered("red:nest,9 yellow:30", (1,), also_enters="one", **LUDO) == {"nest-1", "9-10"}
    assert "a one or a six" in refusal("red:nest,9 yellow:30", (2,), "nest-1", also_enters="one", **LUDO)


def test_any_doubles_may_bring_a_pawn_out_and_that_spends_both():
    assert played("red:nest,nest yellow:30", (2, 2), "nest-5", also_enters="doubles").unspent == ()
    assert offered("red:nest,nest yellow:30", (5, 5), "nest-5", also_enters="doubles") == {"nest-5"}


def test_no_landing_on_your_own_pawn():
    assert offered("red:10,13 yellow:nest,40", (3,), stacking="one", **LUDO) == {"13-16"}


def test_no_jumping_over_your_own_pawns_in_the_home_row():
    assert offered("red:50,H2 yellow:30", (4,), no_jumping=True, **LUDO) == {"H2-home"}
    assert offered("red:50,H2 yellow:30", (3,), no_jumping=True, **LUDO) == {"50-H2", "H2-H5"}
    assert offered("red:10,12 yellow:30", (4,), no_jumping=True, **LUDO) == {"10-14", "12-16"}
    assert "cannot jump" in refusal(
        "red:nest,nest,40,H1 yellow:30", (2,), "40-H2", no_jumping=True, preset="maedn"
    )


def test_if_some_play_captures_only_such_plays_remain():
    assert offered("red:10,30 yellow:33", (1, 2), must_capture=True) == {"30-31", "30-32", "30x33"}
    assert offered("red:10,30 yellow:31", (1, 2), must_capture=True) == {"10-12", "30x31"}
    assert offered("red:10,30 yellow:50", (1, 2), must_capture=True) == offered("red:10,30 yellow:50", (1, 2))
    assert (
        refusal("red:10,30 yellow:33", (1, 2), "10-11", must_capture=True) == "You can capture, so you must"
    )


def test_a_pair_is_captured_whole_off_the_safety_squares():
    assert (
        places(played("red:28 yellow:33,33", (5,), "28x33", capture_pairs=True, **LUDO), "yellow")
        == "nest,nest"
    )
    assert offered("red:30 yellow:35,35", (5,), capture_pairs=True, **LUDO) == {"30-35"}


def test_a_six_that_moves_nothing_ends_the_turn():
    assert played("red:H5 yellow:nest,30", (6,), stuck_ends_turn=True, **LUDO).finish().turn == 2
    assert played("red:5 yellow:nest,30", (6,), "5-11", stuck_ends_turn=True, **LUDO).finish().turn == 0


def test_a_captures_bonus_comes_at_once_only_in_a_roll_with_bottom_faces():
    boxed = {"preset": "american", "bonus_order": "bottoms"}
    assert offered("red:20 yellow:21", (1, 1), "20x21", **boxed) == {"21-41b"}
    assert offered("red:20 yellow:21", (1, 2), "20x21", **boxed) == {"21-23"}
