"""Learn to beat three ``random`` players from wins and losses alone: REINFORCE with a linear policy."""

import numpy as np

from fournests.lab.envs import BatchedEnv, split_observation

GAMES = 512
UPDATES = 30
STEPS_AN_UPDATE = 200
STEP_SIZE = 0.5
TEST_GAMES = 4000
FEATURES = 8

generator = np.random.default_rng(0)


def choose(weights, now):
    """An action for each game, drawn by softmax, and the gradient of its log-probability."""
    parts = split_observation(now.observations)
    about_the_pawn = np.repeat(parts["pawns"], 6, axis=1)  # each pawn has six actions
    features = np.concatenate([parts["actions"][..., 1:], about_the_pawn], axis=-1)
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


def win_rate(weights, opponents):
    """Over each game's first episode only. Counting whichever end first would favour short ones."""
    env = BatchedEnv(TEST_GAMES, opponents=opponents)
    now, results = env.reset(seed=2), np.full(TEST_GAMES, np.nan)
    while np.isnan(results).any():
        now = env.step(choose(weights, now)[0])
        first_end = (now.terminated | now.truncated) & np.isnan(results)
        results[first_end] = now.rewards[first_end] > 0
    return results.mean()


if __name__ == "__main__":
    print(f"untrained, against random: {win_rate(np.zeros(FEATURES), 'random'):.1%}")
    learned = train()
    for name in ("random", "runner", "careful"):
        print(f"trained, against {name}: {win_rate(learned, name):.1%}")
