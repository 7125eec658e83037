"""Settings for all the tests."""

import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# The tests keep every core busy already, and each process would start NumPy's threads for nothing.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Games that a developer has solved would change what the coach says.
os.environ["FOURNESTS_TABLES"] = str(Path(__file__).with_name("no-tables"))
gc.set_threshold(50_000, 20, 100)

# Property tests try the same examples on every run, so that a failure always repeats.
settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever starts a server is slow. The tests of `fournests.table` have its logic without one."""
    for item in items:
        if {"server", "own_server", "serve"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)
        if os.name == "nt" and item.get_closest_marker("unix"):
            item.add_marker(pytest.mark.skip("needs Unix"))


@pytest.fixture
def own_tables(tmp_path, monkeypatch):
    """A folder for the games that a test solves."""
    monkeypatch.setenv("FOURNESTS_TABLES", str(tmp_path / "tables"))
    return tmp_path / "tables"
