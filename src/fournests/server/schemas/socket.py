"""The messages of a table's socket. OpenAPI has no place for sockets, so they join its named schemas."""

from typing import Any, Literal

from pydantic import BaseModel, Field
from pydantic.json_schema import models_json_schema

from fournests.server.schemas.common import Problem, Request
from fournests.server.schemas.online import Presence, Reaction
from fournests.server.schemas.tables import TableShown

REFERENCE = "#/components/schemas/{model}"


class Ping(BaseModel):
    """A sign of life."""

    type: Literal["ping"] = "ping"
    now: float = Field(description="The server's time, in seconds since 1970.")


class ProblemMessage(Problem):
    """Why the game cannot go on just now."""

    type: Literal["problem"]


class PingRequest(Request):
    """Asks for a ping."""

    type: Literal["ping"]


FROM_SERVER = (Ping, ProblemMessage, Presence, Reaction)
"""Besides the table, which the routes describe."""
FROM_CLIENT = (PingRequest,)


def socket_schemas() -> dict[str, Any]:
    """`ServerMessage` and `ClientMessage`, with their members."""

    def any_of(description: str, *models: type[BaseModel]) -> dict[str, Any]:
        members = [{"$ref": REFERENCE.format(model=model.__name__)} for model in models]
        return {"description": description, "anyOf": members}

    _, members = models_json_schema(
        [(model, "validation") for model in (*FROM_SERVER, *FROM_CLIENT)], ref_template=REFERENCE
    )
    return {
        **members["$defs"],
        "ServerMessage": any_of(
            "What a table's socket sends. The table has no type.", TableShown, *FROM_SERVER
        ),
        "ClientMessage": any_of("What may be sent to a table's socket.", *FROM_CLIENT),
    }
