import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FOURNESTS_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture
def fournests():
    """Runs the real command, and holds it to an exit status and to showing no traceback."""

    def run(*arguments, typed="", status=0):
        command = [sys.executable, "-m", "fournests", *map(str, arguments)]
        done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=400, check=False)
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    return run
