"""The least that a server of tables could do: store each message, and tell the table's four sockets.

It has the real server's Uvicorn settings, SQLite settings and batches, and no game. `load` starts it.
"""

import asyncio
import os
import sqlite3
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from starlette.types import Receive, Scope, Send

from fournests.server.ops import launch
from fournests.server.ops.lan import LOOPBACK, listen, server_config, url_of
from fournests.server.storage.writer import GATHERING_SECONDS

MESSAGE_BYTES = 300
SET_UP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
CREATE TABLE log (table_id TEXT, version INTEGER, entry TEXT);
"""

Row = tuple[str, int, str]


def change(version: int) -> dict[str, str]:
    fields = f'{{"version":{version},"status":"playing","turn":{version % 4},"actions":[{{"type":"throw"}}]}}'
    return {"type": "websocket.send", "text": fields.ljust(MESSAGE_BYTES)}


class Relay:
    """An ASGI application."""

    def __init__(self, path: Path) -> None:
        self._database = sqlite3.connect(path, check_same_thread=False)
        self._database.executescript(SET_UP)
        self._thread = ThreadPoolExecutor(1)
        self._sockets: dict[str, list[Send]] = defaultdict(list)
        self._actions: Counter[str] = Counter()
        self._waiting: list[tuple[Row, asyncio.Future[None]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        table = scope["path"].split("/")[3]
        await receive()
        await send({"type": "websocket.accept"})
        await send(change(1))
        self._sockets[table].append(send)
        while text := (await receive()).get("text"):
            self._actions[table] += 1
            version = self._actions[table] + 1
            await self._append((table, version, text))
            message = change(version)
            for each in self._sockets[table]:
                await each(message)

    def _append(self, row: Row) -> asyncio.Future[None]:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((row, stored))
        self._writing = self._writing or asyncio.create_task(self._write_all())
        return stored

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await asyncio.wrap_future(self._thread.submit(self._write, [row for row, _ in batch]))
            for _, stored in batch:
                stored.set_result(None)
            await asyncio.sleep(GATHERING_SECONDS if len(batch) > 1 or self._waiting else 0)
        self._writing = None

    def _write(self, rows: list[Row]) -> None:
        with self._database:
            self._database.executemany("INSERT INTO log VALUES (?, ?, ?)", rows)


def main() -> None:
    launch._prepare_process()
    config = server_config(Relay(Path(os.environ["FOURNESTS_DATA"], "relay.db")), lifespan=False)
    config.ws = "websockets-sansio"
    with listen(LOOPBACK, 0) as listener, suppress(KeyboardInterrupt):
        server = launch._Server(config)
        server.on_ready = lambda: print(url_of(LOOPBACK, listener.getsockname()[1]), flush=True)
        server.run([listener])


if __name__ == "__main__":
    main()
