"""The WebSocket that pushes a table whenever it changes."""

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from fournests.server.events import last_throw
from fournests.server.guard import address_of
from fournests.server.refusals import Refusal
from fournests.server.routes.tables import Since, TableId
from fournests.server.services import Server, Services
from fournests.server.showing import show
from fournests.server.table import Table

PING_SECONDS = 15
CLOSE_CODES_FROM = 4000
"""A socket is closed with this plus the HTTP status of the cause."""
TOO_MANY = 429

router = APIRouter()


@router.websocket("/api/tables/{id}/socket")
async def watch(socket: WebSocket, table_id: TableId, server: Server, since: Since = None) -> None:
    """Sends the table at once, and again after each change."""
    address = address_of(socket)
    await socket.accept()
    if server.sockets[address] >= server.limits.sockets:
        await socket.close(CLOSE_CODES_FROM + TOO_MANY)
        return
    server.sockets[address] += 1
    pushing = asyncio.create_task(_push(socket, server, table_id, since))
    try:
        # Whatever a client sends is a mistake, so anything received ends the socket, as its closing does.
        await socket.receive()
    finally:
        server.sockets.subtract([address])
        if not server.sockets[address]:
            del server.sockets[address]
        pushing.cancel()
        with suppress(asyncio.CancelledError, WebSocketDisconnect):
            await pushing


async def _push(socket: WebSocket, server: Services, table_id: str, since: int | None) -> None:
    """Each socket sends the latest state at its own speed, so a slow one skips ahead and holds nobody up."""
    room, version = server.hall.room(table_id), None
    while True:
        changed, caller = room.changed, server.site.identity(socket.state.visitor)
        try:
            news = await server.hall.look(
                table_id, partial(_news, caller=caller, version=version, since=since)
            )
        except Refusal as refusal:
            await socket.close(CLOSE_CODES_FROM + refusal.status)
            return
        if news:
            shown, version, since = news
            await socket.send_text(shown)
        if room.problem:
            await socket.send_json({"type": "problem", **room.problem.model_dump(exclude_none=True)})
        try:
            await asyncio.wait_for(changed.wait(), PING_SECONDS)
        except TimeoutError:
            await socket.send_json({"type": "ping"})


def _news(table: Table, caller: str, version: int | None, since: int | None) -> tuple[str, int, int] | None:
    if table.version == version:
        return None
    return show(table, caller, since).model_dump_json(), table.version, last_throw(table.game)
