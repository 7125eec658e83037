"""Places and colours as people write them: ``nest``, a square's number, ``H1`` to ``H7``, ``home``."""

import re
from collections.abc import Collection

from fournests.errors import InvalidNotation
from fournests.rules.state.board import NEST, Board
from fournests.text import Message, Param
from fournests.text.spelling import nearest, quoted

PLACE = r"nest|home|h\d{1,3}|\d{1,3}"
"""A pattern for one place, in lower case."""


def write_place(board: Board, seat: int, progress: int) -> str:
    """The name of the place at this progress."""
    if progress == NEST:
        return "nest"
    if progress >= board.home:
        return "home"
    return str(board.square(seat, progress) or f"H{progress - board.last_ring}")


def say_place(board: Board, seat: int, progress: int) -> Param:
    """The name of the place at this progress, as part of a message."""
    name = write_place(board, seat, progress)
    return Message(f"place.{name}") if name.isalpha() else name


def read_place(board: Board, seat: int, text: str) -> int | None:
    """The progress of a place for this seat; None for a ring square that its pawns never reach."""
    name = text.strip().lower()
    if name in ("nest", "home"):
        return NEST if name == "nest" else board.home
    home_row = board.home - board.last_ring - 1
    if re.fullmatch(PLACE, name):
        number = int(name.removeprefix("h"))
        if name.startswith("h") and 1 <= number <= home_row:
            return board.last_ring + number
        if name.isdecimal() and 1 <= number <= board.ring:
            return board.progress(seat, number)
    raise InvalidNotation(Message("line.no_place", text=quoted(text), ring=board.ring, home_row=home_row))


def read_colour(board: Board, text: str) -> int:
    """The seat of a colour."""
    name = text.strip().lower()
    if name not in board.colours:
        raise InvalidNotation(unknown_word(Message("line.colour"), text, board.colours))
    return board.colours.index(name)


def unknown_word(kind: Message, typed: str, known: Collection[str]) -> Message:
    """`spelling.unknown`, for any language."""
    if meant := nearest(typed, known):
        return Message("line.misspelt", kind=kind, word=quoted(typed), nearest=meant)
    return Message("line.unknown", kind=kind, word=quoted(typed), known=", ".join(known))
