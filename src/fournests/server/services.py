"""The parts of one running server, and how a route gets at them and at its caller."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from fournests.server.attendant import Attendant
from fournests.server.hall import Hall
from fournests.server.limits import Limits, RateLimiter
from fournests.server.metrics import Metrics
from fournests.server.network import Network
from fournests.server.owner import OwnerKey
from fournests.server.presence import Register
from fournests.server.refusals import Refusal
from fournests.server.relay import Relay
from fournests.server.storage.answers import AnswerStore
from fournests.server.storage.changes import Scribe
from fournests.server.storage.database import Database
from fournests.server.storage.house_rules import HouseRuleStore
from fournests.server.storage.site import OWNER, SiteStore
from fournests.server.storage.tables import TableStore
from fournests.server.storage.transfers import TransferStore
from fournests.server.thinking import Thinking


class Services:
    """All that routes share."""

    def __init__(self, database: Database, owner_key: OwnerKey, network: Network, limits: Limits) -> None:
        self.database, self.owner_key, self.network, self.limits = database, owner_key, network, limits
        self.metrics = Metrics()
        self.rates = RateLimiter()
        self.sockets: Counter[str] = Counter()
        self.site = SiteStore(database)
        self.tables = TableStore(database, limits)
        self.transfers = TransferStore(database)
        self.house_rules = HouseRuleStore(database)
        self.thinking = Thinking(limits.thinking, self.metrics)
        self._scribe = Scribe(database, self.metrics)
        self._answers = AnswerStore(database)
        self.hall = Hall(self.tables, self._answers, self._scribe, limits.idle)
        self.attendant = Attendant(self.hall, self.tables, self.thinking)
        self.register = Register(self.site.identity)
        self.relay = Relay(database, self.hall, self.register, self.site)
        self.metrics.sockets.set_function(self.sockets.total)
        self.metrics.tables.set_function(lambda: len(self.hall.rooms))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the work that no request asks for. What is cut off at the end is due again at the next start."""
        works = self.attendant.make_rounds(), self._answers.make_rounds(), self.relay.run()
        tasks = [asyncio.create_task(work) for work in works]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self._scribe.close()
            self.thinking.close()

    def check_may_create(self, host: str) -> None:
        """Refuse a new table to visitors, if the owner has said so."""
        if host != OWNER and not self.site.settings.visitors_may_create:
            raise Refusal(
                "creating_is_off", "The owner of this server has turned off new games for visitors."
            )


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
    server.check_may_create(caller)


may_create = Depends(_may_create)
