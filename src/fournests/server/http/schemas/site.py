"""Who is asking, and the server's settings."""

from pydantic import BaseModel, Field, StrictBool

from fournests.server.storage.site import Settings
from fournests.table.shapes.base import Request


class SettingsChange(Request):
    """The settings to change."""

    open_to_network: StrictBool | None = None
    visitors_may_create: StrictBool | None = None


class Session(BaseModel):
    """Who the caller is to this server."""

    owner: bool
    may_create: bool
    settings: Settings | None = Field(description="For the owner only.")
    addresses: list[str] = Field(description="For the owner only: where other devices can reach the game.")
    fixed_host: bool = Field(description="Whether --host opened it, so that settings cannot close it.")
    offline: bool = Field(
        default=False, description="True in the static app, which no other device can reach."
    )
