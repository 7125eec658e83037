"""Who is at an online table, and who may decide: one evening's mishaps at a time, and then at random."""

from contextlib import suppress
from random import Random

import pytest

from fournests import FourNestsError, Game
from fournests.game.writer import write_record
from fournests.table.commands import give_up
from fournests.table.commands.seats import transfer
from fournests.table.refusals import Refusal
from fournests.table.table import HOSTING
from tests.table.support import WORKERS, Site, done, has_rolled

GUESTS = ("bob", "cy", "dee")
QUICK = {"pawn_count": 1, "head_start": 1}


def evening(guests=2, computers=0, **options):
    """A game under way, whose host is ann. Everybody is connected."""
    players = ["human", *["open"] * guests, *["runner"] * computers]
    seats = dict(zip(("red", "blue", "yellow", "green"), players, strict=False))
    site = Site().create(seats=seats, names={"red": "Ann"}, switches=QUICK, options={"lobby": True} | options)
    for seat, guest in enumerate(GUESTS[:guests], start=1):
        site.do(guest, "sit", seat=seat, name=guest.title())
    site.connected |= {"ann", *GUESTS[:guests]}
    site.do("ann", "start")
    return site.play_until(lambda table: not table.game.in_opening, "ann", *GUESTS)


def refused(site, caller, kind, **details):
    with pytest.raises(Refusal) as refusal:
        site.do(caller, kind, **details)
    return refusal.value.problem.reason.key if refusal.value.problem.reason else refusal.value.code


def go_to_rematch(site, caller):
    site.channel = site.registry.channel(site.do(caller, "rematch")["rematch"])


def test_a_host_who_does_not_come_to_the_rematch_can_be_dropped_and_one_who_does_cannot():
    site = evening()
    site.change(give_up, caller="ann")
    go_to_rematch(site, "bob")
    assert refused(site, "bob", "set_seat", seat=0, player=None) == "not_host"
    site.connected.remove("ann")
    site.do("bob", "set_seat", seat=0, player=None)
    assert [seat["name"] for seat in site.do("bob", "start")["seats"]] == ["Bob", "Cy"]


def test_guests_fill_a_lobby_whose_host_has_no_seat_and_has_closed_the_page():
    site = Site().create(seats={"red": "open", "blue": "open"}, options={"lobby": True})
    site.connected |= {"ann", "bob"}
    site.do("bob", "sit", seat=1)
    assert refused(site, "bob", "set_seat", seat=0, player="runner") == "not_host"
    site.connected.remove("ann")
    site.do("bob", "set_seat", seat=0, player="runner")
    assert site.do("bob", "start")["status"] == "playing"


@pytest.mark.parametrize("action", [{"type": "start"}, {"type": "set_options", "hints": True, "clock": None}])
def test_a_host_who_arranges_or_starts_has_answered_whether_they_are_there(action):
    site = Site().create(seats={"red": "human", "blue": "open"}, options={"lobby": True})
    site.connected |= {"ann", "bob"}
    site.do("bob", "sit", seat=1)
    site.do("bob", "stand_in", seat=0)
    site.act("ann", action)
    assert not site.wait()


def test_a_host_who_leaves_hands_over_to_somebody_who_is_there_and_keeps_the_game_in_the_list():
    site = evening()
    site.connected.remove("bob")
    site.do("ann", "leave")
    assert site.table.host == "cy"
    [line] = done(site.registry.listings("ann", WORKERS))
    assert not any(seat.mine for seat in line.seats)
    done(site.registry.delete(site.channel, WORKERS, "ann"))
    assert [len(done(site.registry.listings(each, WORKERS))) for each in ("ann", "bob")] == [0, 1]


def test_a_seat_is_given_back_by_those_at_the_table_and_never_while_its_holder_is_there():
    site = evening()
    [claim] = site.do("new phone", "ask_for_seat", seat=1)["claims"]
    answer = {"claim": claim["id"], "admit": True}
    assert refused(site, "new phone", "answer_claim", **answer) == "not_host"
    assert refused(site, "cy", "answer_claim", **answer) == "not_host"
    assert refused(site, "ann", "answer_claim", **answer) == "online.holder_is_here"
    site.connected.remove("bob")
    site.do("ann", "answer_claim", **answer)
    assert site.restarted().table.holders[1] == "new phone"
    site.do("bob", "ask_for_seat", seat=1)
    assert site.table.holders[1] == "bob"


def test_a_host_with_no_cookie_is_host_again_after_time_to_object():
    site = evening()
    site.connected.remove("ann")
    answer = {"claim": site.do("new phone", "ask_for_seat", seat=0)["claims"][0]["id"], "admit": True}
    assert refused(site, "bob", "answer_claim", **answer) == "online.host_may_object"
    site.time += 31
    site.do("bob", "answer_claim", **answer)
    assert site.shown("new phone")["is_host"]


def let_in(site, visitor, seat, by):
    claim = next(each for each in site.do(visitor, "ask_for_seat", seat=seat)["claims"] if each["mine"])
    site.time += 31
    site.do(by, "answer_claim", claim=claim["id"], admit=True)


def test_whoever_lets_somebody_into_one_of_two_own_seats_keeps_the_other_and_the_table():
    site = evening()
    site.change(transfer, giver="bob", taker="ann", seat=None)
    let_in(site, "tablet", 1, by="ann")
    assert (site.table.host, site.table.holders) == ("ann", {0: "ann", 1: "tablet", 2: "cy"})


def test_taking_a_seat_back_takes_nothing_else_from_whoever_has_it_now():
    site = evening()
    site.connected.remove("bob")
    let_in(site, "new phone", 1, by="ann")
    site.change(transfer, giver="new phone", taker="ann", seat=None)
    site.do("bob", "ask_for_seat", seat=1)
    assert (site.table.host, site.table.holders) == ("ann", {0: "ann", 1: "bob", 2: "cy"})


def test_a_seat_that_was_lost_twice_can_be_taken_back_by_either_but_not_from_the_earlier():
    site = evening()
    site.connected.remove("bob")
    for visitor in ("new phone", "stranger"):
        let_in(site, visitor, 1, by="ann")
    for visitor in ("new phone", "bob"):
        site.channel.table = None
        assert site.do(visitor, "ask_for_seat", seat=1)["seats"][1]["mine"]
    assert not site.do("new phone", "ask_for_seat", seat=1)["seats"][1]["mine"]


@pytest.mark.parametrize("then", ["leaves", "sits again", "rematch"])
def test_a_host_who_was_replaced_unasked_has_the_table_back_whatever_was_done_since(then):
    site = evening()
    site.connected.remove("ann")
    let_in(site, "bob's tablet", 0, by="bob")
    if then == "rematch":
        site.change(give_up, caller="bob's tablet")
        go_to_rematch(site, "bob")
    else:
        site.do("bob's tablet", "leave", seat=None if then == "leaves" else 0)
        site.do("bob's tablet", "sit", seat=0)
    assert site.do("ann", "ask_for_seat", seat=0)["is_host"]


def test_an_idle_guest_blocks_no_vote_and_its_subject_is_told():
    site = evening().play_until(lambda table: table.mover == "cy", "ann", *GUESTS)
    site.time += 61
    site.do("ann", "stand_in", seat=2)
    assert [site.shown("cy")["seats"][2][field] for field in ("votes", "stand_in")] == [[0], None]
    asked_at = site.time
    site.do("cy", "return")
    site.wait()
    assert (site.time - asked_at, site.shown("cy")["seats"][2]["stand_in"]) == (30, "medium")


def test_a_late_friend_takes_a_computers_seat_whose_moves_stay_the_computers():
    site = evening(guests=1, computers=1).play_until(has_rolled(2), "ann", "bob")
    assert refused(site, "bob", "set_seat", seat=2, player="open") == "not_host"
    site.do("ann", "set_seat", seat=2, player="open")
    assert refused(site, "cy", "sit", seat=2, name=" BOB") == "online.name_taken"
    shown = site.do("cy", "sit", seat=2, name="Cy")
    assert shown["earlier_names"] == [{"seat": 2, "until": site.table.game.throw_count, "name": ""}]
    game = Game.parse(write_record(site.restarted().table.game))
    assert (game.seats[2].name, set(game.stand_ins.values())) == ("Cy", {"runner"})


@pytest.mark.parametrize("name", ["ZO\xcb", "Zoe\u0308", "Zo\xeb \u200b", "\uff3ao\xeb", "Z\xado\xeb\ufe0f"])
def test_a_name_that_looks_like_anothers_is_taken(name):
    site = Site().create(seats={"red": "human", "blue": "open"}, names={"red": "Zo\xeb"})
    assert refused(site, "bob", "sit", seat=1, name=name) == "online.name_taken"
    site.do("bob", "sit", seat=1, name="Zoe")


def test_a_pause_keeps_the_time_that_was_left():
    site = evening(clock=30)
    site.time += 10
    assert site.do("bob", "pause")["deadline"] is None
    assert not site.restarted().wait()
    site.time += 500
    assert site.do("cy", "resume")["deadline"] == site.time + 20


@pytest.mark.parametrize(("thinking", "pauses", "left"), [(15, False, 15), (29, False, 10), (15, True, 15)])
def test_an_undo_after_the_rolls_time_leaves_time_to_play_but_only_once(thinking, pauses, left):
    site = evening(clock=30).play_until(lambda table: table.game.roll, "ann", *GUESTS)
    mover = site.table.mover

    def move_and_wait(seconds):
        site.time += seconds
        while site.table.game.roll:
            site.play(1, mover)
        site.time += 16

    move_and_wait(thinking)
    if pauses:
        site.do(mover, "pause")
        site.time += 100
    site.do(mover, "undo")
    assert site.do(mover, "resume")["deadline"] == site.time + left
    move_and_wait(1)
    assert refused(site, mover, "undo") == "online.too_late"


def mishap(site, chance, everybody):
    """Something that somebody might do or suffer. Returns who acted, and how."""
    visitor, seat = chance.choice(everybody), chance.randrange(4)
    claims = site.shown(visitor)["claims"] or [{"id": ""}]
    action = chance.choice(
        [
            *site.shown(visitor)["actions"] * 3,
            *({"type": kind} for kind in ("leave", "return", "pause", "resume", "start")),
            *(
                {"type": kind, "seat": seat}
                for kind in ("stand_in", "remove", "sit", "ask_for_seat", "leave")
            ),
            {"type": "set_seat", "seat": seat, "player": chance.choice(["open", "runner", None])},
            *[{"type": "answer_claim", "claim": chance.choice(claims)["id"], "admit": chance.random() < 0.8}]
            * 2,
            *({"type": kind} for kind in ("connect", "connect", "idle", "restart", "transfer")),
        ]
    )
    if action["type"] == "connect":
        site.connected ^= {visitor}
    elif action["type"] == "idle":
        site.time += chance.choice([5, 40, 100])
        if (site.table.due_at or site.time + 1) <= site.time:
            site.wait()
    elif action["type"] == "restart":
        site.channel.table = None
    elif action["type"] == "transfer":
        with suppress(Refusal):
            site.change(transfer, giver=visitor, taker=chance.choice(everybody), seat=seat)
    else:
        with suppress(FourNestsError):
            site.act(visitor, action)
    return visitor, action


def check_consent(before, site, visitor, action):
    """`before` has the state, and who was connected."""
    was, connected = before
    now, kind = site.table.state, action["type"]
    asked = {claim.visitor for claim in was.claims}

    def takes_back(seat):
        return kind == "ask_for_seat" and visitor in was.replaced.get(seat, ())

    for seat, holder in was.holders.items():
        if (taker := now.holders.get(seat)) == holder or (taker == visitor and takes_back(seat)):
            continue
        if kind == "transfer":
            assert visitor == holder
        elif taker and kind == "answer_claim":
            assert taker in asked
            is_asked_for = any(claim.seat == seat for claim in was.claims)
            assert is_asked_for if holder in (visitor, None) else holder in now.replaced[seat][-1:]
        elif taker:
            assert (kind, holder, taker) == ("sit", None, visitor)
        if holder in connected and seat not in was.away:
            assert visitor == holder or (visitor, kind) == (was.host, "remove")
    if now.host != was.host and visitor != was.host and not takes_back(HOSTING):
        assert was.host not in connected
        assert was.host in now.replaced[HOSTING]
    assert now.removed == was.removed or visitor == was.host or takes_back(HOSTING)


def carry_on_alone(site, player):
    """With only what one active player can send, to the end of the game."""
    for _ in range(3000):
        table, offered = site.table, site.shown(player)["actions"]
        if table.game.is_over:
            return
        if own := [each for each in offered if each["type"] not in ("undo", "sit")]:
            site.act(player, own[-1] if own[-1]["type"] == "return" else own[0])
        elif table.state.in_lobby:
            for action in (
                *(
                    {"type": "stand_in", "seat": seat}
                    for seat in table.seats_of(table.host)
                    if player != table.host
                ),
                *(
                    {"type": "set_seat", "seat": seat, "player": "runner"}
                    for seat in range(4)
                    if not table.holders.get(seat)
                ),
                {"type": "start"},
            ):
                with suppress(FourNestsError):
                    site.act(player, action)
            site.table.state.in_lobby and site.wait()
        elif table.computer_is_next or not table.player_at(table.awaited):
            assert site.wait()
        else:
            site.time += 61
            site.do(player, "stand_in", seat=table.awaited)
            site.wait()
    raise AssertionError(site.shown(player))


@pytest.mark.parametrize("seed", range(40))
def test_after_any_mishaps_one_active_player_can_finish_and_start_a_rematch_and_nobody_gains_unasked(seed):
    chance, everybody = Random(seed), ("ann", *GUESTS, "stranger")
    site = evening(chance.randint(1, 2), chance.randint(0, 1), clock=chance.choice([None, 30]))
    if seed % 6 == 1:
        seats = {"red": "human", "blue": "open", "yellow": "open", "green": "runner"}
        site.create(seats=seats, switches=QUICK | {"teams": True}, options={"lobby": True})
    elif seed % 3 == 0:
        site.change(give_up, caller="ann")
        go_to_rematch(site, "bob")
    for _ in range(80):
        before = site.table.state.copy(), set(site.connected)
        check_consent(before, site, *mishap(site, chance, everybody))
    assert vars(site.restarted().table.state) == vars(site.table.state)
    if not any(site.table.holders.values()) and not site.table.game.is_over:
        site.channel.table = None
        seat = next(iter(site.table.holders), None)
        if seat is None:
            site.do(site.table.host, "set_seat", seat=(seat := min(site.table.game.seats)), player="open")
        site.do("latecomer", "sit", seat=seat)
    player = chance.choice(sorted(filter(None, site.table.holders.values())) or [site.table.host])
    site.connected.add(player)
    if not site.table.seats_of(site.table.host) and not site.table.host_is_away:
        site.connected.discard(site.table.host)  # who has no seat to be asked about
    carry_on_alone(site, player)
    go_to_rematch(site, player)
    carry_on_alone(site, player)
    assert site.table.status == "won"
