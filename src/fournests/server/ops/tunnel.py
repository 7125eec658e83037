"""The way in from the internet: the owner's own ``cloudflared``, as a quick tunnel.

It leads to a port of its own on loopback, so that all who come by it are known to, whatever they send.
"""

import asyncio
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from starlette.types import ASGIApp, Receive, Scope, Send

from fournests.server.ops import supervisor
from fournests.server.ops.lan import LOOPBACK, ExtraServer, listen
from fournests.text.spelling import escaped

PROGRAM = "cloudflared"
TUNNEL_HOST = "fournests.tunnel"
"""In the scope of a request that came by the tunnel: its name."""
ADDRESS = re.compile(r"https://(?!api\.)([a-z0-9-]+\.trycloudflare\.com)\b")
"""As it logs it. Its errors name the service's own API."""
STARTING_SECONDS = 45


@dataclass(frozen=True)
class Sharing:
    """How the tunnel is doing."""

    state: Literal["off", "starting", "on", "missing", "failed", "dropped"] = "off"
    url: str | None = None
    said: str = ""
    """The program's last line, if it has stopped."""


class Tunnel:
    """Starts the program, and follows it. Whatever becomes of it, the rest of the server goes on."""

    def __init__(self) -> None:
        self.sharing = Sharing()
        self.on_change: Callable[[Sharing], None] = lambda _sharing: None
        self._task: asyncio.Task[None] | None = None

    def open(self, app: ASGIApp) -> None:
        """Begin, unless it has begun."""
        if self._task and not self._task.done():
            return
        if program := shutil.which(PROGRAM):
            self._become(Sharing("starting"))
            self._task = asyncio.create_task(self._run(app, program))
        else:
            self._become(Sharing("missing"))

    async def close(self) -> None:
        """Stop the program, and drop all who came by it."""
        if self._task:
            if not self._task.cancelling():  # a second time would cut its tidying short
                self._task.cancel()
            await asyncio.wait([self._task])
        self.sharing, self._task = Sharing(), None

    def _become(self, sharing: Sharing) -> None:
        self.sharing = sharing
        self.on_change(sharing)

    async def _run(self, app: ASGIApp, program: str) -> None:
        async def marked(scope: Scope, receive: Receive, send: Send) -> None:
            scope[TUNNEL_HOST] = (self.sharing.url or "").removeprefix("https://").rstrip("/")
            await app(scope, receive, send)

        listener = listen(LOOPBACK, 0)
        origin, server = (
            f"http://{LOOPBACK}:{listener.getsockname()[1]}",
            ExtraServer(marked, listener, [LOOPBACK]),
        )
        try:
            said = await self._follow([program, "tunnel", "--no-autoupdate", "--url", origin])
        except OSError as error:
            said = str(error)
        finally:
            await server.stop()
        self._become(Sharing("dropped" if self.sharing.url else "failed", said=escaped(said)[-300:]))

    async def _follow(self, command: list[str]) -> str:
        """Until the program ends, or has given no address in time. Returns its last line."""
        said = ""
        # Read on a thread, since the event loop that we use on Windows cannot start programs.
        process = subprocess.Popen(
            [sys.executable, "-I", supervisor.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(STARTING_SECONDS) as limit:
                    while line := await asyncio.to_thread(process.stdout.readline, 4096):
                        said = line.decode(errors="replace").strip() or said
                        if not self.sharing.url and (found := ADDRESS.search(said)):
                            limit.reschedule(None)
                            self._become(Sharing("on", f"{found[0]}/"))
        finally:
            process.stdin.close()
            await asyncio.to_thread(process.wait)
        return said
