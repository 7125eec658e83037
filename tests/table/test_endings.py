"""The end of a game at a table, and the tables that follow from one."""

import json

import pytest

from fournests.game import events, history
from fournests.table import commands
from fournests.table.creation import branch_of, imported_table
from fournests.table.refusals import Refusal
from fournests.table.shapes.actions import Branch
from tests.table.support import WORKERS, Site, done

PEOPLE = {"red": "human", "blue": "human", "yellow": "human"}
REAL_DICE = {"dice": "typed"}


def red_home(rules="classic"):
    position = f"red:h7,home,home,home blue:30 yellow:20 rules:{rules}"
    site = Site().create(seats=PEOPLE, position=position, options=REAL_DICE)
    site.do("ann", "throw", dice=[1, 2])
    return site.play(1, "ann")


def listed(site):
    return done(site.registry.listings("ann", WORKERS))


def test_a_game_for_places_that_is_stopped_is_shown_and_listed_as_won():
    site = red_home("classic play_on=true")
    site.change(commands.give_up, caller="ann")
    shown, [line] = site.restarted().shown("ann"), listed(site)
    assert (shown["status"], shown["winner"], shown["can_retract"]) == ("won", [0], False)
    assert (line.status, list(line.winner)) == ("won", [0])


@pytest.mark.parametrize("change", [{"status": "abandoned", "winner": None}, {"seats": 7}])
def test_a_line_of_the_list_that_is_damaged_or_lacks_its_winner_is_made_again(change):
    site = red_home("classic play_on=true")
    site.change(commands.give_up, caller="ann")
    before, head = listed(site), site.storage.heads[site.table.id]
    site.storage.heads[head.id] = head._replace(listing=json.dumps(json.loads(head.listing) | change))
    assert listed(site.restarted()) == before


def test_the_real_throw_that_ended_a_game_is_taken_back():
    site = red_home()
    assert (site.shown("ann")["status"], site.shown("ann")["can_retract"]) == ("won", True)
    site.do("ann", "retract")
    shown = site.restarted().shown("ann", 0)
    assert (shown["status"], shown["summary"], shown["events"]) == ("playing", None, [])
    assert (shown["actions"], listed(site)[0].status) == ([{"type": "throw"}], "playing")


def test_the_real_throw_that_settled_who_starts_is_taken_back():
    site = Site().create(seats={"red": "human", "yellow": "careful"}, options=REAL_DICE)
    site.do("ann", "throw", dice=[3, 3])
    assert site.do("ann", "throw", dice=[6, 1])["turn"] == 2
    assert site.do("ann", "retract")["in_opening"]
    site.do("ann", "throw", dice=[2, 1])
    assert (site.restarted().table.game.turn, site.table.game.in_opening) == (0, False)


def test_at_the_limit_no_throw_is_offered_and_the_game_stops_saying_why(monkeypatch):
    for module in history, events:
        monkeypatch.setattr(module, "MOST_THROWS", 3)
    site = Site().create(seats={"red": "human", "yellow": "human"}, options=REAL_DICE)
    for dice in [3, 3], [2, 1], [1, 2]:
        shown = site.do("ann", "throw", dice=dice)
    assert (shown["actions"], site.wait(), site.table.status) == ([], True, "abandoned")
    assert site.shown("ann")["events"][-1]["sentences"][-1]["key"] == "result.endless"


@pytest.mark.parametrize("keep", [True, False])
def test_an_import_and_another_try_keep_real_dice_if_asked(keep):
    site = red_home("classic play_on=true")
    record = b"four nests record 1\nseat red human\nseat yellow careful\ndice typed\nred 1-2:\nyellow 1-2:"
    imported = imported_table("ann", record, site.registry.now, keep_real_dice=keep)
    tried = branch_of(site.table, "ann", Branch(roll=0, keep_real_dice=keep), site.time)
    for table in imported, tried:
        assert table.has_typed_dice == keep
        assert [each.kind for each in table.game.segments] == ["typed"] + ["committed"] * (not keep)


@pytest.mark.parametrize("throw", [b"", b"red 1-2:"])
def test_an_imported_position_is_played_with_the_computers_dice(throw):
    record = b"four nests record 1\nseat red human\nseat yellow careful\nstart red:10 yellow:40\n" + throw
    assert not imported_table("ann", record, lambda: 0, keep_real_dice=True).has_typed_dice


@pytest.mark.parametrize(
    ("blue", "players", "held"),
    [("runner", ["careful", "runner", "human"], [2]), ("human", ["human", "human", "human"], [0, 1, 2])],
)
def test_a_computers_roll_is_tried_again_by_the_person(blue, players, held):
    seats = {"red": "human", "blue": blue, "yellow": "careful"}
    site = Site().create(seats=seats, position="red:10 blue:30 yellow:50,60 turn:yellow", options=REAL_DICE)
    site.do("ann", "throw", dice=[1, 2])
    tried = branch_of(site.table, "ann", Branch(roll=0, take_seat=True), site.time)
    assert [seat.player for seat in tried.game.seats.values()] == players
    assert (tried.seats_of("ann"), tried.mover, tried.due_at) == (held, "ann", None)


@pytest.mark.parametrize("same_process", [True, False])
def test_a_deleted_rematch_is_no_longer_offered_and_another_can_be_made(same_process):
    site = Site().create(seats={"red": "human", "yellow": "careful"}, options={"lobby": True})
    site.change(commands.give_up, caller="ann")
    rematch, played_at = site.do("ann", "rematch")["rematch"], site.time
    site.time += 100
    registry = site.registry if same_process else site.restarted().registry
    done(registry.delete(registry.channel(rematch), WORKERS, "ann"))
    assert (site.shown("ann")["rematch"], site.table.played_at) == (None, played_at)
    assert Site(site.storage, site.do("ann", "rematch")["rematch"]).shown("ann")["code"]
    with pytest.raises(Refusal, match="no such game"):
        Site(site.storage, rematch).shown("ann")
