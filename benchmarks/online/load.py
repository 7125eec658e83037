"""Many tables of four people, with an action a second at each: what does it cost, and how long does it take?

python -m benchmarks.online.load [--postgres PROCESSES] [--seconds S] [--rolls N] [--no-relay] [TABLES ...]

An action's time counts from when it was due until all four sockets have it, so a server that falls behind
cannot hide it. Processor time and memory are those of the server's processes, without PostgreSQL's. A bare
relay then takes the same load. Any refusal or dropped socket fails the run. Needs the ``bench`` extra.
"""

import argparse
import asyncio
import gc
import os
import resource
import secrets
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
import uvloop

from fournests.game.game import history_of
from fournests.server.storage.database import Database
from fournests.server.storage.engines import database_address
from fournests.server.storage.rows import add_table
from fournests.server.storage.site import SiteStore
from fournests.table.creation import new_table
from fournests.table.log import Checkpoint
from fournests.table.registry import _head
from fournests.table.shapes.actions import NewTable
from fournests.table.table import Table

from .client import TableClient, new_session
from .games import COLOURS, long_game
from .servers import (
    ONE_ADDRESS,
    new_database,
    new_folder,
    processor_seconds,
    serve,
    until_idle,
)

TARGET_TABLES = 800
MOST_ROLLS = 300
ROLLS_IN_ALL_RECORDS = 24_000
WARM_UP_SECONDS = 3
LATE_SECONDS = 60
CONNECTING_AT_ONCE = 4
HEADINGS = "tables     of  p50 ms  p99 ms  max ms  actions/s  CPU ms  peak MB   bytes  client CPU ms"


@dataclass
class Result:
    """Processor time is for one action, and bytes are to one socket for one action."""

    delays_ms: list[float]
    actions_a_second: float
    processor_ms: float
    megabytes: float
    socket_bytes: float
    client_ms: float

    @property
    def p99_ms(self) -> float:
        return quantiles(self.delays_ms, n=100, method="inclusive")[98]

    def __str__(self) -> str:
        return (
            f"{median(self.delays_ms):8.0f}{self.p99_ms:8.0f}{max(self.delays_ms):8.0f}{self.actions_a_second:11.0f}"
            f"{self.processor_ms:8.3f}{self.megabytes:9.0f}{self.socket_bytes:8.0f}{self.client_ms:15.3f}"
        )


def store_tables(database: Database, count: int, rolls: int | None) -> list[TableClient]:
    """Games of so many rolls, or else of up to MOST_ROLLS. To save time, they share a few records."""
    cookie, now, clients = f"fournests-{SiteStore(database).database_id}", time.time(), []
    records = min(count, max(2, ROLLS_IN_ALL_RECORDS // (rolls or MOST_ROLLS)))
    request = NewTable(seats=dict.fromkeys(COLOURS, "open"))
    with database.writing() as connection:
        for record in range(records):
            game = long_game(rolls or MOST_ROLLS * (record + 1) // records, seed=record)
            game.commit_dice()
            table = Table("", history_of(game), new_table("", request, now).state, played_at=now)
            for _ in range(record, count, records):
                tokens = [secrets.token_urlsafe(32) for _ in COLOURS]
                visitors = [sha256(token.encode()).hexdigest() for token in tokens]
                fresh = new_table(visitors[0], request, now)
                table.id, table.state = fresh.id, fresh.state
                table.state.holders, table.state.in_lobby = dict(enumerate(visitors)), False
                add_table(connection, _head(table), Checkpoint.of(table))
                clients.append(TableClient(table.id, [f"{cookie}={token}" for token in tokens]))
    return clients


class Load:
    """One run against some processes."""

    def __init__(self, urls: list[str], pids: list[int], clients: list[TableClient], seconds: int) -> None:
        self._urls, self._pids, self._clients, self._seconds = urls, pids, clients, seconds
        self._actions = self._peak_bytes = 0
        self._delays_ms: list[float] = []

    async def measure(self, profile: str | None = None) -> Result:
        sampling, connecting = (
            asyncio.create_task(self._sample_memory()),
            asyncio.Semaphore(CONNECTING_AT_ONCE),
        )
        async with new_session() as session:

            async def connect(client: TableClient) -> None:
                async with connecting:
                    await client.connect(session, self._urls)

            await asyncio.gather(*map(connect, self._clients))
            for _ in range(10 * len(COLOURS)):  # so that every process has had an action
                await self._clients[0].act()
            await until_idle(self._pids)
            gc.collect()
            gc.disable()  # or else this process's own pauses would be counted as the server's
            chance, start = Random(2), time.monotonic() + WARM_UP_SECONDS
            playing = asyncio.gather(*(self._play(each, start + chance.random()) for each in self._clients))
            await asyncio.sleep(WARM_UP_SECONDS)
            profiler = profile and await asyncio.create_subprocess_shell(profile.format(pid=self._pids[0]))
            before = self._totals()
            await asyncio.sleep(self._seconds)
            seconds, actions, server, client, received = (
                now - then for now, then in zip(self._totals(), before, strict=True)
            )
            await asyncio.wait_for(playing, LATE_SECONDS)
            gc.enable()
            if profiler:
                await profiler.wait()
            sampling.cancel()
            for each in self._clients:
                each.disconnect()
        return Result(
            self._delays_ms,
            actions / seconds,
            1000 * server / actions,
            self._peak_bytes / 1e6,
            received / actions / len(COLOURS),
            1000 * client / actions,
        )

    def _totals(self) -> tuple[float, ...]:
        received = sum(client.bytes_received for client in self._clients)
        return time.monotonic(), self._actions, processor_seconds(self._pids), time.process_time(), received

    async def _play(self, client: TableClient, start: float) -> None:
        """An action that is not even sent by the end counts as late as it then is."""
        for second in range(-WARM_UP_SECONDS, self._seconds):
            await asyncio.sleep(start + second - time.monotonic())
            if time.monotonic() < start + self._seconds + 1:
                await client.act()
                self._actions += 1
            if second >= 0:
                self._delays_ms.append(1000 * (time.monotonic() - start - second))

    async def _sample_memory(self) -> None:
        processes = list(map(psutil.Process, self._pids))
        while True:
            self._peak_bytes = max(self._peak_bytes, sum(each.memory_info().rss for each in processes))
            await asyncio.sleep(0.2)


def load_server(tables: int, asked: argparse.Namespace) -> Result:
    with ExitStack() as stack:
        url = new_database(stack, postgres=asked.postgres > 0)
        with closing(Database(database_address(url, Path()))) as database:
            clients = store_tables(database, tables, asked.rolls)
        # Loading every table is charged to the one address.
        servers = [serve(stack, url, *ONE_ADDRESS, "thinking=100000") for _ in range(asked.postgres or 1)]
        urls, pids = [each.url for each in servers], [each.process.pid for each in servers]
        print("server pid", *pids, file=sys.stderr)
        return uvloop.run(Load(urls, pids, clients, asked.seconds).measure(asked.profile))


def load_relay(tables: int, seconds: int) -> Result:
    with ExitStack() as stack:
        command = [sys.executable, "-m", "benchmarks.online.relay"]
        environment = os.environ | {"FOURNESTS_DATA": str(new_folder(stack))}
        relay = stack.enter_context(
            subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
        )
        stack.callback(relay.terminate)
        assert relay.stdout
        url = relay.stdout.readline().strip().rstrip("/")
        clients = [TableClient(secrets.token_urlsafe(12), ["none="] * len(COLOURS)) for _ in range(tables)]
        return uvloop.run(Load([url], [relay.pid], clients, seconds).measure())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", type=int, nargs="*", default=[100, 400, 800, 1200, 2000])
    parser.add_argument("--postgres", type=int, default=0, metavar="PROCESSES")
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--rolls", type=int, help=f"every game's length; otherwise up to {MOST_ROLLS}")
    parser.add_argument("--no-relay", action="store_true")
    parser.add_argument(
        "--profile",
        metavar="COMMAND",
        help="run as the measuring starts, as in 'py-spy record -d 10 -o profile.svg -p {pid}'",
    )
    asked = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 30_000), most))
    print(f"Targets at {TARGET_TABLES} tables: p99 under 150 ms, 400 MB, 1,000 bytes, and a ratio of 2.5.")
    print(HEADINGS, flush=True)
    missed = False
    for tables in asked.tables:
        server = load_server(tables, asked)
        print(f"{tables:6} server{server}", flush=True)
        ratio = 0.0
        if not asked.no_relay:
            relay = load_relay(tables, asked.seconds)
            ratio = server.processor_ms / relay.processor_ms
            print(f"{tables:6}  relay{relay}\n{tables:6}  ratio{ratio:43.2f}", flush=True)
        if tables == TARGET_TABLES and not asked.postgres:
            missed |= (
                server.p99_ms >= 150 or server.megabytes >= 400 or server.socket_bytes >= 1000 or ratio > 2.5
            )
    sys.exit("A target was missed." if missed else 0)


if __name__ == "__main__":
    main()
