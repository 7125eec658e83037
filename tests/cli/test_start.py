"""Ctrl-C while the command loads."""

import subprocess
import sys

import pytest

INTERRUPT = """
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
class Interrupter:
    def find_spec(self, name, *_):
        if name == {module!r}:
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Interrupter())
"""
STARTS = [
    "from fournests.cli import main; main()",
    "import runpy; runpy.run_module('fournests', run_name='__main__')",
]


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("module", ["typer", "fournests.errors"])
def test_ctrl_c_during_the_imports_ends_quietly(start, module):
    command = [sys.executable, "-c", INTERRUPT.format(module=module) + start, "rules"]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stdout, ended.stderr) == (130, "", "")
