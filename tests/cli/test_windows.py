"""What Windows does differently, with its part played by mocks."""

import os
import sys
from pathlib import Path

import pytest
from rich.console import Console

from fournests import FileError, Game
from fournests.cli.files import as_argument, check_writable
from fournests.cli.play import screen
from fournests.game import files


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        (r"C:\Users\Zoë\a-1.nests", r"C:\Users\Zoë\a-1.nests"),
        (r"C:\Users\Ann Lee\a.nests", r'"C:\Users\Ann Lee\a.nests"'),
        ("Tom&Jo's(1),2.nests", '"Tom&Jo\'s(1),2.nests"'),
    ],
)
def test_a_printed_path_is_quoted_for_cmd_and_powershell(monkeypatch, path, typed):
    monkeypatch.setattr(sys, "platform", "win32")
    assert as_argument(path) == typed


@pytest.mark.parametrize(("refusals", "kept"), [(3, "new"), (99, "old")])
def test_a_save_waits_a_while_for_a_program_that_has_the_file_open(monkeypatch, refusals, kept):
    path, replace, refused = Path("a"), Path.replace, iter(range(refusals))

    def in_use(draft, target):
        if next(refused, None) is not None:
            raise PermissionError(13, "Access is denied")
        replace(draft, target)

    path.write_text("old")
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    monkeypatch.setattr(Path, "replace", in_use)
    if kept == "new":
        files.save(path, "new", [])
    else:
        with pytest.raises(FileError, match="Access is denied"):
            files.save(path, "new", [])
    assert (path.read_text(), list(Path().iterdir())) == (kept, [path])


def test_a_folder_that_denies_new_files_is_tried_once(monkeypatch):
    tries = []

    def deny(name, *_, **__):
        tries.append(name)
        assert len(tries) == 1
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(os, "open", deny)
    with pytest.raises(FileError, match="Access is denied"):
        check_writable(Path("a"))


def test_the_board_sends_no_control_code_past_rich(monkeypatch, capsys):
    with Path("drawn").open("w", encoding="utf-8") as drawn:
        monkeypatch.setattr(screen, "Console", lambda **_: Console(file=drawn, force_terminal=True))
        screen.ScreenView(Game()).show()
    assert "Red" in Path("drawn").read_text(encoding="utf-8")
    assert capsys.readouterr().out == ""
