"""Our games for OpenSpiel. Importing this registers ``fournests_classic``, and so on for each preset.

A game's parameters are ``players`` and the switches. Its actions and observations are the environments'.
"""

from functools import cache, partial
from typing import Any

import numpy as np

from fournests.compiled import Doubles, machine_code
from fournests.errors import InvalidValue
from fournests.extras import require
from fournests.game.record import MOST_THROWS
from fournests.kernel.chance import LARGEST_SEED
from fournests.kernel.geometry import MAX_SEATS
from fournests.lab.envs.actions import ACTIONS
from fournests.lab.envs.layout import OBSERVATION_SIZE
from fournests.lab.envs.policy import observation_of, steps_by_action
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Play, Roll, play_by_steps
from fournests.rules.state.step import Step
from fournests.rules.state.validity import is_whole
from fournests.rules.switches.presets import PRESETS
from fournests.rules.switches.ruleset import Rules
from fournests.simulate.rollouts import play_rollouts, random_winners
from fournests.simulate.run import MOST_STEPS_IN_A_ROLL
from fournests.text.spelling import quoted

require("openspiel", "pyspiel")

import pyspiel  # noqa: E402
from open_spiel.python.algorithms import mcts  # noqa: E402
from open_spiel.python.observation import IIGObserverForPublicInfoGame  # noqa: E402

__all__ = ["MctsPlayer", "state_of"]

USUAL_PLAYERS = 4
MOST_SIMULATIONS = 10**7


@cache
def _game_type(preset: str) -> Any:
    return pyspiel.GameType(
        short_name=f"fournests_{preset}",
        long_name=f"Four Nests: {preset}",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.PERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=MAX_SEATS,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": USUAL_PLAYERS, **Rules.preset(preset).switches},
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    """Its players are numbered in order of play. A game ends with its winner, whatever ``play_on`` says."""

    preset: str

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        switches = dict(parameters or {})
        players = switches.pop("players", USUAL_PLAYERS)
        self.start = Position.start(Rules.preset(self.preset, **switches | {"play_on": False}), players)
        info = pyspiel.GameInfo(
            num_distinct_actions=ACTIONS,
            max_chance_outcomes=len(self.start.rules.throws),
            num_players=players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MOST_THROWS * MOST_STEPS_IN_A_ROLL,
        )
        super().__init__(_game_type(self.preset), info, parameters or {})

    def new_initial_state(self) -> "_State":
        return _State(self, self.start)

    def max_chance_nodes_in_history(self) -> int:
        return MOST_THROWS

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> Any:
        if kind is None or (kind.public_info and not kind.perfect_recall):
            return _Observer()
        return IIGObserverForPublicInfoGame(kind, parameters)


class _Now:
    """A position before a throw, or a roll with steps to take. OpenSpiel's copies of a state can share it."""

    def __init__(self, value: Position | Roll) -> None:
        self.steps = steps_by_action(value) if isinstance(value, Roll) else {}
        self.value = value.finish() if isinstance(value, Roll) and not self.steps else value
        self.position = self.value.position if isinstance(self.value, Roll) else self.value

    def __deepcopy__(self, _copied: object) -> "_Now":
        return self


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: _Game, now: Position | Roll) -> None:
        super().__init__(game)
        self.now, self.throws = _Now(now), 0

    def current_player(self) -> int:
        if self.now.steps:
            return self.now.position.seats.index(self.now.position.turn)
        return int(pyspiel.PlayerId.TERMINAL if self.is_terminal() else pyspiel.PlayerId.CHANCE)

    def is_terminal(self) -> bool:
        return not self.now.steps and (self.now.position.winner is not None or self.throws == MOST_THROWS)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(number, chance) for number, (_, chance) in enumerate(self.now.position.rules.throws)]

    def returns(self) -> list[float]:
        return _returns(self.now.position.seats, self.now.position.winner or ())

    def _legal_actions(self, _player: int) -> list[int]:
        return [*self.now.steps]

    def _apply_action(self, action: int) -> None:
        value = self.now.value
        legal = self.now.steps or range(0 if self.is_terminal() else len(self.now.position.rules.throws))
        if action not in legal:
            raise InvalidValue(f"Action {action} is illegal in {value}. The legal ones are {[*legal]}.")
        if isinstance(value, Roll):
            self.now = _Now(value.move(self.now.steps[action]))
        else:
            self.now, self.throws = _Now(value.throw(*value.rules.throws[action][0])), self.throws + 1

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return "throw " + "-".join(map(str, self.now.position.rules.throws[action][0]))
        return f"{action}: {self.now.steps.get(action, 'illegal')}"

    def __str__(self) -> str:
        return str(self.now.value)


class _Observer:
    def __init__(self) -> None:
        self.tensor = np.zeros(OBSERVATION_SIZE, dtype=np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = observation_of(state.now.value, state.now.position.seats[player])

    def string_from(self, state: _State, _player: int) -> str:
        return str(state)


def _returns(seats: tuple[int, ...], winners: tuple[int, ...]) -> list[float]:
    """1 for each winner, and the losers share the cost."""
    loss = len(winners) / (len(seats) - len(winners))
    return [1.0 if seat in winners else -loss for seat in seats]


def state_of(now: Position | Roll) -> Any:
    """OpenSpiel's state for a position or a roll. Its history is empty."""
    if not isinstance(now, Position | Roll):
        raise InvalidValue(f"Give a Position or a Roll, not {quoted(now)}.")
    position = now.position if isinstance(now, Roll) else now
    return _State(_game_for(position.rules, len(position.seats)), now)


@cache
def _game_for(rules: Rules, players: int) -> Any:
    return pyspiel.load_game(f"fournests_{rules.name}", {"players": players, **rules.switches})


class _Rollouts(mcts.Evaluator):  # type: ignore[misc]
    """As OpenSpiel's ``RandomRolloutEvaluator``, but the games are played in compiled code."""

    def __init__(self, games: int, generator: np.random.RandomState) -> None:
        self._games, self._generator = games, generator

    def evaluate(self, state: _State) -> Doubles:
        seats, side = state.now.position.seats, state.now.position.rules.side
        seed = int(self._generator.randint(LARGEST_SEED, dtype=np.int64))
        winners = random_winners(state.now.value, self._games, seed)
        returns: Doubles = np.mean(
            [_returns(seats, side(seat) if seat >= 0 else ()) for seat in winners], axis=0
        )
        return returns

    def prior(self, state: _State) -> list[tuple[int, float]]:
        if steps := state.now.steps:
            return [(action, 1 / len(steps)) for action in steps]
        return state.chance_outcomes()


class MctsPlayer:
    """OpenSpiel's ``MCTSBot`` as a `Player`, with ``simulations`` for a step and ``rollouts`` in each."""

    def __init__(self, seed: int | None = None, simulations: int = 100, rollouts: int = 20) -> None:
        for name, count, fewest in (("simulations", simulations, 2), ("rollouts", rollouts, 1)):
            if not is_whole(count, fewest, MOST_SIMULATIONS):
                raise InvalidValue(f"{name} is from {fewest} to {MOST_SIMULATIONS:,}, not {quoted(count)}.")
        machine_code(play_rollouts)  # now, since compiling takes longer than a tournament gives a roll
        generator = np.random.RandomState(None if seed is None else seed % 2**32)
        self._bot_for = partial(
            mcts.MCTSBot,
            uct_c=1.0,
            max_simulations=simulations,
            evaluator=_Rollouts(rollouts, generator),
            solve=False,
            random_state=generator,
        )

    def choose(self, roll: Roll) -> Play:
        """How to play the rest of this roll."""
        return play_by_steps(roll, self._next_step)

    def _next_step(self, roll: Roll) -> Step:
        if len(steps := roll.steps()) == 1:
            return steps[0]
        state = state_of(roll)
        return steps_by_action(roll)[self._bot_for(state.get_game()).step(state)]


for _preset in PRESETS:
    # Pickles find a class by its name in the module.
    _name = f"_Game_{_preset}"
    globals()[_name] = type(_name, (_Game,), {"preset": _preset, "__module__": __name__})
    pyspiel.register_game(_game_type(_preset), globals()[_name])
