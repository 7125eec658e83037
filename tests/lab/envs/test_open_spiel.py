import pickle

import numpy as np
import pytest

from fournests import InvalidValue, Position, lab
from fournests.rules.switches.presets import PRESETS

pyspiel = pytest.importorskip("pyspiel")
open_spiel = pytest.importorskip("fournests.lab.envs.open_spiel")
pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "name",
    [
        *(f"fournests_{preset}(players=2,pawn_count=1)" for preset in PRESETS),
        pytest.param("fournests_classic", marks=pytest.mark.sweep),
        pytest.param("fournests_american(teams=True,pawn_count=1)", marks=pytest.mark.sweep),
    ],
)
def test_openspiels_own_simulation_test_passes(name):
    game = pyspiel.load_game(name)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert str(pickle.loads(pickle.dumps(game.new_initial_state()))) == str(game.new_initial_state())


def test_a_state_has_our_steps_and_the_losers_share_the_winners_gain():
    state = open_spiel.state_of(Position.parse("red:H6 blue:5 green:9").throw(1, 1))
    assert [state.action_to_string(action) for action in state.legal_actions()] == ["0: H6-H7", "3: H6-home"]
    state.apply_action(3)
    assert state.returns() == [1, -0.5, -0.5]


def test_its_mcts_bot_works_on_our_game_as_it_comes():
    from open_spiel.python.algorithms import mcts

    state, generator = (
        open_spiel.state_of(Position.parse("red:H6 yellow:H7").throw(1, 1)),
        np.random.RandomState(1),
    )
    search = mcts.MCTSBot(
        state.get_game(), 2, 20, mcts.RandomRolloutEvaluator(1, generator), random_state=generator
    )
    assert search.step(state) in state.legal_actions()


def test_the_mcts_player_takes_a_capture_that_saves_the_game_and_enters_the_arena():
    roll = Position.parse("red:20,40 yellow:23 rules:ludo").throw(3)
    assert open_spiel.MctsPlayer(1).choose(roll).steps[0].captures
    quick = open_spiel.MctsPlayer(1, simulations=4, rollouts=2)
    result = lab.arena([quick, "expert"], "classic,pawn_count=1", games=2, seed=1)
    assert sum(each.wins for each in result.players) == 2


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (lambda at: open_spiel.state_of(at).apply_action(-2), "Action -2 is illegal"),
        (lambda at: open_spiel.state_of(at.throw(1, 2)).apply_action(23), "Action 23 is illegal"),
        (lambda at: open_spiel.state_of(str(at)), "Give a Position or a Roll"),
        (lambda _: open_spiel.MctsPlayer(simulations=1), "simulations is from 2"),
        (lambda _: open_spiel.MctsPlayer(rollouts=0), "rollouts is from 1"),
    ],
)
def test_bad_input_is_refused(wrong, told):
    with pytest.raises(InvalidValue, match=told):
        wrong(Position.parse("red:10 yellow:30"))


def test_the_mcts_player_waits_for_the_compiler_before_its_first_roll(monkeypatch):
    asked = []
    monkeypatch.setattr(open_spiel, "machine_code", asked.append)
    open_spiel.MctsPlayer()
    assert asked == [open_spiel.play_rollouts]
