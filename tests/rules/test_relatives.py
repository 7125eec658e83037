"""Larger boards, switches that clash, and what a position has to remember."""

import re
from pathlib import Path

import pytest

import fournests.kernel
from fournests import InvalidNotation, InvalidPosition, InvalidRules, Position, Rules
from fournests.rules.switches.presets import PRESETS
from fournests.rules.switches.validation import CLASHES
from fournests.text import languages
from tests.support import offered, played, position

SENSELESS = {
    "no_centre home_bonus": "maedn home_bonus=10",
    "no_centre home_throws_again": "maedn home_throws_again=true",
    "no_centre bounce": "maedn bounce=true",
    "goal_squares": "maedn stacking=any",
    "four_arms": "maedn seats=5",
    "no_pairs open_blockade": "classic stacking=one open_blockade=true",
    "no_pairs blockade_squares": "classic stacking=one blockade_squares=safeties",
    "no_pairs capture_pairs": "ludo stacking=one capture_pairs=true",
    "one_on_entry": "maedn head_start=2",
    "no_bottoms": "parchis2 bonus_order=bottoms",
    "equal_bonuses": "american bonus_order=bottoms home_bonus=20",
    "one_enters": "classic also_enters=one",
    "doubles_enter": "ludo also_enters=doubles",
    "bounce_jumps": "ludo bounce=true no_jumping=true",
    "pairs_block": "classic capture_pairs=true",
    "head_start": "classic head_start=2 pawn_count=1",
    "teams": "classic teams=true seats=5",
    "total_move": "parchis total_move=true",
    "bottoms": "ludo bottoms=any",
    "six_counts": "parchis2 six_counts=7",
    "entry_capture": "ludo entry_capture=full",
    "stacking": "ludo blockade_stops=everyone",
    "last_resort": "ludo last_resort=true",
    "open_blockade": "ludo open_blockade=true",
    "blockade_squares": "ludo blockade_squares=safeties",
    "safeties": "parchis blockade_squares=safeties safeties=false",
}


@pytest.mark.parametrize(
    ("rules", "ring", "last_ring", "home", "safeties"),
    [
        ("classic seats=6", 102, 98, 106, 18),
        ("parchis seats=5", 85, 81, 89, 15),
        ("ludo seats=6", 78, 77, 83, 12),
    ],
)
def test_a_larger_board_scales_with_its_seats(rules, ring, last_ring, home, safeties):
    board = Rules.parse(rules).board
    assert (board.ring, board.last_ring, board.home, len(board.safeties)) == (ring, last_ring, home, safeties)


def test_the_sixth_seat_goes_round_past_square_one_and_turns_in_before_its_entry():
    assert offered("red:nest orange:nest,84,101 turn:orange", (1, 2), seats=6) >= {"101-1", "84-H1"}
    assert offered("red:nest orange:nest turn:orange", (5, 1), seats=6) == {"nest-90"}


def test_a_blockade_holds_at_the_far_end_of_a_large_board():
    assert offered("red:98 blue:100,100", (1, 4), seats=6) == {"98-99"}


def test_six_seats_take_their_turns_in_order():
    assert played("red:nest purple:nest orange:nest turn:purple", (1, 2), seats=6).finish().turn == 5
    assert played("red:nest purple:nest orange:nest turn:orange", (1, 2), seats=6).finish().turn == 0


def test_players_sit_as_far_apart_as_they_can():
    rules = Rules.preset(seats=6)
    assert [Position.start(rules, players).seats for players in (2, 3)] == [(0, 3), (0, 2, 4)]
    assert len(Position.start(rules).seats) == 6


def test_a_fifth_player_is_told_of_the_larger_board():
    with pytest.raises(InvalidPosition, match="Set seats=5"):
        Position.start(Rules.preset(), 5)


@pytest.mark.parametrize("clash", CLASHES, ids=lambda clash: clash.key)
def test_a_combination_that_makes_no_sense_is_refused_with_the_reason(clash):
    with pytest.raises(InvalidRules, match=f"{clash.first}=.* does not go with {clash.second}=") as refused:
        Rules.parse(SENSELESS.get(f"{clash.key} {clash.first}") or SENSELESS[clash.key])
    assert str(clash.reason) in str(refused.value)
    assert len({clash.reason.text(language) for language in languages()}) == len(languages())


def test_a_number_between_a_switchs_values_is_refused():
    with pytest.raises(InvalidRules, match="six_counts is 6, 7 or 12, not 8"):
        Rules.parse("parchis six_counts=8")


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("red:29 blue:29 yellow:29", "room for only two"),
        ("red:20 blue:nest last:20", "after a throw that repeats"),
        ("red:20 blue:nest doubles:1 last:21", "one of the mover's"),
        ("red:nest blue:5 green:5 later:yellow@5", "must have a pawn there"),
        ("red:nest blue:12 green:12 later:blue@12", "does not matter"),
        ("red:nest blue:5 green:5 later:blue", "a colour and a square"),
    ],
)
def test_a_memory_that_cannot_be_is_refused(line, problem):
    with pytest.raises((InvalidPosition, InvalidNotation), match=problem):
        position(line, "parchis")


def test_each_distinct_throw_has_its_chance():
    assert dict(Rules.preset("ludo").throws) == {(face,): 1 / 6 for face in range(1, 7)}
    two = dict(Rules.preset().throws)
    assert (len(two), two[2, 2], two[2, 3]) == (21, 1 / 36, 2 / 36)


def test_the_kernel_knows_no_preset():
    source = "".join(path.read_text().lower() for path in Path(fournests.kernel.__file__).parent.glob("*.py"))
    source = re.sub(r"(?m)^    track: .*\n.*", "", source)  # two boards share their names with presets
    assert [name for name in PRESETS if name in source] == []
