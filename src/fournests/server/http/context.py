"""How a route gets at the server, its caller, the workers and its table."""

from typing import Annotated

from fastapi import Depends, Path, Query
from starlette.requests import HTTPConnection

from fournests.server.http.guard import address_of
from fournests.server.live.jobs import WorkersFor
from fournests.server.live.services import Services
from fournests.server.live.workers import Asker
from fournests.server.ops.tunnel import TUNNEL_HOST
from fournests.table.commands.command import OWNER
from fournests.table.refusals import Refusal
from fournests.table.registry import Channel, Registry
from fournests.table.table import Table

TableId = Annotated[str, Path(alias="id")]
Since = Annotated[
    int | None, Query(ge=0, description="The first throw whose events are wanted; the latest if left out.")
]


class Visit:
    """One request's part of the server."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.server: Services = connection.app.state.services
        self.registry: Registry = self.server.registry
        self.by_tunnel = TUNNEL_HOST in connection.scope
        self.address = address_of(connection)
        self.caller = self.server.site.identity(connection.state.visitor)
        self.workers: WorkersFor = self.server.workers_for(Asker(connection.state.visitor, self.address))

    def channel(self, table_id: str) -> Channel:
        return self.registry.channel(table_id)

    async def table(self, table_id: str) -> Table:
        """As `Registry.look` gives it."""
        return await self.registry.look(self.channel(table_id), self.workers)


async def _visit(connection: HTTPConnection) -> Visit:
    return Visit(connection)


Visiting = Annotated[Visit, Depends(_visit)]


async def only_the_owner(visit: Visiting) -> None:
    """Refuse anyone else."""
    if visit.caller != OWNER:
        raise Refusal("not_owner", "Only the owner may do that. Run fournests again to get the owner's link.")


async def _may_create(visit: Visiting) -> None:
    visit.server.check_may_create(visit.caller, by_tunnel=visit.by_tunnel)


may_create = Depends(_may_create)
