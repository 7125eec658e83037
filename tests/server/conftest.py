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


@pytest.fixture
def ann(server):
    with Visitor(server.url) as visitor:
        yield visitor


@pytest.fixture
def stranger(server):
    with Visitor(server.url) as visitor:
        yield visitor


@pytest.fixture
def bob(server):
    with Visitor(server.url) as visitor:
        yield visitor


@pytest.fixture
def cy(server):
    with Visitor(server.url) as visitor:
        yield visitor


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running
