"""Starting and stopping workers: this thread, other threads, other processes or a Dask cluster."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import resource_tracker

from fournests.errors import InvalidValue, WorkerError
from fournests.rules.state.validity import is_whole
from fournests.simulate.cluster import cluster_workers
from fournests.simulate.dispatch import Workers
from fournests.text.spelling import quoted

MOST_WORKERS = 256


def checked_workers(count: int) -> int:
    """The number of workers, if there can be so many."""
    if not is_whole(count, 1, MOST_WORKERS):
        raise InvalidValue(f"The number of workers is from 1 to {MOST_WORKERS}, not {quoted(count)}.")
    return int(count)


@contextmanager
def open_workers(
    count: int,
    scheduler: str | None,
    make_ready: Callable[[], None],
    *,
    share_a_process: bool,
    tasks: int = MOST_WORKERS,
) -> Iterator[Workers]:
    """Workers on which ``make_ready`` has run, and no more of them than there are ``tasks``.

    Compiled work lets go of Python's lock, so for that threads will do.
    """
    count = min(checked_workers(count), tasks)
    if scheduler is not None:
        with cluster_workers(scheduler, make_ready, share_a_process=share_a_process) as workers:
            yield workers
        return
    make_ready()
    if count == 1:
        yield Workers()
    else:
        with _threads(count) if share_a_process else _processes(count, make_ready) as executor:
            yield Workers(executor.submit, count)


@contextmanager
def _threads(count: int) -> Iterator[Executor]:
    executor = ThreadPoolExecutor(count)
    try:
        yield executor
    except RuntimeError as error:
        if "start new thread" not in str(error):
            raise
        raise WorkerError(f"The system has no room for {count} workers. Ask for fewer.") from None
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def _processes(count: int, make_ready: Callable[[], None]) -> Iterator[Executor]:
    """Unlike the standard pool, loky can send a class from a notebook, and can be stopped at once."""
    from loky import ProcessPoolExecutor

    executor = ProcessPoolExecutor(count, initializer=_serve, initargs=(os.getpid(),))
    try:
        with _ctrl_c_held():
            started = [executor.submit(make_ready) for _ in range(count)]
        for future in started:
            future.result()
        yield executor
    except BrokenExecutor:
        raise WorkerError(
            "A worker stopped without a word. It may have crashed or run out of memory."
        ) from None
    finally:
        executor.shutdown(kill_workers=True)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """New processes inherit this, and so print no traceback at a Ctrl-C that comes while they start."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    # Left to the first worker, starting this would let the signal through again.
    resource_tracker.ensure_running()
    held_before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held_before)


def _serve(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive one that is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":  # elsewhere, an orphan keeps its parent's number
        threading.Thread(target=watch, daemon=True).start()
