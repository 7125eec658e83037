"""One pawn's step, the counts that it spends, and how a step is written."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from fournests.errors import InvalidNotation
from fournests.rules.notation.places import PLACE, write_place
from fournests.rules.state.board import CROSS, NEST, Board
from fournests.text import Message
from fournests.text.spelling import quoted
from fournests.text.tidy import tidied

TO = r" ?(?:[-x/> ]|->|to) ?"
WRITTEN_STEP = re.compile(
    rf"(?P<origin>{PLACE})(?P<bounce>{TO}home)?{TO}(?P<target>{PLACE})"
    rf" ?(?P<bonus>b|bonus)? ?(?:@ ?(?P<start>{PLACE}))?"
)


class Count(NamedTuple):
    """A number of squares to spend: the top face of a die, a bottom face, or a bonus."""

    value: int
    kind: Literal["die", "bottom", "bonus"]


@dataclass(frozen=True, slots=True, repr=False)
class Step:
    """One pawn moved or entered. `str()` writes it as ``14-19``, or ``14x19`` if it captures."""

    seat: int
    """Whose pawn it is: the partner's, when a finished player moves for the team."""
    origin: int
    """The pawn's progress before the step."""
    target: int
    """The pawn's progress after the step."""
    spends: tuple[Count, ...]
    """One count, or both dice for a total."""
    captures: tuple[int, ...] = ()
    """The seat of each pawn that is sent to its nest."""
    came_from: int | None = None
    """The pawn's progress at the throw, given only when it matters which of two on a square moves."""
    _board: Board = field(default=CROSS, compare=False)

    @property
    def is_bonus(self) -> bool:
        """Whether the step spends a bonus and no die."""
        return any(count.kind == "bonus" for count in self.spends)

    @property
    def bounces(self) -> bool:
        """Whether the pawn goes as far as home, and comes back by what it has too much."""
        return self.origin != NEST and self.origin + sum(count.value for count in self.spends) != self.target

    def __str__(self) -> str:
        origin, target = (write_place(self._board, self.seat, end) for end in (self.origin, self.target))
        pawn = "" if self.came_from is None else "@" + write_place(self._board, self.seat, self.came_from)
        origin += "-home" if self.bounces else ""
        return f"{origin}{'x' if self.captures else '-'}{target}{'b' if self.is_bonus else ''}{pawn}"

    def __repr__(self) -> str:
        return f"<Step {self._board.colours[self.seat]} {self}, progress {self.origin} to {self.target}>"


class WrittenStep(NamedTuple):
    """The parts of a step as it was typed, with its places still unread."""

    origin: str
    target: str
    bonus: bool
    start: str | None
    bounce: bool


def split_step(text: str) -> WrittenStep:
    """Take apart ``14-19``, ``14x19``, ``14 to 19``, ``14-24b``, ``14-18@11`` or ``H5-home-H6``."""
    parts = WRITTEN_STEP.fullmatch(tidied(text))
    if parts is None:
        raise InvalidNotation(Message("line.no_step", text=quoted(text)))
    return WrittenStep(
        parts["origin"], parts["target"], bool(parts["bonus"]), parts["start"], bool(parts["bounce"])
    )
