"""The app's tables, reached by the same requests and sockets as a server's."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl

from fournests.errors import FourNestsError
from fournests.offline.connection import Connection
from fournests.offline.jobs import OneThread
from fournests.offline.routes import ROUTES, Call, Download
from fournests.table.protocols import HouseRuleStorage, Storage
from fournests.table.refusals import Refusal, as_refusal
from fournests.table.registry import Registry
from fournests.table.shapes.base import to_json

ID_IN_PATH = re.compile(r"^(/api/(?:tables|house-rules)/)(?!import$)([^/]+)")
IDLE_SECONDS = 60


class Answer(NamedTuple):
    """JSON, unless it has a file's name."""

    is_ok: bool
    content: str | bytes
    name: str = ""


class App:
    """``edition`` is as in `practice.progress`."""

    def __init__(self, storage: Storage, house_rules: HouseRuleStorage, edition: str) -> None:
        self._registry, self._workers = Registry(storage), OneThread()
        self._house_rules, self._edition = house_rules, edition

    async def answer(self, method: str, address: str, body: bytes = b"") -> Answer:
        """What a server would answer."""
        path, call = self._call(address, body)
        self._registry.forget_idle(IDLE_SECONDS)
        try:
            if not (route := ROUTES.get(f"{method} {path}")):
                raise Refusal("not_found", "That needs a server.")
            result = await route(call)
        except FourNestsError as error:
            return Answer(False, to_json(as_refusal(error).problem))
        if isinstance(result, Download):
            return Answer(True, *result)
        return Answer(True, result if isinstance(result, str) else to_json(result))

    def connect(self, address: str, send: Callable[[str], None]) -> Connection:
        """A socket, to be served."""
        _, call = self._call(address, b"")
        return Connection(self._registry, call.channel, self._workers, call.number("since"), send)

    def changed_elsewhere(self, table_id: str) -> None:
        """Another tab has written to this table."""
        if channel := self._registry.channels.get(table_id):
            channel.fall_behind()

    def _call(self, address: str, body: bytes) -> tuple[str, Call]:
        path, _, query = address.partition("?")
        named = found[2] if (found := ID_IN_PATH.match(path)) else ""
        given = dict(parse_qsl(query, keep_blank_values=True))
        call = Call(self._registry, self._house_rules, self._workers, self._edition, named, given, body)
        return ID_IN_PATH.sub(r"\1{id}", path), call
