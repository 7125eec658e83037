"""One socket at a table. Each is sent the latest at its own speed, so a slow one holds nobody up."""

import asyncio
import json
import time
from collections.abc import Awaitable, Coroutine, Generator
from contextlib import suppress
from functools import partial
from types import coroutine
from typing import Any

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from fournests.errors import FourNestsError
from fournests.server.live.clock import ClockWatch
from fournests.server.live.messages import FROM_CLIENT, ActionMessage, Ping, ProblemMessage, RefusalMessage
from fournests.server.live.services import Services
from fournests.server.live.statuses import STATUS, invalid_request
from fournests.server.live.workers import Asker
from fournests.table.refusals import Refusal, as_refusal
from fournests.table.registry import Channel, Resent
from fournests.table.shapes.base import to_json
from fournests.table.shapes.common import Problem
from fournests.table.table import Table
from fournests.table.views.changes import Feed

PING_SECONDS = 15
SEND_SECONDS = 10
RETRY_SECONDS = 1
NOTES_KEPT = 16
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
        self.visitor, self._woken = asker.visitor, asyncio.Event()
        self._notes: list[str] = []
        self._unfinished: Awaitable[bool] | None = None
        self._is_idle = False
        self._done: list[str] = []
        self._refusals: list[str] = []
        self._presence = ""
        self._problem: Problem | None = None
        self._last_send, self._clock = time.monotonic(), ClockWatch()
        self._is_sending = self._is_acting = self._is_closing = False

    async def serve(self) -> None:
        """Until either end is done with the socket."""
        # Listening begins before the first look at the table, so that no change can fall between the two.
        self._server.presences.enter(self._channel, self)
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
            self._server.presences.leave(self._channel, self)

    def on_change(self) -> None:
        """Mostly the change can be written out at once, which costs far less than waking `_push`."""
        if self._clock.jump():
            self._ping()  # the page counts down by the time that it was last told
        table = self._channel.settled if self._is_idle and not self._woken.is_set() else None
        if table is None or not self._feed.is_quick(table):
            self._woken.set()
        elif texts := self._texts(table, self._feed.next(table, *self._caller_and_done())):
            self._unfinished = _begun(self._send(texts))
            if self._unfinished:
                self._woken.set()

    def tell(self, note: str) -> None:
        """Send a reaction or a ping. A slow socket misses the oldest."""
        self._notes = [*self._notes, note][-NOTES_KEPT:]
        self._woken.set()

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
            outcome = await server.act(
                self._channel, self._workers, server.site.identity(self._asker.visitor), message
            )
        finally:
            self._is_acting = False
            server.metrics.socket_actions.observe(time.perf_counter() - began)
        if message.acknowledge and message.request_id:
            self._done.append(message.request_id)
            if isinstance(outcome, Resent):
                self._woken.set()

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
        self._woken.set()

    def _ping(self) -> None:
        self.tell(to_json(Ping(now=time.time())))

    async def _push(self) -> None:
        """Each time that it is woken, send whatever is new, however long that takes."""
        while True:
            self._woken.clear()
            unfinished, self._unfinished = self._unfinished, None
            if unfinished and not await unfinished:
                return
            try:
                texts, is_current = await self._pending(), True
            except Refusal as refusal:
                if (status := STATUS[refusal.code]) < 500:
                    await self._send([], CLOSE_CODES_FROM + status)
                    return
                texts, is_current = [], False
            # After the changes, so that an action is refused as stale only once the reason has been told.
            texts += *self._refusals, *self._notes
            self._refusals, self._notes = [], []
            if texts and not await self._send(texts):
                return
            self._is_idle = is_current
            await (self._woken.wait() if is_current else asyncio.sleep(RETRY_SECONDS))
            self._is_idle = False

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

    async def _send(self, texts: list[str], close_code: int | None = None) -> bool:
        """Whether the other end is still there."""
        self._last_send, self._is_sending = time.monotonic(), True
        try:
            for text in texts:
                await self._socket.send({"type": "websocket.send", "text": text})
            if close_code:
                await self._socket.close(close_code)
        except (RuntimeError, WebSocketDisconnect):
            return False
        self._is_sending = False
        return True

    async def _pending(self) -> list[str]:
        feed = self._feed
        table = await self._server.registry.look(self._channel, self._workers, allow_cached=feed.has_begun)
        caller, done = self._caller_and_done()
        if feed.is_quick(table):
            return self._texts(table, feed.next(table, caller, done))
        table = table.copy()
        return self._texts(table, await self._workers.run("history", partial(feed.next, table, caller, done)))

    def _caller_and_done(self) -> tuple[str, str]:
        """The arguments of `Feed.next`. The first snapshot acknowledges nothing."""
        done = ""
        if self._done and self._feed.has_begun:
            done, self._done = f',"done":{to_json(self._done)}', []
        elif self._done:
            self._woken.set()
        return self._server.site.identity(self.visitor), done

    def _texts(self, table: Table, change: str | None) -> list[str]:
        """With whatever is new of who is there, and of what keeps the game from going on."""
        texts, problem = [change] if change else [], self._channel.problem
        if table.state.online and (presence := self._server.presences.message(table)) != self._presence:
            texts.append(presence)
            self._presence = presence
        if problem and problem != self._problem:
            texts.append(to_json(ProblemMessage(type="problem", **vars(problem))))
        self._problem = problem
        return texts


def _begun(sending: Coroutine[Any, Any, bool]) -> Awaitable[bool] | None:
    """Run a send until it has to wait, as Python 3.12's eager tasks do. Returns what is left, if anything."""
    try:
        waits_for = sending.send(None)
    except StopIteration:
        return None  # if the other end has gone, `_receive` hears of it

    @coroutine
    def rest() -> Generator[Any, None, bool]:
        yield waits_for
        return (yield from sending.__await__())

    return rest()
