"""Listening: always on one address, and on the local network's while the owner allows it."""

import asyncio
import errno
import socket
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import uvicorn
from starlette.types import ASGIApp

from fournests.errors import FourNestsError
from fournests.server.ops.addresses import local_addresses
from fournests.server.ops.limits import LARGEST_SOCKET_MESSAGE
from fournests.table.refusals import Refusal

LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")
HEARTBEAT_SECONDS = 10
ADDRESS_CHECK_SECONDS = 5
WINDOWS_LOOP = "fournests.server.ops.windows_loop:WindowsLoop"
LOOP = WINDOWS_LOOP if sys.platform == "win32" else "auto"


class CannotListen(FourNestsError):
    """An address or a port that the server cannot have."""


def listen(host: str, port: int) -> socket.socket:
    """A listening socket."""
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is in use by another program. Try: fournests serve --port {port % 65535 + 1}"
            ) from None
        raise CannotListen(f"Cannot listen on {host}, port {port}: {error}.") from None
    # asyncio sets this only on sockets that it made; without it, small replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Or else a connection with data that its other end never takes is kept for many minutes.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 6 * HEARTBEAT_SECONDS * 1000)
    return listener


def url_of(host: str, port: int) -> str:
    """The address to open in a browser."""
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/"


def server_config(app: ASGIApp, *, lifespan: bool, proxies: Sequence[str] = ()) -> uvicorn.Config:
    """Uvicorn's settings. There is no access log, since an address may hold the owner's link."""
    return uvicorn.Config(
        app,
        loop=LOOP,
        lifespan="on" if lifespan else "off",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        # A socket whose other end has gone without a word is closed within twice this.
        ws_ping_interval=HEARTBEAT_SECONDS,
        ws_ping_timeout=HEARTBEAT_SECONDS,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )


class ExtraServer(uvicorn.Server):
    """Serves one more address, from the moment that it is made."""

    def __init__(self, app: ASGIApp, listener: socket.socket, proxies: Sequence[str] = ()) -> None:
        super().__init__(server_config(app, lifespan=False, proxies=proxies))
        self._task = asyncio.create_task(self.serve([listener]))

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C belongs to the first server."""
        yield

    async def stop(self) -> None:
        """Drop its connections, and stop listening."""
        while not self.started and not self._task.done():
            await asyncio.sleep(0.01)
        self.should_exit = True
        await self._task


class Lan:
    """The way in for tablets and phones."""

    def __init__(self, host: str, port: int, addresses: Sequence[str] = ()) -> None:
        self._host, self._port, self._chosen = host, port, addresses
        self._servers: dict[str, ExtraServer] = {}
        self._stopping: set[asyncio.Task[None]] = set()
        self._following: asyncio.Task[None] | None = None

    @property
    def is_fixed(self) -> bool:
        """Whether the server was started on more than loopback, which no setting can take back."""
        return self._host not in (LOOPBACK, "localhost", "::1")

    @property
    def urls(self) -> list[str]:
        """Where other devices can reach the game now, the likeliest first."""
        hosts = list(self._servers)
        if self.is_fixed:
            hosts = self._addresses() if self._host in EVERYWHERE else [self._host]
        return [url_of(host, self._port) for host in hosts]

    def open(self, app: ASGIApp, *, may_wait: bool = False) -> None:
        """Serve the local network too, as its addresses change. If there is none yet, refuse or wait."""
        if self.is_fixed:
            return
        self._serve_on(self._addresses(), app)
        if not self._servers and not may_wait:
            raise Refusal("no_network", "This computer has no local network that the game can be opened to.")
        self._following = self._following or asyncio.create_task(self._follow_addresses(app))

    async def close(self) -> None:
        """Stop serving the local network, and drop its connections."""
        if self._following:
            self._following.cancel()
            self._following = None
        self._keep_only([])
        await asyncio.gather(*self._stopping)

    async def _follow_addresses(self, app: ASGIApp) -> None:
        while True:
            await asyncio.sleep(ADDRESS_CHECK_SECONDS)
            with suppress(OSError):  # adapters may not be listed while one is coming or going
                self._serve_on(await asyncio.to_thread(self._addresses), app)

    def _serve_on(self, addresses: Sequence[str], app: ASGIApp) -> None:
        for address in addresses:
            if address not in self._servers:
                with suppress(CannotListen):
                    self._servers[address] = ExtraServer(app, listen(address, self._port))
        self._keep_only(addresses)

    def _keep_only(self, addresses: Sequence[str]) -> None:
        for address in self._servers.keys() - addresses:
            task = asyncio.create_task(self._servers[address].stop())
            self._stopping.add(task)
            task.add_done_callback(self._stopping.discard)
        self._servers = {address: self._servers[address] for address in addresses if address in self._servers}

    def _addresses(self) -> list[str]:
        return list(self._chosen) or local_addresses()
