import tracemalloc
from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest

from fournests import Game, InvalidValue, Rules, lab
from fournests.lab import Comparison, Estimate
from fournests.lab.figures import GameLength
from fournests.lab.histogram import histogram
from fournests.rules.notation.places import write_place
from tests.lab_support import untimed

SHORT = Rules.preset(pawn_count=2, head_start=1)
NOISE = Estimate(3, (-1, 7))


def exactly(value):
    return Estimate(value, (value, value))


def landings_and_captures(game):
    """For each step, where it landed, and how many pawns it sent to their nests."""
    board = game.rules.board
    for roll in game.rolls:
        stage = roll.position.throw(*roll.dice)
        for step in roll.played:
            before, stage = stage, stage.move(step)
            nested = [sum(row.count(0) for row in each.pawns if row) for each in (before, stage)]
            place = write_place(board, step.seat, step.target)
            name = f"{board.colours[step.seat]} {place}" if place.startswith("H") else place
            yield name, nested[1] - nested[0] + (step.origin == 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "players"),
    [(Rules.preset("american", pawn_count=2), 3), (SHORT.replace(teams=True), 4)],
    ids=str,
)
def test_every_figure_is_that_of_the_records_of_the_same_games(tmp_path, rules, players):
    result = lab.stats(rules, players=players, computer="runner", games=20, seed=4)
    lab.arena(["runner"] * players, rules, games=20, seed=4, records=tmp_path)
    games = list(map(Game.load, tmp_path.iterdir()))

    lengths = sorted(len(game.rolls) for game in games)
    assert result.length.games == Counter(lengths)
    assert result.length.mean.value == pytest.approx(mean(lengths))
    assert (result.length.median, result.length.middle) == (lengths[9], (lengths[1], lengths[17]))

    winners = Counter(tuple(rules.board.colours[seat] for seat in game.position.winner) for game in games)
    assert Counter({side.colours: side.wins for side in result.turn_order}) == winners
    first, sides = result.turn_order[0], 2 if rules.teams else players
    assert {rules.board.colours[game.start.turn] for game in games} == {first.colours[0]}
    assert result.edge.value == pytest.approx(first.wins / 20 - 1 / sides)

    steps = [step for game in games for step in landings_and_captures(game)]
    assert 0 < result.captures.value == pytest.approx(sum(captured for _, captured in steps) / 20)
    assert {square.name for square in result.squares} >= {name for name, _ in steps} - {"home"}
    for square in result.squares:
        there = [captured for name, captured in steps if name == square.name]
        assert (square.landings, square.captures) == pytest.approx((len(there) / 20, sum(there) / 20))


@pytest.mark.slow
def test_one_seed_gives_one_result_for_any_number_of_workers():
    one, three = (lab.stats(SHORT, players=2, games=3000, seed=1, workers=count) for count in (1, 3))
    assert untimed(one) == untimed(three)


@pytest.mark.slow
def test_memory_is_flat_at_ten_times_the_games():
    def peak(games):
        tracemalloc.start()
        try:
            lab.stats(SHORT, players=2, computer="random", games=games, seed=1)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    lab.stats(games=2)
    assert peak(30_000) < 1.05 * peak(3000)


@pytest.mark.slow
def test_a_comparison_finds_a_real_change_and_not_an_idle_one():
    def compared(**change):
        return lab.compare(SHORT, SHORT.replace(**change), players=2, games=1000, seed=1)

    shorter = compared(pawn_count=1)
    assert shorter.length.interval[1] < 0
    assert "% shorter, with about" in shorter.summary
    idle = compared(bonus_order="last")  # these rules have no bonuses
    assert idle.length.value != 0
    assert idle.summary.startswith("These games show no clear change")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (
            {"length": exactly(-12)},
            "Games are about 12% shorter, with no clear change in captures. Going first is not clearly",
        ),
        ({"captures": exactly(15)}, "not clearly longer or shorter, with about 2.5 times as many captures."),
        ({"length": exactly(0.4), "captures": exactly(-1)}, "less than 1% longer, with about 10% fewer"),
        ({"edge": exactly(-0.031)}, "Going first is worth less, by about 3 wins in 100 games."),
    ],
)
def test_the_summary_claims_only_what_is_beyond_the_noise(changes, words):
    some = lab.stats(SHORT, games=30, seed=1)
    some = replace(some, length=replace(some.length, mean=exactly(100)), captures=exactly(10))
    comparison = replace(Comparison(some, some, NOISE, NOISE, NOISE), **changes)
    assert words in comparison.summary
    assert "too few games" in replace(comparison, after=replace(some, games=29)).summary


def test_a_histogram_keeps_one_long_game_from_squashing_the_rest():
    length = GameLength(NOISE, 0, (0, 0), {12: 100, 19: 200, 45: 699, 20_000: 1})
    bins = histogram([length], most_bins=4)
    assert (list(bins.starts), bins.shares) == ([10, 20, 30, 40], [[0.3, 0, 0, 0.7]])


@pytest.mark.parametrize(
    "arguments",
    [{"players": 1}, {"players": [0, 1]}, {"games": 1}, {"players": 2, "rules": Rules.preset(teams=True)}],
    ids=str,
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(InvalidValue):
        lab.stats(**arguments)
