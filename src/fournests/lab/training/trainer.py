"""A training run: steps of self-play, checkpoints to resume from, and a learning curve."""

import time
from collections.abc import Callable
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fournests.compiled import fingerprint
from fournests.errors import InvalidNetwork, InvalidValue
from fournests.lab.matches import arena
from fournests.lab.training.optimiser import Optimiser
from fournests.lab.training.plan import Plan, Task, gradient_of, make_ready
from fournests.players.network.file import Network
from fournests.simulate.dispatch import Workers
from fournests.simulate.workers import open_workers

FEWEST_GAMES_A_TASK, MOST_GAMES_A_TASK = 8, 64
USUAL_STEPS = 4000
CURVE_POINTS = 8
CURVE_SEED = 0
"""Every point of every curve is measured on the same dice."""
CHECKPOINT_SECONDS = 30
LAST_RATE_SHARE = 0.02


class Point(NamedTuple):
    """How often the network beat ``careful`` players after so many games."""

    games: int
    win_rate: float
    low: float
    high: float


class Trainer:
    """Trains into a file. Until the plan ends, that file is a checkpoint, which can be played as well.

    It begins with random weights, or with those of an ``earlier`` network.
    """

    def __init__(
        self, plan: Plan, path: Path, command: str, curve_games: int, earlier: Network | None = None
    ) -> None:
        self._plan, self._path, self._command, self._curve_games = plan, path, command, curve_games
        self._earlier, self.games = earlier, 0
        self._optimiser = Optimiser.starting_at(earlier.weights) if earlier else Optimiser.fresh(plan.seed)
        self.curve: list[Point] = []
        if path.exists():
            self._resume(Network.load(path))
        else:
            self.save()

    def run(self, workers: int, scheduler: str | None, progress: Callable[[], None]) -> None:
        """Train to the end of the plan. An interruption loses at most the last half minute."""
        if self.games == self._plan.games:
            return
        with open_workers(workers, scheduler, make_ready, share_a_process=True) as pool:
            saved_at = time.monotonic()
            while self.games < self._plan.games:
                self._step(pool)
                if is_due := self.games >= self._next_point():
                    self.curve.append(self._measure(workers))
                if is_due or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
                    self.save()
                    saved_at = time.monotonic()
                progress()

    def save(self) -> None:
        """Write the network, with all that resuming needs unless the plan is over."""
        state = self._optimiser
        notes = {
            "command": self._command,
            "plan": self._described(),
            "games": self.games,
            "steps": state.steps,
            "curve": self.curve,
        }
        if self.games == self._plan.games:
            # Half precision plays as well, and compresses to half the size for the app's download.
            network = Network(self._plan.rules, state.average.astype(np.float16).astype(np.float32), notes)
        else:
            extra = state.weights, state.direction, state.spread
            network = Network(self._plan.rules, state.average, notes, extra, state.axes)
        network.save(self._path)

    def _resume(self, stored: Network) -> None:
        if stored.notes.get("plan") != self._described():
            raise InvalidValue(
                f"{self._path} holds a network that was trained otherwise. Choose another file. "
                f"Its own command is:\n  {stored.notes.get('command')}"
            )
        try:
            self.games, steps = int(stored.notes["games"]), int(stored.notes["steps"])
            self.curve = [Point(int(games), *map(float, rest)) for games, *rest in stored.notes["curve"]]
            if self.games < self._plan.games:
                average, weights, direction, spread = map(np.asarray, (stored.weights, *stored.extra))
                self._optimiser = Optimiser(average, weights, direction, spread, steps)
                if stored.axes is not None:
                    self._optimiser.axes[:] = stored.axes
        except (KeyError, TypeError, ValueError, OverflowError):
            raise InvalidNetwork(f"{self._path} is damaged: it lacks what resuming needs.") from None

    def _described(self) -> dict[str, object]:
        described = asdict(self._plan) | {"rules": str(self._plan.rules)}
        if not self._plan.short_share:
            del described["short_share"]  # as in the checkpoints of versions that had none
        if self._earlier:
            checksum = sha256(np.asarray(self._earlier.weights, "<f4").tobytes()).hexdigest()
            described["from"] = {"weights": checksum, "command": self._earlier.notes.get("command")}
        return described

    def _step(self, pool: Workers) -> None:
        plan = self._plan
        each = min(max(plan.games // USUAL_STEPS, FEWEST_GAMES_A_TASK), MOST_GAMES_A_TASK)
        games = range(self.games, min(self.games + each * pool.count, plan.games))
        tasks = [
            Task(plan, self._optimiser.weights, games[start : start + each], fingerprint("lab"))
            for start in range(0, len(games), each)
        ]
        first, *rest = pool.results(gradient_of, tasks)
        remaining = 1 - self.games / plan.games
        self._optimiser.step(
            sum(rest, first) / np.float32(len(games)), plan.rate * (remaining + LAST_RATE_SHARE)
        )
        self.games = games.stop

    def _next_point(self) -> int:
        """Points come at ever longer gaps, each after twice the games of the last."""
        return self._plan.games >> max(CURVE_POINTS - 1 - len(self.curve), 0)

    def _measure(self, workers: int) -> Point:
        rules, players = self._plan.rules, self._plan.players or self._plan.rules.seats
        entrants: list[Any] = [
            Network(rules, self._optimiser.average),
            *["careful"] * (players // (1 + rules.teams) - 1),
        ]
        learner = arena(entrants, rules, games=self._curve_games, seed=CURVE_SEED, workers=workers).players[0]
        return Point(self.games, learner.win_rate, *learner.interval)
