"""Whatever a player or a file is called, it stays text."""

import csv
import json
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fournests import Game, Rules
from fournests.players.network.file import nearest_network

NASTY = "=[bold]$\\x$\x1b[2J\u202e\nforged"
SPELLED = r"=[bold]$\x$\x1b[2J\u202e\nforged"
FEW = "--short", "--games=2", "--seed=1"


@pytest.fixture
def network():
    nearest_network(Rules.preset()).save(file := Path(f"{NASTY}.network"))
    return file


@pytest.mark.parametrize(
    "arguments",
    [
        ["replay", NASTY],
        ["progress", NASTY],
        ["play", "--save", f"{NASTY}/a"],
        ["arena", f"{NASTY}.network", "random"],
        ["arena", f"mine:{NASTY}", "random"],
        ["train", f"{NASTY}/a.network"],
        ["stats", "--plot", NASTY],
    ],
    ids=lambda arguments: arguments[0],
)
def test_in_an_error(fournests, arguments):
    said = fournests(*arguments, status=2)
    assert "[bold]" in said
    assert not any(part in said for part in ("\x1b", "\u202e", "\nforged"))


def test_in_advice_to_resume(fournests):
    assert SPELLED in fournests("play", "--save", NASTY)
    advice = fournests("play", "--save", "-a b").splitlines()[-1]
    assert "Saved" in fournests(*shlex.split(advice.partition("fournests")[2]))


@pytest.mark.slow
def test_in_the_results_and_records_of_a_match(fournests, network):
    match = "arena", network, "random", *FEW
    assert SPELLED[:20] in fournests(*match, "--records=kept")
    assert Game.load("kept/game-1.nests").seats[0].player.endswith("forged.network")
    assert json.loads(fournests(*match, "--json"))["players"][0]["name"] == f"{SPELLED}.network"
    assert next(csv.DictReader(fournests(*match, "--csv").splitlines()))["name"] == f"'{SPELLED}.network"


@pytest.mark.slow
def test_in_a_plot(fournests, network):
    fournests("stats", "--computer", network, *FEW, "--plot=a.svg")
    assert ElementTree.parse("a.svg").getroot().tag.endswith("svg")
    assert SPELLED in Path("a.svg").read_text(encoding="utf-8")
