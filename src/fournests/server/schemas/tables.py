"""A table as one caller sees it."""

from datetime import datetime
from typing import Literal, TypeAlias

from pydantic import BaseModel, Field

from fournests.game.verify import Verdict
from fournests.server.schemas.actions import Move, Offered, TableOptions
from fournests.server.schemas.common import RuleSet, Switches, Text
from fournests.server.schemas.events import Event, Pawns, Trip

Status: TypeAlias = Literal["waiting", "playing", "won", "abandoned"]


class SeatShown(BaseModel):
    """A seat that is in play."""

    seat: int
    colour: str
    player: str = Field(description="human, or a computer player.")
    name: str = Field(description="Empty if none was given.")
    side: tuple[int, ...] = Field(description="The seats that win together.")
    mine: bool
    open: bool
    host: bool = Field(description="Whether the table's host holds it.")
    stand_in: str | None = Field(description="The computer that plays it until its holder returns.")
    votes: tuple[int, ...] = Field(description="The seats whose holders have asked for a stand-in here.")


class Choice(BaseModel):
    """A step in ``actions``, with what it means."""

    action: Move
    move: Trip
    spends: list[int] = Field(description="Indexes into the counts of the last event.")
    captures: bool
    text: Text


class Tally(BaseModel):
    """What a number came to, and what fair dice give on average for as many throws."""

    actual: float
    expected: float


class PlayerFigures(BaseModel):
    """One seat's game in numbers, opening throws aside."""

    seat: int
    throws: int
    faces: list[Tally] = Field(description="For the faces 1 to 6.")
    doubles: Tally | None = Field(description="Null with one die.")
    fives: Tally | None = Field(
        description="Throws with a five, on a die or as the total, if two dice enter by it."
    )
    mean_total: Tally
    captures: int
    captured: int


class ContributionShown(BaseModel):
    """One browser's part in the dice."""

    pledge: str
    value: str | None = Field(description="Null until it is revealed; one that never is has no part.")


class SegmentShown(BaseModel):
    """A run of throws from one source, with all that a page needs to check it by itself."""

    kind: Literal["committed", "seeded", "typed"]
    commitment: str | None
    secret: str | None
    contributions: list[ContributionShown]
    throws: int = Field(description="How many; they are the dice of the opening and throw events, in order.")


class Summary(BaseModel):
    """For the end of a game."""

    players: list[PlayerFigures]
    segments: list[SegmentShown]
    dice_verdict: Verdict
    dice_findings: list[Text]


class FixedPart(BaseModel):
    """What never changes at a table."""

    rules: RuleSet


class CommonPart(BaseModel):
    """What everybody is shown of a table."""

    id: str
    version: int
    status: Status = Field(description="waiting is the lobby.")
    pawns: Pawns = Field(description="By seat, as they stand now; null for a seat that is not in play.")
    winner: tuple[int, ...] | None
    places: tuple[tuple[int, ...], ...] = Field(description="The sides that have finished, in order.")
    turn: int
    in_opening: bool
    start_pawns: Pawns
    commitment: str | None = Field(description="For the throws now being made.")
    contributions: list[ContributionShown] = Field(description="To the throws now being made.")
    mixing: bool = Field(
        description="Whether the pledges are closed, and the first throw waits for their values."
    )
    options: TableOptions
    online: bool = Field(description="Whether it is for more than one visitor.")
    code: str | None = Field(description="The short code of an online table.")
    hints: bool = Field(description="Whether the coach may help now.")
    deadline: float | None = Field(description="When the turn clock runs out, in seconds since 1970.")
    held_by: int | None = Field(description="The seat whose finished roll waits to be confirmed.")
    rematch: str | None = Field(description="The id of the game that follows this one.")
    since: int = Field(description="The events replace all of yours whose throw is this one or later.")
    events: list[Event]
    summary: Summary | None


class ChoicesPart(BaseModel):
    """What the caller may do."""

    actions: list[Offered] = Field(description="What the caller may send now. An undo comes last.")
    choices: list[Choice]
    forced: bool = Field(description="Whether all of the caller's choices lead to the same end.")


class SeatsPart(BaseModel):
    """Who sits where, as the caller sees it."""

    seats: list[SeatShown]
    removed: bool = Field(description="Whether the host has removed the caller.")
    is_host: bool = Field(description="Whether the caller may give the game up or delete it.")


class TableShown(SeatsPart, ChoicesPart, FixedPart, CommonPart):
    """A table."""


class Why(BaseModel):
    """Why a step is not offered; null if it is."""

    reason: Text | None


class ListedSeat(BaseModel):
    """A seat in the list of games."""

    seat: int
    colour: str
    player: str
    name: str
    home: int = Field(description="How many of its racing pawns are home.")
    mine: bool = False


class Listing(BaseModel):
    """A game in the list."""

    id: str
    status: Status
    played_at: datetime
    preset: str
    changes: Switches
    pawn_count: int
    seats: list[ListedSeat]
    turn: int
    winner: tuple[int, ...] | None
    rolls: int
    online: bool = False
    is_host: bool = False
