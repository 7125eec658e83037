import pickle

import pytest

from fournests import EndlessGame, Game, IllegalStep, InvalidValue, OutOfOrder, Position, Rules, Seat
from fournests.game.record import MOST_THROWS
from tests.game_support import game_from, play_on


def test_the_highest_opening_total_starts_and_nothing_moves():
    game = Game(players=3)
    for dice in [(5, 1), (5, 5), (4, 1)]:
        assert game.in_opening
        game.throw(*dice)
    assert (game.in_opening, game.turn, game.rolls) == (False, 1, ())
    assert game.position == Position(game.rules, Position.start(game.rules, 3).pawns, turn=1)


def test_only_those_tied_for_the_highest_total_throw_again():
    game = Game(players=4)
    for dice in [(1, 2), (6, 4), (1, 2), (5, 5), (3, 3), (2, 4), (1, 1), (1, 2)]:
        game.throw(*dice)
    assert [throw.seat for throw in game.opening] == [0, 1, 2, 3, 1, 3, 1, 3]
    assert (game.in_opening, game.turn) == (False, 3)


@pytest.mark.parametrize("first", ["yellow", 2])
def test_a_game_may_name_its_first_seat(first):
    game = Game(players=2, first=first)
    assert (game.in_opening, game.turn) == (False, 2)


def test_two_players_sit_opposite_unless_they_choose_colours():
    assert list(Game(players=["human", "careful"]).seats) == [0, 2]
    assert Game(players={"green": "careful", "red": Seat(name="Ann")}).seats == {
        0: Seat("human", "Ann"),
        3: Seat("careful"),
    }


def test_a_second_throw_before_moving_is_refused():
    game = game_from("red:10 yellow:40", seed=1)
    game.throw()
    before = game.record()
    with pytest.raises(OutOfOrder, match="Red must move before the next throw"):
        game.throw()
    assert game.record() == before


def test_a_roll_with_no_move_passes_the_turn_by_itself():
    game = Game(players=2, first="red")
    game.throw(1, 2)
    assert (game.roll, game.turn) == (None, 2)


def test_moving_before_any_throw_is_refused():
    with pytest.raises(OutOfOrder, match="Throw the dice before moving"):
        Game(players=2, first="red").move("nest-5")


def test_if_one_step_is_refused_none_is_taken():
    game = game_from("red:10 yellow:40")
    game.throw(1, 2)
    with pytest.raises(IllegalStep):
        game.move("10-11", "11-15")
    assert game.roll.played == ()


def test_undo_takes_back_steps_up_to_the_throw_and_no_further():
    game = game_from("red:10 yellow:11")
    game.throw(1, 2)
    game.move("10-11", "11-13")
    assert game.turn == 2
    assert [str(game.undo()), str(game.undo())] == ["11-13", "10x11"]
    assert (game.turn, game.roll.dice, game.roll.pawns) == (0, (1, 2), game.start.pawns)
    with pytest.raises(OutOfOrder, match="a throw cannot be undone"):
        game.undo()


def test_undo_never_changes_a_later_throw():
    straight, hesitant = game_from("red:10,20 yellow:40", seed=5), game_from("red:10,20 yellow:40", seed=5)
    straight.throw(), hesitant.throw()
    hesitant.move(hesitant.roll.steps()[-1])
    hesitant.undo()
    assert [roll.dice for roll in play_on(hesitant, 6).rolls] == [
        roll.dice for roll in play_on(straight, 6).rolls
    ]


def test_the_winning_step_is_final():
    game = game_from("red:H7 yellow:40")
    game.throw(1, 2)
    game.move("H7-home")
    assert (game.position.winner, game.can_undo) == ((0,), False)
    for action in (game.undo, game.throw, game.give_up, game.commit_dice):
        with pytest.raises(OutOfOrder, match="The game is over"):
            action()


def test_a_game_that_never_ends_is_stopped_with_a_reason():
    game = Game(players=2, first="red")
    for _ in range(MOST_THROWS):
        game.throw(1, 2)
    with pytest.raises(EndlessGame, match="20,000 throws without an end"):
        game.throw(1, 2)


def test_a_pickled_game_goes_on_the_same():
    game = play_on(Game(players=2), 10)
    assert play_on(pickle.loads(pickle.dumps(game))).record() == play_on(game).record()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Game(players=1), "2 to 4 players"),
        (lambda: Game(players="human,careful"), "as a list"),
        (lambda: Game(Rules.preset(teams=True), 2), "Teams need 4"),
        (lambda: Game("classic"), "Give a rule set"),
        (lambda: Game(players={"red": "human", "gren": "human"}), "Did you mean green"),
        (lambda: Game(players=2, first="blue"), "not in play"),
        (lambda: Game(seed=-1), "A seed is a whole number"),
        (lambda: Game(players=3, start=Position.parse("red:5 blue:30")), "other seats"),
        (lambda: Game().throw(0, 7), "two dice from 1 to 6"),
        (lambda: Seat(name="x" * 25), "at most 24"),
        (lambda: Seat(name="\x1b[2J"), "control characters"),
        (lambda: Seat("two words"), "one word"),
    ],
)
def test_bad_values_name_their_cause(make, cause):
    with pytest.raises(InvalidValue, match=cause):
        make()


def test_a_name_with_nothing_to_see_is_no_name():
    assert (Seat(name="\u200b \u200d").name, Seat(name="A\u200db").name) == ("", "A\u200db")
