"""Invitations, the lobby, seats that change hands, reactions and the rematch."""

import re

import pytest

from fournests import Game
from tests.server_support import Visitor, ok, play_on, presence, pushed, refusal

THREE = {"red": "human", "blue": "open", "yellow": "open"}
SHORT_GAME = {"pawn_count": 1, "head_start": 1}


@pytest.fixture
def lobby(ann, bob):
    table = ann.create(seats=THREE, names={"red": "Ann"}, options={"lobby": True})
    return bob.do(table, "sit", seat=1, name="Bob")


def seating(table):
    return {
        seat["colour"]: "open" if seat["open"] else seat["name"] or seat["player"] for seat in table["seats"]
    }


def mine(visitor, table):
    return [seat["seat"] for seat in visitor.table(table)["seats"] if seat["mine"]]


def link(visitor, table, **which):
    return ok(visitor.post(f"/api/tables/{table['id']}/transfers", json=which))


@pytest.mark.slow
def test_plain_clients_play_a_mixed_table_to_its_end_by_the_offered_actions_alone(ann, bob):
    table = ann.create(seats={"red": "human", "blue": "open", "yellow": "careful"}, switches=SHORT_GAME)
    assert bob.table(table)["actions"] == [{"type": "sit", "seat": 1}]
    assert play_on(table, bob, ann)["summary"]["dice_verdict"] == "match"


def test_a_short_code_finds_its_table_however_it_is_typed(ann, cy, lobby):
    assert re.fullmatch(r"\w{3}-\w{3}-\w{3}", lobby["code"])
    typed = lobby["code"].lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert ok(cy.post("/api/invitations", json={"code": typed})) == {"id": lobby["id"]}
    for wrong in ("", "AAA-AAA-AAA", "\0'%"):
        assert refusal(cy.post("/api/invitations", json={"code": wrong})) == (404, "not_found")
    assert ann.create()["code"] is None


def test_anyone_can_have_a_link_drawn_as_a_qr_code(cy):
    drawn = [ok(cy.post("/api/qr", json={"link": f"http://a.example/#{end}"}))["source"] for end in "12"]
    assert drawn[0].startswith("data:image/svg+xml")
    assert drawn[0] != drawn[1]
    assert refusal(cy.post("/api/qr", json={"link": "javascript:1"})) == (422, "invalid_request")


def test_the_host_arranges_the_table_and_the_commitment_stays(ann, bob, lobby):
    ann.do(lobby, "swap", seat=0, other=1)
    ann.do(lobby, "swap", seat=2, other=3)
    ann.do(lobby, "set_seat", seat=2, player="easy")
    ann.do(lobby, "set_options", hints=True, clock=600)
    table = bob.do(lobby, "rename", seat=0, name="Roberto")
    assert seating(table) == {"red": "Roberto", "blue": "Ann", "yellow": "easy", "green": "open"}
    assert (mine(ann, table), mine(bob, table), table["status"]) == ([1], [0], "waiting")
    table = ann.do(table, "start")
    assert seating(table) == {"red": "Roberto", "blue": "Ann", "yellow": "easy"}
    assert (table["commitment"], table["hints"], table["status"]) == (lobby["commitment"], True, "playing")
    assert refusal(ann.attempt(table, "swap", seat=0, other=1)) == (422, "illegal_action")


def test_a_refused_arrangement_changes_nothing(ann, bob, lobby):
    before = ann.table(lobby)
    for who, kind, details, code in [
        (bob, "swap", {"seat": 0, "other": 1}, "not_host"),
        (bob, "set_seat", {"seat": 2, "player": "easy"}, "not_host"),
        (bob, "set_options", {"hints": True, "clock": None}, "not_host"),
        (bob, "remove", {"seat": 0}, "not_host"),
        (bob, "rename", {"seat": 0, "name": "x"}, "not_your_seat"),
        (bob, "sit", {"seat": 2, "name": "x" * 25}, "invalid_value"),
        (ann, "set_seat", {"seat": 1, "player": "easy"}, "illegal_action"),
        (ann, "set_seat", {"seat": 2, "player": "os:system"}, "invalid_value"),
        (ann, "swap", {"seat": 0, "other": -1}, "invalid_value"),
        (ann, "throw", {}, "illegal_action"),
        (ann, "rematch", {}, "illegal_action"),
    ]:
        assert refusal(who.attempt(lobby, kind, **details))[1] == code
    assert ann.table(lobby) == before


def test_teams_start_only_with_all_four_and_two_people_can_share_a_device(ann, bob):
    table = ann.create(seats=THREE | {"green": "easy"}, switches={"teams": True}, options={"lobby": True})
    bob.do(table, "sit", seat=1)
    assert {"type": "start"} not in ann.table(table)["actions"]
    assert refusal(ann.attempt(table, "start")) == (422, "invalid_value")
    bob.do(table, "sit", seat=2)
    assert ann.table(table)["actions"] == [{"type": "start"}]
    assert (ann.do(table, "start")["status"], mine(bob, table)) == ("playing", [1, 2])


def test_a_guest_may_start_only_while_the_host_is_not_connected(ann, bob, lobby):
    with bob.socket(lobby) as watching:
        with ann.socket(lobby):
            presence(watching, host=True)
            assert refusal(bob.attempt(lobby, "start")) == (403, "not_host")
        presence(watching, host=False)
    assert bob.do(lobby, "start")["status"] == "playing"


def test_a_removed_guest_can_only_watch(ann, bob, cy, lobby):
    assert seating(ann.do(lobby, "remove", seat=1))["blue"] == "open"
    assert (bob.table(lobby)["removed"], bob.table(lobby)["actions"]) == (True, [])
    assert refusal(bob.attempt(lobby, "sit", seat=1)) == (403, "removed")
    assert seating(cy.do(lobby, "sit", seat=1, name="Cy"))["blue"] == "Cy"


def test_the_host_leaving_ends_nothing_and_somebody_else_can_take_the_seat(ann, bob, cy):
    table = ann.host(bob)
    assert ann.delete(f"/api/tables/{table['id']}").status_code == 204
    assert ann.get("/api/tables").json() == []
    [listed] = bob.get("/api/tables").json()
    assert (listed["is_host"], [seat["mine"] for seat in listed["seats"]]) == (True, [False, True])
    play_on(table, bob, until=lambda _: " by medium" in bob.record(table))
    assert cy.do(bob.my_turn(table), "sit", seat=0, name="Cy")["seats"][0]["stand_in"] is None
    assert Game.parse(bob.record(table)).seats[0].name == "Cy"


def test_a_private_link_moves_a_seat_once(server, ann, bob, cy):
    table, phone = ann.host(bob), Visitor(server.url)
    assert refusal(cy.post(f"/api/tables/{table['id']}/transfers", json={})) == (403, "not_your_seat")
    assert refusal(bob.post(f"/api/tables/{table['id']}/transfers", json={"seat": 0}))[0] == 403
    cancelled, token = link(ann, table), link(ann, table)
    assert refusal(phone.post("/api/transfers", json=cancelled)) == (404, "not_found")
    with ann.socket(table) as old_device:
        for taker in (ann, phone, phone):
            assert ok(taker.post("/api/transfers", json=token)) == {"id": table["id"]}
        assert pushed(old_device, lambda now: not now["is_host"])["actions"] == []
    assert refusal(cy.post("/api/transfers", json=token)) == (404, "not_found")
    assert refusal(ann.attempt(table, "throw")) == (403, "not_your_seat")
    assert phone.do(table, "throw")["is_host"]
    ok(ann.post("/api/transfers", json=link(phone, table)))
    phone.post("/api/transfers", json=token)
    assert (mine(ann, table), mine(phone, table)) == ([0], [])


def test_one_of_two_on_a_device_can_move_to_their_own_which_ends_free_hints(ann, bob):
    table = ann.create(seats={"red": "human", "blue": "human"})
    ok(bob.post("/api/transfers", json=link(ann, table, seat=1)))
    assert (mine(ann, table), mine(bob, table)) == ([0], [1])
    assert (table["hints"], ann.table(table)["hints"]) == (True, False)


def test_spectators_are_counted_and_presence_changes_no_version(ann, bob, cy):
    table = ann.host(bob)
    with ann.socket(table) as socket:
        presence(socket, seats=[0], watchers=0)
        with bob.socket(table), cy.socket(table), cy.socket(table):
            presence(socket, seats=[0, 1], watchers=1)
        presence(socket, seats=[0], watchers=0)
    assert ann.table(table) == table


def test_players_send_set_reactions_and_nothing_else(ann, bob, cy):
    table = ann.host(bob)

    def react(visitor, reaction, seat=1):
        return visitor.post(f"/api/tables/{table['id']}/reactions", json={"seat": seat, "reaction": reaction})

    with cy.socket(table) as socket:
        pushed(socket, "presence")
        assert [react(*asked).status_code for asked in [(cy, "wow"), (ann, "wow"), (bob, "hi")]] == [
            403,
            403,
            422,
        ]
        assert react(bob, "ouch").status_code == 204
        assert pushed(socket, "reaction") == {"type": "reaction", "seat": 1, "reaction": "ouch"}
    assert 429 in [react(bob, "wow").status_code for _ in range(21)]
    assert ann.table(table) == table


def test_a_rematch_keeps_the_people_and_the_code_and_the_old_game(ann, bob, cy):
    table = ann.host(bob, clock=600)
    ok(ann.post(f"/api/tables/{table['id']}/give-up"))
    assert refusal(cy.attempt(table, "rematch")) == (403, "not_your_seat")
    [following] = {visitor.act(table, {"type": "rematch"})["rematch"] for visitor in (bob, ann)}
    assert ok(cy.post("/api/invitations", json={"code": table["code"]})) == {"id": following}
    again = ann.do({"id": following}, "start")
    assert (mine(ann, again), mine(bob, again), again["options"]["clock"]) == ([0], [1], 600)
    assert again["commitment"] != table["commitment"]
    assert [each["status"] for each in bob.get("/api/tables").json()] == ["playing", "abandoned"]
