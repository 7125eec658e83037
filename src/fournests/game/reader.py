"""Reading the lines of a record. `replay` then holds them against the rules."""

import re
from collections.abc import Callable

from fournests.errors import InvalidNotation, InvalidRecord
from fournests.game.decoding import decoded, numbered_lines
from fournests.game.dice import Segment
from fournests.game.record import (
    FORMAT_VERSION,
    MOST_BYTES,
    MOST_CONTRIBUTIONS,
    MOST_THROWS,
    TITLE,
    Record,
    ThrowLine,
    blaming,
)
from fournests.game.seats import Seat
from fournests.rules.notation.places import read_colour
from fournests.rules.state.position import Position
from fournests.rules.switches.ruleset import RULES_VERSION, Rules
from fournests.text.spelling import quoted, unknown

DASH = r"[-\u2013\u2014]"
THROW = re.compile(rf"(\d)(?: ?(?:{DASH}|,) ?| )(\d)(?: ?:| |$)(.*)")
THROW_OF_ONE = re.compile(r"(\d)()(?: ?:| |$)(.*)")
STAND_IN = re.compile(r"(?:^| )by (\S+)$")
SPACED_MARK = re.compile(rf" ?({DASH}|[x@]) ?")
SEAT = re.compile(
    r"""(\S+)(?: ([^\s#"\u201c]+))? ?(?:["\u201c]((?:[^"\u201d\\]|\\.)*)["\u201d] ?|([^#]*))(?:#.*)?"""
)
HEAD = ("rules", "rules-version", "seat", "start", "first")
ONLY_ONCE = ("rules", "rules-version", "start", "first", "winner", "abandoned")
ENDINGS = ("winner", "abandoned")


def read_record(source: str | bytes) -> Record:
    """The parts of a record, or an `InvalidRecord` for the first line that cannot be read."""
    lines = numbered_lines(decoded(source))
    title = next(lines, None)
    if title is None:
        raise InvalidRecord("The record is empty.")
    with blaming(title[0]):
        _check_title(_uncommented(title[1]))
    reader = _Reader()
    for number, line in lines:
        with blaming(number):
            reader.read(number, line)
    return reader.record


def is_record(stored: bytes) -> bool:
    """Whether these bytes begin as a record does, whole or damaged."""
    try:
        _, line = next(numbered_lines(decoded(stored[:MOST_BYTES])), (0, ""))
    except InvalidRecord:
        return False
    return _uncommented(line).startswith(TITLE)


def read_hex(text: str, what: str) -> bytes:
    """The 32 bytes of a commitment or a secret."""
    digits = "".join(text.split())
    if not re.fullmatch(r"[0-9a-fA-F]{64}", digits):
        raise InvalidNotation(f"A {what} is 64 characters from 0-9 and a-f, not {quoted(text)}.")
    return bytes.fromhex(digits)


def _uncommented(line: str) -> str:
    return line.partition("#")[0].strip().lower()


def _check_title(line: str) -> None:
    if not line.startswith(TITLE):
        raise InvalidNotation(f"This is no Four Nests record, which begins '{TITLE} {FORMAT_VERSION}'.")
    _check_version("format", line.removeprefix(TITLE).strip(), FORMAT_VERSION)


def _check_version(what: str, text: str, newest: int) -> None:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise InvalidNotation(f"The {what} version is a whole number such as {newest}, not {quoted(text)}.")
    if int(text) > newest:
        raise InvalidNotation(
            f"This record has {what} version {text}, which is newer than the {newest} that this Four Nests "
            "reads. Update Four Nests to open it."
        )


class _Reader:
    """Builds a `Record` line by line, with one method for each keyword."""

    def __init__(self) -> None:
        self.record = Record()
        self._number = 0
        self._keywords: dict[str, Callable[[str], None]] = {
            "rules": self._rules,
            "rules-version": lambda text: _check_version("rules", text, RULES_VERSION),
            "seat": self._seat,
            "start": self._start,
            "first": self._first,
            "dice": self._dice,
            "contribution": self._contribution,
            "secret": self._secret,
            "opening": lambda text: self._throw(text, is_opening=True),
            "winner": self._winner,
            "abandoned": self._abandoned,
        }

    def read(self, number: int, line: str) -> None:
        self._number = number
        keyword, _, rest = _uncommented(line).partition(" ")
        keyword, colours = keyword.removesuffix(":"), self.record.rules.board.colours
        if keyword in colours:
            self._throw(f"{keyword} {rest}", is_opening=False)
            return
        if keyword not in self._keywords:
            raise InvalidNotation(unknown("keyword or colour", keyword, [*self._keywords, *colours]))
        if keyword in HEAD and self.record.throws:
            raise InvalidNotation(f"A {keyword} line belongs before the first throw.")
        if keyword in ONLY_ONCE and keyword in self.record.lines:
            raise InvalidNotation(f"There is already a {keyword} line, on line {self.record.lines[keyword]}.")
        self.record.lines[keyword] = number
        # A name keeps its capitals, and in quotes it may hold a #.
        self._keywords[keyword](line.partition(" ")[2] if keyword == "seat" else rest)

    def _rules(self, text: str) -> None:
        if self.record.start is not None:
            raise InvalidNotation("The rules line belongs before the start line.")
        self.record.rules = Rules.parse(text)

    def _seat(self, text: str) -> None:
        parts = SEAT.fullmatch(text)
        if parts is None or (parts[4] or "").startswith(('"', "\u201c")):
            raise InvalidNotation('Write a seat as: seat red human "Ann"')
        board = self.record.rules.board
        colour = board.colours[read_colour(board, parts[1])]
        if colour in self.record.seats:
            raise InvalidNotation(f"{colour.title()} already has a seat.")
        name = parts[4] if parts[3] is None else re.sub(r"\\(.)", r"\1", parts[3])
        self.record.seats[colour] = Seat(parts[2] or "human", name)

    def _start(self, text: str) -> None:
        self.record.start = Position.parse(text, self.record.rules)

    def _first(self, text: str) -> None:
        self.record.first = read_colour(self.record.rules.board, text)

    def _dice(self, text: str) -> None:
        if len(self.record.segments) >= MOST_THROWS:
            raise InvalidNotation(f"A record holds at most {MOST_THROWS:,} dice lines.")
        kind, _, detail = text.partition(" ")
        if kind == "committed":
            segment = Segment("committed", commitment=read_hex(detail, "commitment").hex())
        elif kind == "seeded" and re.fullmatch(r"[0-9]{1,30}", detail):
            segment = Segment.seeded(int(detail))
        elif text == "typed":
            segment = Segment("typed")
        else:
            raise InvalidNotation("Dice are 'committed' with a hash, 'seeded' with a number, or 'typed'.")
        self.record.segments.append(segment)

    def _contribution(self, text: str) -> None:
        segments = self.record.segments
        if not segments or segments[-1].kind != "committed" or segments[-1].throws:
            raise InvalidNotation("A contribution belongs between a 'dice committed' line and its throws.")
        digits, _, value = text.partition(" ")
        pledge, contributions = read_hex(digits, "pledge").hex(), segments[-1].contributions
        if pledge in contributions or len(contributions) >= MOST_CONTRIBUTIONS:
            raise InvalidNotation(f"Dice have at most {MOST_CONTRIBUTIONS} contributions, all different.")
        contributions[pledge] = read_hex(value, "contribution") if value else None

    def _secret(self, text: str) -> None:
        segments = self.record.segments
        if not segments or segments[-1].kind != "committed" or segments[-1].revealed is not None:
            raise InvalidNotation("A secret belongs after a 'dice committed' line that has none yet.")
        segments[-1].revealed = read_hex(text, "secret")

    def _throw(self, text: str, *, is_opening: bool) -> None:
        record = self.record
        if len(record.throws) >= MOST_THROWS:
            raise InvalidNotation(f"A record holds at most {MOST_THROWS:,} throws.")
        if any(ending in record.lines for ending in ENDINGS):
            raise InvalidNotation("A throw cannot follow the end of the game.")
        colour, _, rest = text.partition(" ")
        seat, has_two = read_colour(record.rules.board, colour.removesuffix(":")), record.rules.dice == 2
        if (parts := (THROW if has_two else THROW_OF_ONE).fullmatch(rest)) is None:
            example = "red 5-3: nest-5 5-8" if has_two else "red 3: 5-8"
            raise InvalidNotation(f"{quoted(rest)} is no throw under these rules. Write one as: {example}")
        if not record.segments:
            record.segments.append(Segment("typed"))
        dice = tuple(map(int, parts[1] + parts[2]))
        record.segments[-1].throws.append(dice)
        written, stand_in, *_ = (*STAND_IN.split(parts[3]), None)
        steps = SPACED_MARK.sub(r"\1", written or "").replace(",", " ").split()
        segment = len(record.segments) - 1
        record.throws.append(ThrowLine(self._number, segment, is_opening, seat, dice, steps, stand_in))

    def _winner(self, text: str) -> None:
        names = [name for name in text.replace(",", " ").split() if name != "and"]
        self.record.winner = tuple(sorted(read_colour(self.record.rules.board, name) for name in names))

    def _abandoned(self, text: str) -> None:
        if text:
            raise InvalidNotation("The word abandoned stands on a line of its own.")
