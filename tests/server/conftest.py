import pytest

from tests.postgres_support import Postgres
from tests.server_support import ServerProcess, Visitor


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server"), "--limit", "guesses=1000/minute") as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """For tests that stop the server or change its settings."""
    with ServerProcess(tmp_path) as running:
        yield running


def _visitor(server):
    with Visitor(server.url) as visitor:
        yield visitor


ann, bob, cy, stranger = (pytest.fixture(_visitor, name=name) for name in ("ann", "bob", "cy", "stranger"))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running
