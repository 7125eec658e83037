"""Installed away from the checkout, in a new environment, the whole product is there.

uv makes the environments, since it takes seconds where pip takes a minute. It fetches from the package index.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname
from zipfile import ZipFile

import pytest
from uv import find_uv_bin

from fournests.rules.switches.presets import PRESETS
from fournests.text.message import catalogue, languages
from tests.server_support import ServerProcess, Visitor, ok

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "src" / "fournests" / "web"
EXTRAS = "[cluster,plot,postgres,rl]"
OUTSIDE = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}
WITH_WHEELS = {
    "x86_64-apple-darwin": ("3.11", "3.13"),
    "aarch64-apple-darwin": ("3.11", "3.13", "3.14"),
    "x86_64-pc-windows-msvc": ("3.11", "3.13", "3.14"),
    "aarch64-pc-windows-msvc": ("3.13", "3.14"),
    "aarch64-manylinux_2_28": ("3.11", "3.13", "3.14"),
}

USE_THE_LIBRARY = """
import json, fournests
from fournests.players.network.file import shipped_networks
print(json.dumps([fournests.__file__, [network.rules.name for network in shipped_networks()]]))
"""
USE_THE_EXTRAS = """
from fournests.lab.envs import fournests_v0
assert len(fournests_v0.env().possible_agents) == 4
import distributed, matplotlib, psycopg
"""


def run(*command, folder, status=0):
    done = subprocess.run(command, cwd=folder, env=OUTSIDE, capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stderr
    return done.stderr if status else done.stdout


def new_environment(folder):
    """Returns its Python."""
    run(find_uv_bin(), "venv", "--python", sys.executable, "venv", folder=folder)
    return folder / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


class InstalledServer(ServerProcess):
    def __init__(self, folder, program, *arguments):
        self._program = program
        super().__init__(folder, *arguments)

    def command(self):
        return [self._program, "serve", "--no-browser", "--port", "0", *self._arguments]

    @property
    def environment(self):
        return OUTSIDE | {"FOURNESTS_DATA": str(self.folder)}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit, without what git ignores."""
    folder = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", folder=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    author = "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"
    for words in (["init"], ["add", "."], [*author, "commit", "--no-verify", "--message", "All of it"]):
        run("git", *words, folder=folder)
    return folder


@pytest.fixture(scope="module")
def git_url(repository):
    return f"git+{repository.as_uri()}"


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    """Built from the source distribution, so that both are whole."""
    folder = tmp_path_factory.mktemp("built")
    run(find_uv_bin(), "build", "--out-dir", folder, folder=repository)
    [built] = folder.glob("*.whl")
    return built.as_uri()


def test_the_wheel_has_every_file_of_the_package(repository, wheel):
    source = repository / "src"
    files = {path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file()}
    with ZipFile(url2pathname(urlsplit(wheel).path)) as built:
        assert files <= set(built.namelist())


@pytest.mark.sweep
@pytest.mark.parametrize("extras", ["", EXTRAS], ids=["plain", "extras"])
@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_an_install_has_the_page_languages_migrations_and_networks(source, extras, request, tmp_path):
    python = new_environment(tmp_path)
    requirement = f"fournests{extras} @ {request.getfixturevalue(source)}"
    run(find_uv_bin(), "pip", "install", "--python", python, requirement, folder=tmp_path)

    place, networks = json.loads(run(python, "-c", USE_THE_LIBRARY, folder=tmp_path))
    assert Path(place).is_relative_to(tmp_path)
    assert sorted(networks) == sorted(PRESETS)

    told = run(python, "-c", USE_THE_EXTRAS, folder=tmp_path, status=0 if extras else 1)
    assert extras or "-m pip install '.[rl]'" in told

    program = python.with_stem("fournests")
    with InstalledServer(tmp_path / "data", program) as server, Visitor(server.url) as visitor:
        for file in (each for each in PAGE.rglob("*.*") if each.suffix != ".ts"):
            assert visitor.get(file.relative_to(PAGE).as_posix()).status_code == 200, file
        for language in languages():
            assert ok(visitor.get(f"/api/languages/{language}")) == catalogue(language)
        table = visitor.create(switches={"pawn_count": 1}, seats={"red": "human", "yellow": "expert"})
        assert visitor.play_out(table)["winner"] is not None


@pytest.mark.sweep
def test_at_the_lowest_versions_declared_the_server_plays_and_logs_cleanly_and_machine_code_runs(
    wheel, tmp_path, monkeypatch
):
    monkeypatch.setitem(OUTSIDE, "FOURNESTS_CACHE", str(tmp_path / "cache"))
    python = new_environment(tmp_path)
    lowest = "--resolution", "lowest-direct", "--only-binary", ":all:", "-r", ROOT / "pyproject.toml"
    run(find_uv_bin(), "pip", "install", "--python", python, *lowest, wheel, folder=tmp_path)
    program = python.with_stem("fournests")

    run(python, "-m", "fournests.compiled.compiler", folder=tmp_path)
    match = "arena", "expert", "careful", "--games", "8", "--seed", "1", "--json"
    played = json.loads(run(program, *match, folder=tmp_path))
    here = json.loads(subprocess.check_output([sys.executable, "-m", "fournests", *match]))
    assert (played["steps"], played["players"]) == (here["steps"], here["players"])

    with InstalledServer(tmp_path / "data", program, "--log-level", "info") as server:
        with Visitor(server.url) as visitor:
            assert ok(visitor.get("/openapi.json"))["paths"]
            table = visitor.create(switches={"pawn_count": 1}, seats={"red": "human", "yellow": "expert"})
            with visitor.socket(table) as page:
                assert json.loads(page.recv(30))["id"] == table["id"]
            assert visitor.play_out(table)["winner"] is not None
        server.stop()
    assert {json.loads(line)["level"] for line in server.log.splitlines()} == {"INFO"}, server.log


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("platform", "python"),
    [(platform, python) for platform in WITH_WHEELS for python in WITH_WHEELS[platform]],
)
def test_every_package_has_a_wheel_on_other_computers(platform, python):
    options = "--python-platform", platform, "--python-version", python, "--only-binary", ":all:"
    assert "llvmlite==" in run(find_uv_bin(), "pip", "compile", *options, "pyproject.toml", folder=ROOT)
