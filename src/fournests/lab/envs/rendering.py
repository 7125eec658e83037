"""Showing an environment's game: as text, as pixels or as SVG."""

from collections.abc import Iterator
from typing import TypeAlias

from fournests.draw.canvas import Canvas
from fournests.draw.grid import grid_of
from fournests.draw.squares import squares_of
from fournests.draw.svg import position_svg
from fournests.errors import InvalidValue
from fournests.lab.envs.pixels import Pixels, position_pixels
from fournests.rules.board import NEST
from fournests.rules.position import Position
from fournests.rules.roll import Roll
from fournests.rules.step import Step
from fournests.text.spelling import unknown

RENDER_MODES = ("human", "ansi", "rgb_array", "svg")
FRAMES_A_SECOND = 4
CELL_WIDTH = 4

Frame: TypeAlias = str | Pixels


def check_mode(mode: str) -> None:
    """Refuse a mode that is not one of ours."""
    if mode not in RENDER_MODES:
        raise InvalidValue(unknown("render mode", mode, RENDER_MODES))


def render(mode: str, position: Position, roll: Roll | None, steps: dict[int, Step]) -> Frame | None:
    """The pawns where they stand now. Text also has the roll and the legal actions; ``human`` prints it."""
    check_mode(mode)
    now = Position(position.rules, roll.pawns, position.turn, position.doubles) if roll else position
    if mode == "rgb_array":
        return position_pixels(now)
    if mode == "svg":
        return position_svg(now)
    text = "\n".join([*_board_lines(now), str(now), *_roll_lines(roll, steps)])
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None


def _board_lines(position: Position) -> list[str]:
    board = position.rules.board
    grid, initials = grid_of(board), [colour[0].upper() for colour in board.colours]
    canvas = Canvas((grid.width + 6) * CELL_WIDTH, grid.height)
    for square in squares_of(board, position.pawns):
        pawns = "".join(initials[seat] for seat in square.occupants)
        shown = pawns or ("*" if square.is_safety else "." if square.owner is None else ":")
        canvas.write(square.place[0] * CELL_WIDTH, square.place[1], shown.center(CELL_WIDTH - 1))
    for seat in position.seats:
        row, (x, y) = position.pawns[seat] or (), map(int, grid.nests[seat])
        for line, (name, place) in enumerate([("nest", NEST), ("home", board.home)]):
            canvas.write(
                (x - grid.is_cross) * CELL_WIDTH,
                y + line,
                f"{name} {initials[seat] * row.count(place) or '-'}",
            )
    return [line.plain.rstrip() for line in canvas.lines()]


def _roll_lines(roll: Roll | None, steps: dict[int, Step]) -> Iterator[str]:
    if roll:
        left = " ".join(str(count.value) for count in roll.unspent)
        yield f"dice: {'-'.join(map(str, roll.dice))}, unspent: {left}"
    if steps:
        yield "actions: " + ", ".join(f"{action} = {step}" for action, step in steps.items())
