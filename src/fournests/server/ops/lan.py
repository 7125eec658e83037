"""Listening: always on one address, and on the local network's while the owner allows it."""

import asyncio
import errno
import ipaddress
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from fournests.errors import FourNestsError
from fournests.server.ops.limits import LARGEST_SOCKET_MESSAGE
from fournests.table.refusals import Refusal

LOOPBACK = "127.0.0.1"
EVERYWHERE = ("0.0.0.0", "::")
HEARTBEAT_SECONDS = 10
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "tun", "utun", "wg")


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


def local_addresses() -> list[str]:
    """This machine's private addresses on real networks, home routers' first."""
    adapters = [
        adapter for adapter in ifaddr.get_adapters() if not adapter.nice_name.startswith(VIRTUAL_ADAPTERS)
    ]
    found = [ipaddress.IPv4Address(ip.ip) for adapter in adapters for ip in adapter.ips if ip.is_IPv4]
    private = [str(ip) for ip in found if ip.is_private and not ip.is_loopback and not ip.is_link_local]
    return sorted(private, key=lambda address: not address.startswith("192.168."))


def server_config(app: ASGIApp, *, lifespan: bool, proxies: Sequence[str] = ()) -> uvicorn.Config:
    """Uvicorn's settings. There is no access log, since an address may hold the owner's link."""
    return uvicorn.Config(
        app,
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


class _SecondServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C belongs to the first server."""
        yield


class Lan:
    """The way in for tablets and phones."""

    def __init__(self, host: str, port: int, addresses: Sequence[str] = ()) -> None:
        self._host, self._port, self._chosen = host, port, addresses
        self._open_on: list[str] = []
        self._serving: tuple[uvicorn.Server, asyncio.Task[None]] | None = None

    @property
    def is_fixed(self) -> bool:
        """Whether the server was started on more than loopback, which no setting can take back."""
        return self._host not in (LOOPBACK, "localhost", "::1")

    @property
    def urls(self) -> list[str]:
        """Where other devices can reach the game now."""
        hosts = self._open_on
        if self.is_fixed:
            hosts = self._addresses() if self._host in EVERYWHERE else [self._host]
        return [url_of(host, self._port) for host in hosts]

    def open(self, app: ASGIApp) -> None:
        """Serve the local network too."""
        if self.is_fixed or self._serving:
            return
        listeners = {}
        for address in self._addresses():
            with suppress(CannotListen):
                listeners[address] = listen(address, self._port)
        if not listeners:
            raise Refusal("no_network", "This computer has no local network that the game can be opened to.")
        server = _SecondServer(server_config(app, lifespan=False))
        self._open_on = list(listeners)
        self._serving = server, asyncio.create_task(server.serve(list(listeners.values())))

    async def close(self) -> None:
        """Stop serving the local network, and drop its connections."""
        if self._serving:
            (server, task), self._serving, self._open_on = self._serving, None, []
            while not server.started and not task.done():
                await asyncio.sleep(0.01)
            server.should_exit = True
            await task

    def _addresses(self) -> list[str]:
        return list(self._chosen) or local_addresses()
