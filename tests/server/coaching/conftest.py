import pytest

from tests.server_support import ServerProcess


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """One for all these files, so that the coach's machine code is loaded once."""
    with ServerProcess(tmp_path_factory.mktemp("server"), "--limit", "thinking=600") as running:
        yield running
