"""The PettingZoo environment, named as that library names its own: an agent for each seat."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fournests.errors import InvalidValue, OutOfOrder
from fournests.extras import require
from fournests.game.dice import checked_seed
from fournests.lab.envs.actions import ACTIONS
from fournests.lab.envs.episode import FORFEITED, TRUNCATED
from fournests.lab.envs.layout import OBSERVATION_SIZE
from fournests.lab.envs.rendering import FRAMES_A_SECOND, RENDER_MODES, Frame
from fournests.lab.envs.setting import OnIllegal, Setting
from fournests.lab.envs.single import SingleGame, SingleGameEnv
from fournests.rules.switches.ruleset import Rules
from fournests.text.spelling import unknown

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ModuleNotFoundError:
    require("rl", "gymnasium", "pettingzoo")
    raise

__all__ = ["env", "raw_env"]


class FourNestsAEC(SingleGameEnv, AECEnv):  # type: ignore[misc]
    """Agents are ``player_0`` and up, by seat. One may act several times running, or be passed over."""

    metadata = {  # noqa: RUF012 (inherited)
        "name": "fournests_v0",
        "is_parallelizable": False,
        "render_modes": list(RENDER_MODES),
        "render_fps": FRAMES_A_SECOND,
    }

    def __init__(
        self,
        rules: Rules | str = "classic",
        *,
        players: int | Iterable[int] | None = None,
        max_steps: int | None = None,
        on_illegal: OnIllegal = "forfeit",
        render_mode: str | None = None,
    ) -> None:
        super().__init__(Setting.checked(rules, players, None, None, max_steps, on_illegal), render_mode)
        self._seats = {_agent(seat): seat for seat in self._setting.seats}
        self._seeds = np.random.default_rng()
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (OBSERVATION_SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """An ``observation`` and an ``action_mask``."""
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The same for every agent."""
        return self.action_spaces[self._known(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. There are no options."""
        if seed is not None:
            self._seeds = np.random.default_rng(checked_seed(seed))
        self._episode = SingleGame(self._setting, self._seeds)
        self.agents = self.possible_agents.copy()
        self._report(actor=None)

    def step(self, action: int | np.integer[Any] | None) -> None:
        """Take the selected agent's action, which is None once the episode is over."""
        game = self._game
        if not self.agents:
            raise OutOfOrder("The episode is over. Call reset().")
        if game.is_terminated or game.ending == TRUNCATED:
            self._was_dead_step(action)
        else:
            game.act(action)
            self._report(actor=self.agent_selection)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        """Each agent as it is selected, until all have been told that the episode is over."""
        if self._episode is None:
            raise OutOfOrder("Call reset() first.")
        return super().agent_iter(max_iter)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """The game as this agent sees it. Its mask is empty unless it is to act."""
        game, seat = self._game, self._seats[self._known(agent)]
        return {"observation": game.observation(seat), "action_mask": game.mask(seat).astype(np.int8)}

    def render(self) -> Frame | None:
        """The game, as `render_mode` asks."""
        return self._frame()

    def close(self) -> None:
        """Let go of the game."""
        self._episode = None

    def _report(self, actor: str | None) -> None:
        game = self._game
        self.agent_selection: str = _agent(game.turn)
        self.rewards = {agent: game.reward(seat) for agent, seat in self._seats.items()}
        self._cumulative_rewards = self.rewards.copy()  # only the last step has any
        self.terminations = dict.fromkeys(self.agents, game.is_terminated)
        self.truncations = dict.fromkeys(self.agents, game.ending == TRUNCATED)
        self.infos = {
            agent: {"illegal": game.ending == FORFEITED and agent == actor} for agent in self.agents
        }
        self._show_if_watched()

    def _known(self, agent: str) -> str:
        if agent not in self.possible_agents:
            raise InvalidValue(unknown("agent", agent, self.possible_agents))
        return agent


def _agent(seat: int) -> str:
    return f"player_{seat}"


# The class itself checks the order of calls and the actions, so `env` needs none of the usual wrappers.
env = raw_env = FourNestsAEC
