"""Kill the server under load, again and again: is any action lost or doubled, or any table stuck?

python -m benchmarks.online.crashes [--kills N] [sqlite] [postgres]

Two servers on SQLite are killed 100 times each, and one on PostgreSQL over TCP 50 times. Two people and two
computers play at each table. Each attempt at an action goes over the socket or over HTTP, at random. Whatever
gets no answer is resent, and so is a tenth of the rest. At a third of the tables one person never moves, so
that a clock or a stand-in is always at work. Before each kill, a game between computers is started and never
looked at again. Needs the ``bench`` extra.
"""

import argparse
import asyncio
import json
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from typing import Any

import aiohttp

from .client import (
    MOVES,
    Visitor,
    action_body,
    chance,
    new_request_id,
    new_session,
    socket_message,
)
from .servers import ONE_ADDRESS, new_database, serve

KILLS = {"sqlite": (100, 100), "postgres": (50,)}
"""For each server. They run side by side, since most of the time goes on starting them."""
TABLES = 18
PAUSE = 0.02
MOST_ACTIONS_BETWEEN_KILLS = 40
CLOCK_SECONDS = 1
STUCK_SECONDS = 180
SEATS = {"red": "human", "blue": "careful", "yellow": "open", "green": "careful"}
COMPUTERS = {"seats": {"red": "random", "yellow": "random"}, "switches": {"pawn_count": 1}}
FAULTS = (
    "acknowledged events lost",
    "versions that went back",
    "actions lost, doubled or unasked",
    "resends of acknowledged actions refused",
    "games whose dice do not check",
    "tables stuck",
)


@dataclass
class Told:
    """All that one table's players were told."""

    counts: Counter[str]
    events: set[str] = field(default_factory=set)
    version: int = 0
    own_moves: int = 0

    def note(self, table: Any) -> None:
        self.counts["versions that went back"] += table["version"] < self.version
        self.version = table["version"]
        self.events |= events_in(table)


def events_in(message: Any) -> set[str]:
    return {json.dumps(event, sort_keys=True) for event in message.get("events", ())}


def without_stand_in(event: Any) -> str:
    return json.dumps(event | {"stand_in": None, "sentences": None}, sort_keys=True)


class Run:
    """One server's kills, and the count of what came of them."""

    def __init__(self, server: Any, session: Any) -> None:
        self.counts: Counter[str] = Counter(dict.fromkeys(FAULTS, 0))
        self._server, self._session = server, session
        self._is_up, self._is_killing = asyncio.Event(), True
        self._is_up.set()

    async def measure(self, kills: int) -> None:
        onlooker, *people = [
            await Visitor.new(self._session, self._server.url) for _ in range(1 + 2 * TABLES)
        ]
        async with asyncio.TaskGroup() as tasks:
            playing = [
                tasks.create_task(self._play(*people[2 * index : 2 * index + 2], has_clock=index % 3 == 0))
                for index in range(TABLES)
            ]
            await self._kill(onlooker, kills)
            deadline = time.monotonic() + STUCK_SECONDS
            for task in (await asyncio.wait(playing, timeout=STUCK_SECONDS))[1]:
                task.cancel()
        # The list of games is read straight from the database, and wakes no table.
        while (
            won := sum(bool(each["winner"]) for each in await onlooker.json("/api/tables"))
        ) < kills and time.monotonic() < deadline:
            await asyncio.sleep(1)
        self.counts["tables stuck"] = self.counts["tables"] - self.counts.pop("tables finished", 0) - won

    async def retry(self, attempt: Callable[[], Awaitable[Any]]) -> Any:
        """Until there is an answer."""
        while True:
            await self._is_up.wait()
            try:
                return await attempt()
            except (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError, ConnectionError):
                await asyncio.sleep(PAUSE)

    async def _create(self, host: Visitor, new: dict[str, Any]) -> Any:
        body = new | {"request_id": new_request_id()}
        self.counts["tables"] += 1
        return await self.retry(lambda: host.json("/api/tables", body))

    async def _kill(self, onlooker: Visitor, kills: int) -> None:
        counts, began = self.counts, time.monotonic()
        for number in range(kills):
            # Now and then, it runs for long enough that clocks run out.
            await asyncio.sleep(1.5 * CLOCK_SECONDS if number % 20 == 0 else 0)
            await self._create(onlooker, COMPUTERS)
            enough = counts["actions acknowledged"] + chance.randint(1, MOST_ACTIONS_BETWEEN_KILLS)
            async with asyncio.timeout(STUCK_SECONDS):
                while counts["actions acknowledged"] < enough:
                    await asyncio.sleep(chance.uniform(0, PAUSE))
            self._server.process.kill()
            self._is_up.clear()
            await asyncio.to_thread(self._server.crash_and_restart)
            self._is_up.set()
            counts["kills"] += 1
        counts["actions acknowledged before the last kill"] = counts["actions acknowledged"]
        counts["seconds until the last kill"] = round(time.monotonic() - began)
        self._is_killing = False

    async def _play(self, *people: Visitor, has_clock: bool) -> None:
        """Whole games, for as long as the killing goes on."""
        options = {"clock": CLOCK_SECONDS} if has_clock else {}
        while self._is_killing:
            table = await self._create(
                people[0], {"seats": SEATS, "switches": {"pawn_count": 2}, "options": options}
            )
            told = Told(self.counts)
            host, guest = (Player(self, each, f"/api/tables/{table['id']}", told) for each in people)
            await guest.act(table, {"type": "sit", "seat": 2})
            while not table["winner"]:
                player = guest if table["turn"] == 2 else host
                table = await player.look()
                offered = [each for each in table["actions"] if each["type"] in MOVES]
                if has_clock and table["seats"][0]["stand_in"]:
                    await host.act(table, {"type": "return"})
                elif offered and not (has_clock and player is guest):
                    told.own_moves += await player.act(table, chance.choice(offered))
                elif (
                    self._is_killing and {"type": "return"} in table["actions"] and table["version"] % 4 == 0
                ):
                    await player.act(table, {"type": "return"})  # only to leave the clock running again
                else:
                    await asyncio.sleep(5 * PAUSE if has_clock else PAUSE)
            self._check(await host.look("?since=0"), told, has_clock=has_clock)
            await asyncio.gather(host.disconnect(), guest.disconnect())

    def _check(self, whole: Any, told: Told, *, has_clock: bool) -> None:
        counts = self.counts
        # When a stand-in finishes a person's roll, all of that roll's events are marked as the stand-in's.
        unmarked = {without_stand_in(event) for event in whole["events"] if event["stand_in"]}
        for event in map(json.loads, told.events - events_in(whole)):
            is_marked = not event["stand_in"] and without_stand_in(event) in unmarked
            counts["events since marked as a stand-in's" if is_marked else "acknowledged events lost"] += 1
        counts["games whose dice do not check"] += whole["summary"]["dice_verdict"] != "match"
        if not has_clock:  # or else stand-ins have moved for the people too
            moves = sum(
                each["seat"] in (0, 2) and each["type"] in ("opening", *MOVES) for each in whole["events"]
            )
            counts["actions lost, doubled or unasked"] += abs(moves - told.own_moves)
        counts["tables finished"] += 1


@dataclass
class Player:
    """One person at one table."""

    run: Run
    visitor: Visitor
    path: str
    told: Told
    socket: Any = None
    kills: int = 0
    """How many there had been when the socket was opened."""

    async def look(self, query: str = "") -> Any:
        self.told.note(table := await self.run.retry(lambda: self.visitor.json(self.path + query)))
        return table

    async def act(self, table: Any, action: dict[str, Any]) -> bool:
        """Whether it was acknowledged, rather than refused because the table had moved on."""
        body, counts = action_body(table["version"], action) | {"hold": 0}, self.run.counts
        if not (answer := await self.run.retry(lambda: self._attempt(body))):
            return False
        self.told.note(answer)
        counts["actions acknowledged"] += 1
        if chance.random() < 0.1:
            counts["resends of acknowledged actions"] += 1
            is_refused = not await self.run.retry(lambda: self._attempt(body))
            counts["resends of acknowledged actions refused"] += is_refused
        return True

    async def disconnect(self) -> None:
        if self.socket is not None:
            socket, self.socket = self.socket, None
            with suppress(ConnectionError):
                await socket.close()

    async def _attempt(self, body: dict[str, Any]) -> Any:
        way, send = chance.choice((("a socket", self._over_socket), ("HTTP", self._over_http)))
        if way == "a socket":
            await self._connect()
        try:
            answer = await send(body)
        except (aiohttp.ClientError, ConnectionError) as error:
            self.run.counts[f"attempts cut off over {way}"] += not isinstance(
                error, aiohttp.ClientConnectorError
            )
            raise
        self.run.counts[f"attempts answered over {way}"] += 1
        return answer

    async def _over_http(self, body: dict[str, Any]) -> Any:
        return json.loads(await self.visitor.request(f"{self.path}/actions", body, or_status=409) or "null")

    async def _connect(self) -> None:
        """Unless it has a socket to this run of the server."""
        if self.socket is None or self.kills != self.run.counts["kills"]:
            await self.disconnect()
            self.kills = self.run.counts["kills"]
            self.socket = await self.visitor.session.ws_connect(
                f"{self.visitor.url}{self.path}/socket?changes=true", headers={"Cookie": self.visitor.cookie}
            )

    async def _over_socket(self, body: dict[str, Any]) -> Any:
        with suppress(ConnectionError):
            await self.socket.send_str(socket_message(body))
        while (message := await self.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            fields = json.loads(message.data)
            self.told.events |= events_in(fields)
            if body["request_id"] in fields.get("done", ()):
                return fields
            if fields.get("type") == "refusal":
                assert fields["code"] == "stale_version", fields
                return None
        await self.disconnect()
        raise ConnectionError


async def measure(kind: str, server: Any, kills: int) -> int:
    """Print the counts, and return that of the faults."""
    began = time.monotonic()
    async with new_session() as session:
        await (run := Run(server, session)).measure(kills)
    lines = (f"  {name}: {count:,}" for name, count in sorted(run.counts.items()))
    print(f"{kind}, in {time.monotonic() - began:.0f} s", *lines, sep="\n", flush=True)
    return sum(abs(run.counts[fault]) for fault in FAULTS)


async def measure_all(kinds: list[str], kills: int | None) -> int:
    with ExitStack() as stack:
        runs = [
            measure(
                kind,
                serve(stack, new_database(stack, postgres=kind == "postgres"), *ONE_ADDRESS),
                kills or usual,
            )
            for kind in kinds
            for usual in KILLS[kind]
        ]
        return sum(await asyncio.gather(*runs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("databases", nargs="*", default=list(KILLS))
    parser.add_argument("--kills", type=int, help="of each server")
    asked = parser.parse_args()
    if not set(asked.databases) <= set(KILLS):
        parser.error(f"the databases are {' and '.join(KILLS)}")
    if faults := asyncio.run(measure_all(asked.databases, asked.kills)):
        sys.exit(f"Faults: {faults:,}")


if __name__ == "__main__":
    main()
