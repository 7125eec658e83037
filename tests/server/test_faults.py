"""Faults that users of other game servers have reported. For stuck games, see also test_stand_ins."""

import json
import socket as sockets
import time
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest
from websockets.exceptions import ConnectionClosed

from fournests import Game
from fournests.server.live import connection
from fournests.server.ops import lan
from tests.server_support import (
    ServerProcess,
    Visitor,
    at_once,
    metric,
    ok,
    play_on,
    presence,
    pushed,
    pushes,
    refusal,
    wait_until,
)

pytestmark = pytest.mark.slow

THROW = {"type": "throw"}


def deaf_socket(visitor, table):
    """A socket that is opened and then never read, like that of a phone that has gone to sleep."""
    link = sockets.socket()
    link.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    link.setsockopt(sockets.IPPROTO_TCP, sockets.TCP_MAXSEG, 512)
    link.connect((visitor.base_url.host, visitor.base_url.port))
    [(name, token)] = visitor.cookies.items()
    link.sendall(
        f"GET /api/tables/{table['id']}/socket?since=0 HTTP/1.1\r\nHost: localhost\r\n"
        f"Cookie: {name}={token}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    return link


def test_nobody_plays_for_another_seat_or_as_a_spectator(ann, bob, cy):
    table = play_on(ann.host(bob), ann, bob, until=lambda now: now["choices"])
    mover, other = (ann, bob) if table["turn"] == 0 else (bob, ann)
    for intruder in (other, cy):
        assert intruder.table(table)["actions"] == []
        for action in (THROW, table["actions"][0], {"type": "undo"}, {"type": "end_turn"}):
            assert refusal(intruder.try_action(table, action)) == (403, "not_your_seat")
    moved = mover.act(table)
    assert refusal(cy.try_action(moved, {"type": "undo"})) == (403, "not_your_seat")
    assert other.try_action(moved, {"type": "undo"}).status_code in (403, 422)
    assert mover.table(table) == moved


def test_nobody_sends_their_own_dice_at_an_online_table(ann, bob):
    table = ann.host(bob)
    assert refusal(ann.try_action(table, THROW | {"dice": [6, 6]})) == (422, "illegal_action")
    assert refusal(ann.attempt(table, "set_options", hints=True, clock=None, dice="typed"))[0] == 422
    assert ann.table(table) == table


def test_of_many_who_take_one_seat_at_once_one_gets_it(server, ann):
    table = ann.create(seats={"red": "human", "blue": "open"}, options={"lobby": True})
    guests = [Visitor(server.url) for _ in range(6)]
    answers = at_once(lambda guest: guest.try_action(table, {"type": "sit", "seat": 1}), guests)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert [guest.table(table)["seats"][1]["mine"] for guest in guests] == [
        each.is_success for each in answers
    ]


def test_of_two_tabs_that_act_at_once_one_does(server, ann, bob):
    table = ann.host(bob)
    answers = at_once(lambda tab: tab.try_action(table, THROW), [ann, ann.at(server.url)])
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert len(Game.parse(ann.record(table)).opening) == 1


def test_an_action_that_is_sent_again_is_applied_once(server, ann):
    table = ann.create(seats={"red": "human", "blue": "human"})
    tabs = [ann.at(server.url) for _ in range(4)]
    first, *others = at_once(lambda tab: tab.act(table, request_id="once"), tabs)
    assert others == [first] * 3
    assert ann.act(first, request_id="once") == first == ann.table(table)
    latest = first
    for number in range(20):
        latest = ann.act(latest, request_id=str(number))
    assert refusal(ann.try_action(table, THROW, request_id="once")) == (409, "stale_version")
    assert ann.act(first, request_id="0")["version"] == first["version"] + 1


def test_a_stale_page_overwrites_nothing(ann, bob):
    stale = ann.create(seats={"red": "human", "blue": "open"}, options={"lobby": True})
    seated = bob.do(stale, "sit", seat=1)
    for action in (
        {"type": "set_seat", "seat": 1, "player": "easy"},
        {"type": "swap", "seat": 0, "other": 1},
        THROW,
    ):
        assert refusal(ann.try_action(stale, action)) == (409, "stale_version")
    assert bob.table(stale) == seated


def test_no_event_is_missed_between_loading_and_subscribing(ann, bob, cy):
    table = ann.host(bob)
    loaded = cy.table(table, since=0)
    play_on(table, ann, bob, until=lambda now: now["since"] > 5)
    with ThreadPoolExecutor() as meanwhile:
        playing = meanwhile.submit(play_on, table, ann, bob, until=lambda now: now["since"] > 20)
        with cy.socket(table, since=loaded["since"]) as socket:
            last, seen, events = playing.result(), loaded, loaded["events"]
            while seen["version"] < last["version"]:
                seen = pushed(socket, bool)
                events = [each for each in events if each["throw"] < seen["since"]] + seen["events"]
    assert events == cy.table(table, since=0)["events"]


def test_a_page_can_ask_whether_its_socket_is_alive(ann):
    with ann.socket(ann.create()) as socket:
        socket.send(json.dumps({"type": "ping"}))
        assert abs(pushed(socket, "ping", patience=14)["now"] - time.time()) < 60
        socket.send("anything else")
        with pytest.raises(ConnectionClosed):
            pushed(socket, "never")


def test_an_old_sockets_close_does_not_mark_a_reconnected_player_as_gone(ann, bob, cy):
    table = ann.host(bob)
    with ann.socket(table) as watching, bob.socket(table) as old, bob.socket(table) as new:
        presence(watching, seats=[0, 1])
        presence(new, seats=[0, 1])
        old.close()
        with cy.socket(table):
            assert pushed(watching, "presence") == {
                "type": "presence",
                "seats": [0, 1],
                "host": True,
                "watchers": 1,
            }


def test_a_client_that_reads_nothing_holds_up_nobody_and_is_dropped(serve, monkeypatch):
    monkeypatch.setattr(lan, "HEARTBEAT_SECONDS", 3600)
    monkeypatch.setattr(connection, "SEND_SECONDS", 3600)
    monkeypatch.setattr(connection, "PING_SECONDS", 0.2)
    server = serve()
    ann, bob, cy = (server.visitor() for _ in range(3))
    table = cy.table(ann.host(bob))
    with ann.socket(table, max_queue=None) as watching, deaf_socket(cy, table):
        presence(watching, watchers=1)
        last = play_on(table, ann, bob, until=lambda now: now["version"] > 100)
        assert pushed(watching, lambda now: now["version"] == last["version"])
        monkeypatch.setattr(connection, "SEND_SECONDS", 0.2)
        presence(watching, watchers=0)
        assert pushed(watching, "ping")


def test_a_socket_that_answers_no_ping_is_found_dead(serve, monkeypatch):
    monkeypatch.setattr(lan, "HEARTBEAT_SECONDS", 1)
    monkeypatch.setattr(connection, "PING_SECONDS", 0.2)
    server = serve()
    ann = server.visitor()
    with deaf_socket(ann, ann.create()):
        wait_until(lambda: metric(server, "fournests_sockets") == 1)
        wait_until(lambda: metric(server, "fournests_sockets") == 0)


def test_no_secret_or_credential_is_sent_to_anyone_or_logged(tmp_path):
    heard = []
    with ServerProcess(tmp_path, "--log-level", "info") as server:
        listen = {"event_hooks": {"response": [lambda answer: heard.append(answer.read().decode())]}}
        ann, bob, cy = (Visitor(server.url, **listen) for _ in range(3))
        ann.get(server.owner_link)
        table = ann.host(bob)
        cy.post("/api/invitations", json={"code": table["code"]})
        private = Visitor(server.url, cookies=bob.cookies).post(
            f"/api/tables/{table['id']}/transfers", json={}
        )
        with cy.socket(table, max_queue=None) as socket, bob.socket(table, max_queue=None):
            last = play_on(table, ann, bob, until=lambda now: now["since"] > 10)
            for message in pushes(socket):
                heard.append(json.dumps(message))
                if message.get("version") == last["version"]:
                    break
        for path in ("/api/tables", f"/api/tables/{table['id']}/record", "/api/session", "/metrics", "/none"):
            for visitor in (ann, bob, cy):
                visitor.get(path)
        ok(cy.post("/api/transfers", json=ok(private)))
        sent = "".join(heard)
        [segment] = ok(ann.post(f"/api/tables/{table['id']}/give-up"))["summary"]["segments"]
    cookies = [token for visitor in (ann, bob, cy) for token in visitor.cookies.values()]
    hidden = [segment["secret"], ok(private)["token"], server.owner_link.rpartition("/")[2], *cookies]
    hidden += [sha256(token.encode()).hexdigest()[:16] for token in cookies]
    assert [each for each in hidden if each in sent] == []
    assert [each for each in (*hidden, table["id"], table["code"]) if each in server.log] == []
    lines = [json.loads(line) for line in server.log.splitlines()]
    assert {"/owner/{token}", "/api/tables/{id}/actions"} <= {line.get("route") for line in lines}
    assert {"timestamp", "level", "message"} <= lines[0].keys()


def test_abandoned_tables_leave_memory_even_with_a_clock_running(serve):
    server = serve(idle=1)
    ann, bob = server.visitor(), server.visitor()
    tables = [ann.host(bob, clock=3600) for _ in range(5)]
    for table in tables:
        with bob.socket(table) as socket:
            pushed(socket, "presence")
    ann.get("/api/tables/none")
    with ann.socket(tables[0]):
        wait_until(lambda: metric(server, "fournests_tables_in_memory") == 1)
    wait_until(lambda: metric(server, "fournests_tables_in_memory") == 0)
    assert metric(server, "fournests_sockets") == 0
    assert ann.act(tables[1])["version"] == tables[1]["version"] + 1
