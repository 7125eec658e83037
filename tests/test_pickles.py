"""Values that the first release pickled load, and go on as they did there."""

import dataclasses
import gzip
import json
import pickle
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pytest

from fournests import Game, Position, Roll, bot, lab
from fournests.lab.envs import random_actions

SAMPLES = Path(__file__).parent / "samples/pickles"
NAMES = sorted(path.name.partition(".")[0] for path in SAMPLES.glob("*.pickle.gz"))
ROLLS = [Position.parse("red:7,10,30,41 yellow:8,26,33").throw(first, 2) for first in (1, 3, 4, 6)]


def loaded(name):
    return pickle.loads(gzip.decompress((SAMPLES / f"{name}.pickle.gz").read_bytes()))


def behaviour(value):
    """What a value holds, or what it does next, as JSON would have it."""
    if isinstance(value, np.ndarray):
        return value.tolist()
    if isinstance(value, Game):
        return played_on(value)
    if isinstance(value, Roll):
        return [repr(value), behaviour(value.plays())]
    if isinstance(value, Exception):
        return [type(value).__name__, bool(str(value))]
    if hasattr(value, "choose"):
        return [str(value.choose(roll)) for roll in ROLLS]
    if hasattr(value, "text"):
        return value.key
    if dataclasses.is_dataclass(value) and type(value).__str__ is object.__str__:
        value = {name: getattr(value, name) for name in value.__dataclass_fields__ if name[0] != "_"}
    if isinstance(value, Mapping):
        return {str(key): behaviour(each) for key, each in value.items()}
    if isinstance(value, list | tuple | frozenset):
        return [behaviour(each) for each in (sorted(value) if isinstance(value, frozenset) else value)]
    return value if isinstance(value, int | float | None) else str(value)


def played_on(game):
    player = bot("runner", 1)
    while not game.is_over:
        game.move(player.choose(game.roll)) if game.roll else game.throw()
    return game.record()


def stepped_on(env):
    generator, seen = np.random.default_rng(1), []
    for _ in range(60):
        masks = np.atleast_2d(env.action_masks())
        actions = random_actions(masks, generator)
        env.step(actions if hasattr(env, "name") else actions[0])
        seen.append(repr(env.roll(1) if hasattr(env, "name") else env.roll))
    return seen


def holds(now, then):
    """Equal, but for fields that a class has gained since."""
    if isinstance(then, dict):
        return all(holds(now[key], each) for key, each in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * name.endswith("_env")) for name in NAMES]
)
def test_a_value_that_the_release_pickled_goes_on_as_it_did_there(name):
    then = json.loads(gzip.decompress((SAMPLES / "behaviour.json.gz").read_bytes()))[name]
    now = (stepped_on if name.endswith("_env") else behaviour)(loaded(name))
    if name == "players":  # the three levels play by the networks of the day
        assert now[5] == behaviour(bot("expert"))
        now, then = now[:3], then[:3]
    assert holds(now, then)


def test_loading_an_arenas_result_leaves_the_tournament_a_function():
    loaded("arena")
    assert callable(lab.tournament)
