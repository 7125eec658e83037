"""A table as one caller sees it."""

from datetime import datetime
from typing import Literal, TypeAlias

from fournests.game.verify import Verdict
from fournests.table.shapes.actions import Move, Offered, TableOptions
from fournests.table.shapes.base import (
    Shape,
    described,
)
from fournests.table.shapes.common import RuleSet, Switches, Text
from fournests.table.shapes.events import Event, Pawns, Trip

Status: TypeAlias = Literal["waiting", "playing", "won", "abandoned"]


class SeatShown(Shape):
    """A seat that is in play."""

    seat: int
    colour: str
    player: str = described(description="human, or a computer player.")
    name: str = described(description="Empty if none was given.")
    side: tuple[int, ...] = described(description="The seats that win together.")
    mine: bool
    open: bool
    host: bool = described(description="Whether the table's host holds it.")
    stand_in: str | None = described(description="The computer that plays it until its holder returns.")
    votes: tuple[int, ...] = described(description="The seats whose holders have asked for a stand-in here.")


class ClaimShown(Shape):
    """Somebody's request for a seat."""

    id: str
    seat: int
    name: str
    at: float = described(description="When it was made, in seconds since 1970.")
    mine: bool


class EarlierName(Shape):
    """What a seat was called before it changed hands."""

    seat: int
    until: int = described(description="The first throw after the change.")
    name: str


class Choice(Shape):
    """A step in ``actions``, with what it means."""

    action: Move
    move: Trip
    spends: list[int] = described(description="Indexes into the counts of the last event.")
    captures: bool
    text: Text


class Tally(Shape):
    """What a number came to, and what fair dice give on average for as many throws."""

    actual: float
    expected: float


class PlayerFigures(Shape):
    """One seat's game in numbers, opening throws aside."""

    seat: int
    throws: int
    faces: list[Tally] = described(description="For the faces 1 to 6.")
    doubles: Tally | None = described(description="Null with one die.")
    fives: Tally | None = described(
        description="Throws with a five, on a die or as the total, if two dice enter by it."
    )
    mean_total: Tally
    captures: int
    captured: int


class ContributionShown(Shape):
    """One browser's part in the dice."""

    pledge: str
    value: str | None = described(description="Null until it is revealed; one that never is has no part.")


class SegmentShown(Shape):
    """A run of throws from one source, with all that a page needs to check it by itself."""

    kind: Literal["committed", "seeded", "typed"]
    commitment: str | None
    secret: str | None
    contributions: list[ContributionShown]
    throws: int = described(
        description="How many; they are the dice of the opening and throw events, in order."
    )


class Summary(Shape):
    """For the end of a game."""

    players: list[PlayerFigures]
    segments: list[SegmentShown]
    dice_verdict: Verdict
    dice_findings: list[Text]


class CommonPart(Shape):
    """What everybody is shown of a table."""

    id: str
    version: int
    status: Status = described(description="waiting is the lobby.")
    pawns: Pawns = described(description="By seat, as they stand now; null for a seat that is not in play.")
    winner: tuple[int, ...] | None
    places: tuple[tuple[int, ...], ...] = described(description="The sides that have finished, in order.")
    turn: int
    in_opening: bool
    start_pawns: Pawns
    commitment: str | None = described(description="For the throws now being made.")
    contributions: list[ContributionShown] = described(description="To the throws now being made.")
    mixing: bool = described(
        description="Whether the pledges are closed, and the first throw waits for their values."
    )
    options: TableOptions
    rules_name: str = described(description="What the house rules were saved as, or empty.")
    online: bool = described(description="Whether it is for more than one visitor.")
    code: str | None = described(description="The short code of an online table.")
    hints: bool = described(description="Whether the coach may help now.")
    deadline: float | None = described(description="When the turn clock runs out, in seconds since 1970.")
    paused: bool
    is_rematch: bool
    held_by: int | None = described(description="The seat whose finished roll waits to be confirmed.")
    can_retract: bool = described(description="Whether the host may take back the last throw of real dice.")
    rematch: str | None = described(description="The id of the game that follows this one.")
    summary: Summary | None


class ChoicesPart(Shape):
    """What the caller may do."""

    actions: list[Offered] = described(description="What the caller may send now. An undo comes last.")
    choices: list[Choice]
    forced: bool = described(description="Whether all of the caller's choices lead to the same end.")


class SeatsPart(Shape):
    """Who sits where, as the caller sees it."""

    seats: list[SeatShown]
    claims: list[ClaimShown]
    earlier_names: list[EarlierName]
    host_is_away: bool = described(description="Whether the players decide, even if the host is connected.")
    removed: bool = described(description="Whether the host has removed the caller.")
    is_host: bool = described(description="Whether the caller may give the game up or delete it.")


class TableShown(SeatsPart, ChoicesPart, CommonPart):
    """A table."""

    rules: RuleSet
    since: int = described(description="The events replace all of yours whose throw is this one or later.")
    events: list[Event]


class Why(Shape):
    """Why a step is not offered; null if it is."""

    reason: Text | None


class ListedSeat(Shape):
    """A seat in the list of games."""

    seat: int
    colour: str
    player: str
    name: str
    home: int = described(description="How many of its racing pawns are home.")
    mine: bool = False


class Listing(Shape):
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
    rules_name: str = ""
