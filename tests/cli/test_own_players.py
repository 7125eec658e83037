"""A user's own player, and a network from a file, in the terminal game."""

import shlex
import sys
from pathlib import Path

import pytest

from fournests import Game, Rules
from fournests.players.network.file import nearest_network
from tests.lab_support import OWN_PLAYERS

LAZY = """
class Lazy:
    def choose(self, roll):
        from neighbour import First
        return First().choose(roll)

class Clumsy:
    def choose(self, roll):
        return roll.move("1-60")
"""


@pytest.fixture(autouse=True)
def own_modules(monkeypatch):
    Path("lazy.py").write_text(LAZY)
    Path("neighbour.py").write_text(OWN_PLAYERS)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder not in ("", ".")])
    yield
    for name in ("lazy", "neighbour"):
        sys.modules.pop(name, None)


def test_a_class_that_imports_its_neighbour_late_plays_a_network(fournests):
    nearest_network(Rules.preset()).save(Path("Ours.network"))
    assert "wins!" in fournests("play", "--players", "lazy:Lazy,Ours.network", "--short", "--save", "a")
    assert [seat.player for seat in Game.load("a").seats.values()] == ["lazy:lazy", "ours.network"]


def test_a_record_alone_never_imports_the_player_that_it_names(fournests):
    advice = fournests("play", "--players", "human,lazy:Lazy", "--short", "--save", "a").splitlines()[-1]
    del sys.modules["lazy"]
    assert "Add --computer" in fournests("resume", "a", status=2)
    assert "lazy" not in sys.modules
    assert "wins!" in fournests(*shlex.split(advice.partition("fournests")[2]), typed="1\n" * 3000)


def test_a_failure_is_blamed_on_the_players_own_line(fournests):
    said = fournests("play", "--players", "lazy:Clumsy,random", status=2)
    assert "lazy:Clumsy failed with" in said
    assert "(lazy.py, line 9)" in said


def test_a_files_name_is_not_taken_for_a_module(fournests):
    assert "such as mine:Keen" in fournests("play", "--players", "human,lazy.py:Lazy", status=2)
