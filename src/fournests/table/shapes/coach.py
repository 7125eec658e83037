"""What the coach is asked and what it answers. Chances are shares of 1."""

from datetime import datetime
from typing import Annotated, Generic, Literal, TypeAlias, TypeVar

from fournests.table.shapes.actions import Move, Progress
from fournests.table.shapes.base import (
    Checked,
    Request,
    Shape,
    StrictInt,
    described,
)
from fournests.table.shapes.common import RuleChoice, Text
from fournests.table.shapes.events import Place, Trip
from fournests.table.shapes.tables import TableShown

EXAMPLE = "red:nest,9,20,40 yellow:nest,nest,14,45 turn:red"
LONGEST_LINE = 1000

Line: TypeAlias = Annotated[str, Checked(max_length=LONGEST_LINE)]
Dice: TypeAlias = Annotated[
    list[Annotated[StrictInt, Checked(ge=1, le=6)]], Checked(min_length=1, max_length=2)
]
Result_co = TypeVar("Result_co", covariant=True)


class Work(Shape, Generic[Result_co]):
    """Something that takes a while. Ask again until there is a result."""

    done: int
    total: int = described(description="0 while it waits for its turn, or for the compiler.")
    result: Result_co | None


class RolloutShown(Shape):
    """What came of playing on many times. Intervals are at 95%."""

    games: int
    chance: float
    interval: tuple[float, float]
    loss: float = described(description="How much less it won than the first play, with the same dice.")
    loss_interval: tuple[float, float]


class PlayShown(Shape):
    """One way to play a roll."""

    steps: list[Move]
    trips: list[Trip]
    moves: Text
    reason: Text
    chance: float = described(description="That the mover's side wins after it.")
    is_for_a_place: bool = described(
        description="Whether a side is home, so the chance is to be the next one."
    )
    loss: float = described(description="How much less that is than after the best play.")
    is_exact: bool = described(description="Whether its figures come from a solved table or a race.")
    is_close_call: bool = described(description="Whether that loss is within the coach's own error.")
    position: str = described(description="Which it leaves.")
    rollout: RolloutShown | None


class DangerShown(Shape):
    """A pawn that a rival's next throw could capture."""

    seat: int
    progress: int
    chance: float = described(description="That at least one rival makes such a throw.")
    rivals: dict[int, float]
    text: Text


class MistakeShown(Shape):
    """A costly play beside the better one."""

    seat: int
    size: Literal["slip", "mistake", "blunder"]
    played: PlayShown
    better: PlayShown
    text: Text


class Verdict(Shape):
    """What the tutor makes of the last roll."""

    mistake: MistakeShown | None


class PlayerShown(Shape):
    """One seat's luck and skill, in its side's chance to win."""

    seat: int
    luck: float
    error: float
    decisions: int
    grade: Text
    summary: Text


class RollShown(Shape):
    """One roll of a review."""

    position: str = described(description="At the throw.")
    luck: float = described(description="The thrower's.")
    mistake: MistakeShown | None
    turning_point: Text | None


class ReviewShown(Shape):
    """A game as the coach sees it, up to the roll that brings the first side home."""

    judge: Text
    chances: dict[int, list[float]] = described(description="By seat: before each roll, and after the last.")
    players: list[PlayerShown]
    rolls: list[RollShown]


class Arrangement(RuleChoice):
    """A position by its parts."""

    pawns: (
        Annotated[list[Annotated[list[Progress], Checked(max_length=4)] | None], Checked(max_length=6)] | None
    ) = described(default=None, description="By seat; the start of a game if left out.")
    seats: Annotated[list[StrictInt], Checked(max_length=6)] | None = described(
        default=None, description="Who plays at the start of a game; everyone if left out."
    )
    turn: StrictInt | None = None


class Question(Request):
    """A position, and perhaps a throw in it."""

    position: Line | Arrangement = described(examples=[EXAMPLE])
    dice: Dice | None = None


class Analysis(Shape):
    """A position as the coach sees it."""

    position: str
    table: TableShown = described(description="A table that starts here, and is not kept.")
    blockades: list[Place]
    chances: dict[int, float] = described(description="By seat, before the throw.")
    danger: list[DangerShown]
    plays: list[PlayShown] = described(description="The best first; none without dice.")


class Trial(Request):
    """A throw whose best plays are to be played out."""

    position: Line = described(examples=[EXAMPLE])
    dice: Dice = described(examples=[[6, 3]])
    depth: Literal["quick", "full"] = described(
        default="quick", description="full plays fewer games, each to its end."
    )


class Attempt(Request):
    """A puzzle, and the steps taken in it so far."""

    position: Line = described(examples=[EXAMPLE])
    dice: Dice = described(examples=[[6, 3]])
    steps: Annotated[list[Move], Checked(max_length=40)] = described(default_factory=list)


class Answer(Shape):
    """The marking of a puzzle."""

    is_right: bool
    played: PlayShown
    best: PlayShown
    text: Text


class AttemptShown(Shape):
    """A puzzle so far."""

    table: TableShown = described(description="A table that has got this far, and is not kept.")
    answer: Answer | None = described(description="Once no step is left.")


class Puzzle(Shape):
    """A roll that was played badly."""

    table: str
    roll: int
    position: str
    dice: list[int]
    loss: float


class GameFigures(Shape):
    """One person's choices in one game."""

    table: str
    played_at: datetime
    seat: int
    error: float
    decisions: int
    error_per_decision: float
    cost_by_kind: dict[str, float] = described(description="What each kind of mistake gave away.")


class KindShown(Shape):
    """One kind of mistake."""

    kind: str
    cost: float = described(description="The chance that it gave away in a game, on average.")
    text: Text


class Learner(Shape):
    """The caller's seats under one name."""

    name: str = described(description="Empty for the seats that were given none.")
    summary: Text
    error_per_decision: float
    kinds: list[KindShown] = described(description="The costliest first.")
    games: list[GameFigures] = described(description="The oldest first.")
    puzzles: list[Puzzle] = described(description="The latest game's first, and its costliest first.")
