import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from fournests import Game
from fournests.game import events as told
from fournests.game.game import history_of
from fournests.rules.explanations.rulebook import describe_rules
from fournests.table.shapes.events import Event
from fournests.table.table import State, Table
from fournests.table.views.events import event_json
from fournests.table.views.summary import summary_of
from tests.game_support import game_from, play_on
from tests.support import tables

EVENT = TypeAdapter(Event)


def events_since(game, since):
    return [
        EVENT.validate_json(event_json(event, game.rules))
        for event in told.events_since(history_of(game), since)
    ]


def events_of(line, dice, *steps):
    game = game_from(line)
    game.throw(*dice)
    game.move(*steps)
    return events_since(game, 0)


def counts(event):
    return [f"{count.state} {count.kind} {count.value}" for count in event.counts]


def test_a_capture_shows_who_went_back_and_the_bonus_that_it_earned():
    _, capture = events_of("red:23 yellow:26 rules:american", (3, 1), "23-26")
    assert [(trip.seat, trip.origin, trip.target) for trip in capture.sent_back] == [(2, 56, 0)]
    assert (capture.earns, capture.topics[0]) == ([20], "capture_bonus")
    assert counts(capture) == ["spent die 3", "unspent die 1", "unspent bonus 20"]


def test_a_total_spends_both_dice_of_doubles_and_what_is_left_is_lost():
    _, moved, lost = events_of("red:H2 yellow:40", (2, 2), "H2-H6")
    assert counts(moved) == ["spent die 2", "spent die 2", "unspent bottom 5", "unspent bottom 5"]
    assert counts(lost)[2:] == ["lost bottom 5", "lost bottom 5"]
    assert (moved.again, lost.again, lost.topics) == (False, True, ["home_bonus"])


def test_third_doubles_show_the_leader_going_back():
    thrown, lost = events_of("red:10,30 yellow:40 doubles:2 rules:american", (1, 1))
    assert [(trip.origin, trip.target) for trip in thrown.sent_back] == [(26, 0)]
    assert (thrown.topics[0], lost.again) == ("third_doubles", False)


@pytest.mark.parametrize(
    ("line", "marked"),
    [
        ("red:12,12,H2,H2 yellow:12,H2", [(0, 8), (0, 66)]),
        ("red:40 blue:30 yellow:40,H1 green:nest,nest rules:classic,teams=true", [(0, 36)]),
    ],
)
def test_each_blockade_is_marked_once(line, marked):
    assert [(place.seat, place.progress) for place in events_of(line, (1, 2))[0].blockades] == marked


@pytest.mark.slow
@settings(max_examples=12)
@given(tables(), st.integers(0, 2**32))
def test_events_tell_any_game_whole_and_from_any_throw(table, seed):
    rules, seats = table
    game = play_on(Game(rules, {rules.board.colours[seat]: "random" for seat in seats}, seed=seed))
    events, since = events_since(game, 0), seed % told.last_throw(history_of(game))
    assert len({event.id for event in events}) == len(events)
    assert [event.dice for event in events if event.type in ("opening", "throw")] == game.segments[0].throws
    assert [event.starts for event in events if event.starts is not None] == [game.start.turn]
    assert (events[-1].type, events[-1].pawns) == ("won", game.position.pawns)
    assert {topic for event in events for topic in event.topics} <= set(describe_rules(rules))
    assert events_since(game, since) == [event for event in events if event.throw >= since]


def test_the_summary_sets_each_players_throws_against_fair_dice():
    game = game_from("red:10 yellow:14")
    game.throw(4, 1)
    game.move("10-14", "14-15")
    game.throw(6, 6)
    game.throw(6, 2)
    game.give_up()
    red, yellow = summary_of(Table("", history_of(game), State("ann"))).players
    assert (red.throws, red.captures, yellow.captured, red.mean_total.actual) == (1, 1, 1, 5)
    assert (red.fives.actual, red.fives.expected) == (1, pytest.approx(15 / 36))
    assert (yellow.faces[5].actual, yellow.faces[5].expected) == (3, pytest.approx(4 / 6))
    assert (yellow.doubles.actual, yellow.doubles.expected) == (1, pytest.approx(2 / 6))
