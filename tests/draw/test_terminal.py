import random
import re

import pytest
from rich.color import ColorSystem
from rich.console import Console
from rich.style import Style

from fournests import Position, Rules
from fournests.draw.terminal.board import board_lines, crowded_squares
from fournests.draw.terminal.parts import BOARD_WIDTH
from fournests.draw.terminal.theme import COLOUR, SEAT_NAMES
from fournests.rules.state.board import CROSS

START = Position.start(Rules.preset("classic"), players=4)
in_both_themes = pytest.mark.parametrize("colour", [True, False])
BOARDS = [Rules.preset(track=track, seats=seats) for track in ("classic", "ludo") for seats in (4, 5, 6)]
each_board = pytest.mark.parametrize(
    "start", [Position.start(rules) for rules in BOARDS], ids=map(str, BOARDS)
)


def drawn(pawns=None, *, colour=False, marked=(), start=START):
    return "\n".join(line.plain for line in board_lines(start, pawns, colour=colour, marked=marked))


def on_square(square, *counts):
    """So many pawns of each seat on one square, and the others in their nests."""
    return [[CROSS.progress(seat, square)] * count + [0] * (4 - count) for seat, count in enumerate(counts)]


def pawn_letters(board):
    return sorted(re.findall("[RBYGPO]", re.sub("[A-Z][a-z]+|HOME", "", board)))


def in_16_colours(colour):
    return colour.downgrade(ColorSystem.STANDARD).number


@in_both_themes
@each_board
def test_the_board_is_19_lines_of_ascii_and_leaves_room_for_a_panel(start, colour):
    lines = board_lines(start, colour=colour)
    assert [line.cell_len for line in lines] == [BOARD_WIDTH] * 19
    assert BOARD_WIDTH <= 49
    assert all(line.plain.isascii() for line in lines)


@in_both_themes
@each_board
def test_every_square_shows_its_number_and_no_two_numbers_run_together(start, colour):
    numbers = re.findall(r"\d+", re.sub(r"H\d|\d home|>\d+", " ", drawn(colour=colour, start=start)))
    assert sorted(map(int, numbers)) == list(range(1, start.rules.board.ring + 1))


@each_board
def test_without_colour_stars_mark_the_safety_squares_and_no_others(start):
    starred = re.findall(r"\* ?(\d+)\*|^(\d+)\*|\*(\d+)$", drawn(start=start), re.MULTILINE)
    assert {int("".join(groups)) for groups in starred} == start.rules.board.safeties


def test_without_colour_no_style_has_a_colour():
    lines = board_lines(START, on_square(17, 2, 2, 1, 0), colour=False, marked=[(0, 0), (0, 13), (0, 9)])
    styles = [Style.parse(span.style) for line in lines for span in line.spans]
    assert not any(style.color or style.bgcolor for style in styles)


def test_the_side_home_rows_count_inwards_from_their_safety_squares():
    middle = drawn().splitlines()[9]
    assert middle.startswith("51*H1H2H3H4H5H6H7")
    assert middle.endswith("H7H6H5H4H3H2H1*17")


@pytest.mark.parametrize("square", [7, 14, 17, 19, 30, 51])
def test_a_blockade_stands_where_its_squares_number_was(square):
    before = re.search(rf"(?<![\dH]){square:2}(?!\d)", drawn())
    assert drawn(on_square(square, 2, 0, 0, 0))[before.start() : before.end()] == "RR"


@in_both_themes
@each_board
def test_every_pawn_is_shown_wherever_it_stands(start, colour):
    seats, home = start.rules.seats, start.rules.board.home
    for progress in range(home + 1):
        board = drawn([[progress, progress if colour else 0, 0, home]] * seats, colour=colour, start=start)
        assert pawn_letters(board) == sorted("RBYGPO"[:seats] * 4)


def test_a_pawn_is_hidden_only_behind_a_plus_and_then_the_legend_has_it():
    chance = random.Random(1)
    for square in sorted(CROSS.safeties) * 10:
        pawns = on_square(square, *(chance.randint(0, 2) for _ in range(4)))
        board = drawn(pawns)
        assert ("+" in board) == (len(pawn_letters(board)) < 16) == bool(crowded_squares(START, pawns))


def test_the_legend_lists_a_crowded_square_by_colour():
    assert crowded_squares(START, on_square(17, 2, 1, 1, 0)) == ["17: RR B Y"]


def test_a_tall_ludo_stack_ends_in_a_plus_and_is_listed():
    start, pawns = Position.start(Rules.preset("ludo")), [[14, 14, 14, 0], [1, 1, 0, 0], None, None]
    assert "RR+" in drawn(pawns, start=start)
    assert crowded_squares(start, pawns) == ["14: RRR BB"]


def test_a_nest_counts_the_pawns_at_home_and_an_absent_seat_has_none():
    board = drawn([[0, 72, 72, 72], None, [0, 0, 0, 0], None])
    assert re.findall(r"\d home", board) == ["0 home", "3 home"]
    assert pawn_letters(board) == sorted("RY" * 4)


@in_both_themes
def test_both_ends_of_a_marked_move_stand_out(colour):
    pawns = [[0, 0, 0, 15], None, [0] * 4, None]
    lines = board_lines(START, pawns, colour=colour, marked=[(0, 10), (0, 15)])
    unmarked = board_lines(START, pawns, colour=colour)
    console = Console()
    changed = [
        line.plain[column]
        for line, other in zip(lines, unmarked, strict=True)
        for column in range(BOARD_WIDTH)
        if line.get_style_at_offset(console, column) != other.get_style_at_offset(console, column)
    ]
    assert "".join(changed) == "R<14"


def test_in_16_colours_pawns_safeties_and_marks_keep_grounds_of_their_own():
    styles = [*COLOUR.pawns[:4], COLOUR.safety, COLOUR.marked, *COLOUR.ring]
    assert len({in_16_colours(Style.parse(style).bgcolor) for style in styles}) == len(styles)
    assert len({in_16_colours(Style.parse(SEAT_NAMES[seat]).color) for seat in range(4)}) == 4
