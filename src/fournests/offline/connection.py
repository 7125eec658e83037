"""One of the page's sockets at a table. The table's computers play for as long as one is open."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from fournests.errors import FourNestsError
from fournests.offline.requests import request_of
from fournests.offline.routes import nobody_else
from fournests.offline.storage import VISITOR
from fournests.table.due import do_what_is_due, is_ahead, shift_times
from fournests.table.protocols import Workers
from fournests.table.refusals import Refusal, VersionConflict, as_refusal
from fournests.table.registry import Channel, Registry
from fournests.table.shapes.actions import ActionRequest
from fournests.table.shapes.base import to_json
from fournests.table.views.changes import Feed

RETRY_SECONDS = 2
LASTING = ("not_found", "invalid_record")


class Connection:
    """It speaks as the server's socket does with ``changes=true``."""

    def __init__(
        self,
        registry: Registry,
        channel: Channel,
        workers: Workers,
        since: int | None,
        send: Callable[[str], None],
    ) -> None:
        self._registry, self._channel, self._workers, self._send = registry, channel, workers, send
        self._feed, self._woken, self._is_open = Feed(since, sends_changes=True), asyncio.Event(), True
        self._done: list[str] = []
        self._refusals: list[str] = []

    async def serve(self) -> None:
        """Until it is closed, or the table is gone."""
        self._channel.listeners.add(self._woken.set)
        try:
            while self._is_open:
                self._woken.clear()
                if (wait := await self._try_once()) != 0:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._woken.wait(), wait)
        finally:
            self._channel.listeners.discard(self._woken.set)

    def close(self) -> None:
        """A move that is being stored goes on to its end."""
        self._is_open = False
        self._woken.set()

    async def receive(self, text: str) -> None:
        """A ping or an action."""
        message = json.loads(text)
        if message.pop("type") == "ping":
            self._send(to_json({"type": "ping", "now": self._registry.now()}))
            self._channel.fall_behind()  # a tab that slept may have missed what another did
            return
        acknowledge, request_id = message.pop("acknowledge", False), message.get("request_id")
        try:
            action = request_of(ActionRequest, message)
            await self._registry.act(self._channel, self._workers, VISITOR, action, nobody_else)
            self._done += [request_id] if acknowledge else []
        except FourNestsError as error:
            problem = as_refusal(error).problem.sent()
            self._refusals.append(to_json({"type": "refusal", "request_id": request_id} | problem))
        self._woken.set()

    async def _try_once(self) -> float | None:
        """Tell what is new, and do one thing that is due. Returns the seconds until there is more to do."""
        try:
            table = await self._registry.look(self._channel, self._workers, allow_cached=self._feed.has_begun)
            done, self._done = self._done, []
            if change := self._feed.next(table, VISITOR, f',"done":{to_json(done)}' if done else ""):
                self._send(change)
            self._send_refusals()
            if (due := table.due_at) is None:
                return None
            if is_ahead(table, self._registry.now()):
                await self._registry.change(self._channel, self._workers, shift_times, table.version)
                return 0
            if (wait := due - self._registry.now()) > 0:
                return wait
            await do_what_is_due(self._registry, self._channel, table, self._workers)
        except VersionConflict:
            pass  # another tab made that move
        except Refusal as refusal:
            if refusal.code in LASTING:
                self._is_open = False
                return 0
            self._send_refusals()
            self._send(to_json({"type": "problem"} | refusal.problem.sent()))
            await asyncio.sleep(RETRY_SECONDS)
        return 0

    def _send_refusals(self) -> None:
        """After the changes, so that an action is refused as stale only once the reason has been told."""
        while self._refusals:
            self._send(self._refusals.pop(0))
