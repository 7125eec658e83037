import time
from contextlib import ExitStack

import pytest

from tests.postgres_support import Postgres
from tests.seeding import seeded  # noqa: F401 (a fixture)
from tests.server.in_thread import ServerThread
from tests.server_support import ServerProcess, Visitor

MANY_TESTS = [
    word
    for name in ("requests", "new_tables", "imports", "guesses")
    for word in ("--limit", f"{name}=9999/second")
]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server"), *MANY_TESTS) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For tests that stop the server."""
    with ServerProcess(tmp_path) as running:
        yield running


@pytest.fixture
def serve(tmp_path):
    """Starts a server in this process: quick, and open to monkeypatching."""
    with ExitStack() as running:
        yield lambda **limits: running.enter_context(ServerThread(tmp_path, **limits))


@pytest.fixture
def set_time(monkeypatch):
    """Sets the date for this process, from which it runs on."""

    def set_to(seconds):
        began = time.monotonic()
        monkeypatch.setattr(time, "time", lambda: seconds + time.monotonic() - began)

    return set_to


def _visitor(server):
    with Visitor(server.url) as visitor:
        yield visitor


ann, bob, cy, stranger = (pytest.fixture(_visitor, name=name) for name in ("ann", "bob", "cy", "stranger"))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running
