"""Workers on a Dask cluster. When one is lost, the scheduler gives its batches to the others."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from fournests.errors import WorkerError
from fournests.extras import require

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 30


@contextmanager
def cluster_executor(address: str, make_ready: Callable[[], None]) -> Iterator[tuple[Executor, int]]:
    """An executor on the scheduler at this address, and how many threads its workers have."""
    require("cluster", "distributed")
    from distributed import Client

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WorkerError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError:
            raise WorkerError(
                f"The scheduler at {address} has no workers. Start one: dask worker {address}"
            ) from None
        # A task, unlike Client.run, leaves a worker free to answer the scheduler while it compiles.
        threads = client.nthreads()
        client.gather(
            [
                client.submit(make_ready, workers=[worker], allow_other_workers=True, pure=False)
                for worker in threads
            ]
        )
        yield client.get_executor(pure=False), sum(threads.values())
