"""The arrays of some games: stepping them in compiled code, and reading one back as values."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fournests.compiled import Flags, Floats, Words, machine_code
from fournests.compiled.arrays import words
from fournests.compiled.search_buffer import GrowingSearch
from fournests.errors import InvalidValue
from fournests.kernel.bits import words_from
from fournests.kernel.chance import seeded_throw
from fournests.kernel.position import TRIES, position_size
from fournests.kernel.throw import THROW_SIZE
from fournests.kernel.types import PositionBuffer, ThrowBuffer
from fournests.lab.envs import episode
from fournests.lab.envs.actions import ACTIONS
from fournests.lab.envs.episode import GameBuffer
from fournests.lab.envs.layout import OBSERVATION_SIZE
from fournests.lab.envs.setting import Setting
from fournests.lab.envs.stepping import step_games, step_games_with_levels
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.roll_state import members
from fournests.rules.state.step import Step
from fournests.simulate import run as run_field
from fournests.simulate.entrants import codes_of, networks_of
from fournests.simulate.learned import network_arrays
from fournests.simulate.run import RunBuffer, new_run

Mask = NDArray[np.bool_]


class Stepped(NamedTuple):
    """New arrays, with a row for each game. An observation is written only where a decision follows."""

    observations: Floats
    masks: Mask
    seats: Words
    rewards: Floats
    endings: Flags


class Engine:
    """Some games of one setting. The first `step` begins them, whatever its actions."""

    def __init__(self, setting: Setting, size: int, seed: int, *, restarts: bool) -> None:
        self._prepare(setting)
        self._plan = _plan(setting, seed, restarts)
        self.games = np.zeros((size, episode.POSITION + position_size(setting.rules._buffer)), dtype=np.int64)
        self.games[:, episode.RUN : episode.THROW] = new_run()
        self.final_observations = np.zeros((size, OBSERVATION_SIZE), dtype=np.float32)

    def _prepare(self, setting: Setting) -> None:
        self._setting, self._search = setting, GrowingSearch()
        self._rules = words(setting.rules._buffer)
        self._starts = words(word for start in setting.starts for word in start._buffer)
        networks = networks_of(setting.opponents)
        self._networks = network_arrays(networks, setting.rules) if networks else {}

    def __getstate__(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in ("_setting", "_plan", "games", "final_observations")}

    def __setstate__(self, stored: dict[str, Any]) -> None:
        """Work the ``rules`` and ``throw`` buffers out again: another version lays them out otherwise."""
        self._prepare(stored["_setting"])
        self._plan, self.final_observations = stored["_plan"], stored["final_observations"]
        rows, size = stored["games"], position_size(self._setting.rules._buffer)
        throws = np.zeros((len(rows), THROW_SIZE), dtype=np.int64)
        is_first_release = "_rules" in stored  # whose positions had no tries
        positions = np.insert(rows[:, 1 - size :], TRIES, 0, axis=1) if is_first_release else rows[:, -size:]
        self.games = np.hstack([rows[:, : episode.THROW], throws, positions])
        for number in range(len(rows)):
            if roll := self._thrown(number):
                self.games[number, episode.THROW : episode.POSITION] = roll._throw

    def step(self, actions: Words) -> Stepped:
        """Take an action in each game. Compiled code trusts that there is one for each, and in range."""
        size = len(self.games)
        result = Stepped(
            np.empty((size, OBSERVATION_SIZE), dtype=np.float32),
            np.zeros((size, ACTIONS), dtype=np.bool_),
            np.empty(size, dtype=np.int64),
            np.zeros((size, episode.REWARDS), dtype=np.float32),
            np.zeros(size, dtype=np.int8),
        )
        self._plan[episode.NEXT_GAME] = 0
        stepping: Callable[..., None] = (
            machine_code(step_games_with_levels) if self._networks else machine_code(step_games)
        )
        self._search.call(
            lambda search: stepping(
                self._rules,
                search,
                self._plan,
                self._starts,
                self.games.ravel(),
                actions,
                result.observations.ravel(),
                result.masks.view(np.int8).ravel(),
                result.seats,
                result.rewards.ravel(),
                result.endings,
                self.final_observations.ravel(),
                **self._networks,
            )
        )
        return result

    def check_legal(self, actions: Words) -> None:
        """Refuse an illegal action before any game changes, if the setting asks for that."""
        if self._setting.on_illegal == "raise":
            for number in np.flatnonzero(self.games[:, episode.LEGAL] >> actions & 1 == 0).tolist():
                where = f"game {number}, " if len(self.games) > 1 else ""
                legal = ", ".join(f"{action} ({step})" for action, step in self.steps(number).items())
                raise InvalidValue(
                    f"Action {actions[number]} is illegal in {where}{self.roll(number)}. Choose from {legal}."
                )

    def buffers(self, number: int) -> tuple[PositionBuffer, ThrowBuffer, RunBuffer, GameBuffer]:
        """Copies of a game's ``position``, ``throw``, ``run`` and row, for the interpreter."""
        game = self.games[number].tolist()
        position, throw = game[episode.POSITION :], game[episode.THROW : episode.POSITION]
        return position, throw, game[episode.RUN : episode.THROW], game

    def position(self, number: int) -> Position:
        """A game's position: at the throw, while a roll is being played."""
        return Position._from_buffer(self._setting.rules, self.games[number, episode.POSITION :].tolist())

    def roll(self, number: int) -> Roll | None:
        """The roll that a game has stopped in, with its steps so far."""
        roll, (*_, run, game) = self._thrown(number), self.buffers(number)
        if roll and game[episode.TRAIL_THROW] == run[run_field.THROWS]:
            for step in game[episode.TRAIL :][: game[episode.TRAIL_LENGTH]]:
                roll = roll.move(roll._steps()[step])
        return roll

    def steps(self, number: int) -> dict[int, Step]:
        """The step that each legal action takes."""
        roll, game = self.roll(number), self.games[number].tolist()
        offered = roll._steps() if roll else {}
        return {action: offered[game[episode.STEP_FOR + action]] for action in members(game[episode.LEGAL])}

    def _thrown(self, number: int) -> Roll | None:
        """The roll that a game has stopped in, before any step."""
        run = words_from(self.games[number], episode.RUN)
        if run[run_field.MOMENT] == run_field.BETWEEN_ROLLS:
            return None
        dice = seeded_throw(run[run_field.DICE_SEED], run[run_field.THROWS])
        return self.position(number).throw(*dice[: self._setting.rules.dice])


def _plan(setting: Setting, seed: int, restarts: bool) -> Words:
    plan = np.full(episode.LINEUP + len(setting.seats), run_field.EXTERNAL, dtype=np.int64)
    plan[episode.SEED], plan[episode.RESTARTS] = seed, restarts
    plan[episode.SEATS_IN_PLAY] = sum(1 << seat for seat in setting.seats)
    plan[episode.LEARNERS_SEAT] = episode.ANY_SEAT if setting.seat is None else setting.seat
    plan[episode.MOST_ACTIONS] = setting.most_actions
    if setting.opponents:
        plan[episode.LINEUP + 1 :] = codes_of(setting.opponents)
    return plan
