import time
from functools import reduce
from itertools import product

import numpy as np
import pytest

from fournests import Game, InvalidValue, Position, Roll, Rules, bot, win_chances
from fournests.compiled import machine_code_if_ready
from fournests.lab import arena
from fournests.players import LEVELS, prompt_bot
from fournests.players.network.expectimax import expected_chance, searched_play
from fournests.players.network.file import nearest_network
from fournests.players.network.levels import chosen_end
from fournests.players.network.preparing import prepared
from fournests.players.network.rollouts import mean_chance, rolled_out_play
from fournests.players.network.scratch import DICE, MOST_BATCHES, MOST_ROLLS, POSITIONS_LEFT
from fournests.rules.state.buffers import new_search
from tests.game_support import game_from, play_on
from tests.support import crowded_rolls

ONE_REPLY = 50

each_level = pytest.mark.parametrize("level", [*LEVELS[:3], pytest.param("master", marks=pytest.mark.slow)])


def arrays_for(roll):
    rules = roll.position.rules
    network = nearest_network(rules)
    work, numbers = prepared(network.rules, rules)
    work[POSITIONS_LEFT] = 10**9
    return *roll._buffers, new_search(1 << 12), *map(np.asarray, (network.weights, work, numbers))


@pytest.mark.slow
@each_level
def test_a_level_plays_legally_under_any_rules_and_repeats_from_its_seed(level):
    player, twin = bot(level, seed=1), bot(level, seed=1)
    for roll in crowded_rolls(seed=4, count=40):
        play = player.choose(roll)
        assert reduce(Roll.move, play.steps, roll).finish() == play.position
        assert twin.choose(roll) == play


@each_level
def test_a_level_takes_a_win(level):
    roll = Position.parse("red:H5,H7 yellow:40").throw(1, 3)
    assert len(roll.plays()) > 1
    assert {bot(level, seed).choose(roll).position.winner for seed in range(10)} == {(0,)}


@each_level
def test_no_level_can_know_a_future_throw(level):
    """Copies of one game, each with other dice to come, get the same play."""
    record = game_from("red:10,20,33 blue:24,50 green:9,15").record()
    choices, futures = set(), set()
    for _ in range(5):
        game = Game.parse(record)
        game.throw(4, 2)
        game.commit_dice()
        assert len(game.roll.plays()) > 1
        choices.add(bot(level, seed=1).choose(game.roll))
        futures.add(tuple(play_on(game, 12).segments[-1].throws))
    assert (len(choices), len(futures)) == (1, 5)


def test_expert_takes_the_play_that_leaves_it_the_best_chance():
    for roll in (roll for roll in crowded_rolls(seed=6, count=25) if not roll.position.places):
        best = max(win_chances(play.position)[roll.mover] for play in roll.plays())
        assert win_chances(bot("expert").choose(roll).position)[roll.mover] == pytest.approx(best, abs=1e-6)


@pytest.mark.parametrize("line", ["red:20,H6 yellow:14,H7 green:nest", "red:H4,H6 yellow:H6"])
def test_looking_ahead_averages_the_best_reply_to_each_of_the_36_throws(line):
    def expected(position, depth):
        if depth == 0 or position.winner:
            return win_chances(position)[0]
        replies = (bot("expert").choose(position.throw(*dice)) for dice in product(range(1, 7), repeat=2))
        return sum(expected(reply.position, depth - 1) for reply in replies) / 36

    roll, depth = Position.parse(line).throw(1, 2), 1 if "green" in line else 2
    path, play = roll._paths()[0], roll.plays()[0]
    assert expected_chance(*arrays_for(roll), path.end, depth) == pytest.approx(
        expected(play.position, depth), abs=1e-5
    )


def test_a_batch_of_rollouts_has_every_throw_once_at_each_roll_and_averages_where_expert_gets_to():
    roll = Position.parse("red:66,H6 yellow:H3 green:50").throw(1, 2)
    arrays, chances = arrays_for(roll), []
    dice = arrays[5][DICE:][: MOST_BATCHES * MOST_ROLLS * 36].reshape(MOST_BATCHES, MOST_ROLLS, 36)
    assert (np.sort(dice) == np.arange(36)).all()
    for throws in dice[1, :4].T.tolist():
        position = roll.plays()[0].position
        for throw in throws:
            if not position.winner:
                position = bot("expert").choose(position.throw(throw // 6 + 1, throw % 6 + 1)).position
        chances.append(win_chances(position)[0])
    assert mean_chance(*arrays, roll._paths()[0].end, 1) == pytest.approx(np.mean(chances), abs=1e-5)


@pytest.mark.slow
def test_rollouts_go_past_their_first_batch_only_within_the_budget():
    roll = Position.parse("red:6,8 yellow:H7 green:nest").throw(1, 2)
    seen = []
    for budget in (0, 1500):
        arrays = arrays_for(roll)
        rolled_out_play(*arrays, roll._moment, budget)
        seen.append(budget - arrays[5][POSITIONS_LEFT])
    assert 2 * 36 < seen[0] < seen[1] <= 1500 + ONE_REPLY


def test_the_search_keeps_to_its_budget():
    roll = Position.parse("red:6,8 yellow:40,nest").throw(1, 2)
    seen = []
    for budget in (0, 1500):
        arrays = arrays_for(roll)
        searched_play(*arrays, roll._moment, budget)
        seen.append(budget - arrays[5][POSITIONS_LEFT])
    assert len(roll.plays()) == seen[0] < seen[1] <= 1500 + ONE_REPLY


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "rules"),
    [
        ("expert", "american teams=true"),
        ("master", "classic pawn_count=2"),
        ("master", "american pawn_count=2 teams=true"),
    ],
)
def test_in_compiled_games_a_level_plays_as_it_does_when_shown_only_the_roll(level, rules, tmp_path):
    arena([level, "careful"], Rules.parse(rules), games=1, seed=1, records=tmp_path)
    game = Game.load(tmp_path / "game-1.nests")
    own = [roll for roll in game.rolls if game.seats[roll.position.turn].player == level]
    assert len(own) > 10
    for roll in own:
        alone = bot(level).choose(roll.position.throw(*roll.dice)).position
        assert win_chances(roll.finish()) == pytest.approx(win_chances(alone), abs=1e-4)


@pytest.mark.slow
def test_at_a_table_master_plays_at_once_while_its_search_is_made_ready():
    roll = Position.parse("red:6,8 yellow:40,nest").throw(1, 2)
    assert prompt_bot("master").choose(roll) in roll.plays()
    deadline = time.monotonic() + 300
    while machine_code_if_ready(chosen_end) is None:
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert prompt_bot("master").choose(roll) == bot("master").choose(roll)


def test_only_a_level_takes_a_network():
    with pytest.raises(InvalidValue, match="careful uses no network"):
        bot("careful", network="any.network")
