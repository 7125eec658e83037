"""From a policy that was trained in an environment to a player for any game."""

from collections.abc import Callable
from typing import SupportsIndex

import numpy as np

from fournests.compiled import Floats
from fournests.errors import InvalidValue
from fournests.lab.envs import episode
from fournests.lab.envs.actions import ACTIONS, action_of
from fournests.lab.envs.engine import Mask
from fournests.lab.envs.layout import OBSERVATION_SIZE
from fournests.rules.state.buffers import new_throw
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Play, Roll, play_by_steps
from fournests.rules.state.step import Step
from fournests.simulate.run import BETWEEN_ROLLS, LOG, MOMENT, OFFERED, RunBuffer
from fournests.text.spelling import quoted


class PolicyPlayer:
    """A `Player` that asks ``policy(observation, mask)`` for each step's action, as in an environment."""

    def __init__(self, policy: Callable[[Floats, Mask], SupportsIndex], name: str | None = None) -> None:
        if not callable(policy):
            raise InvalidValue(f"A policy is a function of an observation and a mask, not {quoted(policy)}.")
        self._policy = policy
        self.__name__ = str(name or getattr(policy, "__name__", type(policy).__name__))

    def choose(self, roll: Roll) -> Play:
        """How to play the rest of this roll."""
        return play_by_steps(roll, self._next_step)

    def _next_step(self, roll: Roll) -> Step:
        steps, mask = steps_by_action(roll), np.zeros(ACTIONS, dtype=np.bool_)
        mask[[*steps]] = True
        action = self._policy(observation_of(roll, roll.position.turn), mask)
        try:
            return steps[np.asarray(action).item()]
        except (KeyError, TypeError, ValueError):
            legal = ", ".join(f"{number} ({step})" for number, step in steps.items())
            raise InvalidValue(f"The policy chose {quoted(action)}. The legal actions are {legal}.") from None


def steps_by_action(roll: Roll) -> dict[int, Step]:
    """The step that each legal action takes, by rising action."""
    steps, offered = roll._steps(), _offered(roll)
    actions = {
        action_of(roll._rules._buffer, roll._throw, roll._moment, offered, step): step for step in steps
    }
    return {action: steps[actions[action]] for action in sorted(actions)}


def observation_of(now: Roll | Position, seat: int) -> Floats:
    """As a seat sees a roll, or the game between two."""
    run, cells = RunBuffer([0] * LOG), [0.0] * OBSERVATION_SIZE
    if isinstance(now, Roll):
        buffers, run[MOMENT], run[OFFERED] = now._buffers, now._moment, _offered(now)
    else:
        buffers, run[MOMENT] = (now.rules._buffer, now._buffer, new_throw()), BETWEEN_ROLLS
    episode.observe(*buffers, run, episode.GameBuffer([0] * episode.RUN), seat, cells)
    return np.array(cells, dtype=np.float32)


def _offered(roll: Roll) -> int:
    return sum(1 << step for step in roll._steps())
