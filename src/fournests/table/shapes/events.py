"""What has happened at a table. Each event holds the whole picture after it, so any can be drawn alone."""

from typing import Literal, Self, TypeAlias

from fournests.rules.state.step import Step
from fournests.table.shapes.base import Shape, described, is_none
from fournests.table.shapes.common import Text

Pawns: TypeAlias = tuple[tuple[int, ...] | None, ...]


class Place(Shape):
    """A point on one seat's path."""

    seat: int
    progress: int


class CountShown(Shape):
    """One count of a roll, in the order in which they came."""

    value: int
    kind: Literal["die", "bottom", "bonus"]
    state: Literal["unspent", "spent", "lost"]


class Trip(Shape):
    """One pawn going from one progress to another."""

    seat: int
    origin: int
    target: int
    bounces: bool = described(default=False, description="Whether it goes as far as home, and comes back.")

    @classmethod
    def of(cls, step: Step) -> Self:
        """The trip of a step's own pawn."""
        return cls(seat=step.seat, origin=step.origin, target=step.target, bounces=step.bounces)


class Event(Shape):
    """An opening throw for who starts, a throw, a step, the counts lost in a roll, or the end."""

    id: str = described(
        description="The same for the same event, and different after an undo and another step."
    )
    throw: int = described(
        description="The number of the throw that it belongs to, from 0, opening throws too."
    )
    type: Literal["opening", "throw", "step", "lost", "won", "abandoned"]
    seat: int = described(description="Who threw.")
    dice: tuple[int, ...]
    counts: list[CountShown]
    pawns: Pawns
    blockades: list[Place] = described(description="One place for each blockade.")
    move: Trip | None = described(default=None, description="A step's pawn.")
    sent_back: list[Trip] = described(description="Pawns captured, or the one that third doubles send back.")
    earns: list[int] = described(description="Bonuses that this step earned.")
    starts: int | None = described(default=None, description="Who starts, if this opening throw settled it.")
    again: bool = described(
        default=False, description="Whether this ends a roll, and the same seat throws again."
    )
    places: tuple[tuple[int, ...], ...] = described(
        default=(), description="The sides that have finished, if this ends a roll that added one."
    )
    stand_in: str | None = described(
        default=None, description="The computer that played this roll for a person."
    )
    text: list[Text] = described(description="What a step did, or why counts were lost; without full stops.")
    sentences: list[Text] | None = described(
        default=None,
        exclude_if=is_none,
        description="The throw, who starts, a place or the end; without full stops. Left out if none. "
        "A colour with a `seat` param is that seat's player, and may be replaced by their name.",
    )
    topics: list[str] = described(description="The rules in force that mattered here, the weightiest first.")


class HistoryPage(Shape):
    """Some of the events before a table's latest throw."""

    version: int = described(description="The table's, when they were read.")
    until: int = described(description="The first throw that is not here: the next page's `since`.")
    events: list[Event]
