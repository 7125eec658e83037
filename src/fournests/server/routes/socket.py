"""The WebSocket that pushes a table whenever it changes."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from fournests.server.guard import address_of, refusal_response
from fournests.server.limits import MOST_SOCKETS_AT_A_TABLE
from fournests.server.pushing import PING_SECONDS, Pusher, ping
from fournests.server.refusals import Refusal, too_many
from fournests.server.room import Listener, Room
from fournests.server.routes.tables import Since, TableId
from fournests.server.schemas.socket import PingRequest
from fournests.server.services import Server, Services

router = APIRouter()


@router.websocket("/api/tables/{id}/socket")
async def watch(socket: WebSocket, table_id: TableId, server: Server, since: Since = None) -> None:
    """Sends the table at once, and again after each change."""
    listener = Listener(socket.state.visitor)
    try:
        room = server.hall.room(table_id)
        _check_limits(server, room, address_of(socket))
    except Refusal as refusal:
        await socket.send_denial_response(refusal_response(refusal))
        return
    # Listening begins before the first look at the table, so that no change can fall between the two.
    with _counted(server, room, listener, address_of(socket)):
        await socket.accept()
        pusher = Pusher(socket, server, room, listener, since)
        works = pusher.push(), pusher.keep_time(), _answer_pings(socket, server, listener)
        tasks = [asyncio.create_task(work) for work in works]
        try:
            ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in ended:
                task.result()
        finally:
            for task in tasks:
                task.cancel()


async def _answer_pings(socket: WebSocket, server: Services, listener: Listener) -> None:
    """Whatever else a client sends is a mistake, and ends the socket, as its closing does."""
    with suppress(Refusal, ValidationError):
        while True:
            PingRequest.model_validate_json((await socket.receive()).get("text") or "")
            server.rates.count("requests", server.limits.requests, address_of(socket))
            listener.tell(ping())


def _check_limits(server: Services, room: Room, address: str) -> None:
    for what, count, most in (
        ("from one address", server.sockets[address], server.limits.sockets),
        ("at one table", len(room.listeners), MOST_SOCKETS_AT_A_TABLE),
        ("in all", server.sockets.total(), server.limits.all_sockets),
    ):
        if count >= most:
            raise too_many(f"The limit on sockets {what} is {most}.", PING_SECONDS)


@contextmanager
def _counted(server: Services, room: Room, listener: Listener, address: str) -> Iterator[None]:
    server.sockets[address] += 1
    server.register.enter(room, listener)
    try:
        yield
    finally:
        server.register.leave(room, listener)
        server.sockets[address] -= 1
        if not server.sockets[address]:
            del server.sockets[address]
