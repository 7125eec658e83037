"""The server's event loop on Windows.

The usual one there closes the listening socket for good when a client goes away while it is being accepted
(https://github.com/python/cpython/issues/93821), as a phone that falls asleep does. This one uses ``select``,
which fails if it is given over 512 sockets, so it turns connections away before that.
"""

import asyncio
from selectors import SelectSelector
from typing import Any

MOST_CONNECTIONS = 400
BACKLOG = 32
"""So many are accepted at once, before any of them is counted."""


class WindowsLoop(asyncio.SelectorEventLoop):
    """It runs on any system."""

    def __init__(self) -> None:
        self._sockets = SelectSelector()
        super().__init__(self._sockets)

    async def create_server(self, protocol_factory: Any, *arguments: Any, **options: Any) -> asyncio.Server:
        def protocol() -> Any:
            return protocol_factory() if len(self._sockets.get_map()) < MOST_CONNECTIONS else _TurnedAway()

        options["backlog"] = BACKLOG
        return await super().create_server(protocol, *arguments, **options)


class _TurnedAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()
