"""What can be asked of a table."""

from typing import Annotated, Literal, TypeAlias

from fournests.table.shapes import seating
from fournests.table.shapes.base import (
    Checked,
    Request,
    StrictBool,
    StrictInt,
    described,
    is_none,
)
from fournests.table.shapes.common import RequestId, RuleChoice, Word

Progress: TypeAlias = Annotated[StrictInt, Checked(ge=0, le=127)]

USUAL_HOLD = 1.5
LONGEST_HOLD = 3600


class Throw(Request):
    """Throw the dice."""

    type: Literal["throw"]
    dice: Annotated[list[StrictInt], Checked(min_length=1, max_length=2)] | None = described(
        default=None,
        exclude_if=is_none,
        description="What real dice showed. Needed at a table with typed dice, and refused at any other.",
    )


class Move(Request):
    """Take one step."""

    type: Literal["step"]
    origin: Progress
    target: Progress
    bonus: StrictBool | None = described(
        default=None, description="Whether a bonus is spent; dice go first if left out."
    )
    came_from: Progress | None = described(
        default=None, description="Which of two pawns on the square, if it matters."
    )
    bounce: StrictBool | None = described(
        default=None, exclude_if=is_none, description="Whether it goes by way of home, under the bounce rule."
    )


class Undo(Request):
    """Take back the last step."""

    type: Literal["undo"]


class Retract(Request):
    """Take back the last throw of real dice, which was mistyped, with any steps of it."""

    type: Literal["retract"]


class EndTurn(Request):
    """Give up the chance to undo, where the table is waiting for that."""

    type: Literal["end_turn"]


Turn: TypeAlias = Throw | Move | Undo | EndTurn
Offered: TypeAlias = Turn | seating.Sit | seating.Start | seating.Return
Action: TypeAlias = (
    Offered
    | Retract
    | seating.Rename
    | seating.Swap
    | seating.SetSeat
    | seating.SetOptions
    | seating.Remove
    | seating.Leave
    | seating.StandIn
    | seating.Pledge
    | seating.Reveal
    | seating.Rematch
    | seating.Pause
    | seating.Resume
    | seating.AskForSeat
    | seating.AnswerClaim
)


class ActionRequest(Request):
    """An action, and the version of the table that it answers."""

    version: StrictInt
    action: Action = described(discriminator="type")
    request_id: RequestId = described(default=None, description="With it, a resend gets the first answer.")
    hold: float = described(
        default=USUAL_HOLD,
        ge=0,
        le=LONGEST_HOLD,
        description="If this step ends your turn: the seconds that a computer waits for an undo or end_turn.",
    )
    confirm: StrictBool = described(
        default=False, description="If this step ends your roll: nobody goes on until your undo or end_turn."
    )


class TableOptions(Request):
    """What is agreed at a table, besides the rules."""

    # It is answered too, and then has every field.
    __pydantic_config__ = Request.__pydantic_config__ | {"json_schema_serialization_defaults_required": True}

    lobby: StrictBool = described(
        default=False, description="Whether it waits for a start, or only for its seats to fill."
    )
    hints: StrictBool = described(
        default=False, description="Whether the coach may help where several visitors play."
    )
    clock: seating.Clock | None = described(
        default=None, description="The seconds for a roll, before a computer stands in."
    )
    dice: Literal["committed", "typed"] = described(
        default="committed", description="typed is for real dice, never online."
    )


class NewTable(RuleChoice):
    """A game to start."""

    seats: dict[Word, Word] = described(
        description="By colour: human (the caller's own), open (to be taken), or a computer player.",
        examples=[{"red": "human", "yellow": "careful"}],
    )
    names: dict[Word, Word] = described(default_factory=dict, description="By colour.")
    rules_name: Word = described(default="", description="What these house rules are called.")
    options: TableOptions = described(default_factory=TableOptions)
    position: Annotated[str, Checked(max_length=1000)] | None = described(
        default=None, description="A position's line to play on from, with the same seats. Never online."
    )
    throw: Annotated[list[StrictInt], Checked(min_length=1, max_length=2)] | None = described(
        default=None, description="With a position: what the dice show for its first roll."
    )
    pledge: seating.Hex | None = described(default=None, description="As in the pledge action.")
    request_id: RequestId = described(default=None, description="With it, a resend gets the first answer.")


class Branch(Request):
    """A point in a game to play on from, at a new table where the caller holds all the people's seats."""

    roll: Annotated[StrictInt, Checked(ge=0)] = described(
        description="Counted from 0, without the opening throws."
    )
    keep_throw: StrictBool = described(
        default=True, description="Whether that roll's dice are already thrown."
    )
    keep_real_dice: StrictBool = described(
        default=False, description="Whether a game with real dice goes on with them."
    )
    take_seat: StrictBool = described(
        default=False,
        description="Whether the caller plays that roll's seat even if it was a computer's. "
        "A game's only person changes places with that computer.",
    )
    request_id: RequestId = described(default=None, description="With it, a resend gets the first answer.")
