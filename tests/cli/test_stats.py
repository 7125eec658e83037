import json
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fournests import Rules, lab
from fournests.draw.grid import grid_of
from tests.lab_support import in_a_terminal

SHORT = Rules.preset(pawn_count=2, head_start=1)
SOME = ["stats", "--short", "--games=200", "--seed=1"]


@pytest.fixture(scope="module")
def expected():
    return lab.stats(SHORT, games=200, seed=1)


def shown_in_a_terminal(*arguments, **settings):
    with in_a_terminal(*arguments, redirect="2> /dev/null", **settings) as terminal:
        return terminal.read()


@pytest.mark.slow
def test_the_report_has_the_figures_and_fits_80_columns_of_ascii(fournests, expected):
    shown = fournests(*SOME, encoding="ascii")
    lines = shown.splitlines()
    assert max(map(len, lines)) < 80
    assert "###" in shown
    assert not set("?\x1b") & set(shown)
    assert f"A typical game takes {expected.length.median} throws" in shown
    assert "{:.2f} to {:.2f}".format(*expected.captures.interval) in shown
    x, y = grid_of(SHORT.board).squares[11]
    board = lines[lines.index("Landings on each square in a game (* is a safety square)") + 1 :]
    assert board[y][4 * x :].startswith(f"{expected.squares[11].landings:.1f}*")


@pytest.mark.slow
def test_a_terminal_gets_colour_unless_it_asks_for_none(expected):
    assert "48;5;" in shown_in_a_terminal(*SOME)
    plain = shown_in_a_terminal(*SOME, NO_COLOR="1")
    assert "A typical game" in plain
    assert "\x1b" not in plain


@pytest.mark.slow
def test_json_and_a_png(fournests, expected):
    result = json.loads(fournests(*SOME, "--json", "--plot=plots.png").splitlines()[0])
    assert (result["games"], Rules.parse(result["rules"])) == (200, SHORT)
    assert result["edge"] == {"value": expected.edge.value, "interval": list(expected.edge.interval)}
    assert (
        sum(result["length"]["games"].values()) == sum(side["wins"] for side in result["turn_order"]) == 200
    )
    assert Path("plots.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_a_comparison_ends_in_a_sentence_and_can_be_an_svg(fournests, expected):
    shown = fournests(*SOME, "--compare-set=teams=true", "--plot=plots.svg")
    comparison = lab.compare(SHORT, SHORT.replace(teams=True), games=200, seed=1)
    assert comparison.summary in " ".join(shown.split())
    assert max(map(len, shown.splitlines())) < 80
    assert ElementTree.parse("plots.svg").getroot().tag.endswith("svg")


@pytest.mark.slow
def test_another_preset_keeps_the_other_choices(fournests, expected):
    result = json.loads(fournests(*SOME, "--set=head_start=2", "--compare=american", "--json"))
    assert result["before"]["rules"] == "classic pawn_count=2 head_start=2"
    assert result["after"]["rules"] == "american pawn_count=2 head_start=2"
    assert result["summary"]


@pytest.mark.slow
def test_ctrl_c_compares_what_is_finished(expected):
    with in_a_terminal(
        "stats", "--short", "--compare=american", "--games=1000000000", "--workers=1"
    ) as terminal:
        terminal.expect(r"\d\d,\d{3} of 2,000,000,000 games")
        terminal.sendintr()
        terminal.expect("Stopped after")
        assert "Games are about" in terminal.read()
        assert terminal.wait() == 130


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("--players 5 --set seats=4", "Set seats=5"),
        ("--players 2 --teams", "Teams need 4"),
        ("--computer human", "module:Class"),
        ("--compare classic", "nothing to compare"),
        ("--compare-set home_bonus=99", "from 0 to 30"),
        ("--plot plots.txt", ".png or .svg"),
        ("--plot absent/plots.png", "no such folder"),
    ],
)
def test_bad_input_is_explained_before_any_game(fournests, arguments, advice):
    assert advice in fournests("stats", "--games=1000000000", *arguments.split(), status=2)


@pytest.mark.parametrize(
    ("module", "option", "extra"),
    [
        ("matplotlib", "--plot=plots.png", "plot"),
        pytest.param("distributed", "--scheduler=unused", "cluster", marks=pytest.mark.sweep),
    ],
)
def test_a_missing_extra_prints_the_command_that_installs_it(module, option, extra):
    program = (
        "import fournests.cli, fournests.extras as extras; find = extras.find_spec;"
        f"extras.find_spec = lambda name: None if name == {module!r} else find(name); fournests.cli.main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", program, "stats", "--games=1000000000", option], capture_output=True, text=True
    )
    assert done.returncode == 2
    *install, target = shlex.split(done.stderr.splitlines()[-1])
    assert install == [sys.executable, "-m", "pip", "install", "-e"]
    project = tomllib.loads(Path(target.removesuffix(f"[{extra}]"), "pyproject.toml").read_text())
    assert any(need.startswith(module) for need in project["project"]["optional-dependencies"][extra])
