"""Servers on loopback, each with an empty database, and what they use of the machine."""

import asyncio
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from tests.postgres_support import Postgres
from tests.server_support import ServerProcess

ONE_ADDRESS = ("requests=1000000/second", "new_tables=1000000/second", "sockets=20000", "all_sockets=20000")
"""Limits for a benchmark whose many visitors all come from one address."""
IDLE_SHARE = 0.2


def new_folder(stack: ExitStack) -> Path:
    return Path(stack.enter_context(TemporaryDirectory()))


def new_database(stack: ExitStack, *, postgres: bool = False) -> str:
    """A value for ``--database``. An SQLite file is alone in its folder."""
    if postgres:
        return str(stack.enter_context(Postgres(tcp=True)).new_database())
    return str(new_folder(stack) / "games.db")


def serve(stack: ExitStack, database: str, *limits: str) -> Any:
    options = [word for limit in limits for word in ("--limit", limit)]
    return stack.enter_context(ServerProcess(new_folder(stack), "--database", database, *options))


def processor_seconds(pids: list[int]) -> float:
    return sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids)


async def until_idle(pids: list[int]) -> None:
    """A server compiles the coach once, after its first action."""
    before = -1.0
    while (now := processor_seconds(pids)) - before > IDLE_SHARE:
        before = now
        await asyncio.sleep(1)
