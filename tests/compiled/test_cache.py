"""The cache, on a copy of the package with a small function that is quick to compile."""

import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from fournests.compiled import runtime as loading
from fournests.compiled.sources import PACKAGE
from fournests.compiled.store import PREFIX
from tests.lab_support import eventually

pytestmark = pytest.mark.slow

PROBE = """
from fournests.kernel.part import part

def probe(number: int) -> int:
    return part(number)
"""
PART = """
from fournests.kernel import sizes

def part(number):
    return number + sizes.STEP
"""
PROGRAM = """
import sys
from fournests.compiled import machine_code, store
from fournests.compiled.cache import stored_name
from fournests.simulate.probe import probe

was_warm, machine_form = store.read(stored_name(probe)), machine_code(probe)
assert "numba" not in sys.modules, "it was compiled here, where Ctrl-C cannot stop it"
print("warm" if was_warm else "cold", machine_form(10))
"""
LEAVES_AT_ONCE = """
import psutil, time
from fournests.compiled import machine_code_if_ready
from fournests.simulate.probe import probe

machine_code_if_ready(probe)
while not psutil.Process().children():
    time.sleep(0.01)
"""


@pytest.fixture
def package(tmp_path):
    copy = shutil.copytree(
        PACKAGE, tmp_path / "install/fournests", ignore=shutil.ignore_patterns("__pycache__", "web")
    )
    (copy / "simulate/probe.py").write_text(PROBE)
    (copy / "kernel/part.py").write_text(PART)
    (copy / "kernel/sizes.py").write_text("STEP = 1\n")
    (tmp_path / "temporary").mkdir()
    return copy


@pytest.fixture
def run(package, tmp_path):
    def run(cache=tmp_path / "cache", program=PROGRAM, **numba):
        folders = {"PYTHONPATH": package.parent, "FOURNESTS_CACHE": cache, "TMPDIR": tmp_path / "temporary"}
        settings = os.environ | folders | numba | {"PYTHONDONTWRITEBYTECODE": "1"}
        done = subprocess.run([sys.executable, "-c", program], env=settings, capture_output=True, text=True)
        assert not done.stderr
        return done.stdout.strip()

    return run


@pytest.mark.sweep
def test_it_is_keyed_on_the_sources_that_a_function_can_reach(package, run):
    assert run() == "cold 11"
    (package / "coach/export/page.py").write_text("CHANGED = True\n")
    (package / "kernel/part.py").write_text(f"# A comment.{PART}\ndef unused():\n    pass\n")
    assert run() == "warm 11"
    (package / "kernel/sizes.py").write_text("STEP = 2\n")
    assert run() == "cold 12"
    (package / "kernel/part.py").write_text(PART.replace("+", "*"))
    assert run() == "cold 20"


@pytest.mark.sweep
def test_numbas_settings_change_nothing(run):
    assert [run(NUMBA_DISABLE_JIT="1"), run()] == ["cold 11", "warm 11"]


@pytest.mark.sweep
def test_a_compile_is_kept_though_the_program_that_began_it_has_ended(run, tmp_path):
    run(program=LEAVES_AT_ONCE)
    eventually(lambda: list((tmp_path / "cache").glob(f"{PREFIX}probe.*.entry")))
    assert run() == "warm 11"


@pytest.mark.sweep
def test_of_two_compilers_at_once_the_second_waits_and_takes_the_firsts_work(package, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "fournests.compiled.compiler"]
    settings = os.environ | {"PYTHONPATH": package.parent, "FOURNESTS_CACHE": tmp_path / "cache"}

    def imports_numba(_):
        name = "fournests.simulate.probe:probe"
        return (
            b"numba.core"
            in subprocess.run([*command, name], env=settings, capture_output=True, check=True).stderr
        )

    with ThreadPoolExecutor() as threads:
        assert sorted(threads.map(imports_numba, range(2))) == [False, True]


def test_one_function_loads_while_another_is_being_compiled(monkeypatch):
    begun, ended = threading.Event(), threading.Event()
    monkeypatch.setattr(loading, "_loaded", {})
    monkeypatch.setattr(loading, "_load", lambda function: function is max or begun.set() or ended.wait(10))
    slow = threading.Thread(target=loading.machine_code, args=[min])
    slow.start()
    begun.wait()
    loading.machine_code(max)
    assert slow.is_alive()
    ended.set()
    slow.join()


@pytest.mark.sweep
def test_damage_is_mended_and_what_is_long_unused_goes(run, tmp_path):
    run()
    for code in (tmp_path / "cache").iterdir():
        whole = code.read_bytes()
        code.write_bytes(whole[:200] + bytes(500) + whole[700:])
    old, recent, foreign = (tmp_path / "cache" / name for name in (f"{PREFIX}a", f"{PREFIX}b", "c"))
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
