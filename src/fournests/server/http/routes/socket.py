"""The WebSocket that follows a table."""

from fastapi import APIRouter, WebSocket

from fournests.server.http.context import Since, TableId, Visit
from fournests.server.http.responses import refusal_response
from fournests.server.live.connection import PING_SECONDS, Connection
from fournests.server.live.services import Services
from fournests.server.ops.limits import MOST_SOCKETS_AT_A_TABLE
from fournests.table.refusals import Refusal, too_many

router = APIRouter()


@router.websocket("/api/tables/{id}/socket")
async def follow(socket: WebSocket, table_id: TableId, since: Since = None, changes: bool = False) -> None:
    """Sends the table at once, and after each change either the table again or only the change."""
    visit = Visit(socket)
    server, address = visit.server, visit.address
    try:
        channel = visit.channel(table_id)
        _check_limits(server, table_id, address)
    except Refusal as refusal:
        await socket.send_denial_response(refusal_response(refusal))
        return
    server.sockets[address] += 1
    try:
        await Connection(socket, server, channel, visit.workers.asker, since, changes).serve()
    finally:
        server.sockets[address] -= 1
        if not server.sockets[address]:
            del server.sockets[address]


def _check_limits(server: Services, table_id: str, address: str) -> None:
    for what, count, most in (
        ("from one address", server.sockets[address], server.limits.sockets),
        ("at one table", len(server.presences.listeners(table_id)), MOST_SOCKETS_AT_A_TABLE),
        ("in all", server.sockets.total(), server.limits.all_sockets),
    ):
        if count >= most:
            raise too_many(f"The limit on sockets {what} is {most}.", PING_SECONDS)
