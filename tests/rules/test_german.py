"""The German game. Red's squares are its progress, and H1 to H4 are its goal squares."""

import pytest

from fournests import InvalidPosition, Position, Rules
from tests.support import losses, offered, played, position, refusal

GERMAN = {"preset": "maedn"}


def test_one_pawn_starts_on_the_entry_square_and_those_not_racing_on_the_furthest_goal_squares():
    assert Position.start(Rules.preset("maedn"), 2).pawns[0] == (0, 0, 0, 1)
    assert Position.start(Rules.preset("maedn", pawn_count=2), 2).pawns[2] == (0, 1, 43, 44)
    assert position("red:5,H3 yellow:9,home", **GERMAN).pawns[::2] == ((5, 42, 43, 44), (29, 42, 43, 44))


def test_nobody_lands_on_their_own_pawn_in_the_goal_either_but_any_may_be_jumped():
    assert offered("red:10,13,39,H2 yellow:11", (3,), **GERMAN) == {"13-16"}
    assert offered("red:10,13,39,H2 yellow:11", (4,), **GERMAN) == {"10-14", "13-17", "39-H3"}
    assert refusal("red:10,13 yellow:11", (3,), "10-13", **GERMAN) == "One of your own pawns is on 13"
    with pytest.raises(InvalidPosition, match="cannot have two pawns on 10"):
        position("red:10,10 yellow:11", **GERMAN)


def test_no_step_goes_past_the_last_goal_square():
    assert losses("red:40 yellow:11", (5,), **GERMAN) == [
        "No move. The pawn on 40 would go past the last goal square"
    ]
    assert offered("red:nest,nest,nest,H1 yellow:11", (3,), **GERMAN) == {"H1-H4"}


def test_a_seat_wins_with_all_its_pawns_on_goal_squares():
    assert played("red:38 yellow:11", (3,), "38-H1", **GERMAN).finish().winner == (0,)
    assert played("red:38,H1,H2,H3 yellow:11", (6,), "38-H4", **GERMAN).finish().winner == (0,)
    assert played("red:38,40 yellow:11", (1,), "40-H1", **GERMAN).finish().winner is None


def test_coming_out_captures_and_a_six_must_bring_a_pawn_out():
    assert offered("red:nest,20 yellow:1", (6,), **GERMAN) == {"nestx1"}


def test_the_entry_square_is_cleared_while_a_pawn_waits_if_it_can_be():
    assert offered("red:nest,1,20 yellow:11", (6,), **GERMAN) == {"1-7"}
    assert offered("red:nest,1,4,20 yellow:11", (3,), **GERMAN) == {"4-7", "20-23"}
    assert offered("red:1,20 yellow:11", (3,), **GERMAN) == {"1-4", "20-23"}
    assert "entry square must move on" in refusal("red:nest,1,20 yellow:11", (2,), "20-22", **GERMAN)


def test_every_six_throws_again_even_if_nothing_could_move():
    assert played("red:40 yellow:11 doubles:5", (6,), **GERMAN).finish().turn == 0


def test_the_penalty_for_a_third_six_spares_the_goal():
    after = played("red:10,H1 yellow:11 doubles:2", (6,), third_doubles="leader", **GERMAN).finish()
    assert after.pawns[0] == (0, 41, 43, 44)
