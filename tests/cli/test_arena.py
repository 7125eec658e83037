import csv
import json
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from fournests import Position, lab
from fournests.compiled import machine_code
from fournests.simulate.series import play_series
from tests.lab_support import OWN_PLAYERS, eventually, in_a_terminal, is_alive

MATCH = ["arena", "careful", "random", "--games", "101", "--seed", "1"]
ENDLESS = ["--short", "--games", "1000000000"]


@pytest.fixture
def own_players():
    machine_code(play_series)
    Path("mine.py").write_text(OWN_PLAYERS)


@pytest.fixture(scope="module")
def expected():
    return lab.arena(["careful", "random"], games=101, seed=1)


def watched(*arguments):
    """The command with its progress bar in view, and its results in a file."""
    return in_a_terminal(*arguments, redirect="> results")


def children(terminal):
    return psutil.Process(terminal.pid).children(recursive=True)


def interrupted(terminal):
    """What is said after Ctrl-C, which must end the command and all that it started."""
    started = children(terminal)
    terminal.sendintr()
    said = terminal.read()
    assert terminal.wait() == 130
    assert "Traceback" not in said
    eventually(lambda: not any(map(is_alive, started)), seconds=10)
    return said


@pytest.mark.slow
def test_the_table(fournests, expected):
    shown = fournests(*MATCH)
    assert "Classic: 101 games from seed 1" in shown
    for each in expected.players:
        low, high = each.interval
        assert re.search(f"{each.name} +{each.wins} +{each.win_rate:.1%} +{low:.1%} to {high:.1%}", shown)


@pytest.mark.slow
def test_the_board_grows_to_seat_the_players_and_partners_are_named(fournests):
    shown = fournests("arena", *["random"] * 6, "--teams", "--short", "--games=2")
    assert "seats=6" in shown
    assert "Partners: rows 1 and 4, 2 and 5, 3 and 6." in shown
    assert "Partners" not in fournests("arena", *["random"] * 3, "--teams", "--set=seats=6", "--games=2")


@pytest.mark.slow
def test_json(fournests, expected):
    result = json.loads(fournests(*MATCH, "--json"))
    assert (result["games"], result["steps"], type(result["seconds"])) == (101, expected.steps, float)
    assert result["players"] == [
        {"name": name, "wins": each.wins, "win_rate": each.wins / 101, "interval": list(each.interval)}
        for name, each in zip(("careful", "random"), expected.players, strict=True)
    ]


@pytest.mark.slow
def test_csv_and_records(fournests, expected):
    rows = csv.DictReader(
        fournests("arena", "careful", "random", "--games=3", "--csv", "--records=kept").splitlines()
    )
    [careful, random] = rows
    assert list(careful) == ["name", "games", "wins", "win_rate", "low", "high"]
    assert (careful["name"], int(careful["wins"]) + int(random["wins"])) == ("careful", 3)
    assert sorted(path.name for path in Path("kept").iterdir()) == [f"game-{n}.nests" for n in (1, 2, 3)]
    fournests("verify", "kept/game-3.nests")


@pytest.mark.slow
@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_player_from_the_current_folder_may_print_without_spoiling_the_json(own_players, workers):
    two_batches = "--short", "--games=25"
    with watched("arena", "mine:Chatty", "random", *two_batches, "--json", "--workers", workers) as terminal:
        assert "thinking" in terminal.read()
        assert terminal.wait() == 0
    assert json.loads(Path("results").read_text())["players"][0]["name"] == "mine:Chatty"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("player", "workers", "what", "why"),
    [
        ("Raises", 2, "failed", "ZeroDivisionError: division by zero (mine.py, line"),
        ("Exits", 1, "failed", "SystemExit"),
        ("Forgets", 1, "returned an illegal play", "return one of roll.plays()"),
        ("Cheats", 1, "returned an illegal play", ""),
    ],
)
def test_a_faulty_player_is_named_with_the_position(fournests, own_players, player, workers, what, why):
    said = fournests("arena", f"mine:{player}", "random", "--seed=1", "--workers", workers, status=2)
    position = re.search(rf"^mine:{player} {what} with \d-\d in (.*)", said, re.M)[1]
    assert Position.parse(position).winner is None
    assert why in said


@pytest.mark.slow
@pytest.mark.parametrize(
    "player", [pytest.param("careful", marks=pytest.mark.sweep), "mine:First"], ids=["threads", "processes"]
)
def test_ctrl_c_prints_what_is_finished_and_leaves_nothing_running(own_players, player):
    with watched("arena", player, "random", *ENDLESS, "--workers=2", "--json") as terminal:
        terminal.expect(r"[1-9][\d,]+ of 1,000,000,000 games")
        said = interrupted(terminal)
    result = json.loads(Path("results").read_text())
    assert 0 < result["games"] == sum(each["wins"] for each in result["players"])
    assert f"Stopped after {result['games']:,} of" in said


def is_running(terminal, module):
    with suppress(psutil.Error):
        return any(module in " ".join(child.cmdline()) for child in children(terminal))


@pytest.mark.slow
def test_ctrl_c_stops_the_first_compile(monkeypatch, tmp_path):
    monkeypatch.setenv("FOURNESTS_CACHE", str(tmp_path / "cache"))
    with watched(*MATCH) as terminal:
        terminal.expect("the first run compiles")
        eventually(lambda: is_running(terminal, "fournests.compiled.compiler"))
        assert "Stopped before any game" in interrupted(terminal)
    assert not list((tmp_path / "cache").iterdir())


@pytest.mark.slow
def test_ctrl_c_is_quiet_while_worker_processes_start(own_players):
    with watched("arena", "mine:First", "random", *ENDLESS, "--workers=2") as terminal:
        while not is_running(terminal, "LokyProcess"):
            terminal.expect("Starting|games")
        assert "Stopped" in interrupted(terminal)


@pytest.mark.slow
def test_workers_do_not_outlive_a_killed_command(own_players):
    # With no terminal, since its hang-up would end them anyway.
    command = [sys.executable, "-m", "fournests", "arena", "mine:Chatty", "random", *ENDLESS, "--workers=2"]
    with Path("said").open("w") as said, subprocess.Popen(command, stderr=said) as process:
        try:
            eventually(lambda: "thinking" in Path("said").read_text())
            started = children(process)
        finally:
            process.kill()
    assert len(started) >= 2
    eventually(lambda: not any(map(is_alive, started)), seconds=30)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("careful,random", "with spaces between them"),
        ("carful random", "careful"),
        ("random " * 7, "2 to 6 players"),
        ("random random random --teams", "Teams need 4"),
        ("random random --json --csv", "not both"),
        ("absent:Player random", "No module named 'absent'"),
        ("fractions:Fraction random", "no choose(roll)"),
    ],
)
def test_bad_input_is_explained(fournests, arguments, advice):
    assert advice in fournests("arena", *arguments.split(), status=2)


@pytest.mark.parametrize(
    "command", [[], ["arena"], pytest.param(["stats"], marks=pytest.mark.sweep)], ids=str
)
def test_help_loads_neither_numpy_nor_numba(command):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "fournests", *command, "--help"],
        capture_output=True,
        text=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "Usage" in done.stdout
    assert loaded & {"typer", "numpy", "numba"} == {"typer"}
