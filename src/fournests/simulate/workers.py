"""Handing work to this thread, other threads, other processes or a Dask cluster, and taking it back."""

import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from fournests.errors import InvalidValue, WorkerError
from fournests.rules.validity import is_whole
from fournests.text.spelling import quoted

MOST_WORKERS = 256
TASKS_A_WORKER = 3

Task = TypeVar("Task")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Workers:
    """Workers that are ready. With no executor, the work is done here."""

    executor: Executor | None = None
    count: int = 1

    def results(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Each task's result, as it comes. Only a few are under way at once, so memory stays flat."""
        if self.executor is None:
            yield from map(work, tasks)
            return
        waiting = iter(tasks)
        under_way = {
            self.executor.submit(work, task) for task in islice(waiting, TASKS_A_WORKER * self.count)
        }
        try:
            while under_way:
                done, under_way = wait(under_way, return_when=FIRST_COMPLETED)
                under_way |= {self.executor.submit(work, task) for task in islice(waiting, len(done))}
                for future in done:
                    yield future.result()
        except BrokenExecutor:
            raise WorkerError(
                "A worker stopped without a word. It may have crashed or run out of memory."
            ) from None


@contextmanager
def open_workers(
    count: int, scheduler: str | None, make_ready: Callable[[], None], *, share_a_process: bool
) -> Iterator[Workers]:
    """Workers on which ``make_ready`` has run. Compiled work lets go of Python's lock: threads will do."""
    if not is_whole(count, 1, MOST_WORKERS):
        raise InvalidValue(f"The number of workers is from 1 to {MOST_WORKERS}, not {quoted(count)}.")
    if scheduler is not None:
        from fournests.simulate.cluster import cluster_executor

        with cluster_executor(scheduler, make_ready) as (executor, threads):
            yield Workers(executor, threads)
        return
    make_ready()
    if count == 1:
        yield Workers()
    else:
        with _threads(count) if share_a_process else _processes(count, make_ready) as executor:
            yield Workers(executor, count)


@contextmanager
def _threads(count: int) -> Iterator[Executor]:
    executor = ThreadPoolExecutor(count)
    try:
        yield executor
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def _processes(count: int, make_ready: Callable[[], None]) -> Iterator[Executor]:
    """Unlike the standard pool, loky can send a class from a notebook, and can be stopped at once."""
    from loky import ProcessPoolExecutor

    executor = ProcessPoolExecutor(count, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        wait([executor.submit(make_ready) for _ in range(count)])
        yield executor
    finally:
        executor.shutdown(kill_workers=True)
