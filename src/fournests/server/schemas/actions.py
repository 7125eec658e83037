"""What can be asked of a table."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, StrictBool, StrictInt

from fournests.server.schemas.common import Request, RequestId, RuleChoice, Word

Progress: TypeAlias = Annotated[StrictInt, Field(ge=0, le=127)]

USUAL_HOLD = 1.5
LONGEST_HOLD = 3600


class Throw(Request):
    """Throw the dice."""

    type: Literal["throw"]


class Move(Request):
    """Take one step."""

    type: Literal["step"]
    origin: Progress
    target: Progress
    bonus: StrictBool | None = Field(None, description="Whether a bonus is spent; dice go first if left out.")
    came_from: Progress | None = Field(None, description="Which of two pawns on the square, if it matters.")


class Undo(Request):
    """Take back the last step."""

    type: Literal["undo"]


class EndTurn(Request):
    """Let the computer go on at once, where it is waiting in case of an undo."""

    type: Literal["end_turn"]


class Sit(Request):
    """Take an open seat."""

    type: Literal["sit"]
    seat: StrictInt


Action: TypeAlias = Annotated[Throw | Move | Undo | EndTurn | Sit, Field(discriminator="type")]


class ActionRequest(Request):
    """One of the table's ``actions``, and the version of the table that offered it."""

    version: StrictInt
    action: Action
    request_id: RequestId = None
    hold: float = Field(
        USUAL_HOLD,
        ge=0,
        le=LONGEST_HOLD,
        description="If this step ends your turn: the seconds that a computer waits for an undo or end_turn.",
    )


class NewTable(RuleChoice):
    """A game to start."""

    seats: dict[Word, Word] = Field(
        description="By colour: human (the caller's own), open (to be taken), or a computer player.",
        examples=[{"red": "human", "yellow": "careful"}],
    )
    names: dict[Word, Word] = Field(default_factory=dict, description="By colour.")
    request_id: RequestId = None
