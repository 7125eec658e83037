"""``solve``, and playing against ``perfect``."""

import json

import pytest

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("own_tables")]

ONE_PAWN = "--set", "pawn_count=1"


def test_perfect_names_the_command_that_it_needs_and_then_plays(fournests):
    game = "play", "--players", "red=perfect,blue=easy", *ONE_PAWN
    command = fournests(*game, status=2).partition("Run: fournests ")[2].split()
    assert command[-2:] == ["--colours", "red,blue"]
    solved = json.loads(fournests(*command, "--json"))
    assert solved["positions"] == 2 * 73**2
    assert 0.45 < solved["first_player_wins"] < 0.55
    assert f"{solved['first_player_wins']:.3%}" in fournests(*command)
    assert "wins!" in fournests(*game)


def test_the_first_colour_named_starts_and_analyse_gives_the_same_exact_chance(fournests):
    solve, line = ("solve", *ONE_PAWN, "--colours", "blue,red"), "red:nest blue:nest turn:blue"
    assert json.loads(fournests("analyse", line, "--json"))["judge"] == "expert"
    wins = json.loads(fournests(*solve, "--json"))["first_player_wins"]
    assert f"Blue wins {wins:.3%}" in fournests(*solve)
    found = json.loads(fournests("analyse", line, "--json"))
    assert (found["judge"], found["players"][1]) == ("perfect", {"seat": 1, "chance": wins})
    assert "every figure is exact" in fournests("analyse", line, "--dice", "5-1")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ((), "2 players with 4 pawns each make 1,646,024,850,625 positions"),
        (("--short", "--teams"), "4 players with 2 pawns each make"),
        (("--short", "--colours", "red,pink"), "pink"),
        (("--short", "--colours", "red,red"), "two different colours"),
        (("--short", "--colours", "red"), "two different colours"),
    ],
)
def test_a_larger_game_is_refused_with_its_size(fournests, own_tables, options, told):
    assert told in fournests("solve", *options, status=2)
    assert not own_tables.exists()
