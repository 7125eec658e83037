"""The parts of one running server."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fournests.server.live.jobs import Jobs, WorkersFor
from fournests.server.live.presence import Presences
from fournests.server.live.pubsub import PubSub
from fournests.server.live.scheduler import Scheduler
from fournests.server.live.workers import Asker, WorkerPool
from fournests.server.ops.lan import Lan
from fournests.server.ops.limits import Limits, RateLimiter
from fournests.server.ops.metrics import Metrics
from fournests.server.ops.owner import OwnerKey
from fournests.server.ops.tunnel import Tunnel
from fournests.server.storage.compression import keep_compressing
from fournests.server.storage.database import Database
from fournests.server.storage.house_rules import HouseRuleStore
from fournests.server.storage.site import SiteStore
from fournests.server.storage.tables import TableStore
from fournests.server.storage.transfers import TransferStore
from fournests.server.storage.writer import BatchWriter
from fournests.table.commands.command import OWNER
from fournests.table.refusals import Refusal
from fournests.table.registry import Channel, Registry, Resent
from fournests.table.shapes.actions import ActionRequest
from fournests.table.shapes.seating import AskForSeat, Rematch
from fournests.table.table import Table


class Services:
    """All that routes and sockets share."""

    def __init__(self, database: Database, owner_key: OwnerKey, lan: Lan, limits: Limits) -> None:
        self.database, self.owner_key, self.lan, self.limits = database, owner_key, lan, limits
        self.tunnel = Tunnel()
        self.metrics = Metrics()
        self.rates = RateLimiter()
        self.archiving: set[str] = set()
        """The addresses for which an archive is being saved or imported."""
        self.sockets: Counter[str] = Counter()
        self.site = SiteStore(database)
        self._writer = BatchWriter(database, self.metrics)
        self.tables = TableStore(database, self._writer, limits)
        self.transfers = TransferStore(database)
        self.house_rules = HouseRuleStore(database, limits.house_rules)
        self._jobs = Jobs(WorkerPool(limits.thinking, self.metrics))
        self.registry = Registry(self.tables)
        self._scheduler = Scheduler(self.registry, self.tables, self._jobs, limits.idle)
        self.presences = Presences(self.site.identity)
        self.pubsub = PubSub(database, self.registry, self.presences, self.site)
        self.metrics.sockets.set_function(self.sockets.total)
        self.metrics.tables.set_function(lambda: len(self.registry.channels))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Do the work that no request asks for. What is cut off at the end is due again at the next start."""
        works = self._scheduler.run(), keep_compressing(self.database), self.pubsub.run()
        tasks = [asyncio.create_task(work) for work in works]
        try:
            yield
        finally:
            await self._jobs.close()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await self._writer.close()
            self._jobs.pool.close()

    def workers_for(self, asker: Asker) -> WorkersFor:
        """The workers, as this asker may use them."""
        return WorkersFor(self._jobs, asker)

    def count_request(self, address: str) -> None:
        """Count a request or a socket's message against its limit."""
        self.rates.count("requests", self.limits.requests, address)

    def count_new_table(self, address: str) -> None:
        """Count a new table against its limit."""
        self.rates.count("new tables", self.limits.new_tables, address)

    def may_create(self, visitor: str, *, by_tunnel: bool = False) -> bool:
        """The owner and friends always may. Nobody else does where there is a password, or by the tunnel."""
        site = self.site
        if visitor == OWNER or visitor in site.friends:
            return True
        return site.settings.visitors_may_create and not site.password_hash and not by_tunnel

    def check_may_create(self, host: str, *, by_tunnel: bool = False) -> None:
        """Refuse a new table to those who may not have one."""
        if not self.may_create(host, by_tunnel=by_tunnel):
            raise Refusal(
                "creating_is_off", "The owner of this server has turned off new games for visitors."
            )

    async def act(
        self,
        channel: Channel,
        workers: WorkersFor,
        caller: str,
        request: ActionRequest,
        since: int | None = None,
    ) -> Table | Resent:
        """`Registry.act`, within this server's limits: a rematch is one more table of the host's."""
        if isinstance(request.action, Rematch):
            self.count_new_table(workers.asker.payer)
            table = await self.registry.look(channel, workers)
            if table.game.is_over and table.state.rematch is None:
                if not self.may_create(table.state.first_host or table.host):
                    self.check_may_create(table.host)
                await self.tables.check_capacity(table.host)
        if isinstance(request.action, AskForSeat):
            self.rates.count("codes and links", self.limits.guesses, workers.asker.payer)
        await self._writer.next_batch()
        is_connected = partial(self.presences.is_connected, channel.id)
        return await self.registry.act(channel, workers, caller, request, is_connected, since)
