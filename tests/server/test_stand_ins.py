"""No game is stuck on somebody who is away, and none is played out with everybody away."""

from contextlib import ExitStack

import pytest

from fournests import Game
from tests.server_support import play_on, presence, pushed, refusal


def stand_ins_at(table):
    return [seat["stand_in"] for seat in table["seats"]]


def test_a_player_who_left_on_their_turn_is_stood_in_for_until_they_return(ann, bob):
    table = ann.host(bob)
    assert stand_ins_at(bob.do(table, "stand_in", seat=0)) == ["medium", None]
    play_on(table, bob, until=lambda now: now["since"] > 8 and " by medium" in bob.record(table))
    bob.my_turn(table)
    assert ann.table(table)["actions"] == [{"type": "return"}]
    assert refusal(ann.attempt(table, "throw")) == (403, "not_your_seat")
    assert stand_ins_at(ann.act(table, {"type": "return"})) == [None, None]
    away_for = len(Game.parse(ann.record(table)).rolls)
    play_on(table, ann, bob, until=lambda now: now["since"] > 24)

    game = Game.parse(ann.record(table))
    hers = [index for index, roll in enumerate(game.rolls) if roll.position.turn == 0]
    assert game.stand_ins == {index: "medium" for index in hers if index < away_for} != {}
    assert hers[-1] >= away_for
    marked = {each["throw"] for each in ann.table(table, since=0)["events"] if each["stand_in"]}
    assert marked == {len(game.opening) + index for index in game.stand_ins}


def test_a_vote_takes_most_of_the_others_who_are_connected(ann, bob, cy, stranger):
    table = ann.host(bob, cy)
    with ExitStack() as sockets:
        watching, _ = (sockets.enter_context(visitor.socket(table)) for visitor in (bob, cy))
        presence(watching, seats=[1, 2])
        assert refusal(bob.attempt(table, "stand_in", seat=2)) == (422, "illegal_action")
        assert refusal(stranger.attempt(table, "stand_in", seat=0)) == (403, "not_your_seat")
        for _ in range(2):
            red = bob.do(table, "stand_in", seat=0)["seats"][0]
            assert (red["votes"], red["stand_in"]) == ([1], None)
        assert cy.do(table, "stand_in", seat=0)["seats"][0]["stand_in"] == "medium"


@pytest.mark.slow
def test_the_clock_calls_stand_ins_and_the_game_rests_once_everybody_is_away(ann, bob):
    table = ann.host(bob, clock=1)
    with ann.socket(table) as socket:
        resting = pushed(socket, lambda now: all(stand_ins_at(now)))
        assert (resting["since"], resting["deadline"]) == (0, None)
        with pytest.raises(TimeoutError):
            pushed(socket, lambda _: True, patience=1.5)
    assert bob.do(table, "return")["deadline"] > table["deadline"] + 1


def test_nobody_can_hold_up_an_online_table_by_leaving_a_step_unconfirmed(ann, bob):
    table = ann.host(bob)
    while table["held_by"] is None:
        table = play_on(table, ann, bob, until=lambda now: now["choices"])
        mover = (ann, bob)[table["turn"]]
        table = mover.act(table, confirm=True)
    other = bob if mover is ann else ann
    assert other.table(table)["actions"] == []
    assert other.do(table, "stand_in", seat=table["held_by"])["held_by"] is None
    assert other.my_turn(table)["actions"][0] == {"type": "throw"}
