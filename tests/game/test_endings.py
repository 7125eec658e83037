import pytest

from fournests import Game, InvalidRecord, OutOfOrder, Position, Rules
from fournests.game.events import events_since
from fournests.game.game import history_of


def red_home(others="yellow:20 blue:30", **switches):
    rules = Rules.preset(**switches)
    game = Game(start=Position.parse(f"red:h7,home,home,home {others}", rules))
    game.throw(1, 2)
    game.move("h7-home")
    return game


def test_stopping_a_game_for_places_keeps_its_winner():
    game = red_home(play_on=True)
    assert history_of(game).winner is None
    game.give_up()
    assert game.record().endswith("\n\nwinner red\nabandoned\n")
    for record in game.record(), game.record().replace("winner red\n", ""):
        opened = Game.parse(record)
        assert (history_of(opened).winner, opened.record()) == ((0,), game.record())
        assert events_since(history_of(opened), 0)[-1].kind == "won"
    with pytest.raises(InvalidRecord, match="the winner is Red"):
        Game.parse(game.record().replace("winner red", "winner blue"))


def test_a_typed_throw_that_ended_the_game_can_be_taken_back():
    game = red_home()
    assert game.is_over
    assert history_of(game).retract_throw() == (1, 2)
    assert (game.is_over, game.position) == (False, game.start)
    assert "winner" not in game.record()


def test_no_throw_is_taken_back_after_giving_up():
    game = red_home(play_on=True)
    game.give_up()
    with pytest.raises(OutOfOrder, match="over"):
        history_of(game).retract_throw()


def test_typed_throws_for_who_starts_are_taken_back_one_by_one_through_a_tie():
    game, before = Game(players=3), []
    for dice in [(1, 2), (6, 4), (5, 5), (1, 1), (2, 2), (1, 3)]:
        game.throw(*dice)
        before.append((game.record(), game.turn, game.in_opening, game.position))
    for expected in reversed(before[:-1]):
        history_of(game).retract_throw()
        assert (game.record(), game.turn, game.in_opening, game.position) == expected
    assert history_of(game).retract_throw() == (1, 2)
    assert not history_of(game).can_retract
