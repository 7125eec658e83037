"""Starting the server, or finding the one that is already running for this database."""

import gc
import json
import signal
import socket
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from uuid import uuid4

import uvicorn
from sqlalchemy import URL

from fournests.game.files import explained, write_whole
from fournests.game.locks import InUse, locked
from fournests.server.http.app import create_app
from fournests.server.ops.lan import EVERYWHERE, LOOPBACK, Lan, listen, server_config, url_of
from fournests.server.ops.limits import Limits
from fournests.server.ops.logs import log_as_json
from fournests.server.ops.owner import OwnerKey
from fournests.server.ops.tunnel import Sharing
from fournests.server.storage.database import Database
from fournests.server.storage.engines import database_address, one_writing_process

OPEN_FILES = 65_536
STARTING_SECONDS = 20


@dataclass(frozen=True)
class Options:
    """How to serve."""

    folder: Path
    port: int
    database: str | None = None
    host: str = LOOPBACK
    host_names: Sequence[str] = ()
    network_addresses: Sequence[str] = ()
    limits: Limits = field(default_factory=Limits)
    proxies: Sequence[str] = ()
    log_level: str = "warning"
    on_sharing: Callable[[Sharing], None] | None = None
    """If given, the tunnel is opened at the start, and this is told how it does."""


@dataclass(frozen=True)
class Ready:
    """Where a server can be reached."""

    url: str
    owner_link: str
    network_urls: Sequence[str] = ()
    was_running: bool = False


class _Server(uvicorn.Server):
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # A full collection stops every table for as long as it takes to walk all games in memory.
        # Play makes little cyclic garbage, so it can be rare, and can leave the program itself out.
        gc.freeze()
        gc.set_threshold(30_000, 2, 100)
        self.on_ready()


def launch(options: Options, on_ready: Callable[[Ready], None]) -> None:
    """Serve until interrupted; or, if this database is already being served, only say where."""
    with explained("keep games in", options.folder):
        options.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    address, key = database_address(options.database, options.folder), OwnerKey(options.folder)
    # Several processes may serve one PostgreSQL database, so there the port is part of which is meant.
    which = bytes(address) if isinstance(address, Path) else f"{address} {options.port or uuid4()}".encode()
    note = options.folder / f"server-{sha256(which).hexdigest()[:12]}.json"
    with ExitStack() as held:
        if url := _running_or_locked(note, address, held):
            on_ready(Ready(url, f"{url}owner/{key.new_link()}", was_running=True))
        else:
            held.enter_context(one_writing_process(address))
            _serve(options, address, key, note, on_ready)


def _running_or_locked(note: Path, address: Path | URL, held: ExitStack) -> str | None:
    """Where the note's server answers, or None once the note is ours. One that is starting is waited for."""
    deadline = time.monotonic() + STARTING_SECONDS
    while not (url := _running_at(note)):
        with suppress(InUse):
            held.enter_context(locked(note, wait=0.3))
            return None
        if time.monotonic() > deadline:
            name = address if isinstance(address, Path) else "That port"
            raise InUse(f"{name} is in use by another Four Nests, which does not answer. Stop it first.")
    return url


def _serve(
    options: Options, address: Path | URL, key: OwnerKey, note: Path, on_ready: Callable[[Ready], None]
) -> None:
    log_as_json(options.log_level)
    _prepare_process()
    with listen(options.host, options.port) as listener, closing(Database(address)) as database:
        host, port = LOOPBACK if options.host in EVERYWHERE else options.host, listener.getsockname()[1]
        lan, machine = Lan(options.host, port, options.network_addresses), socket.gethostname()
        names = [options.host, machine, f"{machine}.local", *options.host_names]
        app, url = create_app(database, key, lan, names, options.limits), url_of(host, port)
        # Only a second launch needs the note, so a full disk is no reason not to serve.
        with suppress(OSError):
            write_whole(note, json.dumps({"host": host, "port": port, "instance": database.process}))
        server = _Server(server_config(app, lifespan=True, proxies=options.proxies))

        def ready() -> None:
            on_ready(Ready(url, f"{url}owner/{key.new_link()}", lan.urls))
            if options.on_sharing:
                app.state.services.tunnel.on_change = options.on_sharing
                app.state.services.tunnel.open(app)

        server.on_ready = ready
        try:
            server.run([listener])
        finally:
            note.unlink(missing_ok=True)


def _prepare_process() -> None:
    # Uvicorn stops gracefully and then raises the signal again. This way SIGTERM ends as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # An action takes Python's lock several times, and each time would wait 5 ms for a busy worker.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        # Each socket is an open file, and the usual allowance is 1,024.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, min(most, OPEN_FILES)), most))


def _running_at(note: Path) -> str | None:
    """The address in a note, if the server that wrote it still answers there."""
    try:
        noted = json.loads(note.read_bytes())
        with closing(HTTPConnection(noted["host"], noted["port"], timeout=3)) as connection:
            connection.request("GET", "/healthz")
            answer = json.loads(connection.getresponse().read(1000))
        return url_of(noted["host"], noted["port"]) if answer["instance"] == noted["instance"] else None
    except (OSError, HTTPException, ValueError, KeyError, TypeError):
        return None
