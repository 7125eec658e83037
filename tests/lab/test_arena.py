import os
import random

import pytest

from fournests import FileError, Game, InvalidValue, Rules, bot, lab
from tests.lab_support import OWN_PLAYERS, untimed

SHORT = Rules.preset(pawn_count=2, head_start=1)


def recorded(folder, players, rules, games):
    result = lab.arena(players, rules, games=games, seed=3, records=folder)
    return result, [Game.load(path) for path in sorted(folder.iterdir())]


@pytest.mark.slow
@pytest.mark.parametrize("games", [1, 7, 961])
def test_exactly_so_many_games_are_played(games):
    result = lab.arena(["careful", "runner", "random"], SHORT, games=games, seed=1)
    assert result.games == sum(each.wins for each in result.players) == games


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "teams", "arrangements"),
    [
        ("careful runner random", False, 6),
        ("careful random", True, 2),
        ("careful runner random random", True, 8),
    ],
)
def test_a_block_is_every_arrangement_on_the_same_dice(tmp_path, players, teams, arrangements):
    _, games = recorded(tmp_path, players.split(), SHORT.replace(teams=teams), 2 * arrangements)
    blocks = games[:arrangements], games[arrangements:]
    for block in blocks:
        assert len({tuple(seat.player for seat in game.seats.values()) for game in block}) == arrangements
    first, second = ({tuple(roll.dice for roll in game.rolls[:15]) for game in block} for block in blocks)
    assert len(first) == len(second) == 1
    assert first != second


@pytest.mark.slow
@pytest.mark.parametrize("teams", [False, True])
def test_the_wins_are_those_in_the_records(tmp_path, teams):
    players = ["careful", "runner", "random", bot("random", 1)]
    result, games = recorded(tmp_path, players, SHORT.replace(teams=teams), 27)
    winners = [game.seats[seat].player for game in games for seat in game.position.winner]
    assert [each.wins for each in result.players] == [
        winners.count(each.name.lower()) for each in result.players
    ]
    assert len(winners) == 27 * (1 + teams)


@pytest.mark.slow
def test_records_are_never_overwritten(tmp_path):
    recorded(tmp_path, ["random"] * 2, SHORT, 1)
    with pytest.raises(FileError, match="already has some"):
        recorded(tmp_path, ["random"] * 2, SHORT, 1)


@pytest.mark.slow
def test_one_seed_gives_one_result_for_any_number_of_workers():
    def played(seed, workers):
        return untimed(lab.arena(["runner", "random"], SHORT, games=4001, seed=seed, workers=workers))

    assert played(1, 1) == played(1, 2) == played(1, 5)
    assert played(2, 1).steps != played(1, 1).steps


@pytest.mark.sweep
@pytest.mark.slow
def test_so_it_does_with_a_users_players_whatever_chance_they_use(tmp_path, monkeypatch):
    class Local:
        def choose(self, roll):
            return random.choice(roll.plays())

    monkeypatch.chdir(tmp_path)
    (tmp_path / "for_workers.py").write_text(OWN_PLAYERS)
    match = {"players": ["for_workers:Chancy", Local, bot("random")], "rules": SHORT, "games": 55, "seed": 1}
    before = random.getstate()
    assert untimed(lab.arena(**match)) == untimed(lab.arena(**match, workers=2))
    assert random.getstate() == before


@pytest.mark.slow
def test_no_more_workers_start_than_there_are_batches():
    class Here:
        def choose(self, roll):
            choosers.add(os.getpid())
            return roll.plays()[0]

    choosers = set()
    assert lab.arena([Here, "random"], str(SHORT), games=2, workers=2).rules == SHORT
    assert choosers == {os.getpid()}


@pytest.mark.slow
def test_a_fresh_seed_is_reported_and_repeats_the_run():
    result = lab.arena(["runner", "random"], games=20)
    assert untimed(lab.arena(["runner", "random"], games=20, seed=result.seed)) == untimed(result)


@pytest.mark.parametrize(
    "arguments",
    [
        {"players": "careful"},
        {"games": 1.5},
        {"games": True},
        {"seed": -1},
        {"workers": 0},
        {"rules": 4},
    ],
    ids=str,
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(InvalidValue):
        lab.arena(**{"players": ["careful", "random"]} | arguments)
