"""Invitations, moving to another device, and reactions."""

from typing import Annotated

from pydantic import BaseModel, Field

from fournests.server.live.messages import ReactionName
from fournests.table.shapes.base import Checked, Request, StrictInt, described
from fournests.table.shapes.common import Word


class Invitation(Request):
    """A short code, in any case, with or without its dashes."""

    code: Word


class Found(BaseModel):
    """The table that a code or a private link leads to."""

    id: str


class NewTransfer(Request):
    """What to move to another device."""

    seat: StrictInt | None = described(
        default=None, description="If left out: all your seats, and being the host."
    )


class Transfer(Request):
    """The secret of a private link. It works once, within a day."""

    token: Word


class Link(Request):
    """An address, to be shown as a QR code."""

    link: Annotated[str, Checked(pattern=r"^https?://[!-~]+$", max_length=300)]


class Picture(BaseModel):
    """An image."""

    source: str = Field(description="A data: address.")


class NewReaction(Request):
    """Something to say to the table."""

    seat: StrictInt
    reaction: ReactionName
