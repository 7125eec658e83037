"""Can one visitor hold up another? Some requests are timed alone, and beside a stranger's heavy work.

python -m benchmarks.online.fairness [--source FOLDER]

The server has its usual limits, and each visitor has a loopback address of their own. Only HTTP is used, so
``--source`` can name the ``src`` folder of another version to serve. Needs the ``bench`` extra.
"""

import argparse
import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from statistics import median
from typing import Any

from .client import Visitor, new_session
from .games import COLOURS, long_game
from .servers import new_database, serve, until_idle

IMPORTS = 6
MASTER_TABLES = 30
TURNS = 30
LONG_GIF_ROLLS = 1000
MOST_NEW_GAMES = 100
"""Within the limit for one address."""
PAUSE = 0.05


def report(what: str, times_ms: list[float]) -> None:
    spread = f"  (the median of {len(times_ms)}; the longest {max(times_ms):.0f})" if times_ms[1:] else ""
    print(f"{what:66}{median(times_ms):7.0f} ms{spread}", flush=True)


async def timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


async def imported(visitor: Visitor, record: str) -> str:
    """The new table's path."""
    return f"/api/tables/{(await visitor.json('/api/tables/import', record.encode()))['id']}"


async def new_games_beside(visitor: Visitor, work: Awaitable[object]) -> list[float]:
    """The time for each of the games that are started while this work goes on."""
    working = asyncio.ensure_future(work)
    times: list[float] = []
    while not working.done() and len(times) < MOST_NEW_GAMES:
        times.append(
            await timed(visitor.request("/api/tables", {"seats": {"red": "human", "yellow": "careful"}}))
        )
        await asyncio.sleep(PAUSE)
    await working
    return times


async def imports(visitor: Visitor, stranger: Visitor) -> None:
    record = long_game(2000).record()
    report("a new game, alone", await new_games_beside(visitor, asyncio.sleep(1)))
    all_imports = asyncio.gather(*(timed(imported(stranger, record)) for _ in range(IMPORTS)))
    report(
        f"a new game, beside {IMPORTS} imports of 2,000 rolls", await new_games_beside(visitor, all_imports)
    )
    report("one of those imports", all_imports.result())


async def long_histories(visitor: Visitor, stranger: Visitor) -> None:
    for rolls in (2000, 2100):
        record = long_game(rolls, seed=rolls).record()
        path = await imported(stranger, record)
        for time_of in ("first", "second"):
            opening = stranger.request(f"{path}?since=0")
            report(f"opening {rolls:,} rolls with ?since=0, the {time_of} time", [await timed(opening)])
    # Other games, so that nothing of theirs has been worked out yet.
    paths = [await imported(stranger, long_game(2100, seed).record()) for seed in (1, 2)]
    began = time.perf_counter()
    if page := await stranger.request(f"{paths[0]}/history", or_status=404):
        report(
            f"the first page of its history, {len(page) // 1000} KB", [1000 * (time.perf_counter() - began)]
        )
    opening = stranger.request(f"{paths[1]}?since=0")
    report("a new game, beside a first opening of 2,100 rolls", await new_games_beside(visitor, opening))


async def gifs(visitor: Visitor, stranger: Visitor) -> None:
    async def tiny_gif(seed: int) -> float:
        path = await imported(visitor, long_game(2, seed).record())
        return await timed(visitor.request(f"{path}/animation.gif"))

    await tiny_gif(0)
    report("a GIF of 2 rolls, alone", [await tiny_gif(1)])
    path = await imported(stranger, long_game(LONG_GIF_ROLLS).record())
    drawing = asyncio.create_task(stranger.request(f"{path}/animation.gif"))
    await asyncio.sleep(0.5)
    assert not drawing.done(), f"the long GIF has already ended: {drawing.result()[:200]!r}"
    report(f"a GIF of 2 rolls, beside one of {LONG_GIF_ROLLS:,}", [await tiny_gif(2)])
    await drawing


async def masters(host: Visitor) -> Any:
    return await host.json("/api/tables", {"seats": dict.fromkeys(COLOURS, "master")})


async def master_turn_ms(host: Visitor, turns: int = TURNS) -> float:
    """The mean for a new game's first turns. The game is then given up."""
    began, table = time.perf_counter(), await masters(host)
    path, first = f"/api/tables/{table['id']}", table["version"]
    while table["version"] < first + turns:
        await asyncio.sleep(PAUSE)
        table = await host.json(path)
    seconds = time.perf_counter() - began
    await host.request(f"{path}/give-up", {})
    return float(1000 * seconds / (table["version"] - first))


async def computers(visitor: Visitor, stranger: Visitor) -> None:
    report("a turn of master, alone", [await master_turn_ms(visitor) for _ in range(3)])
    await asyncio.gather(*(masters(stranger) for _ in range(MASTER_TABLES)))
    await asyncio.sleep(1)
    beside = [await master_turn_ms(visitor) for _ in range(3)]
    report(f"a turn of master, beside {MASTER_TABLES} tables of it", beside)
    playing = sum(each["status"] == "playing" for each in await stranger.json("/api/tables"))
    assert playing > MASTER_TABLES / 2, f"only {playing} of the stranger's games lasted"


CASES: tuple[Callable[[Visitor, Visitor], Awaitable[None]], ...] = imports, long_histories, gifs, computers


async def measure(server: Any) -> None:
    async with AsyncExitStack() as stack:
        sessions = [
            await stack.enter_async_context(new_session(f"127.0.1.{n + 1}")) for n in range(2 * len(CASES))
        ]
        await master_turn_ms(await Visitor.new(sessions[0], server.url))  # has the computers compiled
        for case in CASES:
            await until_idle([server.process.pid])
            await case(*[await Visitor.new(sessions.pop(), server.url) for _ in range(2)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--source", metavar="FOLDER")
    if source := parser.parse_args().source:
        if not Path(source, "fournests").is_dir():
            parser.error(f"there is no fournests in {source}")
        os.environ["PYTHONPATH"] = source
    with ExitStack() as stack:
        asyncio.run(measure(serve(stack, new_database(stack))))


if __name__ == "__main__":
    main()
