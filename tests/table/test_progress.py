"""Which games and choices count towards a visitor's progress."""

import pytest

from fournests import Game, coach
from fournests.game.writer import write_record
from fournests.offline.jobs import OneThread
from fournests.table import commands
from fournests.table.coaching.practice import progress
from tests.study_support import archive_of, played_game
from tests.table.support import done
from tests.table.test_archive import Device

pytestmark = pytest.mark.slow
THREE = ("human", "human", "human")


def games_counted(device):
    workers, registry = OneThread(), device.restarted().registry
    while (work := done(progress(registry, "ann", workers, "test"))).result is None:
        pass
    return [game for learner in work.result for game in learner.games]


def with_own(*records, **options):
    device = Device()
    device.load(archive_of(*records, **options))
    return device


def test_one_game_among_unnamed_people_is_one_game():
    record = played_game(THREE)
    [game] = games_counted(with_own(record, own_seats=["red", "blue", "yellow"]))
    assert game.decisions == sum(each.decisions for each in coach.review(Game.parse(record)).players)


def test_imported_and_given_up_games_never_count_and_own_ones_once_on_any_device():
    first, second = with_own(played_game()), Device()
    first.import_record(played_game(seed=2)).import_record(played_game())
    first.create(seats={"red": "human", "yellow": "human"}, position="red:10,20 yellow:40,50").play(8, "ann")
    first.change(commands.give_up, caller="ann")
    second.load(first.save())
    second.load(first.save())
    assert [(len(each.games()), len(games_counted(each))) for each in (first, second)] == [(4, 1), (4, 1)]


def test_of_an_imported_game_that_is_finished_here_only_the_later_choices_count():
    head = "four nests record 1\nseat red human\nseat yellow human\nstart red:10,20 yellow:40,50\n"
    device = Device().import_record(head + "red 1-2: 10-13\nyellow 1-2: 40-43")
    while not device.table.game.is_over:
        device.play(1, "ann")
    review = coach.review(Game.parse(write_record(device.table.game)))
    assert games_counted(device)[0].decisions == sum(each.decisions for each in review.players) - 2


def test_a_damaged_game_and_damaged_findings_leave_the_rest_counted():
    device = with_own(played_game(), played_game(seed=2))
    damaged, sound = device.storage.heads
    device.storage.checkpoints[damaged] = device.storage.checkpoints[damaged]._replace(record="?")
    device.storage.found[sound] = "["
    assert [game.table for game in games_counted(device)] == [sound]
