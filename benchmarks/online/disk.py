"""How much disk does a finished four-player game take, a minute later?

python -m benchmarks.online.disk [GAMES ...]

Each number of games has a server of its own. They are played from the lobby to the end, with random steps.
All the database's files are then measured with the server still running, against those of a running server
with no games and an empty write-ahead log. Needs the ``bench`` extra.
"""

import argparse
import asyncio
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from tests.server_support import contribution

from .client import TableClient, Visitor, action_body, new_request_id, new_session
from .games import COLOURS
from .servers import ONE_ADDRESS, new_database, serve

WAIT_SECONDS = 60
TARGET_BYTES = 40_000


async def play_game(session: Any, url: str) -> TableClient:
    host, *guests = visitors = [await Visitor.new(session, url) for _ in COLOURS]
    values, pledges = zip(*(contribution() for _ in COLOURS), strict=True)
    seats = dict.fromkeys(COLOURS, "open") | {"red": "human"}
    new = {"seats": seats, "options": {"lobby": True}, "pledge": pledges[0], "request_id": new_request_id()}
    table = await host.json("/api/tables", new)
    actions = [
        *((guest, {"type": "sit", "seat": seat}) for seat, guest in enumerate(guests, 1)),
        *((guest, {"type": "pledge", "pledge": pledges[seat]}) for seat, guest in enumerate(guests, 1)),
        (host, {"type": "start"}),
        *((each, {"type": "reveal", "value": values[seat]}) for seat, each in enumerate(visitors)),
    ]
    for visitor, action in actions:
        table = await visitor.json(
            f"/api/tables/{table['id']}/actions", action_body(table["version"], action)
        )
    client = TableClient(table["id"], [each.cookie for each in visitors])
    await client.connect(session, [url])
    while client.is_playing:
        await client.act()
    assert client.seats[0]["status"] == "won"
    return client


def file_sizes(database: str) -> dict[str, int]:
    return {file.name: file.stat().st_size for file in sorted(Path(database).parent.iterdir())}


async def measure(server: Any, database: str, games: int) -> float:
    """Print the growth for each game, and return it."""
    before = file_sizes(database)
    async with new_session() as session:
        clients = await asyncio.gather(*(play_game(session, server.url) for _ in range(games)))
        await asyncio.sleep(WAIT_SECONDS)
        after = file_sizes(database)
        for client in clients:
            client.disconnect()
    growth = (sum(after.values()) - sum(before.values())) / games
    actions = sum(client.seats[0]["version"] - 1 for client in clients) / games
    print(f"{games} played, of {actions:.0f} actions each: {growth / 1000:.1f} KB a game")
    for name, size in after.items():
        print(f"  {name}: from {before.get(name, 0):,} to {size:,} bytes")
    return growth


async def measure_all(counts: list[int]) -> list[float]:
    with ExitStack() as stack:
        runs = []
        for games in counts:
            server = serve(stack, database := new_database(stack), *ONE_ADDRESS)
            # Making the schema fills the write-ahead log, which would hide as much growth.
            server.stop()
            server.start()
            runs.append(measure(server, database, games))
        return await asyncio.gather(*runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=int, nargs="*", default=[1, 12])
    if max(asyncio.run(measure_all(parser.parse_args().games))) >= TARGET_BYTES:
        sys.exit(f"The target of {TARGET_BYTES // 1000} KB was missed.")


if __name__ == "__main__":
    main()
