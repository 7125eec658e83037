"""Invitations, moving to another device, and what a socket sends besides the table."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, Field, StrictInt

from fournests.server.schemas.common import Request, Word

ReactionName: TypeAlias = Literal[
    "hello", "good_luck", "well_played", "wow", "ouch", "sorry", "thanks", "good_game"
]


class Invitation(Request):
    """A short code, in any case, with or without its dashes."""

    code: Word


class Found(BaseModel):
    """The table that a code or a private link leads to."""

    id: str


class NewTransfer(Request):
    """What to move to another device."""

    seat: StrictInt | None = Field(None, description="If left out: all your seats, and being the host.")


class Transfer(Request):
    """The secret of a private link. It works once, within a day."""

    token: Word


class Link(Request):
    """An address, to be shown as a QR code."""

    link: Annotated[str, Field(pattern=r"^https?://[!-~]+$", max_length=300)]


class Picture(BaseModel):
    """An image."""

    source: str = Field(description="A data: address.")


class NewReaction(Request):
    """Something to say to the table."""

    seat: StrictInt
    reaction: ReactionName


class Reaction(BaseModel):
    """Pushed to those who are connected, and kept nowhere."""

    type: Literal["reaction"] = "reaction"
    seat: int
    reaction: ReactionName


class Presence(BaseModel):
    """Who is connected to an online table. It is no part of the table, and changes no version."""

    type: Literal["presence"] = "presence"
    seats: list[int]
    host: bool
    watchers: int
