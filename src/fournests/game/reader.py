"""Reading the lines of a record. `replay` then holds them against the rules."""

import re
from collections.abc import Callable

from fournests.errors import InvalidNotation, InvalidRecord
from fournests.game.decoding import decoded
from fournests.game.dice import Segment
from fournests.game.lines import KEYWORDS, Line, record_lines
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
from fournests.game.seat_line import read_seat
from fournests.rules.notation.places import read_colour, unknown_word
from fournests.rules.notation.typed import plain_colours, plain_steps
from fournests.rules.state.position import Position
from fournests.rules.switches.ruleset import RULES_VERSION, Rules
from fournests.text import Message
from fournests.text.spelling import quoted

AFTER_DICE = r"(?: ?[)\]])?(?: ?[:;,.|]| -+>? | |$) ?(.*)"
THROW = re.compile(rf"[(\[]?(\d)(?:[-,+/& ]*| (?!to)[^\W\d]{{1,3}} )(\d){AFTER_DICE}")
THROW_OF_ONE = re.compile(rf"[(\[]?(\d)(){AFTER_DICE}")
STAND_IN = re.compile(r"(?:^| )by (\S+)$")
HEAD = ("rules", "rules-version", "seat", "start", "first")
ONLY_ONCE = ("rules", "rules-version", "start", "first", "winner", "abandoned")
ENDINGS = ("winner", "abandoned")


def read_record(source: str | bytes) -> Record:
    """The parts of a record, or an `InvalidRecord` for the first line that cannot be read."""
    lines = record_lines(decoded(source))
    title = next(lines)
    with blaming(title.number):
        _check_version("format", title.text.removeprefix(TITLE).strip(), FORMAT_VERSION)
    reader = _Reader()
    for line in lines:
        with blaming(line.number):
            reader.read(line)
    return reader.record


def is_record(stored: bytes) -> bool:
    """Whether these bytes hold a record, whole or damaged."""
    try:
        next(record_lines(decoded(stored[:MOST_BYTES])))
    except InvalidRecord:
        return False
    return True


def read_hex(text: str, what: str) -> bytes:
    """The 32 bytes of a commitment or a secret."""
    digits = "".join(text.split())
    if not re.fullmatch(r"[0-9a-fA-F]{64}", digits):
        raise InvalidNotation(
            f"A {what} is 64 characters from 0-9 and a-f, not {quoted(text)}.",
            reason=Message("record.no_hex", text=quoted(text)),
        )
    return bytes.fromhex(digits)


def _check_version(what: str, text: str, newest: int) -> None:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise InvalidNotation(
            f"The {what} version is a whole number such as {newest}, not {quoted(text)}.",
            reason=Message("record.no_version", text=quoted(text)),
        )
    if int(text) > newest:
        raise InvalidNotation(
            f"This record has {what} version {text}, which is newer than the {newest} that this Four Nests "
            "reads. Update Four Nests to open it.",
            reason=Message("archive.newer"),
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

    def read(self, line: Line) -> None:
        self._number = line.number
        keyword, _, rest = line.text.partition(" ")
        colours = self.record.rules.board.colours
        if keyword in colours:
            self._throw(line.text, is_opening=False)
            return
        if keyword not in KEYWORDS:
            raise InvalidNotation(unknown_word(Message("line.keyword"), keyword, [*KEYWORDS, *colours]))
        if keyword in HEAD and self.record.throws:
            raise InvalidNotation(Message("record.late", keyword=keyword))
        if keyword in ONLY_ONCE and keyword in self.record.lines:
            raise InvalidNotation(Message("record.twice", keyword=keyword, line=self.record.lines[keyword]))
        self.record.lines[keyword] = line.number
        # A name keeps its capitals, and in quotes it may hold a #.
        self._keywords[keyword](line.typed if keyword == "seat" else rest)

    def _rules(self, text: str) -> None:
        if self.record.start is not None:
            raise InvalidNotation(Message("record.late_rules"))
        self.record.rules = Rules.parse(re.sub(r"""[;"'()]""", " ", text))

    def _seat(self, text: str) -> None:
        written, seat = read_seat(text, is_saved="rules-version" in self.record.lines)
        colour = self.record.rules.board.colours[self._colour(written)]
        if colour in self.record.seats:
            raise InvalidNotation(Message("record.seated", colour=Message(f"colour.{colour}")))
        self.record.seats[colour] = seat

    def _colour(self, text: str) -> int:
        return read_colour(self.record.rules.board, plain_colours(text.strip(":,\"'()[]*")))

    def _start(self, text: str) -> None:
        self.record.start = Position.parse(text, self.record.rules)

    def _first(self, text: str) -> None:
        self.record.first = self._colour(text)

    def _dice(self, text: str) -> None:
        if len(self.record.segments) >= MOST_THROWS:
            raise InvalidNotation(Message("record.many_dice", most=f"{MOST_THROWS:,}"))
        kind, _, detail = text.partition(" ")
        if kind == "committed":
            segment = Segment("committed", commitment=read_hex(detail, "commitment").hex())
        elif kind == "seeded" and re.fullmatch(r"[0-9]{1,30}", detail):
            segment = Segment.seeded(int(detail))
        elif text == "typed":
            segment = Segment("typed")
        else:
            raise InvalidNotation(Message("record.dice_kinds"))
        self.record.segments.append(segment)

    def _contribution(self, text: str) -> None:
        segments = self.record.segments
        if not segments or segments[-1].kind != "committed" or segments[-1].throws:
            raise InvalidNotation(Message("record.stray_contribution"))
        digits, _, value = text.partition(" ")
        pledge, contributions = read_hex(digits, "pledge").hex(), segments[-1].contributions
        if pledge in contributions or len(contributions) >= MOST_CONTRIBUTIONS:
            raise InvalidNotation(Message("record.many_contributions", most=MOST_CONTRIBUTIONS))
        contributions[pledge] = read_hex(value, "contribution") if value else None

    def _secret(self, text: str) -> None:
        segments = self.record.segments
        if not segments or segments[-1].kind != "committed" or segments[-1].revealed is not None:
            raise InvalidNotation(Message("record.stray_secret"))
        segments[-1].revealed = read_hex(text, "secret")

    def _throw(self, text: str, *, is_opening: bool) -> None:
        record = self.record
        if len(record.throws) >= MOST_THROWS:
            raise InvalidNotation(Message("record.many_throws", most=f"{MOST_THROWS:,}"))
        if any(ending in record.lines for ending in ENDINGS):
            raise InvalidNotation(Message("record.after_end"))
        colour, _, rest = text.partition(" ")
        seat, has_two = self._colour(colour), record.rules.dice == 2
        if (parts := (THROW if has_two else THROW_OF_ONE).fullmatch(rest)) is None:
            example = "red 5-3: nest-5 5-8" if has_two else "red 3: 5-8"
            raise InvalidNotation(Message("record.no_throw", text=quoted(rest), example=example))
        if not record.segments:
            record.segments.append(Segment("typed"))
        dice = tuple(map(int, parts[1] + parts[2]))
        record.segments[-1].throws.append(dice)
        written, stand_in, *_ = (*STAND_IN.split(parts[3]), None)
        steps = plain_steps(written or "")
        segment = len(record.segments) - 1
        record.throws.append(ThrowLine(self._number, segment, is_opening, seat, dice, steps, stand_in))

    def _winner(self, text: str) -> None:
        names = [name for name in re.findall(r"[^ ,;&+/]+", plain_colours(text)) if name != "and"]
        self.record.winner = tuple(sorted(map(self._colour, names)))

    def _abandoned(self, text: str) -> None:
        if text:
            raise InvalidNotation(Message("record.abandoned"))
