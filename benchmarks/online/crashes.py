"""Kill the server under load, again and again: is any acknowledged action lost, or any table stuck?

python -m benchmarks.online.crashes [--kills N] [sqlite] [postgres]

Two people and two computers play at each table, and resend whatever gets no answer. At a third of the
tables one person never moves, so that a clock or a stand-in is always at work. Before each kill, a game
between computers is started and never looked at again. Needs the ``bench`` extra.
"""

import argparse
import asyncio
import secrets
import time
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp

from tests.postgres_support import Postgres
from tests.server_support import ServerProcess

TABLES = 30
PAUSE = 0.1
ENDING_SECONDS = 600
SEATS = {"red": "human", "blue": "careful", "yellow": "open", "green": "careful"}
COMPUTERS = {"seats": {"red": "random", "yellow": "random"}, "switches": {"pawn_count": 2}}
ONE_ADDRESS = ("--limit", "requests=1000000/second", "--limit", "new_tables=1000000/second")


@dataclass
class Browser:
    """One visitor, who sends each request until it is answered."""

    session: Any
    url: str
    cookie: str
    counts: Counter[str]

    async def send(self, path: str, body: dict[str, Any] | None = None) -> Any:
        """The answer, or None if the table had moved on."""
        method, body = ("POST", body | {"request_id": secrets.token_hex(8)}) if body else ("GET", None)
        was_cut_off = False
        while True:
            try:
                async with self.session.request(
                    method, self.url + path, json=body, headers={"Cookie": self.cookie}
                ) as answer:
                    assert answer.status in (200, 409), await answer.text()
                    shown = await answer.json() if answer.status == 200 else None
            except aiohttp.ClientError as error:
                was_cut_off |= not isinstance(error, aiohttp.ClientConnectorError)
                await asyncio.sleep(3 * PAUSE)
            else:
                self.counts["actions resent on a broken connection"] += was_cut_off and path.endswith(
                    "actions"
                )
                return shown


@dataclass
class Ledger:
    """All that one table's players were told."""

    events: set[tuple[str, int, str]] = field(default_factory=set)
    version: int = 0
    own_moves: int = 0

    def note(self, table: Any, counts: Counter[str]) -> None:
        counts["versions that went back"] += table["version"] < self.version
        self.version = table["version"]
        self.events |= told(table)


def told(table: Any) -> set[tuple[str, int, str]]:
    return {(event["id"], event["seat"], str(event["dice"])) for event in table["events"]}


async def play(host: Browser, guest: Browser, has_clock: bool, killing: asyncio.Task[None]) -> None:
    """Whole games, for as long as the killing goes on. Each is then held against its ledger."""
    counts = host.counts
    while not killing.done():
        new = {"seats": SEATS, "switches": {"pawn_count": 2}, "options": {"clock": 1} if has_clock else {}}
        table = await host.send("/api/tables", new)
        ledger, path = Ledger(), f"/api/tables/{table['id']}"
        counts["tables"] += 1
        await guest.send(f"{path}/actions", {"version": 1, "action": {"type": "sit", "seat": 2}})
        while not table["winner"]:
            table = await take_turn(
                guest if table["turn"] == 2 else host,
                path,
                ledger,
                is_absent=has_clock and table["turn"] == 2,
            )
            await asyncio.sleep(0 if killing.done() and table["actions"] else PAUSE)
            if has_clock and table["seats"][0]["stand_in"]:
                await host.send(f"{path}/actions", {"version": 0, "action": {"type": "return"}})
        whole = await host.send(f"{path}?since=0")
        counts["acknowledged events lost"] += len(ledger.events - told(whole))
        counts["games whose dice do not check"] += whole["summary"]["dice_verdict"] != "match"
        if not has_clock:
            moves = [
                each
                for each in whole["events"]
                if each["seat"] in (0, 2) and each["type"] in ("opening", "throw", "step")
            ]
            counts["actions applied twice or unasked"] += abs(len(moves) - ledger.own_moves)
        counts["tables finished"] += 1


async def take_turn(player: Browser, path: str, ledger: Ledger, *, is_absent: bool) -> Any:
    table = await player.send(path)
    ledger.note(table, player.counts)
    # The absent player comes back now and then, only to leave the clock running again.
    wanted = (("return",) if table["version"] % 4 == 0 else ()) if is_absent else ("throw", "step")
    if action := next((each for each in table["actions"] if each["type"] in wanted), None):
        answer = await player.send(
            f"{path}/actions", {"version": table["version"], "action": action, "hold": 0}
        )
        if answer:
            table = answer
            ledger.note(table, player.counts)
            ledger.own_moves += 1
            player.counts["actions acknowledged"] += 1
    return table


async def kill(server: Any, onlooker: Browser, kills: int) -> None:
    chance = Random(1)
    for _ in range(kills):
        await asyncio.sleep(chance.uniform(0.5, 2))
        await onlooker.send("/api/tables", COMPUTERS)
        onlooker.counts["tables"] += 1
        await asyncio.sleep(chance.uniform(0, 0.2))
        await asyncio.to_thread(server.crash_and_restart)
        onlooker.counts["kills"] += 1


async def measure(server: Any, kills: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as session:

        async def browser() -> Browser:
            async with session.get(f"{server.url}/api/session") as answer:
                return Browser(session, server.url, answer.headers["Set-Cookie"].partition(";")[0], counts)

        onlooker, pairs = await browser(), [(await browser(), await browser()) for _ in range(TABLES)]
        killing = asyncio.create_task(kill(server, onlooker, kills))
        playing = asyncio.gather(*(play(*pair, index % 3 == 0, killing) for index, pair in enumerate(pairs)))
        await killing
        counts["actions acknowledged before the last kill"] = counts["actions acknowledged"]
        deadline = time.monotonic() + ENDING_SECONDS
        with suppress(TimeoutError):
            await asyncio.wait_for(playing, ENDING_SECONDS)
        # The list of games is read straight from the database, and wakes no table.
        while (
            won := sum(bool(each["winner"]) for each in await onlooker.send("/api/tables"))
        ) < kills and time.monotonic() < deadline:
            await asyncio.sleep(1)
    counts["tables stuck"] = counts["tables"] - counts.pop("tables finished", 0) - won
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("databases", nargs="*", default=["sqlite", "postgres"])
    parser.add_argument("--kills", type=int, default=50)
    asked = parser.parse_args()
    for kind in asked.databases:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            url = (
                stack.enter_context(Postgres()).new_database()
                if kind == "postgres"
                else str(folder / "games.db")
            )
            server = stack.enter_context(ServerProcess(folder, "--database", url, *ONE_ADDRESS))
            counts = asyncio.run(measure(server, asked.kills))
        print(kind, *(f"  {name}: {count:,}" for name, count in sorted(counts.items())), sep="\n", flush=True)


if __name__ == "__main__":
    main()
