import json
import shutil
import sys
from pathlib import Path

import pytest

from fournests import FileError
from fournests.offline.site import pyodide
from fournests.offline.site.folder import CONTENTS, write_site

OLD = {"app-1/web/main.js": b"old", "index.html": b"old"}
NEW = {"app-2/web/main.js": b"new", "index.html": b"new"}


def held(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_a_site_takes_the_place_of_an_earlier_one(tmp_path):
    write_site(folder := tmp_path / "new" / "site", OLD)
    (folder / ".DS_Store").touch()
    write_site(folder, NEW)
    assert held(folder).keys() - {CONTENTS, ".DS_Store"} == NEW.keys()
    assert (folder / "index.html").read_bytes() == b"new"
    assert not (folder / "app-1").exists()


@pytest.mark.parametrize(
    ("has_site", "name"),
    [
        (False, "index.html"),
        (False, "app-1/web/main.js"),
        (True, "CNAME"),
        (True, "app-1/notes.txt"),
        (True, ".git/HEAD"),
    ],
)
def test_a_folder_that_holds_something_else_is_refused_and_left_as_it_is(tmp_path, has_site, name):
    if has_site:
        write_site(tmp_path, OLD)
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = held(tmp_path)
    with pytest.raises(FileError, match=f"holds something else, such as .{name.removesuffix('/HEAD')}"):
        write_site(tmp_path, NEW)
    assert held(tmp_path) == before


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "letter").touch()
    with pytest.raises(FileError, match="is a file"):
        write_site(tmp_path / "letter", NEW)


def test_without_node_the_fix_is_named(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _program: None)
    with pytest.raises(pyodide.BuildError, match=r"(?s)node is not on the PATH.*apt install nodejs npm"):
        pyodide.check_node()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")
def test_an_old_node_and_a_package_with_another_checksum_are_refused(tmp_path, monkeypatch):
    for name, script in {"node": "echo v16.20.2", "npm": 'echo other > "$5/pyodide.tgz"'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(pyodide.BuildError, match=r"Node 20 or later, and this is v16\.20\.2"):
        pyodide.check_node()
    with pytest.raises(pyodide.BuildError, match="wrong checksum"):
        pyodide._download()


def test_the_checks_use_the_pyodide_that_the_app_ships():
    lock = json.loads((Path(__file__).parents[2] / "package-lock.json").read_bytes())
    locked = lock["packages"]["node_modules/pyodide"]
    assert (locked["version"], locked["integrity"]) == (pyodide.VERSION, pyodide.CHECKSUM)
