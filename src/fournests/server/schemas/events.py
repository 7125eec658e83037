"""What has happened at a table. Each event holds the whole picture after it, so any can be drawn alone."""

from typing import Literal, Self, TypeAlias

from pydantic import BaseModel, Field

from fournests.rules.state.step import Step
from fournests.server.schemas.common import Text

Pawns: TypeAlias = tuple[tuple[int, ...] | None, ...]


class Place(BaseModel):
    """A point on one seat's path."""

    seat: int
    progress: int


class CountShown(BaseModel):
    """One count of a roll, in the order in which they came."""

    value: int
    kind: Literal["die", "bottom", "bonus"]
    state: Literal["unspent", "spent", "lost"]


class Trip(BaseModel):
    """One pawn going from one progress to another."""

    seat: int
    origin: int
    target: int
    bounces: bool = Field(default=False, description="Whether it goes as far as home, and comes back.")

    @classmethod
    def of(cls, step: Step) -> Self:
        """The trip of a step's own pawn."""
        return cls(seat=step.seat, origin=step.origin, target=step.target, bounces=step.bounces)


class Event(BaseModel):
    """An opening throw for who starts, a throw, a step, the counts lost in a roll, or the end."""

    id: str = Field(description="The same for the same event, and different after an undo and another step.")
    throw: int = Field(description="The number of the throw that it belongs to, from 0, opening throws too.")
    type: Literal["opening", "throw", "step", "lost", "won", "abandoned"]
    seat: int = Field(description="Who threw.")
    dice: tuple[int, ...]
    counts: list[CountShown]
    pawns: Pawns
    blockades: list[Place] = Field(description="One place for each blockade.")
    move: Trip | None = Field(None, description="A step's pawn.")
    sent_back: list[Trip] = Field([], description="Pawns captured, or the one that third doubles send back.")
    earns: list[int] = Field([], description="Bonuses that this step earned.")
    starts: int | None = Field(None, description="Who starts, if this opening throw settled it.")
    again: bool = Field(False, description="Whether this ends a roll, and the same seat throws again.")
    places: tuple[tuple[int, ...], ...] = Field(
        default=(), description="The sides that have finished, if this ends a roll that added one."
    )
    stand_in: str | None = Field(None, description="The computer that played this roll for a person.")
    text: list[Text] = Field([], description="What a step did, or why counts were lost; without full stops.")
    sentences: list[Text] = Field(
        [],
        description="The throw, who starts, a place or the end; without full stops. "
        "A colour with a `seat` param is that seat's player, and may be replaced by their name.",
    )
    topics: list[str] = Field([], description="The rules in force that mattered here, the weightiest first.")
