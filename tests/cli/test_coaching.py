"""The coach in the terminal game, and real dice."""

from pathlib import Path

import pytest

from fournests import Game, Position, Rules
from fournests.text import languages

SAVE = Path("game.nests")
CAPTURE = "--position", "red:10,30 yellow:33", "--dice", "1-2", "--save", SAVE


def test_a_hint_and_the_danger_are_told_in_words(fournests):
    told = fournests("play", "--position", "red:23,40 yellow:20", "--dice", "2-4", typed="\ndanger\nhint\n")
    assert "Red's pawn on 23 can be captured: Yellow 39%." in told
    assert "% to win). Gets out of Yellow's reach: risk from 39% to 0%" in told


def test_a_hint_has_no_numbers_to_mistake_for_those_of_the_choices(fournests):
    assert "\n30x33 (" in fournests("play", *CAPTURE, typed="\nhint\n")


def test_the_tutor_holds_the_turn_explains_and_takes_the_play_back(fournests):
    told = fournests("play", *CAPTURE, "--tutor", typed="\n10-11\n11-13\nwhat\nwhy\nyes\nquit\n")
    assert told.count("Take it back? yes, no or why") == 3
    assert "sends Yellow's pawn on 33 back to its nest" in told
    assert "10-11 11-13 is taken back." in told
    [roll] = Game.load(SAVE).rolls
    assert (roll.dice, roll.played) == ((1, 2), ())


def test_the_tutor_is_off_until_asked_for_and_objects_only_once(fournests):
    assert "Take it back" not in fournests("play", *CAPTURE, typed="\n10-13\nundo\nquit\n")
    told = fournests("resume", SAVE, typed="\ntutor\n10-13\nno\nundo\n10-13\n")
    assert told.count("Take it back") == 1
    assert str(Game.load(SAVE).rolls[0].played[0]) == "10-13"


def test_real_dice_are_typed_for_people_and_computers_and_marked_in_the_record(fournests):
    typed = "6 5\n7 1\n\n12\n5-1\n1\n1\n2,3\n"
    told = fournests("play", "--players", "human,careful", "--real-dice", "--save", SAVE, typed=typed)
    game = Game.load(SAVE)
    assert told.count("That is no throw") == 2
    assert [(segment.kind, segment.throws) for segment in game.segments] == [
        ("typed", [(6, 5), (1, 2), (5, 1), (2, 3)])
    ]
    assert game.position == Position.parse("red:nest,nest,nest,6 yellow:nest,nest,nest,39")
    assert "Red: type both dice" in fournests("resume", SAVE)
    assert "typed in from real dice" in fournests("verify", SAVE, status=3)


def test_a_mistyped_throw_is_struck_out_with_the_computers_play(fournests):
    arguments = "--position", "red:10 yellow:50 turn:yellow", "--players", "human,careful", "--save", SAVE
    told = fournests("play", *arguments, "--real-dice", typed="retype\n6 1\nretype\n2 1\n")
    assert "Only a throw of real dice" in told
    assert "The throw of 6-1 is struck out" in told
    assert Game.load(SAVE).position == Position.parse("red:10 yellow:53")


def test_a_mistyped_throw_for_who_starts_is_struck_out(fournests):
    fournests(
        "play", "--players", "human,human", "--real-dice", "--save", SAVE, typed="1 1\n6 6\nretype\n1 1\n"
    )
    assert Game.load(SAVE).in_opening
    assert "6-6" not in Game.load(SAVE).record()


def test_a_mistyped_throw_that_ends_the_game_is_struck_out_at_once_or_on_resuming(fournests):
    arguments = "--position", "red:10 yellow:H5 turn:yellow", "--players", "human,careful", "--save", SAVE
    told = fournests("play", *arguments, "--real-dice", typed="1 2\nhint\nretype\n2 1\n\n")
    assert "The game is over." in told
    assert [roll.dice for roll in Game.load(SAVE).rolls] == [(2, 1)]
    assert f"fournests resume {SAVE} --real-dice" in fournests("resume", SAVE, status=2)
    fournests("resume", SAVE, "--real-dice", typed="retype\n6 5\n")
    assert Game.load(SAVE).position == Position.parse("red:10 yellow:H5")


def test_sealed_dice_cannot_be_retyped(fournests):
    fournests("play", "--position", "red:10,20 yellow:50", "--save", SAVE, typed="\n\nretype\n")
    assert len(Game.load(SAVE).rolls) == 1


def test_six_play_ludo_for_places_with_one_real_die_each(fournests):
    line = "red:H5 blue:H5 yellow:H5 green:H5 purple:H5 orange:H5 rules:ludo,seats=6,play_on=true"
    typed = "5 3\n1\n\n2\n" + "1\n" * 5
    told = fournests("play", "--position", line, "--real-dice", "--save", SAVE, typed=typed)
    assert "That is no throw. A die shows 1 to 6: type the die, such as 5." in told
    assert told.index("1st place: Red.") < told.index("Blue throws 2.") < told.index("2nd place: Yellow.")
    assert "Red wins! 2nd place: Yellow. 3rd place: Green. 4th place: Purple. 5th place: Orange." in told
    assert Game.load(SAVE).is_over


def test_a_six_that_counts_seven_and_a_bounce_are_told(fournests):
    line = "red:10,H6 yellow:50 rules:parchis,bounce=true"
    told = fournests("play", "--position", line, "--real-dice", typed="6\n10-17\n3\nH6-home-H7\n")
    assert "Red throws 6, which counts 7." in told
    assert "  H6 to H7, bouncing back from home." in told


@pytest.mark.parametrize(
    ("players", "seats"), [("human,easy,easy,easy,easy", 5), ("red=human,orange=easy", 6)]
)
def test_the_board_grows_to_seat_the_players(fournests, players, seats):
    fournests("play", "--players", players, "--rules", "parchis", "--save", SAVE)
    assert Game.load(SAVE).rules == Rules.preset("parchis", seats=seats)


@pytest.mark.parametrize(("language", "words"), [("it", "Rimanda nel nido"), ("es", "Manda a casa")])
def test_the_game_and_the_coach_speak_other_languages(fournests, language, words):
    told = fournests("play", *CAPTURE, "--tutor", "--language", language, typed="\nhelp\nhint\n10-13\ns\n")
    assert words in told
    assert not {"the", "Red", "Enter", "throws"} & set(told.split())
    assert Game.load(SAVE).roll.played == ()


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--real-dice", "--seed", "1"], "follow no seed"),
        (["--dice", "1-2"], "--position"),
        (["--position", "red:5 blue:30", "--dice", "1-7"], "A die shows 1 to 6"),
        (["--position", "red:5 blue:30 rules:classic", "--rules", "american"], "other rules"),
        (["--language", "klingon"], f"Choose from {', '.join(languages())}"),
    ],
)
def test_options_that_do_not_fit_get_advice(fournests, arguments, advice):
    assert advice in fournests("play", *arguments, status=2)
    assert not Path("data").exists()
