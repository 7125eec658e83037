"""Numbers out of range and files that cannot be written are refused before any work."""

from pathlib import Path

import pytest

from fournests import Game

ANALYSE = "analyse red:10,30 yellow:33"
ENDLESS = "--games 1000000000"
UNWRITABLE = Path("/proc")  # permissions would not stop root


@pytest.fixture(autouse=True)
def no_work(monkeypatch):
    for user in ("simulate.batch", "coach.evaluation.evaluator", "lab.training.plan"):
        monkeypatch.setattr(f"fournests.{user}.machine_code", lambda _: pytest.fail("the work has begun"))
    Game(players=2, seed=1).save("a.nests")


@pytest.mark.parametrize(
    ("option", "values"),
    [
        ("play --pace", "-0.1 60.1 nan"),
        ("play --seed", f"-1 {2**63}"),
        ("arena careful random --records kept --games", f"0 {10**12 + 1}"),
        ("arena careful random --records kept --workers", "0 257"),
        ("stats --games", f"1 {10**12 + 1}"),
        ("stats --players", "0 1 7"),
        ("train a.network --games", f"0 {10**9 + 1}"),
        ("train a.network --curve-games", f"0 {10**9 + 1}"),
        ("train a.network --workers", "0 257"),
        ("train a.network --players", "1 7"),
        ("train a.network --rate", "0 0.11 nan"),
        ("train a.network --house", "-0.1 1.1 nan"),
        ("train a.network --lambda", "-0.1 1.1 nan"),
        (f"{ANALYSE} --plays", "0 51"),
        (f"{ANALYSE} --seed", "-1"),
        (f"{ANALYSE} --dice 1-2 --rollouts", "-1 29 100001"),
        (f"{ANALYSE} --dice 1-2 --rollouts 30 --horizon", "0 20001"),
        ("review a.nests --retry", "0 1"),
        ("puzzles a.nests --count", "0"),
        ("puzzles a.nests --seed", "-1"),
    ],
)
def test_a_number_out_of_range_is_named_and_leaves_no_file(fournests, option, values):
    for value in values.split():
        said = fournests(*option.split(), value, status=2)
        assert value in said or f"Invalid value for '{option.split()[-1]}'" in said
    assert list(Path().iterdir()) == [Path("a.nests")]


@pytest.mark.skipif(not UNWRITABLE.is_dir(), reason="needs a folder that nobody can write in")
@pytest.mark.parametrize(
    ("option", "name"),
    [
        ("play --save", "a"),
        ("review a.nests --html", "a"),
        ("review a.nests --gif", "a"),
        (f"{ANALYSE} --dice 1-2 --rollouts 30 --png", "a"),
        (f"stats {ENDLESS} --plot", "a.png"),
        (f"arena careful random {ENDLESS} --records", ""),
        ("train", "a.network"),
    ],
)
def test_a_file_that_cannot_be_written_is_refused(fournests, option, name):
    for target in (UNWRITABLE / name, "a" * 300 + name):
        assert fournests(*option.split(), target, status=2).startswith("Cannot ")


def test_an_empty_address_is_refused(fournests):
    assert "is empty" in fournests("arena", "careful", "random", "--scheduler", "", status=2)


@pytest.mark.parametrize("name", ["b.nests", "b.nests.secret"])
def test_a_picture_never_replaces_a_game_however_it_was_saved(fournests, name):
    Game().save("b.nests")
    Path("b.nests").write_text("# Christmas\n" * 20 + Path("b.nests").read_text(), encoding="utf-16")
    before = Path(name).read_bytes()
    assert "holds a game" in fournests(*ANALYSE.split(), "--svg", name, status=2)
    assert Path(name).read_bytes() == before
