"""Workers on a Dask cluster. When one is lost, the scheduler gives its batches to the others."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, wait
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from random import Random
from typing import Any

from fournests.errors import FourNestsError, InvalidValue, WorkerError
from fournests.extras import require
from fournests.simulate.dispatch import QUIET_SECONDS, Workers

CONNECT_SECONDS = 10
WORKER_SECONDS = 30
"""How long a scheduler may be without workers, at the start or later."""

_alone = threading.Lock()


@contextmanager
def cluster_workers(
    address: str, make_ready: Callable[[], None], *, share_a_process: bool
) -> Iterator[Workers]:
    """The workers of the scheduler at this address, each of which has run ``make_ready``."""
    if isinstance(address, str) and not address.strip():
        raise InvalidValue("The scheduler's address is empty. It looks like tcp://192.168.1.10:8786.")
    require("cluster", "distributed")
    from distributed import Client

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WorkerError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with _quietly(), client, _explained(client, address):
        check = partial(_wait_for_a_worker, client, address)
        check()
        threads = client.nthreads()
        # A task, unlike Client.run, leaves a worker free to answer the scheduler while it compiles.
        starting = [
            client.get_executor(workers=[worker], allow_other_workers=True, pure=False).submit(make_ready)
            for worker in threads
        ]
        while wait(starting, QUIET_SECONDS).not_done:
            check()
        for future in starting:
            future.result()
        submit = client.get_executor(pure=False).submit
        count = max(sum(threads.values()), 1)
        yield Workers(submit if share_a_process else partial(submit, _one_at_a_time), count, check)


def _one_at_a_time(work: Callable[[Any], Any], task: object) -> Any:
    """Python players share their process's random generators, so two at once would not repeat."""
    # Dask draws from the global one too, whenever it estimates the size of a heartbeat. It gets its own.
    vars(import_module("dask.sizeof"))["random"] = Random()
    with _alone:
        return work(task)


def _wait_for_a_worker(client: Any, address: str) -> None:
    if client.status != "running":
        raise CancelledError
    try:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
    except TimeoutError:
        raise WorkerError(
            f"The scheduler at {address} has had no workers for {WORKER_SECONDS} seconds. "
            f"Start one with: dask worker {address}"
        ) from None


@contextmanager
def _quietly() -> Iterator[None]:
    """Dask's client logs tracebacks for the failures that we explain."""
    log = logging.getLogger("distributed.client")
    was_disabled, log.disabled = log.disabled, True
    try:
        yield
    finally:
        log.disabled = was_disabled


@contextmanager
def _explained(client: Any, address: str) -> Iterator[None]:
    from distributed import KilledWorker

    try:
        yield
    except FourNestsError:
        raise
    except KilledWorker:
        raise WorkerError(
            "Every worker that took one of the batches stopped. It may crash them, or use up their memory."
        ) from None
    except Exception as error:
        if client.status != "running" or isinstance(error, CancelledError | ConnectionError):
            raise WorkerError(f"Lost the Dask scheduler at {address}.") from None
        if isinstance(error, ImportError) or "deserialization" in str(error):
            raise WorkerError(
                "The cluster cannot load the work. The scheduler and each worker need this version of "
                f"Four Nests, and the modules of your own players.\n{type(error).__name__}: {error}"
            ) from None
        raise
