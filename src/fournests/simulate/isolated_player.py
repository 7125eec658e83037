"""A user's player in a process of its own, so that its crash or hang ends nothing else. It is no sandbox.

The two ends exchange pickles over the child's standard input and output. The first request is the entrant
with a seed, and each later one is a roll.
"""

import faulthandler
import os
import pickle
import random
import signal
import subprocess
import sys
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import IO, Any

import cloudpickle
import numpy as np

from fournests.compiled.sources import PACKAGE
from fournests.errors import PlayerError
from fournests.rules.state.roll import Play, Roll, play_by_steps
from fournests.simulate.entrants import Entrant
from fournests.simulate.external_player import PythonPlayer, blamed, where

USUAL_SECONDS = 5.0
START_SECONDS = 60
"""For importing the player and making it."""
GRACE_SECONDS = 2
"""Past its time limit, after which a player's process ends by itself."""
ENDED = object()


class IsolatedPlayer(PythonPlayer):
    """Starts when it is first asked, and again after it has crashed or taken too long."""

    def __init__(self, entrant: Entrant, seed: int, seconds: float = USUAL_SECONDS) -> None:
        self._entrant, self._seed, self._seconds = entrant, seed, seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._answers: SimpleQueue[object] = SimpleQueue()
        self._lock = Lock()

    def start(self) -> str:
        """Make the player in a new process; returns a hash that changes with any file that it imports."""
        with blamed(f"{self._entrant.name} cannot be sent to another process"):
            request = cloudpickle.dumps((self._entrant, self._seed))
        path = os.pathsep.join([str(PACKAGE.parent), *filter(None, sys.path)])
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(float(self._seconds))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": path},
            start_new_session=True,  # Ctrl-C is for us to handle
        )
        self._answers = SimpleQueue()
        Thread(target=_read_all, args=[self._process.stdout, self._answers], daemon=True).start()
        return str(self._ask(request, START_SECONDS, " while it was being made"))

    def choose(self, roll: Roll) -> Play:
        """The player's choice, if it is legal and comes in time."""
        with self._lock:
            if self._process is None:
                self.start()
            numbers = iter(self._ask(roll, self._seconds, where(roll)))
        return play_by_steps(roll, lambda now: now.steps()[next(numbers)])

    def close(self) -> None:
        """End its process, and any that it started."""
        process, self._process = self._process, None
        if process is None or process.stdin is None:
            return
        with suppress(OSError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
        with suppress(OSError):
            process.stdin.close()
        process.wait()

    def _ask(self, request: bytes | Roll, seconds: float, when: str) -> Any:
        assert self._process
        assert self._process.stdin
        with suppress(OSError):  # the reader tells of a process that has ended
            _write(self._process.stdin, request)
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            self.close()
            raise PlayerError(f"{self._entrant.name} took more than {seconds:g} s{when}") from None
        if answer is ENDED:
            self.close()
            raise PlayerError(f"{self._entrant.name} crashed{when}")
        if isinstance(answer, PlayerError):
            if not isinstance(request, Roll):
                self.close()
            raise answer
        return answer


def _write(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _read_all(pipe: IO[bytes], messages: SimpleQueue[object]) -> None:
    """A thread does it, since no pipe can be read with a time limit on every system."""
    with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            messages.put(pickle.load(pipe))
    messages.put(ENDED)


def _serve(seconds: float) -> None:
    """The child's end. The player's own input is empty, and what it prints goes to stderr."""
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    requests: SimpleQueue[Any] = SimpleQueue()

    def listen() -> None:
        _read_all(incoming, requests)
        if sys.platform != "win32":  # even while the player hangs, so that nothing outlives the parent
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(0)

    listener = Thread(target=listen, daemon=True)
    listener.start()
    player = None
    while (request := requests.get()) is not ENDED:
        answer: object
        # Unlike `listen`, this timer needs no turn from a player that hangs with Python's lock held.
        limit = START_SECONDS if player is None else seconds
        faulthandler.dump_traceback_later(limit + GRACE_SECONDS, exit=True, file=nowhere)
        try:
            if player is None:
                player, answer = _made(request)
            else:
                answer = _step_numbers(request, player.choose(request))
        except PlayerError as error:
            answer = PlayerError(str(error))
        faulthandler.cancel_dump_traceback_later()
        _write(outgoing, answer)
    listener.join()


def _made(request: bytes) -> tuple[PythonPlayer, str]:
    ours = set(sys.modules)
    with blamed("A player cannot be loaded in a process of its own"):
        entrant, seed = pickle.loads(request)
    random.seed(seed)
    np.random.seed(seed % 2**32)
    made, versions = entrant.make(seed), sha256()
    for name in sorted(sys.modules.keys() - ours):
        with suppress(KeyError, OSError, TypeError):
            found = Path(vars(sys.modules[name])["__file__"]).stat()
            versions.update(f"{name} {found.st_mtime_ns} {found.st_size}".encode())
    return made, versions.hexdigest()


def _step_numbers(roll: Roll, play: Play) -> list[int]:
    """Each step's place among those offered. The other end can then take none that is illegal."""
    numbers = []
    for step in play.steps:
        numbers.append(roll.steps().index(step))
        roll = roll.move(step)
    return numbers


if __name__ == "__main__":
    _serve(float(sys.argv[1]))
