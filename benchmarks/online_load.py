"""Many tables of four people, each acting once a second: how long until all four screens have it?

python -m benchmarks.online_load [--postgres PROCESSES] [--seconds S] [TABLES ...]

The games are part played before the clock starts, so their records have a real length. An action's time
counts from when it was due, so a server that falls behind cannot hide it. Needs the ``bench`` extra.
"""

import argparse
import asyncio
import gc
import json
import resource
import secrets
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp
import psutil
import uvloop

from fournests import Game
from fournests.server.ops.limits import Limits
from fournests.server.storage.database import Database
from fournests.server.storage.engines import database_address
from fournests.server.storage.site import SiteStore
from fournests.server.storage.tables import TableStore
from fournests.table.creation import new_table
from fournests.table.shapes.actions import NewTable
from tests.postgres_support import Postgres
from tests.server_support import ServerProcess

COLOURS = ("red", "blue", "yellow", "green")
MOST_ROLLS_BEFORE = 300
WARM_UP_SECONDS = 3
ONE_ADDRESS = (
    "--limit",
    "requests=1000000/second",
    "--limit",
    "sockets=10000",
    "--limit",
    "all_sockets=10000",
)


@dataclass
class Party:
    """One table's four browsers."""

    id: str
    cookies: list[str]
    screens: list[dict[str, Any]] = field(default_factory=lambda: [{"version": 0}] * len(COLOURS))
    heard: asyncio.Event = field(default_factory=asyncio.Event)

    async def all_have(self, version: int) -> None:
        while any(screen["version"] < version for screen in self.screens):
            self.heard.clear()
            await self.heard.wait()


def is_near_its_end(game: Game) -> bool:
    """No game may end during the run, which would lighten the load."""
    return any(row and row[2] > game.rules.board.last_ring and row[1] > 40 for row in game.position.pawns)


def seat_parties(database: Database, count: int) -> list[Party]:
    """Store games that have had anything up to MOST_ROLLS_BEFORE rolls."""
    store, cookie = TableStore(database, Limits()), f"fournests-{SiteStore(database).database_id}"
    chance, parties = Random(1), []
    for _ in range(count):
        tokens = [secrets.token_urlsafe(32) for _ in COLOURS]
        visitors = [sha256(token.encode()).hexdigest() for token in tokens]
        table = new_table(visitors[0], NewTable(seats=dict.fromkeys(COLOURS, "open")))
        table.holders, table.state.in_lobby = dict(enumerate(visitors)), False
        game, rolls = table.game, chance.randrange(MOST_ROLLS_BEFORE)
        while len(game.rolls) < rolls and not is_near_its_end(game):
            game.move(chance.choice(game.roll.steps())) if game.roll else game.throw()
        parties.append(Party(store.add(table), [f"{cookie}={token}" for token in tokens]))
    return parties


async def watch(socket: Any, party: Party, seat: int) -> None:
    async for message in socket:
        if "version" in (shown := json.loads(message.data)):
            party.screens[seat] = {key: shown[key] for key in ("version", "turn", "actions", "since")}
            party.heard.set()


async def play(session: Any, urls: list[str], party: Party, start: float, seconds: int) -> list[float]:
    """The delay of each action after the warm-up. One that is not made in time counts as far as it got."""
    delays, end = [], start + WARM_UP_SECONDS + seconds
    for due in (start + second for second in range(WARM_UP_SECONDS + seconds)):
        await asyncio.sleep(due - time.monotonic())
        seat = party.screens[0]["turn"]
        screen = party.screens[seat]
        if time.monotonic() < end + 1:
            body = {
                "version": screen["version"],
                "action": screen["actions"][0],
                "request_id": secrets.token_hex(8),
            }
            path = f"{urls[seat % len(urls)]}/api/tables/{party.id}/actions?since={screen['since']}"
            async with session.post(path, json=body, headers={"Cookie": party.cookies[seat]}) as answer:
                assert answer.status == 200, await answer.text()
                await answer.read()
            await party.all_have(screen["version"] + 1)
        delays.append(time.monotonic() - due)
    return delays[WARM_UP_SECONDS:]


async def measure(servers: list[Any], parties: list[Party], seconds: int) -> str:
    urls, processes = (
        [server.url for server in servers],
        [psutil.Process(each.process.pid) for each in servers],
    )
    connector, watching = aiohttp.TCPConnector(limit=0), []
    async with aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar()) as session:
        for party in parties:
            for seat, cookie in enumerate(party.cookies):
                path = f"{urls[seat % len(urls)]}/api/tables/{party.id}/socket"
                socket = await session.ws_connect(path, headers={"Cookie": cookie})
                watching.append(asyncio.create_task(watch(socket, party, seat)))
            await party.all_have(1)
        gc.collect()
        gc.freeze()  # or else this process's own pauses would be counted as the server's
        chance, start = Random(2), time.monotonic() + 0.5
        for process in processes:
            process.cpu_percent()
        each = await asyncio.gather(
            *(play(session, urls, party, start + chance.random(), seconds) for party in parties)
        )
        load = sum(process.cpu_percent() for process in processes)
        megabytes = sum(process.memory_info().rss for process in processes) / 1e6
        assert not any(task.done() for task in watching), "a socket was dropped"
    delays = [1000 * delay for table in each for delay in table]
    cuts = quantiles(delays, n=100)
    figures = (cuts[49], cuts[98], max(delays), load, megabytes)
    return f"{len(watching):8}{len(delays):9}" + "".join(f"{figure:8.0f}" for figure in figures)


def run(tables: int, processes: int, seconds: int) -> str:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url = stack.enter_context(Postgres()).new_database() if processes else str(folder / "games.db")
        with closing(Database(database_address(url, folder))) as database:
            parties = seat_parties(database, tables)
        servers = [
            stack.enter_context(ServerProcess(folder / str(number), "--database", url, *ONE_ADDRESS))
            for number in range(processes or 1)
        ]
        return uvloop.run(measure(servers, parties, seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[30, 100, 300, 500, 700])
    parser.add_argument("--postgres", type=int, default=0, metavar="PROCESSES")
    parser.add_argument("--seconds", type=int, default=30)
    asked = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    print("Targets at 300 tables: p99 under 150 ms, and under 500 MB.")
    print("tables sockets  actions  p50 ms  p99 ms  max ms   CPU %      MB")
    for tables in asked.tables:
        print(f"{tables:6}{run(tables, asked.postgres, asked.seconds)}", flush=True)


if __name__ == "__main__":
    main()
