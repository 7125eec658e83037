"""The messages of a table's socket. OpenAPI has no place for sockets, so they join its named schemas."""

from typing import Annotated, Any, Literal, TypeAlias, get_args

from pydantic import Field, TypeAdapter

from fournests.table.shapes.actions import ActionRequest
from fournests.table.shapes.base import Request, Shape, StrictBool, described
from fournests.table.shapes.common import Problem
from fournests.table.shapes.tables import TableShown

REFERENCE = "#/components/schemas/{model}"

ReactionName: TypeAlias = Literal[
    "hello", "good_luck", "well_played", "wow", "ouch", "sorry", "thanks", "good_game"
]


class Ping(Shape):
    """A sign of life."""

    type: Literal["ping"] = "ping"
    now: float = described(description="The server's time, in seconds since 1970.")


class ProblemMessage(Problem):
    """Why the game cannot go on just now."""

    type: Literal["problem"]


class RefusalMessage(Problem):
    """Why an action that came over this socket was not carried out."""

    type: Literal["refusal"]
    request_id: str | None


class Reaction(Shape):
    """Pushed to those who are connected, and kept nowhere."""

    type: Literal["reaction"] = "reaction"
    seat: int
    reaction: ReactionName


class Presence(Shape):
    """Who is connected to an online table. It is no part of the table, and changes no version."""

    type: Literal["presence"] = "presence"
    seats: list[int]
    host: bool
    watchers: int


class PingRequest(Request):
    """Asks for a ping."""

    type: Literal["ping"]


class ActionMessage(ActionRequest):
    """An action, on a socket that is sent changes."""

    type: Literal["action"]
    acknowledge: StrictBool = described(
        default=False, description="Whether the change that includes it is to list its id in `done`."
    )


FromServer: TypeAlias = Ping | ProblemMessage | RefusalMessage | Presence | Reaction
"""Besides the table and its changes."""
FromClient: TypeAlias = PingRequest | ActionMessage

FROM_CLIENT: TypeAdapter[FromClient] = TypeAdapter(Annotated[FromClient, Field(discriminator="type")])


def add_socket_schemas(schemas: dict[str, Any]) -> None:
    """Add `ServerMessage` and `ClientMessage`, with their members, to those of the routes."""

    def any_of(description: str, *names: str) -> dict[str, Any]:
        return {
            "description": description,
            "anyOf": [{"$ref": REFERENCE.format(model=name)} for name in names],
        }

    for name, schema in (
        TypeAdapter(FromServer | FromClient).json_schema(ref_template=REFERENCE)["$defs"].items()
    ):
        schemas.setdefault(name, schema)
    from_server, from_client = (
        [kind.__name__ for kind in get_args(each)] for each in (FromServer, FromClient)
    )
    schemas["Change"] = {
        "type": "object",
        "description": "The table's fields that have changed for this caller. `events` comes with `since`.",
        "properties": {
            "type": {"const": "change"},
            **schemas[TableShown.__name__]["properties"],
            "done": {"type": "array", "items": {"type": "string"}},
        },
        "required": ["type", "version"],
    }
    schemas["ServerMessage"] = any_of(
        "What a table's socket sends. The table has no type.", TableShown.__name__, "Change", *from_server
    )
    schemas["ClientMessage"] = any_of("What may be sent to a table's socket.", *from_client)
