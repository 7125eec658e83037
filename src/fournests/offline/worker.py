"""What ``browser/worker.js`` calls. Only this module sees JavaScript's objects."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from fournests.compiled import use_webassembly
from fournests.offline.app import App
from fournests.offline.connection import Connection
from fournests.offline.storage import HouseRuleStore, Store, TableStore
from fournests.text.message import CATALOGUES, catalogue

EDITION = Path(__file__).with_name("edition.txt")
"""Written by `fournests.offline.site`."""


class Worker:
    """``post`` sends a text to the socket of a number."""

    def __init__(self, store: Store, kernel: Any, post: Callable[[int, str], None]) -> None:
        use_webassembly(kernel)
        self._app = App(TableStore(store), HouseRuleStore(store), EDITION.read_text(encoding="utf-8"))
        self._post = post
        self._sockets: dict[int, Connection] = {}

    async def answer(self, method: str, address: str, body: Any) -> tuple[bool, str | bytes, str]:
        """``body`` is a ``Uint8Array``."""
        return await self._app.answer(method, address, body.to_bytes())

    def add_language(self, code: str, wordings: str) -> None:
        """Take a whole catalogue, in place of the few words that the build has of it."""
        (CATALOGUES / f"{code}.json").write_text(wordings, encoding="utf-8")
        catalogue.cache_clear()

    async def serve(self, number: int, address: str) -> None:
        """Open a socket, and return when it closes."""
        socket = self._sockets[number] = self._app.connect(address, lambda text: self._post(number, text))
        try:
            await socket.serve()
        finally:
            del self._sockets[number]

    async def receive(self, number: int, text: str) -> None:
        if socket := self._sockets.get(number):
            await socket.receive(text)

    async def close(self, number: int) -> None:
        """A coroutine like the others, so that they run in the order of their calls."""
        if socket := self._sockets.get(number):
            socket.close()

    def changed_elsewhere(self, table_id: str) -> None:
        self._app.changed_elsewhere(table_id)
