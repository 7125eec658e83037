"""A position on one line: ``red:nest,5,H3,home yellow:nest,nest,40,40 turn:red rules:classic``."""

import re

from fournests.errors import InvalidNotation, InvalidPosition
from fournests.kernel.geometry import PAWNS_PER_SEAT
from fournests.rules.notation.places import read_colour, read_place, unknown_word, write_place
from fournests.rules.notation.typed import POSITION_KEYWORDS
from fournests.rules.notation.typed_position import plain_position
from fournests.rules.state.board import NEST
from fournests.rules.state.carry_over import CarryOver
from fournests.rules.state.validity import Pawns
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message, colour
from fournests.text.spelling import quoted

LONGEST_LINE = 2000


def write_position(rules: Rules, pawns: Pawns, turn: int, doubles: int, carry_over: CarryOver) -> str:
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
    if carry_over.tries:
        words.append(f"tries:{carry_over.tries}")
    if carry_over.last_moved:
        mover = next(
            seat for seat in (turn, *rules.side(turn)) if carry_over.last_moved in (pawns[seat] or ())
        )
        words.append(f"last:{write_place(board, mover, carry_over.last_moved)}")
    if arrivals := [f"{board.colours[seat]}@{square}" for square, seat in carry_over.arrived_last]:
        words.append(f"later:{','.join(arrivals)}")
    if carry_over.places:
        words.append(f"places:{','.join(board.colours[seat] for seat in carry_over.places)}")
    words.append(f"rules:{str(rules).replace(' ', ',')}")
    return " ".join(words)


def read_position(text: str, usual_rules: Rules) -> tuple[Rules, Pawns, int | None, int, CarryOver]:
    """The rules, pawns, turn, doubles and carry_over on a line, not yet checked against each other."""
    parts = _split(text)
    rules = Rules.parse(parts.pop("rules")) if "rules" in parts else usual_rules
    colours = rules.board.colours
    for name in parts:
        if name not in (known := (*colours, *POSITION_KEYWORDS)):
            raise InvalidNotation(unknown_word(Message("line.keyword"), name, known))
    pawns = tuple(
        _read_row(rules, seat, parts[name]) if name in parts else None for seat, name in enumerate(colours)
    )
    turn = read_colour(rules.board, parts["turn"]) if "turn" in parts else None
    return rules, pawns, turn, _number(parts, "doubles"), _read_carry_over(rules, pawns, turn, parts)


def _number(parts: dict[str, str], word: str) -> int:
    if not re.fullmatch(r"\d{1,10}", text := parts.get(word, "0")):
        raise InvalidNotation(Message("line.not_whole", word=word, text=quoted(text)))
    return int(text)


def _read_carry_over(rules: Rules, pawns: Pawns, turn: int | None, parts: dict[str, str]) -> CarryOver:
    board, last_moved, arrivals = rules.board, None, []
    if "last" in parts:
        racing = [seat for seat, row in enumerate(pawns) if row and min(row) < board.finish]
        side = racing if turn is None else [turn, *rules.side(turn)]
        mover = next((seat for seat in side if seat in racing), 0)
        last_moved = read_place(board, mover, parts["last"]) or NEST
    for arrival in _items(parts.get("later", "")):
        if not (written := re.fullmatch(r"([a-z]+)@(\d{1,3})", arrival)):
            raise InvalidNotation(Message("line.no_arrival", text=quoted(arrival)))
        arrivals.append((int(written[2]), read_colour(board, written[1])))
    places = tuple(read_colour(board, name) for name in _items(parts.get("places", "")))
    return CarryOver(last_moved, tuple(arrivals), places, _number(parts, "tries"))


def _items(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _split(text: object) -> dict[str, str]:
    if not isinstance(text, str):
        raise InvalidNotation(f"A position is read from text, not from {quoted(text)}.")
    if len(text) > LONGEST_LINE:
        raise InvalidNotation(Message("line.too_long", most=LONGEST_LINE))
    stray, *rest = re.split(r"([a-z]+) ?:", plain_position(text))
    if stray or not rest:
        raise InvalidNotation(Message("line.no_position", text=quoted(text)))
    names, values = rest[::2], rest[1::2]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise InvalidNotation(Message("line.twice", word=quoted(repeated[0])))
    return {name: value.strip(" ,") for name, value in zip(names, values, strict=True)}


def _read_row(rules: Rules, seat: int, text: str) -> tuple[int, ...]:
    board, row = rules.board, []
    owner = colour(board.colours[seat])
    for place in _items(text):
        progress = read_place(board, seat, place)
        if progress is None:
            raise InvalidPosition(Message("reason.off_path", colour=owner, place=place))
        row.append(progress)
    if len(row) > PAWNS_PER_SEAT:
        raise InvalidPosition(Message("impossible.pawns", colour=owner, most=PAWNS_PER_SEAT, count=len(row)))
    if not board.has_goal:
        return (*row, *[board.home] * (PAWNS_PER_SEAT - len(row)))
    free = [progress for progress in range(board.furthest, board.last_ring, -1) if progress not in row]
    return (*(progress for progress in row if progress != board.home), *free)[:PAWNS_PER_SEAT]
