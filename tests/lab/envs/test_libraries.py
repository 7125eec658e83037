"""The Gymnasium and PettingZoo environments: those libraries' own tests, and what they leave to us."""

import subprocess
import sys
from xml.etree import ElementTree

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from fournests import InvalidValue, OutOfOrder, Rules, bot
from fournests.draw.layout import layout_of
from fournests.draw.scene import MARGIN
from fournests.errors import PlayerError
from fournests.lab.envs import fournests_v0, split_observation
from fournests.lab.envs.gym_env import FourNestsEnv
from fournests.lab.envs.rendering import render
from fournests.players.network.file import nearest_network
from tests.support import played

pytestmark = pytest.mark.filterwarnings("error")
slow = pytest.mark.slow
SHORT = "classic pawn_count=2 head_start=1"


class Watcher:
    def __init__(self):
        self.turns, self._plays = set(), bot("runner", seed=0)

    def choose(self, roll):
        self.turns.add(roll.position.turn)
        return self._plays.choose(roll)


def episode(env, seed):
    """Each observation, then the last reward, termination and truncation."""
    observation, info = env.reset(seed=seed)
    seen = [observation]
    while True:
        assert env.roll.position.turn == info["seat"]
        assert set(env.steps().values()) == set(env.roll.steps())
        observation, *outcome, info = env.step(info["action_mask"].argmax())
        seen.append(observation)
        if any(outcome):
            return np.array(seen), *outcome


@slow
@pytest.mark.parametrize("arguments", [{}, {"rules": "american", "players": 2, "opponents": "careful"}])
def test_gymnasiums_checker_passes(arguments):
    check_env(gymnasium.make("fournests.lab.envs:FourNests-v0", **arguments).unwrapped)


@slow
def test_gymnasium_can_vectorise_it():
    envs = gymnasium.make_vec("FourNests-v0", 3, rules=SHORT)
    _, info = envs.reset(seed=0)
    ended = 0
    for _ in range(150):
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        ended += terminated
        assert not info["illegal"].any()
    assert ended.all()


@slow
@pytest.mark.parametrize(
    "arguments", [{}, {"rules": f"{SHORT} teams=true"}, {"rules": "american", "players": 2}, {"max_steps": 9}]
)
def test_pettingzoos_own_tests_pass(arguments):
    api_test(fournests_v0.env(**arguments), num_cycles=400)
    seed_test(lambda: fournests_v0.env(**arguments), num_cycles=50)


@slow
def test_pettingzoos_render_test_passes():
    render_test(fournests_v0.env, custom_tests={"svg": lambda text: len(ElementTree.fromstring(text))})


@slow
def test_a_player_object_plays_its_own_seats_and_partners_share_the_reward():
    partner, rewards = Watcher(), set()
    env = FourNestsEnv(f"{SHORT} teams=true", opponents=["random", partner, "careful"], seat=3)
    for seed in range(12):
        _, reward, terminated, truncated = episode(env, seed)
        assert (reward, terminated, truncated) == (1 if 3 in env.position.winner else -1, True, False)
        rewards.add(reward)
    assert (partner.turns, rewards) == ({1}, {1, -1})


@slow
def test_a_player_that_is_not_compiled_is_found_by_name_and_seeded():
    env = FourNestsEnv(SHORT, players=3, opponents="easy")
    np.testing.assert_equal(episode(env, seed=1), episode(env, seed=1))
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}
    seen, *outcome = episode(FourNestsEnv(opponents="easy", max_steps=7), seed=1)
    assert (len(seen), outcome) == (8, [0, False, True])
    assert split_observation(seen[-1])["turn"][0] == 1


@slow
def test_a_network_from_a_file_is_an_opponent(tmp_path):
    nearest_network(Rules.parse(SHORT)).save(tmp_path / "ours.network")
    shipped, ours = (FourNestsEnv(SHORT, opponents=name) for name in ("expert", tmp_path / "ours.network"))
    np.testing.assert_equal(episode(ours, seed=1), episode(shipped, seed=1))


@slow
def test_an_opponent_that_fails_is_named_and_ends_the_episode():
    opponent = Watcher()
    env = FourNestsEnv(SHORT, players=2, opponents=opponent)
    env.reset(seed=0)
    opponent.choose = lambda roll: 1 / 0

    def play_on():
        while True:
            env.step(env.action_masks().argmax())

    with pytest.raises(PlayerError, match="Watcher failed"):
        play_on()
    with pytest.raises(OutOfOrder):
        env.step(0)


@slow
def test_an_illegal_action_ends_a_gymnasium_episode_with_a_loss():
    env = FourNestsEnv()
    env.reset(seed=0)
    for action in (24, -1, 1.0, None, np.array([1])):
        with pytest.raises(InvalidValue, match="from 0 to 23"):
            env.step(action)
    _, *outcome, info = env.step(np.array(23))
    assert (outcome, info["illegal"], env.action_masks().any()) == ([-1, True, False], True, False)
    with pytest.raises(OutOfOrder, match="over"):
        env.step(0)


@slow
def test_an_illegal_action_costs_only_the_agents_side_or_raises():
    env = fournests_v0.env()
    env.reset(seed=0)
    offender = env.agent_selection
    env.step(23)
    assert env.rewards == dict.fromkeys(env.agents, 0) | {offender: -1}
    assert [agent for agent, info in env.infos.items() if info["illegal"]] == [offender]
    strict = fournests_v0.env(on_illegal="raise")
    strict.reset(seed=0)
    with pytest.raises(InvalidValue, match="Action 23 is illegal"):
        strict.step(23)
    assert not any(strict.terminations.values())


@slow
def test_agents_see_one_game_from_their_own_seats_and_a_team_wins_together():
    env, paid = fournests_v0.env(f"{SHORT} teams=true"), {}
    env.reset(seed=3)
    for agent in env.agent_iter():
        seen, reward, terminated, _, _ = env.last()
        if terminated:
            paid[int(agent[-1])] = reward
            env.step(None)
            continue
        following = env.observe(f"player_{(env.roll.position.turn + 1) % 4}")
        assert not following["action_mask"].any()
        theirs = split_observation(following["observation"])
        for name, part in split_observation(seen["observation"]).items():
            by_seat = name in ("progress", "in_play", "turn")
            np.testing.assert_array_equal(part[[1, 2, 3, 0, 4, 5]] if by_seat else part, theirs[name])
        env.step(seen["action_mask"].argmax())
    assert paid == {seat: 1 if seat in env.position.winner else -1 for seat in range(4)}


def test_pictures_show_the_pawns_in_the_middle_of_a_roll():
    roll = played("red:6 yellow:nest", (1, 3), "6-7")
    lines = render("ansi", roll.position, roll, {1: roll.steps()[0]}).splitlines()
    assert ("R" in lines[12][25:32], " 6" in lines[13][25:32]) == (True, True)
    assert lines[-2:] == ["dice: 1-3, unspent: 3", "actions: 1 = 7-10"]
    assert "Red on 7" in render("svg", roll.position, roll, {})
    pixels, layout = render("rgb_array", roll.position, roll, {}), layout_of(roll.position.rules.board)
    reach = layout.edge + MARGIN
    centres = (np.array([layout.ring[6].centre, layout.ring[5].centre]) + reach) * len(pixels) / (2 * reach)
    assert [bytes(pixels[y, x]).hex() == "d6392f" for x, y in centres.astype(int)] == [True, False]
    assert pixels.shape == (608, 608, 3)


@pytest.mark.parametrize("make", [FourNestsEnv, fournests_v0.env])
def test_misuse_is_explained(make):
    with pytest.raises(InvalidValue, match="Did you mean rgb_array"):
        make(render_mode="rgb_arr")
    with pytest.raises(InvalidValue, match="A seed"):
        make().reset(seed=-1)
    with pytest.raises(OutOfOrder, match="reset"):
        make().step(0)
    with pytest.raises(OutOfOrder, match="reset"):
        fournests_v0.env().agent_iter()


@pytest.mark.parametrize("module", ["gym_env", "fournests_v0"])
def test_without_the_extra_only_its_environments_refuse_and_they_say_what_to_install(module):
    program = f"""
import sys
from importlib.machinery import PathFinder

find = PathFinder.find_spec
PathFinder.find_spec = lambda name, *rest: None if name in ("gymnasium", "pettingzoo") else find(name, *rest)
from fournests.lab.envs import BatchedEnv
print(BatchedEnv(2).name)
from fournests.lab.envs import {module}
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert done.stdout == "FourNestsBatched-v0\n"
    assert "MissingExtra" in done.stderr
    assert "pip install -e" in done.stderr
    assert "[rl]" in done.stderr
