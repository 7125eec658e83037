"""Learn to beat three ``random`` players from wins and losses alone: REINFORCE with a linear policy."""

import numpy as np

from fournests.lab import arena
from fournests.lab.envs import BatchedEnv, PolicyPlayer, split_observation

GAMES = 512
UPDATES = 30
STEPS_AN_UPDATE = 200
STEP_SIZE = 0.5
TEST_GAMES = 400
FEATURES = 8

generator = np.random.default_rng(0)


def features_of(observations):
    """A row for each action."""
    parts = split_observation(observations)
    about_the_pawn = np.repeat(parts["pawns"], 6, axis=-2)  # each pawn has six actions
    return np.concatenate([parts["actions"][..., 1:], about_the_pawn], axis=-1)


def choose(weights, now):
    """An action for each game, drawn by softmax, and the gradient of its log-probability."""
    features = features_of(now.observations)
    scores = np.where(now.masks, features @ weights, -np.inf)
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    actions = (scores + generator.gumbel(size=scores.shape)).argmax(axis=1)
    return actions, features[np.arange(len(actions)), actions] - np.einsum("ga,gaf->gf", chances, features)


def train():
    env = BatchedEnv(GAMES, opponents="random")
    now, weights, traces = env.reset(seed=1), np.zeros(FEATURES), np.zeros((GAMES, FEATURES))
    for update in range(1, UPDATES + 1):
        rewards, finished_traces = [], []
        for _ in range(STEPS_AN_UPDATE):
            actions, gradients = choose(weights, now)
            now = env.step(actions)
            traces += gradients
            ended = now.terminated | now.truncated
            rewards.extend(now.rewards[ended])
            finished_traces.extend(traces[ended])
            traces[ended] = 0
        rewards, finished_traces = np.array(rewards), np.array(finished_traces)
        # The natural gradient: how the reward varies with the trace, by least squares.
        direction = np.linalg.lstsq(finished_traces, rewards - rewards.mean())[0]
        weights += STEP_SIZE * direction / np.linalg.norm(direction)
        if update % 5 == 0:
            print(f"update {update}: won {np.mean(rewards > 0):.1%} of {len(rewards)} games")
    return weights


def player_for(weights):
    """It takes the action that the policy likes best."""

    def learner(observation, mask):
        return np.where(mask, features_of(observation) @ weights, -np.inf).argmax()

    return PolicyPlayer(learner)


if __name__ == "__main__":
    learned = player_for(train())
    for name in ("random", "runner", "careful"):
        result = arena([learned, name, name, name], games=TEST_GAMES, seed=2).players[0]
        low, high = result.interval
        print(f"in the arena, against three {name}: {result.win_rate:.1%} ({low:.1%} to {high:.1%})")
