"""From training to playing: the adapter, learned opponents and start positions."""

import pickle

import numpy as np
import pytest

from fournests import InvalidValue, PlayerError, Position, Rules, bot, lab
from fournests.lab.envs import BatchedEnv, PolicyPlayer, random_actions
from fournests.players.network.file import nearest_network

slow = pytest.mark.slow
ENDINGS = ["red:60,H2 yellow:20,30 turn:red", "red:nest,H2 yellow:nest,nest,8 turn:yellow"]


def first_legal(observation, mask):
    return mask.argmax()


@slow
@pytest.mark.parametrize("rules", ["classic", "american,teams=true", "parchis", "maedn"])
def test_a_policy_is_shown_what_the_environment_shows_and_its_action_means_the_same(rules):
    env, generator, seen = BatchedEnv(4, rules), np.random.default_rng(1), []
    now = env.reset(seed=1)

    def policy(observation, mask):
        seen.append((observation, mask))
        return actions[0] if len(seen) == 1 else mask.argmax()

    for _ in range(300):
        actions = random_actions(now.masks, generator)
        seen.clear()
        play = PolicyPlayer(policy).choose(pickle.loads(pickle.dumps(env.roll(0))))
        assert np.allclose(seen[0][0], now.observations[0])
        assert (seen[0][1] == now.masks[0]).all()
        assert play.steps[0] == env.steps(0)[actions[0]]
        now = env.step(actions)


@slow
def test_a_policy_enters_the_arena_and_a_tournament_under_its_name():
    player = PolicyPlayer(lambda observation, mask: mask.argmax(), "first")
    for compete in (lab.arena, lab.tournament):
        result = compete([player, PolicyPlayer(first_legal)], "ludo,pawn_count=1", games=2, seed=1)
        assert [(each.name, each.wins) for each in result.players] == [("first", 1), ("first_legal", 1)]


@slow
@pytest.mark.parametrize("action", [23, -1, None, [0, 1]])
def test_an_illegal_action_is_refused_with_the_legal_ones(action):
    with pytest.raises(PlayerError, match=r"The policy chose .* The legal actions are"):
        lab.arena([PolicyPlayer(lambda *_: action), "random"], games=2, seed=1)


@slow
def test_a_learned_opponent_plays_as_it_does_anywhere_and_a_file_as_its_expert(tmp_path):
    start = Position.parse("red:10,30,55 yellow:5,26,40 turn:yellow")
    nearest_network(start.rules).save(tmp_path / "mine.network")
    expert = bot("expert")
    answers = {expert.choose(start.throw(*dice)).position for dice, _ in start.rules.throws}
    for opponent in ("expert", tmp_path / "mine.network"):
        env = BatchedEnv(60, opponents=opponent, seat=0, start=start)
        env.reset(seed=1)
        assert sum(env.position(game) in answers for game in range(60)) >= 42  # all but those after doubles


@slow
def test_an_environment_with_levels_goes_on_alike_after_pickling():
    env = BatchedEnv(8, opponents=["easy", "careful", "medium"])
    now = env.reset(seed=2)
    copy = pickle.loads(pickle.dumps(env))
    for _ in range(150):
        actions = now.masks.argmax(axis=1)
        now = env.step(actions)
        assert (copy.step(actions).observations == now.observations).all()


@slow
def test_every_episode_begins_at_one_of_the_start_positions():
    env, starts = BatchedEnv(50, start=ENDINGS, max_steps=1), {Position.parse(line).pawns for line in ENDINGS}
    now = env.reset(seed=1)
    for _ in range(3):
        assert {env.position(game).pawns for game in range(50)} == starts
        now = env.step(now.masks.argmax(axis=1))


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"start": []}, "at least one"),
        ({"start": [ENDINGS[0], "red:5 blue:9"]}, "same seats"),
        ({"start": Position.start(Rules.preset("ludo")), "rules": "classic"}, "needs the rules classic"),
        ({"start": ENDINGS, "players": 3}, "other seats"),
        ({"start": "red:home yellow:5"}, "has won"),
    ],
)
def test_starts_that_are_not_of_one_open_game_are_refused(arguments, told):
    with pytest.raises(InvalidValue, match=told):
        BatchedEnv(1, **arguments)
