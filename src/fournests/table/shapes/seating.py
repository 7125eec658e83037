"""What can be asked of a table besides playing: its seats, its stand-ins, and what goes into its dice."""

from typing import Annotated, Literal, TypeAlias

from fournests.table.shapes.base import (
    Checked,
    Request,
    StrictBool,
    StrictInt,
    described,
    is_none,
)
from fournests.table.shapes.common import Word

LONGEST_CLOCK = 7 * 24 * 3600

Hex: TypeAlias = Annotated[str, Checked(pattern=r"^[0-9a-f]{64}$")]
Clock: TypeAlias = Annotated[StrictInt, Checked(ge=1, le=LONGEST_CLOCK)]


class Sit(Request):
    """Take an open seat."""

    type: Literal["sit"]
    seat: StrictInt
    name: Word | None = described(default=None, exclude_if=is_none, description="What to be called.")
    pledge: Hex | None = described(default=None, exclude_if=is_none, description="As in the pledge action.")


class Start(Request):
    """Begin, without any open seats. For the host, or for any player while the host is not here."""

    type: Literal["start"]


class Rename(Request):
    """Change the name at one of your seats, in the lobby."""

    type: Literal["rename"]
    seat: StrictInt
    name: Word


class Swap(Request):
    """Exchange two seats, of which one may be out of play. For the host, in the lobby."""

    type: Literal["swap"]
    seat: StrictInt
    other: StrictInt


class SetSeat(Request):
    """In the lobby, change a seat where nobody is; in a game, open a computer's.

    For the host, or for any player once the host has gone.
    """

    type: Literal["set_seat"]
    seat: StrictInt
    player: Word | None = described(
        description="open, a computer player, or null to take the seat out of play."
    )


class SetOptions(Request):
    """Change what is agreed. For the host, in the lobby."""

    type: Literal["set_options"]
    hints: StrictBool
    clock: Clock | None


class Remove(Request):
    """Open all the seats of the guest who holds this one, who cannot sit again. For the host."""

    type: Literal["remove"]
    seat: StrictInt


class Leave(Request):
    """Open one of your seats, or all of them. In a game, a computer stands in until somebody sits."""

    type: Literal["leave"]
    seat: StrictInt | None = None


class StandIn(Request):
    """Ask for a computer to stand in: at once for your own seat, and as a vote for another's."""

    type: Literal["stand_in"]
    seat: StrictInt


class Return(Request):
    """Take your seats back from their stand-ins."""

    type: Literal["return"]


class Pledge(Request):
    """Commit to a contribution to the dice, before the game starts."""

    type: Literal["pledge"]
    pledge: Hex = described(description="The SHA-256 of 32 random bytes.")


class Reveal(Request):
    """Give the bytes that were pledged, while the table is mixing."""

    type: Literal["reveal"]
    value: Hex


class Rematch(Request):
    """Once the game is over, set up the next for the same people."""

    type: Literal["rematch"]


class Pause(Request):
    """Stop the turn clock."""

    type: Literal["pause"]


class Resume(Request):
    """Start the turn clock again."""

    type: Literal["resume"]


class AskForSeat(Request):
    """Ask those at the table for a person's seat, as your own, or for a computer's."""

    type: Literal["ask_for_seat"]
    seat: StrictInt
    name: Word = described(default="", description="What to be called, at a computer's seat.")


class AnswerClaim(Request):
    """Let in, or turn down, somebody who asks for a seat."""

    type: Literal["answer_claim"]
    claim: Word = described(description="Its id.")
    admit: StrictBool
