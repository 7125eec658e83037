"""The batched environment plays by the rules that `Roll` plays by."""

import copy
from random import Random

import numpy as np
import pytest

from fournests import InvalidValue, OutOfOrder, Position, bot
from fournests.compiled import search_buffer
from fournests.lab.envs import BatchedEnv, random_actions, split_observation
from fournests.simulate.run import new_run
from tests.support import random_rules, random_seats

slow = pytest.mark.slow


def random_play(env, steps, seed=0):
    now, generator = env.reset(seed=seed), np.random.default_rng(seed)
    history = [now]
    for _ in range(steps):
        history.append(now := env.step(random_actions(now.masks, generator)))
    return history


def could_follow(position, later):
    """Whether rolls with no step in them can lead from one position to the other."""
    seen, fresh = {position}, [position]
    while fresh and later not in seen:
        rolls = [each.throw(*dice) for each in fresh for dice, _ in position.rules.throws]
        fresh = {roll.finish() for roll in rolls if not roll.steps()} - seen
        seen |= fresh
    return later in seen


@slow
@pytest.mark.parametrize("seed", range(12))
def test_masks_observations_transitions_and_rewards_agree_with_the_rules(seed):
    rng, generator = Random(seed), np.random.default_rng(seed)
    rules = random_rules(rng)
    seats = random_seats(rng, rules)
    env = BatchedEnv(2, rules, players=seats)
    now = env.reset(seed=seed)
    while True:
        roll, steps, seat = env.roll(1), env.steps(1), now.seats[1]
        assert seat == roll.position.turn
        assert np.flatnonzero(now.masks[1]).tolist() == list(steps)
        assert set(steps.values()) == set(roll.steps())
        seen = np.rint(split_observation(now.observations[1])["progress"] * rules.board.home).tolist()
        rows = roll.pawns[seat:] + roll.pawns[:seat] + (None,) * (6 - rules.seats)
        assert seen == [list(row or (0,) * 4) for row in rows]
        actions = random_actions(now.masks, generator)
        now, roll = env.step(actions), roll.move(steps[actions[1]])
        if now.terminated[1]:
            break
        assert not now.seat_rewards[1].any()
        assert env.roll(1) == roll if roll.steps() else could_follow(roll.finish(), env.position(1))
    winners = roll.finish().winner
    paid = [(1 if seat in winners else -1) * (seat in seats) for seat in range(rules.seats)]
    assert now.seat_rewards[1].tolist() == paid
    assert now.rewards[1] == 1
    assert (split_observation(now.final_observations[-1])["progress"][0] == 1).all()
    assert env.position(1).pawns == Position.start(rules, seats).pawns


@slow
def test_a_seed_settles_each_game_whatever_the_size_of_the_batch():
    def first_legal(games, seed):
        env = BatchedEnv(games, "classic pawn_count=1", opponents="random")
        now = env.reset(seed=seed)
        return np.array([(now := env.step(now.masks.argmax(axis=1))).observations[:2] for _ in range(100)])

    small = first_legal(2, seed=1)
    assert np.array_equal(small, first_legal(9, seed=1))
    assert not np.array_equal(small, first_legal(2, seed=2))
    assert not np.array_equal(small[:, 0], small[:, 1])


@slow
@pytest.mark.parametrize("opponents", [None, "careful"])
def test_a_search_that_overflows_changes_nothing(opponents, monkeypatch):
    usual_games = random_play(BatchedEnv(32, "american", opponents=opponents), 300)
    overflows, usual = [], search_buffer.new_search

    def call_with_a_small_search(_, resumable):
        resumable(search := usual(2))
        if search[search_buffer.OVERFLOWED]:
            overflows.append(1)
            resumable(usual(1 << 14))

    monkeypatch.setattr(search_buffer.GrowingSearch, "call", call_with_a_small_search)
    np.testing.assert_equal(random_play(BatchedEnv(32, "american", opponents=opponents), 300), usual_games)
    assert len(overflows) > 20


@slow
def test_opponents_play_every_seat_but_the_learners_and_play_as_named():
    def outcomes(opponents, seat):
        history = random_play(BatchedEnv(128, opponents=opponents, seat=seat), 600)
        rewards = np.concatenate([now.seat_rewards[now.terminated] for now in history])
        return set(np.concatenate([now.seats for now in history])), (rewards > 0).mean(axis=0)

    seats, wins = outcomes("random", None)
    assert seats == {0, 1, 2, 3}
    assert wins == pytest.approx([0.25] * 4, abs=0.07)
    seats, wins = outcomes(["random", "careful", "random"], 3)
    assert seats == {3}
    assert wins[1] > 0.45


@slow
def test_an_illegal_action_forfeits_for_its_side_in_that_game_alone():
    env = BatchedEnv(3, "classic teams=true")
    before = env.reset(seed=1)
    actions = before.masks.argmax(axis=1)
    actions[1] = before.masks[1].argmin()
    now = env.step(actions)
    assert now.illegal.tolist() == now.terminated.tolist() == [False, True, False]
    assert now.rewards.tolist() == [0, -1, 0]
    assert now.seat_rewards[1].tolist() == ([0, -1] if before.seats[1] % 2 else [-1, 0]) * 2
    assert np.array_equal(now.final_observations, before.observations[[1]])
    assert np.array_equal(now.masks, env.action_masks())


@slow
def test_an_illegal_action_can_raise_instead_and_then_no_game_moves():
    env = BatchedEnv(3, on_illegal="raise")
    actions = env.reset(seed=1).masks.argmax(axis=1)
    untouched = copy.deepcopy(env)
    with pytest.raises(
        InvalidValue, match=r"Action 23 is illegal in game 2, <Roll .*Choose from \d+ \(nest-"
    ):
        env.step([*actions[:2], 23])
    np.testing.assert_equal(env.step(actions), untouched.step(actions))


@slow
def test_truncation_comes_at_a_decision_and_pays_nothing():
    history = random_play(BatchedEnv(4, opponents="runner", max_steps=5), 10)
    assert [now.truncated.sum() for now in history] == [0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 4]
    assert not any(now.terminated.any() or now.seat_rewards.any() for now in history)
    assert split_observation(history[5].final_observations)["actions"][..., 0].any(axis=1).all()


@slow
def test_a_game_that_runs_out_of_throws_is_truncated(monkeypatch):
    monkeypatch.setattr("fournests.lab.envs.engine.new_run", lambda: new_run(most_throws=3))
    history = random_play(BatchedEnv(8, opponents="random"), 12)
    assert sum(now.truncated for now in history).all()
    assert all(now.masks.any(axis=1).all() and not now.terminated.any() for now in history)


@slow
@pytest.mark.parametrize("actions", [[0], [[0, 0]], [0.0, 0.0], [0, 24], [-1, 0], [True, False], None])
def test_actions_are_checked_before_compiled_code_sees_them(actions):
    env = BatchedEnv(2)
    env.reset()
    with pytest.raises(InvalidValue, match="whole number"):
        env.step(actions)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "number of games"),
        ({"rules": "clasic"}, "Did you mean classic"),
        ({"rules": 5}, "Give a rule set"),
        ({"players": 5}, "2 to 4 players"),
        ({"opponents": "carful"}, "Did you mean careful"),
        ({"opponents": ["random"]}, "a list of 3"),
        ({"opponents": bot("random")}, "not compiled"),
        ({"opponents": "random", "players": 2, "seat": 1}, r"one of \(0, 2\)"),
        ({"seat": 0}, "plays every seat"),
        ({"max_steps": 0}, "max_steps"),
        ({"on_illegal": "ignore"}, "forfeit, raise"),
    ],
)
def test_bad_arguments_are_explained(arguments, message):
    with pytest.raises(InvalidValue, match=message):
        BatchedEnv(**{"games": 2} | arguments)


def test_a_step_before_a_reset_is_refused():
    with pytest.raises(OutOfOrder, match="reset"):
        BatchedEnv(1).step([0])


def test_random_actions_are_legal_and_even():
    masks, generator = np.zeros((6000, 24), dtype=bool), np.random.default_rng(0)
    masks[::2, [0, 7, 23]] = masks[1::2, 5] = True
    actions = random_actions(masks, generator)
    assert (actions[1::2] == 5).all()
    assert np.bincount(actions[::2])[[0, 7, 23]] == pytest.approx([1000] * 3, abs=90)
    masks[3] = False
    with pytest.raises(InvalidValue, match="Row 3"):
        random_actions(masks, generator)
