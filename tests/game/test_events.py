"""The events that every screen tells. The shape in which the server sends them has its own tests."""

import subprocess
import sys

from fournests import Game, Position
from fournests.game import events
from fournests.game.events import events_since, last_throw
from fournests.game.game import history_of
from tests.game_support import game_from, play_on


def after(line, dice, *steps):
    game = game_from(line)
    game.throw(*dice)
    game.move(*steps)
    return game


def told(game):
    return [
        str(part) for event in events_since(history_of(game), 0) for part in (*event.text, *event.sentences)
    ]


def test_a_roll_is_its_throw_its_steps_and_what_it_lost():
    game = after("red:H2 yellow:40", (2, 2), "H2-H6")
    assert [type(event) for event in events_since(history_of(game), 0)] == [
        events.ThrowEvent,
        events.StepEvent,
        events.LostEvent,
    ]
    assert told(game)[:2] == ["Red throws 2 and 2, with bottoms 5 and 5", "H2 to H6"]
    assert told(game)[2].startswith("Both 5s are lost.")


def test_the_last_opening_throw_says_who_starts():
    game = Game(players=2)
    game.throw(1, 2)
    game.throw(6, 5)
    assert told(game) == [
        "Red throws 1 and 2 to see who starts",
        "Yellow throws 6 and 5 to see who starts",
        "Yellow starts",
    ]


def test_a_throw_says_that_it_moves_the_partners_pawns():
    game = after("red:home blue:30 yellow:40 green:60 rules:classic,teams=true", (1, 2))
    assert told(game) == ["Red throws 1 and 2 for Yellow"]


def test_a_throw_says_that_a_stand_in_made_it():
    game = Game(players=2, start=Position.parse("red:10 yellow:40"))
    game.throw(1, 2)
    history_of(game).mark_stand_in("easy")
    assert told(game) == ["A computer throws 1 and 2 for Red"]


def test_a_player_in_a_sentence_carries_the_seat_by_which_a_screen_names_them():
    [thrown] = events_since(history_of(after("red:10 yellow:40 turn:yellow", (1, 2))), 0)
    assert dict(thrown.sentences[0].params)["name"].params == (("seat", 2),)


def test_another_step_after_an_undo_is_another_event():
    game = after("red:10,20 yellow:40", (1, 2), "10-11")
    thrown, first = events_since(history_of(game), 0)
    game.undo()
    game.move("20-21")
    assert events_since(history_of(game), 0)[0] == thrown
    assert events_since(history_of(game), 0)[1].id != first.id


def test_the_end_is_a_win_or_giving_up_even_before_any_throw():
    assert told(after("red:H5 yellow:40", (1, 2), "H5-home"))[-1] == "Red wins!"
    game = Game()
    game.give_up()
    assert told(game) == ["The game was given up"]


def test_the_latest_events_are_made_without_the_earlier_rolls(monkeypatch):
    game, asked = play_on(Game(seed=1), rolls=30), []
    monkeypatch.setattr(events, "roll_events", lambda roll, *_: asked.append(roll) or ())
    events_since(history_of(game), last_throw(history_of(game)))
    assert asked == [game.rolls[-1]]


def test_events_need_only_the_standard_library():
    script = "import sys, fournests.game.events; print({'numpy', 'pydantic', 'rich'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
