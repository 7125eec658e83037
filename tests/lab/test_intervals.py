from collections import Counter

import numpy as np
import pytest

from fournests.lab.intervals import BlockRate, Estimate, difference, mean_of, students_t, wilson

RUNS = 1000


def block_rate(wins, size):
    rate = BlockRate()
    rate.add(np.array(wins), np.full(len(wins), size))
    return rate


def covered(intervals, truth):
    return np.mean([low <= truth <= high for low, high in intervals])


def test_the_formulas_give_the_values_in_the_tables():
    assert wilson(0.2, 100) == pytest.approx((0.1334, 0.2888), abs=1e-4)
    assert list(map(students_t, (1, 6, 10, 100))) == pytest.approx([12.706, 2.447, 2.228, 1.984], rel=1e-3)


@pytest.mark.parametrize("blocks", [5, 30, 300])
@pytest.mark.parametrize(
    "chances",
    [(0.5, 0, 0.5), (0.05, 0.8, 0.15), (0.01, 0.15, 0.84), (0.3, 0.2, 0.15, 0.1, 0.1, 0.1, 0.05)],
    ids=["all or nothing", "mostly tied", "one-sided", "blocks of six"],
)
def test_a_win_rate_is_covered_however_the_games_of_a_block_hang_together(chances, blocks):
    size = len(chances) - 1
    runs = np.random.default_rng(1).choice(size + 1, (RUNS, blocks), p=chances)
    coverage = covered(
        (block_rate(wins, size).interval for wins in runs), np.dot(range(size + 1), chances) / size
    )
    assert coverage > 0.93
    assert blocks < 300 or coverage < 0.975


def test_no_short_run_looks_certain():
    assert block_rate([2], 2).interval == (0, 1)
    assert block_rate([2] * 5, 2).interval[0] < 0.6
    assert block_rate([1] * 5, 2).interval[0] < 0.3
    assert mean_of({0: 5}).interval[1] > 0.5


def test_a_mean_is_covered():
    runs = np.random.default_rng(2).poisson(20, (RUNS, 40)).tolist()
    assert 0.93 < covered((mean_of(Counter(run)).interval for run in runs), 20) < 0.97


def test_three_differences_are_covered_together():
    runs = np.random.default_rng(3).poisson(20, (RUNS, 3, 2, 60)).tolist()
    alarms = [
        any(difference(*(mean_of(Counter(games)) for games in pair), among=3).sign for pair in run)
        for run in runs
    ]
    assert 0.02 < np.mean(alarms) < 0.07


def test_a_difference_runs_from_before_to_after():
    change = difference(Estimate(10, (7, 13)), Estimate(30, (26, 34)))
    assert (change.value, change.sign) == (20, 1)
    assert change.interval == pytest.approx((15, 25))
