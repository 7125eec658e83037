"""Whole compiled games, held against the interpreter and against the Python players."""

from collections import Counter
from dataclasses import asdict
from random import Random

import numpy as np
import pytest

from fournests import Game, Rules, bot
from fournests.compiled import search_buffer
from fournests.game.verify import check_dice, overall
from fournests.simulate import batch
from fournests.simulate.batch import play_batch
from fournests.simulate.match import Match
from tests.players import test_formulas as formulas
from tests.support import random_rules, random_seats

pytestmark = pytest.mark.slow


def random_matches(seed, count, games, names=("random", "runner", "careful"), **keeps):
    chance = Random(seed)
    for _ in range(count):
        rules = random_rules(chance)
        players = chance.choices(names, k=len(random_seats(chance, rules)))
        yield Match.planned(players, rules, games, chance.getrandbits(40), **keeps)


def whole(match):
    return play_batch(match, range(match.games))


def outcome(match):
    return {name: np.asarray(value).tolist() for name, value in asdict(whole(match)).items()}


def as_plain_python(function):
    """Through memoryviews, whose elements are Python's own integers."""
    return lambda *arguments: function(*(getattr(each, "data", each) for each in arguments))


def rolls_played(match):
    """Each finished roll, with the name of who played it."""
    for game in map(Game.parse, whole(match).records):
        yield from ((game.seats[roll.position.turn].player, roll) for roll in game.rolls)


def test_compiled_games_equal_interpreted_ones_over_random_switches(monkeypatch):
    matches = list(random_matches(1, 16, games=2, keeps_log=True))
    compiled = list(map(outcome, matches))
    monkeypatch.setattr(batch, "machine_code", as_plain_python)
    assert list(map(outcome, matches)) == compiled


@pytest.mark.parametrize("is_interpreted", [False, True])
@pytest.mark.sweep
def test_games_are_the_same_when_the_search_and_the_log_overflow(monkeypatch, is_interpreted):
    matches = list(random_matches(2, 6 if is_interpreted else 150, games=2, keeps_log=True))
    expected = list(map(outcome, matches))
    capacities, new_search = set(), search_buffer.new_search
    monkeypatch.setattr(
        search_buffer, "new_search", lambda capacity: capacities.add(capacity) or new_search(capacity)
    )
    monkeypatch.setattr(search_buffer, "FIRST_CAPACITY", 2)
    monkeypatch.setattr(batch, "LOG_ENTRIES_A_GAME", 1)
    if is_interpreted:
        monkeypatch.setattr(batch, "machine_code", as_plain_python)
    assert list(map(outcome, matches)) == expected
    assert len(capacities) > 1


def test_a_game_depends_on_its_number_and_not_on_its_batch_or_the_log():
    players = ["careful", "random", "runner"]
    together = whole(Match.planned(players, None, 12, 5))
    logged = Match.planned(players, None, 12, 5, keeps_log=True)
    assert [play_batch(logged, range(game, game + 1)).steps[0] for game in range(12)] == list(together.steps)


def test_records_replay_verify_and_agree_with_the_counts():
    for match in random_matches(
        3, 12, games=2, names=("random", "careful", bot("runner", 1)), keeps_records=True
    ):
        played = whole(match)
        for record, winner, throws, steps in zip(
            played.records, played.winners, played.throws, played.steps, strict=True
        ):
            game = Game.parse(record)
            assert winner in game.position.winner
            assert (len(game.rolls), sum(len(roll.played) for roll in game.rolls)) == (throws, steps)
            assert overall(check_dice(game.segments)) == "match"


def test_compiled_runner_and_careful_pick_a_best_play():
    real_choices = Counter()
    for match in random_matches(4, 8, games=1, names=("runner", "careful"), keeps_records=True):
        for name, roll in rolls_played(match):
            start, worth = roll.position.throw(*roll.dice), getattr(formulas, name)
            taken, wanted = roll.finish(), bot(name, 0).choose(start).position
            assert taken.places == wanted.places, roll
            has_finished = taken.places != roll.position.places
            assert has_finished or worth(taken, roll.mover) == worth(wanted, roll.mover), roll
            real_choices[name] += len(start.steps()) > 1
    assert min(real_choices["runner"], real_choices["careful"]) > 100


@pytest.mark.sweep
def test_compiled_random_is_uniform_over_the_offered_steps():
    picks = {offered: Counter() for offered in range(2, 7)}
    for preset in ("classic", "american"):
        match = Match.planned(["random"] * 2, Rules.preset(preset), 40, 6, keeps_records=True)
        for _, roll in rolls_played(match):
            stage = roll.position.throw(*roll.dice)
            for step in roll.played:
                picks.get(len(stage.steps()), Counter())[stage.steps().index(step)] += 1
                stage = stage.move(step)
    assert min(counts.total() for counts in picks.values()) > 200
    chi_squared = sum(
        (counts[index] - counts.total() / offered) ** 2 / (counts.total() / offered)
        for offered, counts in picks.items()
        for index in range(offered)
    )
    assert chi_squared < 37.7  # the 99.9th percentile for 15 degrees of freedom


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["classic", "american", "maedn,must_capture=true,three_tries=true"])
@pytest.mark.sweep
def test_machine_code_for_one_rule_set_plays_the_same_games(rules, monkeypatch):
    monkeypatch.setattr(batch, "WORTH_SPECIALISING", 1)
    players = ["random", "careful", "random", "runner"]
    quick, logged = (Match.planned(players, rules, 200, 1, keeps_log=kept) for kept in (False, True))
    played = play_batch(quick, range(200))
    monkeypatch.setattr(batch, "specialised", lambda function, _: batch.machine_code(function))
    for usual in (play_batch(quick, range(200)), play_batch(logged, range(200))):
        assert (played.steps == usual.steps).all()
        assert (played.winners == usual.winners).all()
