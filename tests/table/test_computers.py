import pytest

from fournests import InvalidValue, Position
from fournests.cli.own_players import offering
from fournests.table.computers import computers, computers_play
from fournests.table.creation import seat_for

ROLL = Position.parse("red:5,20 yellow:40").throw(1, 3)


@pytest.mark.slow
def test_a_bot_that_fails_has_its_roll_played_and_the_log_says_why(caplog):
    with offering(["Keen=tests.lab.bots:Dies"]):
        assert (computers()[-1], seat_for("keen", "").player) == ("keen", "keen")
        assert computers_play("keen", ROLL).position in {play.position for play in ROLL.plays()}
    assert "Dies crashed with 1-3" in caplog.records[0].cause


def test_a_game_goes_on_after_its_bot_is_gone_but_no_new_one_can_seat_it(caplog):
    assert computers_play("keen", ROLL).position in {play.position for play in ROLL.plays()}
    assert "without --player keen" in caplog.records[0].cause
    for name in ("keen", "tests.lab.bots:Dicey"):
        with pytest.raises(InvalidValue):
            seat_for(name, "")


@pytest.mark.parametrize(
    "option", ["keen", "=mine:Keen", "a b=mine:Keen", "expert=mine:Keen", "keen=mine.py"]
)
def test_a_bad_player_option_is_refused(option):
    with pytest.raises(InvalidValue), offering([option]):
        pass
