"""A record as it was read: its parts and the lines that they stood on, not yet held against the rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from fournests.errors import FourNestsError, InvalidRecord, InvalidValue
from fournests.game.dice import Dice, Segment
from fournests.game.seats import Seat
from fournests.rules.state.position import Position
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message
from fournests.text.spelling import quoted

TITLE = "four nests record"
FORMAT_VERSION = 1
MOST_BYTES = 5_000_000
MOST_THROWS = 20_000
MOST_CONTRIBUTIONS = 16


class ThrowLine(NamedTuple):
    """One throw, and the steps written after it."""

    line: int
    segment: int
    is_opening: bool
    seat: int
    dice: Dice
    steps: list[str] | None
    """None if the line says that there was no move."""
    stand_in: str | None


@dataclass
class Record:
    """The parts of a record. `lines` has the line of each keyword that stands only once."""

    rules: Rules = field(default_factory=Rules.preset)
    seats: dict[str, Seat] = field(default_factory=dict)
    start: Position | None = None
    first: int | None = None
    segments: list[Segment] = field(default_factory=list)
    throws: list[ThrowLine] = field(default_factory=list)
    winner: tuple[int, ...] | None = None
    lines: dict[str, int] = field(default_factory=dict)


@contextmanager
def blaming(line: int | None, step: str | None = None) -> Iterator[None]:
    """Turn any error of ours into an `InvalidRecord` that names this line, and any step of it."""
    try:
        yield
    except FourNestsError as error:
        cause = str(error) if str(error).endswith((".", "?")) else f"{error}."
        reason = error.reason if isinstance(error, InvalidValue) else None
        if step is not None:
            cause = str(Message("record.unplayable", step=quoted(step), reason=cause))
            reason = reason and Message("record.unplayable", step=quoted(step), reason=reason)
        raise InvalidRecord(cause, line, reason=reason) from None
