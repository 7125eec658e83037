"""What the coach is asked and what it answers. Chances are shares of 1."""

from datetime import datetime
from typing import Annotated, Generic, Literal, TypeAlias, TypeVar

from pydantic import BaseModel, Field, StrictInt

from fournests.server.schemas.actions import Move, Progress
from fournests.server.schemas.common import Request, RuleChoice, Text
from fournests.server.schemas.events import Place, Trip
from fournests.server.schemas.tables import TableShown

EXAMPLE = "red:nest,9,20,40 yellow:nest,nest,14,45 turn:red"
LONGEST_LINE = 1000

Line: TypeAlias = Annotated[str, Field(max_length=LONGEST_LINE, examples=[EXAMPLE])]
Dice: TypeAlias = Annotated[
    list[Annotated[StrictInt, Field(ge=1, le=6)]], Field(min_length=1, max_length=2, examples=[[6, 3]])
]
Result = TypeVar("Result")


class Work(BaseModel, Generic[Result]):
    """Something that takes a while. Ask again until there is a result."""

    done: int
    total: int = Field(description="0 while it waits for its turn, or for the compiler.")
    result: Result | None


class RolloutShown(BaseModel):
    """What came of playing on many times. Intervals are at 95%."""

    games: int
    chance: float
    interval: tuple[float, float]
    loss: float = Field(description="How much less it won than the first play, with the same dice.")
    loss_interval: tuple[float, float]


class PlayShown(BaseModel):
    """One way to play a roll."""

    steps: list[Move]
    trips: list[Trip]
    moves: Text
    reason: Text
    chance: float = Field(description="That the mover's side wins after it.")
    is_for_a_place: bool = Field(description="Whether a side is home, so the chance is to be the next one.")
    loss: float = Field(description="How much less that is than after the best play.")
    position: str = Field(description="Which it leaves.")
    rollout: RolloutShown | None


class DangerShown(BaseModel):
    """A pawn that a rival's next throw could capture."""

    seat: int
    progress: int
    chance: float = Field(description="That at least one rival makes such a throw.")
    rivals: dict[int, float]
    text: Text


class MistakeShown(BaseModel):
    """A costly play beside the better one."""

    seat: int
    size: Literal["slip", "mistake", "blunder"]
    played: PlayShown
    better: PlayShown
    text: Text


class Verdict(BaseModel):
    """What the tutor makes of the last roll."""

    mistake: MistakeShown | None


class PlayerShown(BaseModel):
    """One seat's luck and skill, in its side's chance to win."""

    seat: int
    luck: float
    error: float
    decisions: int
    grade: Text
    summary: Text


class RollShown(BaseModel):
    """One roll of a review."""

    position: str = Field(description="At the throw.")
    luck: float = Field(description="The thrower's.")
    mistake: MistakeShown | None
    turning_point: Text | None


class ReviewShown(BaseModel):
    """A game as the judge sees it, up to the roll that brings the first side home."""

    judge: Text
    chances: dict[int, list[float]] = Field(description="By seat: before each roll, and after the last.")
    players: list[PlayerShown]
    rolls: list[RollShown]


class Arrangement(RuleChoice):
    """A position by its parts."""

    pawns: (
        Annotated[list[Annotated[list[Progress], Field(max_length=4)] | None], Field(max_length=6)] | None
    ) = Field(None, description="By seat; the start of a game if left out.")
    seats: Annotated[list[StrictInt], Field(max_length=6)] | None = Field(
        None, description="Who plays at the start of a game; everyone if left out."
    )
    turn: StrictInt | None = None


class Question(Request):
    """A position, and perhaps a throw in it."""

    position: Line | Arrangement
    dice: Dice | None = None


class Analysis(BaseModel):
    """A position as the judge sees it."""

    position: str
    table: TableShown = Field(description="A table that starts here, and is not kept.")
    blockades: list[Place]
    chances: dict[int, float] = Field(description="By seat, before the throw.")
    danger: list[DangerShown]
    plays: list[PlayShown] = Field(description="The best first; none without dice.")


class Trial(Request):
    """A throw whose best plays are to be played out."""

    position: Line
    dice: Dice
    depth: Literal["quick", "full"] = Field("quick", description="full plays fewer games, each to its end.")


class Attempt(Request):
    """A puzzle, and the steps taken in it so far."""

    position: Line
    dice: Dice
    steps: Annotated[list[Move], Field(max_length=40)] = Field([])


class Answer(BaseModel):
    """The marking of a puzzle."""

    is_right: bool
    played: PlayShown
    best: PlayShown
    text: Text


class AttemptShown(BaseModel):
    """A puzzle so far."""

    table: TableShown = Field(description="A table that has got this far, and is not kept.")
    answer: Answer | None = Field(description="Once no step is left.")


class Puzzle(BaseModel):
    """A roll that was played badly."""

    table: str
    roll: int
    position: str
    dice: list[int]
    loss: float


class GameFigures(BaseModel):
    """One person's choices in one game."""

    table: str
    played_at: datetime
    seat: int
    error: float
    decisions: int
    error_per_decision: float


class Learner(BaseModel):
    """The caller's seats under one name."""

    name: str = Field(description="Empty for the seats that were given none.")
    summary: Text
    error_per_decision: float
    games: list[GameFigures] = Field(description="The oldest first.")
    puzzles: list[Puzzle] = Field(description="The latest game's first, and its costliest first.")
