"""A file is never written by two terminals at once, and a full disk leaves nothing that passes for a game."""

import errno
from pathlib import Path

import pytest

from fournests import Game
from fournests.cli import saves
from fournests.cli.play.loop import GameLoop
from fournests.game import files
from fournests.game.locks import locked

PLAY = "play", "--players", "human,human"


@pytest.mark.parametrize("first", [(*PLAY, "--save", "data/games/a.nests"), PLAY, ("resume",)])
def test_a_game_that_is_open_in_one_terminal_is_refused_in_another(fournests, monkeypatch, first):
    Path("data/games").mkdir(parents=True)
    if first == ("resume",):
        fournests(*PLAY)
    said = []

    def meanwhile(_loop):
        [path] = saves.oldest_first()
        for second in [("resume",), ("resume", path), (*PLAY, "--save", path)]:
            said.append(fournests(*second, status=2))

    with monkeypatch.context() as patch:
        patch.setattr(GameLoop, "run", meanwhile)
        fournests(*first)
    assert ["in use by another Four Nests" in each for each in said] == [True] * 3
    assert "Saved." in fournests("resume")


def test_a_network_is_trained_by_one_program_at_a_time(fournests):
    with locked(Path("a.network")):
        assert "in use" in fournests("train", "a.network", status=2)
    assert list(Path().iterdir()) == []


def test_new_games_in_one_minute_get_files_of_their_own():
    with saves.new_save() as first:
        Game().save(first)
    with saves.new_save() as second, saves.new_save() as third:
        assert len({first, second, third}) == 3


@pytest.mark.parametrize("fits", [0, 1])
def test_a_full_disk_leaves_no_part_of_a_new_game(fournests, monkeypatch, fits):
    room = iter(range(fits))

    def sync(_descriptor):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(files.os, "fsync", sync)
    assert "No space left" in fournests(*PLAY, status=2)
    assert list(Path("data/games").iterdir()) == []


def test_an_empty_file_is_no_game(fournests):
    Path("data/games").mkdir(parents=True)
    Path("data/games/a.nests").touch()
    assert fournests("review", status=2).startswith("There is no game")
