"""The cache, on a copy of the package with a small function that is quick to compile."""

import os
import shutil
import subprocess
import sys

import pytest

from fournests.compiled.cache import FOLDER_PREFIX, PACKAGE

pytestmark = pytest.mark.slow

PROBE = """
from fournests.kernel.part import part

def probe(number: int) -> int:
    return part(number)
"""
PROGRAM = """
from fournests.compiled import is_warm, machine_code
from fournests.simulate.probe import probe

was_warm, machine_form = is_warm(probe), machine_code(probe)
assert machine_form.stats.cache_hits, "it was compiled here, where Ctrl-C cannot stop it"
print("warm" if was_warm else "cold", machine_form(10))
"""


@pytest.fixture
def package(tmp_path):
    copy = shutil.copytree(
        PACKAGE, tmp_path / "install/fournests", ignore=shutil.ignore_patterns("__pycache__", "web")
    )
    (copy / "simulate/probe.py").write_text(PROBE)
    (copy / "kernel/part.py").write_text("def part(number):\n    return number + 1\n")
    (tmp_path / "temporary").mkdir()
    return copy


@pytest.fixture
def run(package, tmp_path):
    def run(cache=tmp_path / "cache"):
        folders = {"PYTHONPATH": package.parent, "FOURNESTS_CACHE": cache, "TMPDIR": tmp_path / "temporary"}
        settings = os.environ | folders | {"PYTHONDONTWRITEBYTECODE": "1"}
        done = subprocess.run([sys.executable, "-c", PROGRAM], env=settings, capture_output=True, text=True)
        assert not done.stderr
        return done.stdout.strip()

    return run


def test_it_is_keyed_on_the_sources_that_a_function_can_reach(package, run):
    assert run() == "cold 11"
    (package / "lab/unrelated.py").write_text("CHANGED = True\n")
    assert run() == "warm 11"
    (package / "kernel/part.py").write_text("def part(number):\n    return number + 2\n")
    assert run() == "cold 12"


def test_damage_is_mended_and_what_is_long_unused_goes(run, tmp_path):
    run()
    [code] = (tmp_path / "cache").rglob("*.nbc")
    whole = code.read_bytes()
    code.write_bytes(whole[:200] + bytes(500) + whole[700:])
    old, recent, foreign = (
        tmp_path / "cache" / name for name in (f"{FOLDER_PREFIX}a", f"{FOLDER_PREFIX}b", "c")
    )
    for folder in old, recent, foreign:
        folder.mkdir()
    for folder in old, foreign:
        os.utime(folder, (0, 0))
    assert run() == "cold 11"
    assert (old.exists(), recent.exists(), foreign.exists()) == (False, True, True)
    assert run() == "warm 11"


def test_it_works_with_neither_the_install_nor_the_cache_written_to(package, run, tmp_path):
    # Permissions do not stop root, but nobody can make a folder inside a file.
    (tmp_path / "file").touch()
    installed = set(package.rglob("*"))
    assert run(cache=tmp_path / "file/cache") == "cold 11"
    assert set(package.rglob("*")) == installed
    assert not list((tmp_path / "temporary").iterdir())
