"""A position on one line: ``red:nest,5,H3,home yellow:nest,nest,40,40 turn:red rules:classic``."""

import re

from fournests.errors import InvalidNotation, InvalidPosition
from fournests.kernel.geometry import PAWNS_PER_SEAT
from fournests.rules.places import read_colour, read_place, write_place
from fournests.rules.ruleset import Rules
from fournests.rules.validity import Pawns
from fournests.text.spelling import quoted, unknown

LONGEST_LINE = 2000


def write_position(rules: Rules, pawns: Pawns, turn: int, doubles: int) -> str:
    """The line for a position."""
    board = rules.board
    words = [
        f"{board.colours[seat]}:{','.join(write_place(board, seat, progress) for progress in row)}"
        for seat, row in enumerate(pawns)
        if row
    ]
    words.append(f"turn:{board.colours[turn]}")
    if doubles:
        words.append(f"doubles:{doubles}")
    words.append(f"rules:{str(rules).replace(' ', ',')}")
    return " ".join(words)


def read_position(text: str, usual_rules: Rules) -> tuple[Rules, Pawns, int, int]:
    """The rules, pawns, turn and doubles on a line, not yet checked against each other."""
    parts = _split(text)
    rules = Rules.parse(parts.pop("rules")) if "rules" in parts else usual_rules
    colours = rules.board.colours
    for name in parts:
        if name not in (known := (*colours, "turn", "doubles", "rules")):
            raise InvalidNotation(unknown("part of a position called", name, known))
    pawns = tuple(
        _read_row(rules, seat, parts[name]) if name in parts else None for seat, name in enumerate(colours)
    )
    first_in_play = next((seat for seat, row in enumerate(pawns) if row), 0)
    turn = read_colour(rules.board, parts["turn"]) if "turn" in parts else first_in_play
    doubles = parts.get("doubles", "0")
    if not re.fullmatch(r"\d{1,10}", doubles):
        raise InvalidNotation(f"doubles is a whole number, not {quoted(doubles)}.")
    return rules, pawns, turn, int(doubles)


def _split(text: object) -> dict[str, str]:
    if not isinstance(text, str):
        raise InvalidNotation(f"A position is read from text, not from {quoted(text)}.")
    if len(text) > LONGEST_LINE:
        raise InvalidNotation(f"A position is at most {LONGEST_LINE} characters long.")
    stray, *rest = re.split(r"([a-z]+) ?:", " ".join(text.lower().split()))
    if stray or not rest:
        raise InvalidNotation(
            f"{quoted(text)} is no position. Write one as red:nest,5,H3,home yellow:40 turn:red."
        )
    names, values = rest[::2], rest[1::2]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise InvalidNotation(f"The position gives {quoted(repeated[0])} twice.")
    return {name: value.strip() for name, value in zip(names, values, strict=True)}


def _read_row(rules: Rules, seat: int, text: str) -> tuple[int, ...]:
    board, row = rules.board, []
    for place in text.replace(",", " ").split():
        progress = read_place(board, seat, place)
        if progress is None:
            raise InvalidPosition(
                f"{board.colours[seat].title()}'s pawns turn for home before square {place}."
            )
        row.append(progress)
    if len(row) > PAWNS_PER_SEAT:
        raise InvalidPosition(f"{board.colours[seat].title()} has {PAWNS_PER_SEAT} pawns, not {len(row)}.")
    return (*row, *[board.home] * (PAWNS_PER_SEAT - len(row)))
