"""Who is asking, and the server's settings."""

from datetime import datetime

from pydantic import BaseModel, Field, StrictBool

from fournests.server.ops.tunnel import Sharing
from fournests.server.storage.site import Settings
from fournests.table.shapes.base import Request, described
from fournests.table.shapes.common import Word
from fournests.table.shapes.tables import Listing


class SettingsChange(Request):
    """The settings to change."""

    open_to_network: StrictBool | None = None
    visitors_may_create: StrictBool | None = None
    password: Word | None = described(default=None, description="The friends'; empty for none.")


class Password(Request):
    """The friends' password."""

    password: Word


class KeptTable(BaseModel):
    """A table, as its owner sees it."""

    id: str
    played_at: datetime
    listing: Listing | None = Field(description="Null if it is damaged.")


class KeptTables(BaseModel):
    """Some of a server's tables, the latest first."""

    total: int
    tables: list[KeptTable]


class Session(BaseModel):
    """Who the caller is to this server."""

    owner: bool
    may_create: bool
    settings: Settings | None = Field(description="For the owner only.")
    addresses: list[str] = Field(description="For the owner only: where other devices can reach the game.")
    has_password: bool = Field(
        default=False, description="Whether the friends' password lets one start games."
    )
    sharing: Sharing | None = Field(default=None, description="For the owner only: the tunnel.")
    fixed_host: bool = Field(description="Whether --host opened it, so that settings cannot close it.")
    offline: bool = Field(
        default=False, description="True in the static app, which no other device can reach."
    )
