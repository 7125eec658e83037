"""The WebSocket that pushes a table whenever it changes."""

import asyncio
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.types import Message

from fournests.server.events import last_throw
from fournests.server.guard import address_of, refusal_response
from fournests.server.hall import as_json
from fournests.server.limits import MOST_SOCKETS_AT_A_TABLE
from fournests.server.refusals import Refusal, too_many
from fournests.server.room import Listener, Room
from fournests.server.routes.tables import Since, TableId
from fournests.server.schemas.common import Problem
from fournests.server.schemas.online import Presence
from fournests.server.services import Server, Services

PING_SECONDS = 15
SEND_SECONDS = 10
RETRY_SECONDS = 1
CLOSE_CODES_FROM = 4000
"""A socket is closed with this plus the HTTP status of the cause."""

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
        pusher = _Pusher(socket, server, room, listener, since)
        halves = [
            asyncio.create_task(work) for work in (pusher.run(), _answer_pings(socket, server, listener))
        ]
        try:
            ended, _ = await asyncio.wait(halves, return_when=asyncio.FIRST_COMPLETED)
            for half in ended:
                half.result()
        finally:
            for half in halves:
                half.cancel()


async def _answer_pings(socket: WebSocket, server: Services, listener: Listener) -> None:
    """Whatever else a client sends is a mistake, and ends the socket, as its closing does."""
    with suppress(Refusal):
        while "".join(((await socket.receive()).get("text") or "").split()) == '{"type":"ping"}':
            server.rates.count("requests", server.limits.requests, address_of(socket))
            listener.tell(_ping())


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


def _ping() -> str:
    return json.dumps({"type": "ping", "now": time.time()})


class _Pusher:
    """Each socket sends the latest state at its own speed, so a slow one skips ahead and holds nobody up."""

    def __init__(
        self, socket: WebSocket, server: Services, room: Room, listener: Listener, since: int | None
    ) -> None:
        self._socket, self._server, self._room, self._listener = socket, server, room, listener
        self._since = since
        self._sent: tuple[int, str] | None = None
        self._presence: Presence | None = None
        self._problem: Problem | None = None

    async def run(self) -> None:
        listener, loop = self._listener, asyncio.get_running_loop()
        while True:
            listener.woken.clear()
            try:
                messages, wait = await self._news(), PING_SECONDS
            except Refusal as refusal:
                if refusal.status < 500:
                    await self._send([{"type": "websocket.close", "code": CLOSE_CODES_FROM + refusal.status}])
                    return
                messages, wait = [], RETRY_SECONDS
            while listener.remarks:
                messages.append(listener.remarks.popleft())
            if not await self._send([{"type": "websocket.send", "text": text} for text in messages]):
                return
            idle = loop.call_later(wait, lambda: listener.tell(_ping()))
            try:
                await listener.woken.wait()
            finally:
                idle.cancel()

    async def _send(self, messages: list[Message]) -> bool:
        """Whether the other end is still there.

        Uvicorn reports a missed heartbeat only once it has sent all that it holds, which a dead client
        never lets it do. Until then a send waits for ever, or raises RuntimeError.
        """
        try:
            async with asyncio.timeout(SEND_SECONDS):
                for message in messages:
                    await self._socket.send(message)
        except (TimeoutError, RuntimeError, WebSocketDisconnect):
            return False
        return True

    async def _news(self) -> list[str]:
        server, room, messages = self._server, self._room, []
        caller = server.site.identity(self._listener.visitor)
        async with server.hall.visit(room, trusting=self._sent is not None) as table:
            if self._sent != (table.version, caller):
                messages.append(await as_json(table, caller, self._since))
                self._sent, self._since = (table.version, caller), last_throw(table.game)
            if table.state.online and (presence := server.register.at(table)) != self._presence:
                messages.append(presence.model_dump_json())
                self._presence = presence
        if room.problem and room.problem != self._problem:
            messages.append(json.dumps({"type": "problem", **room.problem.model_dump(exclude_none=True)}))
        self._problem = room.problem
        return messages
