"""One socket at a table. Each is sent the latest at its own speed, so a slow one holds nobody up."""

import asyncio
import json
import time
from contextlib import suppress
from functools import partial

from pydantic import ValidationError
from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from fournests.errors import FourNestsError
from fournests.server.live.messages import FROM_CLIENT, ActionMessage, Ping, ProblemMessage, RefusalMessage
from fournests.server.live.presence import Listener
from fournests.server.live.services import Services
from fournests.server.live.statuses import STATUS, invalid_request
from fournests.server.live.workers import Asker
from fournests.table.refusals import Refusal, as_refusal
from fournests.table.registry import Channel
from fournests.table.shapes.base import to_json
from fournests.table.shapes.common import Problem
from fournests.table.views.changes import Feed

PING_SECONDS = 15
SEND_SECONDS = 10
RETRY_SECONDS = 1
MOST_REPLIES_WAITING = 100
CLOSE_CODES_FROM = 4000
"""A socket is closed with this plus the HTTP status of the cause."""


class Connection:
    """``since`` is the first throw that it is told of. With ``changes`` it gets those, and may act."""

    def __init__(
        self,
        socket: WebSocket,
        server: Services,
        channel: Channel,
        asker: Asker,
        since: int | None,
        changes: bool,
    ) -> None:
        self._socket, self._server, self._channel, self._asker = socket, server, channel, asker
        self._workers = server.workers_for(asker)
        self._feed, self._may_act = Feed(since, sends_changes=changes), changes
        self._listener = Listener(asker.visitor)
        self._done: list[str] = []
        self._refusals: list[str] = []
        self._presence = ""
        self._problem: Problem | None = None
        self._last_send = time.monotonic()
        self._is_sending = self._is_acting = self._is_closing = False

    async def serve(self) -> None:
        """Until either end is done with the socket."""
        # Listening begins before the first look at the table, so that no change can fall between the two.
        self._server.presences.enter(self._channel, self._listener)
        try:
            await self._socket.accept()
            receiving, *others = tasks = list(
                map(asyncio.create_task, (self._receive(), self._push(), self._heartbeat()))
            )
            try:
                ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in ended:
                    task.result()
            finally:
                self._is_closing = True
                # An action that is being stored goes on to its end, so that the other sockets hear of it.
                for task in others if self._is_acting else tasks:
                    task.cancel()
                await asyncio.wait([receiving])
        finally:
            self._server.presences.leave(self._channel, self._listener)

    async def _receive(self) -> None:
        """A message that is neither a ping nor an action is a mistake, and ends the socket."""
        while not self._is_closing and len(self._refusals) + len(self._done) < MOST_REPLIES_WAITING:
            text, message = (await self._socket.receive()).get("text") or "", None
            try:
                message = FROM_CLIENT.validate_json(text)
            except ValidationError as error:
                first = error.errors()[0]
                # Its place begins with the message's type.
                if not self._refuse_if_an_action(text, invalid_request({**first, "loc": first["loc"][1:]})):
                    return
                await asyncio.sleep(0)
            try:
                self._server.count_request(self._asker.payer)
                if isinstance(message, ActionMessage):
                    if not self._may_act:
                        return
                    await self._act(message)
                elif message:
                    self._ping()
            except FourNestsError as error:
                if not isinstance(message, ActionMessage):
                    return
                self._refuse(message.request_id, refusal := as_refusal(error))
                await asyncio.sleep(RETRY_SECONDS if refusal.code == "too_many_requests" else 0)

    async def _act(self, message: ActionMessage) -> None:
        server, began, self._is_acting = self._server, time.perf_counter(), True
        try:
            await server.act(self._channel, self._workers, server.site.identity(self._asker.visitor), message)
        finally:
            self._is_acting = False
            server.metrics.socket_actions.observe(time.perf_counter() - began)
        if message.acknowledge and message.request_id:
            self._done.append(message.request_id)
            self._listener.woken.set()

    def _refuse_if_an_action(self, text: str, refusal: Refusal) -> bool:
        with suppress(ValueError, AttributeError, RecursionError):
            if self._may_act and (sent := json.loads(text)).get("type") == "action":
                request_id = sent.get("request_id")
                self._refuse(
                    request_id if isinstance(request_id, str) and request_id.isascii() else None, refusal
                )
                return True
        return False

    def _refuse(self, request_id: str | None, refusal: Refusal) -> None:
        self._refusals.append(
            to_json(RefusalMessage(type="refusal", request_id=request_id, **vars(refusal.problem)))
        )
        self._listener.woken.set()

    def _ping(self) -> None:
        self._listener.tell(to_json(Ping(now=time.time())))

    async def _push(self) -> None:
        """Send whatever is new, each time that the listener is woken."""
        listener = self._listener
        while True:
            listener.woken.clear()
            try:
                texts, is_current = await self._pending(), True
            except Refusal as refusal:
                if (status := STATUS[refusal.code]) < 500:
                    await self._send([{"type": "websocket.close", "code": CLOSE_CODES_FROM + status}])
                    return
                texts, is_current = [], False
            # After the changes, so that an action is refused as stale only once the reason has been told.
            if self._refusals or listener.notes:
                texts += *self._refusals, *listener.notes
                self._refusals.clear()
                listener.notes.clear()
            if texts and not await self._send([{"type": "websocket.send", "text": text} for text in texts]):
                return
            await (listener.woken.wait() if is_current else asyncio.sleep(RETRY_SECONDS))

    async def _heartbeat(self) -> None:
        """Ping when idle, and return if a send is stuck. Timers set for each message would cost far more.

        Uvicorn reports a missed heartbeat only once it has sent all that it holds, which a dead client
        never lets it do. Until then a send waits for ever, or raises RuntimeError.
        """
        while True:
            quiet = time.monotonic() - self._last_send
            if self._is_sending and quiet >= SEND_SECONDS:
                return
            if quiet >= PING_SECONDS:
                self._ping()
            await asyncio.sleep(min(limit - quiet % limit for limit in (SEND_SECONDS, PING_SECONDS)))

    async def _send(self, messages: list[Message]) -> bool:
        """Whether the other end is still there."""
        self._last_send, self._is_sending = time.monotonic(), True
        try:
            for message in messages:
                await self._socket.send(message)
        except (RuntimeError, WebSocketDisconnect):
            return False
        self._is_sending = False
        return True

    async def _pending(self) -> list[str]:
        server, channel, feed = self._server, self._channel, self._feed
        table = channel.settled if feed.has_begun else None
        table = table or await server.registry.look(channel, self._workers, allow_cached=feed.has_begun)
        caller, done = server.site.identity(self._asker.visitor), ""
        if self._done and feed.has_begun:
            done, self._done = f',"done":{to_json(self._done)}', []
        elif self._done:
            self._listener.woken.set()
        if feed.is_quick(table):
            text = feed.next(table, caller, done)
        else:
            table = table.copy()
            text = await self._workers.run("history", partial(feed.next, table, caller, done))
        texts = [text] if text else []
        if table.state.online and (presence := server.presences.message(table)) != self._presence:
            texts.append(presence)
            self._presence = presence
        if channel.problem and channel.problem != self._problem:
            texts.append(to_json(ProblemMessage(type="problem", **vars(channel.problem))))
        self._problem = channel.problem
        return texts
