"""Showing an environment's game: as text, as pixels or as SVG."""

from collections.abc import Iterator
from functools import cache
from threading import Lock
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fournests.draw.artwork import FRAME
from fournests.draw.raster import Rasteriser
from fournests.draw.scene import scene_of
from fournests.draw.svg import position_svg
from fournests.draw.terminal.board import board_lines, crowded_squares
from fournests.errors import InvalidValue
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step
from fournests.text.spelling import unknown

RENDER_MODES = ("human", "ansi", "rgb_array", "svg")
FRAMES_A_SECOND = 4
SIDE = 608
"""In pixels. Video encoders want sides that divide by 16."""

Pixels: TypeAlias = NDArray[np.uint8]
Frame: TypeAlias = str | Pixels

_painting = Lock()


def check_mode(mode: str) -> None:
    """Refuse a mode that is not one of ours."""
    if mode not in RENDER_MODES:
        raise InvalidValue(unknown("render mode", mode, RENDER_MODES))


def render(mode: str, position: Position, roll: Roll | None, steps: dict[int, Step]) -> Frame | None:
    """The pawns where they stand now. Text also has the roll and the legal actions; ``human`` prints it."""
    check_mode(mode)
    now = Position(position.rules, roll.pawns, position.turn, position.doubles) if roll else position
    if mode == "rgb_array":
        return _pixels(now)
    if mode == "svg":
        return position_svg(now)
    board = (line.plain.rstrip() for line in board_lines(now, colour=False))
    text = "\n".join([*board, *crowded_squares(now), str(now), *_roll_lines(roll, steps)])
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None


def _pixels(position: Position) -> Pixels:
    reach, shapes = scene_of(position)
    with _painting:
        return np.array(_rasteriser(reach).paint(shapes).convert("RGB"))


@cache
def _rasteriser(reach: float) -> Rasteriser:
    """Kept, since it repaints only what differs from the last frame."""
    return Rasteriser(reach, (SIDE, SIDE), FRAME)


def _roll_lines(roll: Roll | None, steps: dict[int, Step]) -> Iterator[str]:
    if roll:
        left = " ".join(str(count.value) for count in roll.unspent)
        yield f"dice: {'-'.join(map(str, roll.dice))}, unspent: {left}"
    if steps:
        yield "actions: " + ", ".join(f"{action} = {step}" for action, step in steps.items())
