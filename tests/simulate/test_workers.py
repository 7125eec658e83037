import os
from itertools import count, islice

import pytest

from fournests import WorkerError
from fournests.simulate.workers import open_workers


def test_only_a_few_tasks_are_taken_ahead_of_their_results():
    tasks = count()
    with open_workers(2, None, int, share_a_process=True) as team:
        assert len(set(islice(team.results(abs, tasks), 100))) == 100
    assert next(tasks) <= 106


@pytest.mark.slow
def test_a_process_that_dies_is_reported():
    with (
        pytest.raises(WorkerError, match="stopped without a word"),
        open_workers(2, None, int, share_a_process=False) as team,
    ):
        list(team.results(os._exit, [1]))
