"""What one socket is sent. Each sends the latest at its own speed, so a slow one holds nobody up."""

import asyncio
import time
from collections.abc import Iterable

from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from fournests.game.events import last_throw
from fournests.server.hall import as_json
from fournests.server.refusals import Refusal
from fournests.server.room import Listener, Room
from fournests.server.schemas.common import Problem
from fournests.server.schemas.socket import Ping, ProblemMessage
from fournests.server.services import Services

PING_SECONDS = 15
SEND_SECONDS = 10
RETRY_SECONDS = 1
CLOSE_CODES_FROM = 4000
"""A socket is closed with this plus the HTTP status of the cause."""


def ping() -> str:
    """A sign of life, with the server's time."""
    return Ping(now=time.time()).model_dump_json()


class Pusher:
    """`push` and `keep_time` run side by side, and the socket is done with when either returns."""

    def __init__(
        self, socket: WebSocket, server: Services, room: Room, listener: Listener, since: int | None
    ) -> None:
        self._socket, self._server, self._room, self._listener = socket, server, room, listener
        self._since = since
        self._sent: tuple[int, str] | None = None
        self._presence = ""
        self._problem: Problem | None = None
        self._last_send, self._is_sending = time.monotonic(), False

    async def push(self) -> None:
        """Send whatever is new, each time that the listener is woken."""
        listener = self._listener
        while True:
            listener.woken.clear()
            try:
                texts, is_current = await self._news(), True
            except Refusal as refusal:
                if refusal.status < 500:
                    await self._send([{"type": "websocket.close", "code": CLOSE_CODES_FROM + refusal.status}])
                    return
                texts, is_current = [], False
            while listener.remarks:
                texts.append(listener.remarks.popleft())
            if texts and not await self._send({"type": "websocket.send", "text": text} for text in texts):
                return
            await (listener.woken.wait() if is_current else asyncio.sleep(RETRY_SECONDS))

    async def keep_time(self) -> None:
        """Ping when idle, and return if a send is stuck. Timers set for each message would cost far more.

        Uvicorn reports a missed heartbeat only once it has sent all that it holds, which a dead client
        never lets it do. Until then a send waits for ever, or raises RuntimeError.
        """
        while True:
            quiet = time.monotonic() - self._last_send
            if self._is_sending and quiet >= SEND_SECONDS:
                return
            if quiet >= PING_SECONDS:
                self._listener.tell(ping())
            await asyncio.sleep(min(limit - quiet % limit for limit in (SEND_SECONDS, PING_SECONDS)))

    async def _send(self, messages: Iterable[Message]) -> bool:
        """Whether the other end is still there."""
        self._last_send, self._is_sending = time.monotonic(), True
        try:
            for message in messages:
                await self._socket.send(message)
        except (RuntimeError, WebSocketDisconnect):
            return False
        self._is_sending = False
        return True

    async def _news(self) -> list[str]:
        server, room, texts = self._server, self._room, []
        caller = server.site.identity(self._listener.visitor)
        async with server.hall.visit(room, trusting=self._sent is not None) as table:
            if self._sent != (table.version, caller):
                texts.append(await as_json(table, caller, self._since))
                self._sent, self._since = (table.version, caller), last_throw(table.game)
            if table.state.online:
                room.presence = room.presence or server.register.at(table).model_dump_json()
                if room.presence != self._presence:
                    texts.append(room.presence)
                    self._presence = room.presence
        if room.problem and room.problem != self._problem:
            message = ProblemMessage(type="problem", **dict(room.problem))
            texts.append(message.model_dump_json(exclude_none=True))
        self._problem = room.problem
        return texts
