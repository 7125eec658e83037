"""Solved tables and races. Exact values are the only ones that equal the average of their best plays."""

from pathlib import Path
from random import Random

import pytest

from fournests import InvalidValue, Position, Rules, bot, lab
from fournests.players.exact import races, solver
from fournests.players.exact.chances import exact_chances, exact_ranking
from fournests.players.exact.solution import Duel, Solution
from fournests.rules.switches.random_rules import randomised
from fournests.rules.switches.validation import SWITCHES

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("own_tables")]

ONE_PAWN = Rules.preset(pawn_count=1)
SAMPLE = Path(__file__).with_name("samples") / "solution-1.table"


def solve(rules, seats=2):
    return solver.solve(Position.start(rules, seats), lambda _: None)


def average_of_best_plays(position):
    total = dict.fromkeys(exact_chances(position, waits=True), 0.0)
    for dice, chance in position.rules.throws:
        best = exact_ranking(position.throw(*dice))[0][1]
        for seat in total:
            total[seat] += chance * best[seat]
    return total


def positions_after(start, chance, most):
    position = start
    for _ in range(most):
        if position.places:
            return
        yield position
        dice = [chance.randint(1, 6) for _ in range(position.rules.dice)]
        position = chance.choice(position.throw(*dice).plays()).position


def random_duel(seed, pawn_count, **fixed):
    chance = Random(seed)
    rules = randomised(Rules.preset(**fixed), chance, set(SWITCHES) - {"teams", *fixed})
    rules = rules.replace(pawn_count=pawn_count, head_start=chance.randint(0, 1))
    return Position.start(rules, chance.sample(range(rules.seats), 2)), chance


@pytest.mark.parametrize("seed", range(12))
def test_under_any_switches_a_solved_value_is_the_average_of_its_best_plays(seed):
    start, chance = random_duel(seed, 1)
    solve(start.rules, start.seats)
    for position in positions_after(start, chance, 25):
        assert exact_chances(position) == pytest.approx(average_of_best_plays(position), abs=2e-5), position


@pytest.mark.sweep
def test_so_it_is_with_two_pawns_and_for_a_full_game_that_comes_down_to_them():
    rules = Rules.preset("ludo", third_doubles="play", stacking="two", blockade_stops="everyone")
    solve(rules.replace(pawn_count=2))
    start, chance = Position.parse("red:1,9 yellow:27,27", rules), Random(1)
    for position in (each for _ in range(5) for each in positions_after(start, chance, 200)):
        assert exact_chances(position) == pytest.approx(average_of_best_plays(position), abs=2e-5), position


@pytest.mark.parametrize(
    "line",
    [
        "red:H1,H2,H4,H6 yellow:H1,H1,H5,H7",
        "red:60,H2 yellow:30,H1 rules:classic,home_bonus=10,home_throws_again=true",
        "red:H2,H6 blue:H3 yellow:H5,H5 green:H7 turn:blue",
        "red:H1,H3 yellow:H2,H6 doubles:1 rules:parchis2",
        "red:H1,H3,H5 blue:H2 green:H2,H2 rules:ludo",
    ],
)
def test_a_races_value_is_the_average_of_its_best_plays(line):
    for position in positions_after(Position.parse(line), Random(1), 30):
        assert exact_chances(position, waits=True) == pytest.approx(average_of_best_plays(position), abs=1e-5)


def test_the_last_square_of_a_race_is_worked_out_as_by_hand(monkeypatch):
    monkeypatch.setattr(races, "machine_code_if_stored", lambda _: None)
    races._recent.clear()
    wins_this_turn = (11 + 1) / 36 / (1 - 4 / 36)  # a 1, or 6-6 for its bottom faces; other doubles repeat
    expected = 1 / (2 - wins_this_turn)
    assert exact_chances(Position.parse("red:H7 yellow:H7")) == pytest.approx({0: expected, 2: 1 - expected})


@pytest.mark.parametrize(
    "line",
    [
        "red:30 yellow:20",
        "red:nest,H3 yellow:H1",
        "red:H3 yellow:H1 rules:american",
        "red:66 yellow:H1 rules:parchis",
        "red:H3 yellow:H1 rules:classic,bounce=true",
    ],
)
def test_where_pawns_may_yet_meet_nothing_is_exact_without_a_table(line):
    assert exact_chances(Position.parse(line), waits=True) is None


def test_a_stopped_solver_goes_on_from_its_checkpoint(monkeypatch):
    start, shares = Position.start(ONE_PAWN, 2), []
    whole = solver.solve(start, shares.append)
    whole.duel.path.unlink()

    def stop(share):
        if share > 0.7:
            raise KeyboardInterrupt

    monkeypatch.setattr(solver, "CHECKPOINT_SECONDS", -1)
    with pytest.raises(KeyboardInterrupt):
        solver.solve(start, stop)
    assert exact_chances(start) is None
    again = []
    assert list(solver.solve(start, again.append).values) == pytest.approx(list(whole.values), abs=2e-5)
    assert len(again) < len(shares)
    assert list(whole.duel.path.parent.iterdir()) == [whole.duel.path]


def test_a_table_of_format_1_still_reads():
    duel = Duel.of(ONE_PAWN, (0, 2), 1)
    assert list(Solution.load(duel, SAMPLE).values) == pytest.approx(list(solve(ONE_PAWN).values), abs=2e-5)


@pytest.mark.parametrize(
    "damage",
    [lambda b: b[:-4], lambda b: b[:-1] + b"!", lambda b: b.replace(b"n 1\n", b"n 2\n"), lambda _: b""],
)
def test_a_damaged_table_is_not_used_and_is_made_again(damage):
    path, start = solve(ONE_PAWN).duel.path, Position.start(ONE_PAWN, 2)
    path.write_bytes(damage(path.read_bytes()))
    assert exact_chances(start) is None
    with pytest.raises(
        InvalidValue, match=r"is damaged\. Run: fournests solve --rules classic --set pawn_count=1"
    ):
        bot("perfect").choose(start.throw(5, 1))
    solve(ONE_PAWN)
    assert exact_chances(start)


def test_perfect_and_master_play_by_the_table_in_a_full_game():
    rules = Rules.preset("ludo", pawn_count=1)
    solve(rules.replace(forced_entry=True, dice=2, bounce=True))
    full = rules.replace(forced_entry=True, dice=2, bounce=True, pawn_count=4)
    roll = Position.parse("red:10 yellow:12", full).throw(2, 5)
    best = max(roll.plays(), key=lambda play: exact_chances(play.position)[0])
    assert len(roll.plays()) > 1
    assert [bot(name).choose(roll).position for name in ("perfect", "master")] == [best.position] * 2


def test_the_arena_seats_perfect_only_at_a_solved_game():
    with pytest.raises(InvalidValue, match="has not been made"):
        lab.arena(["perfect", "master"], ONE_PAWN, games=2)
    solve(ONE_PAWN)
    assert lab.arena(["perfect", "master"], ONE_PAWN, games=4, workers=1).games == 4
    with pytest.raises(InvalidValue, match="only games of two"):
        lab.arena(["perfect", "master", "easy"], ONE_PAWN, games=3)


def test_a_tournament_with_perfect_in_it_has_games_of_two():
    solve(ONE_PAWN)
    assert lab.tournament(["perfect", "careful", "random"], ONE_PAWN, games=6, seed=1).sides == 2
