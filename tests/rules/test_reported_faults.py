"""Faults that players have reported in other programs for this game."""

import pytest

from fournests import InvalidPosition, Position, Rules, bot
from fournests.players import BOTS
from fournests.rules.state.board import CROSS
from tests.support import THROWS, places, played, position, targets

SEATS = [("red", 68, "blue"), ("blue", 17, "red"), ("yellow", 34, "red"), ("green", 51, "red")]
"""Each colour, its last ring square, and somebody to play against."""


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("stuck", ["nest", "H7", "20"])
def test_a_turn_with_no_move_passes_on(name, stuck):
    roll = played(f"red:{stuck} yellow:21,21", (4, 6), last_resort=False)
    play = bot(name, seed=0).choose(roll)
    assert roll.plays() == (play,)
    assert (play.steps, play.position.pawns, play.position.turn) == ((), roll.position.pawns, 2)


@pytest.mark.parametrize(("colour", "other"), [(colour, other) for colour, _, other in SEATS])
def test_no_pawn_overshoots_home(colour, other):
    for square in range(1, 8):
        for dice in THROWS:
            roll = played(f"{colour}:H{square} {other}:nest turn:{colour}", dice, bottoms="off")
            fitting = {count for count in (*dice, sum(dice)) if square + count <= 8}
            assert {step.target - step.origin for step in roll.steps()} == fitting


@pytest.mark.parametrize(("colour", "last", "other"), SEATS)
def test_no_pawn_misses_its_home_row(colour, last, other):
    assert targets(f"{colour}:{last - 1} {other}:nest turn:{colour}", (1, 2)) == {last, "H1", "H2"}


@pytest.mark.parametrize(("colour", "last", "other"), SEATS)
def test_no_pawn_enters_the_home_row_of_another(colour, last, other):
    for turning in {68, 17, 34, 51} - {last}:
        beyond = {(turning + count - 1) % 68 + 1 for count in (1, 2, 3)}
        assert targets(f"{colour}:{turning} {other}:nest turn:{colour}", (1, 2)) == beyond


@pytest.mark.parametrize("preset", ["classic", "american"])
@pytest.mark.parametrize("square", sorted(CROSS.safeties))
def test_no_moving_pawn_captures_on_a_safety_square(square, preset):
    for seat, colour in enumerate(CROSS.colours):
        if square != CROSS.entry(seat):
            rival = CROSS.colours[seat - 1]
            roll = played(f"{colour}:{square - 1} {rival}:{square} turn:{colour}", (1, 2), preset=preset)
            assert {places(play.position, rival) for play in roll.plays()} == {str(square)}


@pytest.mark.parametrize("seats", [(0, 2), (1, 3), (2, 3), (0, 1, 3)])
def test_an_absent_seat_never_gets_a_turn(seats):
    now, turns = Position.start(Rules.preset(), seats), []
    for _ in range(2 * len(seats)):
        turns.append(now.turn)
        now = now.throw(1, 2).finish()
    assert turns == [*seats, *seats]


def test_an_absent_seat_cannot_be_given_the_turn():
    with pytest.raises(InvalidPosition, match="blue, who is not in play"):
        position("red:5 yellow:39 turn:blue")


def test_a_winner_gets_no_further_turn_even_after_doubles():
    end = played("red:H7 yellow:39", (1, 1), "H7-home").finish()
    with pytest.raises(ValueError, match="The game is over"):
        end.throw(1, 2)
