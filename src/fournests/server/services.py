"""The parts of one running server, and how a route gets at them and at its caller."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from fournests.server.hall import Hall
from fournests.server.limits import Limits, RateLimiter
from fournests.server.network import Network
from fournests.server.owner import OwnerKey
from fournests.server.refusals import Refusal
from fournests.server.storage.house_rules import HouseRuleStore
from fournests.server.storage.site import OWNER, SiteStore
from fournests.server.storage.tables import TableStore


@dataclass
class Services:
    """All that routes share."""

    instance: str
    """Tells this run of the server from any other on the same port."""
    site: SiteStore
    tables: TableStore
    house_rules: HouseRuleStore
    hall: Hall
    owner_key: OwnerKey
    network: Network
    limits: Limits
    rates: RateLimiter = field(default_factory=RateLimiter)
    sockets: Counter[str] = field(default_factory=Counter)


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Server = Annotated[Services, Depends(_services)]


async def _caller(connection: HTTPConnection, server: Server) -> str:
    return server.site.identity(connection.state.visitor)


Caller = Annotated[str, Depends(_caller)]


async def only_the_owner(caller: Caller) -> None:
    """Refuse anyone else."""
    if caller != OWNER:
        raise Refusal("not_owner", "Only the owner may do that. Run fournests again to get the owner's link.")


async def _may_create(server: Server, caller: Caller) -> None:
    if caller != OWNER and not server.site.settings.visitors_may_create:
        raise Refusal("creating_is_off", "The owner of this server has turned off new games for visitors.")


may_create = Depends(_may_create)
