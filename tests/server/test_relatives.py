"""Six seats, one die, bounces and places, as the server sends them."""

import pytest

from fournests import Game
from tests.server_support import play_on, refusal

pytestmark = pytest.mark.slow

SIX = ("red", "blue", "yellow", "green", "purple", "orange")
THROW = {"type": "throw"}


def thrown(ann, position, *dice):
    colours = [part.partition(":")[0] for part in position.split() if part.partition(":")[0] in SIX]
    table = ann.create(position=position, seats=dict.fromkeys(colours, "human"), options={"dice": "typed"})
    return ann.act(table, THROW | {"dice": dice})


def test_six_play_one_die_for_places_online(ann, bob):
    seats = dict.fromkeys(SIX, "careful") | {"red": "human", "blue": "open"}
    switches = {"seats": 6, "pawn_count": 1, "head_start": 1, "play_on": True}
    table = ann.create(preset="ludo", switches=switches, seats=seats, options={"lobby": True})
    ann.do(table, "swap", seat=1, other=5)
    bob.do(table, "sit", seat=5)
    ended = ann.table(play_on(ann.do(table, "start"), ann, bob), since=0)
    assert (len(ended["places"]) >= 5, ended["winner"]) == (True, ended["places"][0])
    assert ended["places"] == [list(side) for side in Game.parse(ann.record(table)).position.places]
    assert [each["places"] for each in ended["events"] if each["places"]][:4] == [
        ended["places"][:count] for count in (1, 2, 3, 4)
    ]
    assert {len(each["dice"]) for each in ended["events"]} == {1}
    figures = ended["summary"]["players"][5]
    assert (figures["doubles"], figures["fives"], figures["mean_total"]["expected"]) == (None, None, 3.5)
    assert sum(face["actual"] for face in figures["faces"]) == figures["throws"]
    assert ended["summary"]["dice_verdict"] == "match"


def test_two_steps_between_the_same_places_are_told_apart_by_the_bounce(ann):
    table = thrown(ann, "red:H4,10 yellow:50 rules:classic,bounce=true", 2, 6)
    both = [each for each in table["choices"] if (each["move"]["origin"], each["move"]["target"]) == (68, 70)]
    assert sorted(each["move"]["bounces"] for each in both) == [False, True]
    for choice in both:
        moved = ann.act(table, choice["action"])
        assert [each["move"] for each in moved["events"] if each["type"] == "step"] == [choice["move"]]
        table = ann.act(moved, {"type": "undo"})


def test_a_capture_that_earns_a_throw_says_so_and_a_one_die_table_takes_one_die(ann):
    table = ann.act(thrown(ann, "red:3 yellow:6 rules:ludo,capture_throws_again=true", 3))
    assert (table["events"][-1]["again"], table["turn"]) == (True, 0)
    assert refusal(ann.try_action(table, THROW | {"dice": [1, 2]})) == (422, "invalid_value")
