"""Who may do what, and the limits on everyone."""

import asyncio
import threading
import time
from contextlib import ExitStack, closing

import httpx
import pytest
import uvicorn
from websockets.exceptions import InvalidStatus

from fournests.errors import InvalidValue
from fournests.server.app import create_app
from fournests.server.limits import LARGEST_BODY, Limits
from fournests.server.metrics import Metrics
from fournests.server.network import LOOPBACK, Network, listen, server_config
from fournests.server.owner import LINK_LIFETIME, OwnerKey
from fournests.server.refusals import Refusal
from fournests.server.storage.database import Database
from fournests.server.thinking import Thinking
from tests.server_support import STAND_IN_NETWORK, Visitor, ok, refusal

NEW_TABLE = {"seats": {"red": "human", "yellow": "human"}}


def owner_of(server):
    owner = Visitor(server.url)
    assert owner.get(server.new_owner_link()).status_code == 303
    return owner


def test_being_on_loopback_confers_no_rights(ann):
    assert ok(ann.get("/api/session")) == {
        "owner": False,
        "may_create": True,
        "settings": None,
        "addresses": [],
        "fixed_host": False,
    }
    assert refusal(ann.patch("/api/settings", json={"open_to_network": True})) == (403, "not_owner")
    assert refusal(ann.get("/api/qr?address=x")) == (403, "not_owner")


def test_the_owners_link_works_once_and_cannot_be_made_up(server, ann, stranger):
    link = server.new_owner_link()
    assert stranger.get(link[:-4] + "\u00e9").status_code == 403
    assert stranger.get(link.replace("/owner/", "/owner/f")).status_code == 403
    assert ann.get(link).status_code == 303
    assert stranger.get(link).status_code == 403
    assert [ok(visitor.get("/api/session"))["owner"] for visitor in (ann, stranger)] == [True, False]


def test_an_owners_link_runs_out(tmp_path, monkeypatch):
    key, later = OwnerKey(tmp_path), time.time() + LINK_LIFETIME + 1
    link = key.new_link()
    assert key.is_genuine(link)
    monkeypatch.setattr(time, "time", lambda: later)
    assert not key.is_genuine(link)


def test_the_owner_has_the_same_games_in_every_browser_and_keeps_earlier_ones(server, ann):
    other_browser = owner_of(server)
    table = ann.create()
    for browser in (ann, other_browser):
        ok(browser.post("/api/house-rules", json={"name": "Ours"}))
    ann.get(server.new_owner_link())
    assert other_browser.act(other_browser.table(table))["id"] == ann.get("/api/tables").json()[0]["id"]
    assert len(ann.get("/api/house-rules").json()) == 2


def test_the_owner_can_turn_off_new_games_for_visitors(own_server):
    owner, visitor = owner_of(own_server), Visitor(own_server.url)
    table = visitor.create()
    ok(owner.patch("/api/settings", json={"visitors_may_create": False}))
    for route in ("/api/tables", "/api/tables/import"):
        assert refusal(visitor.post(route, json=NEW_TABLE)) == (403, "creating_is_off")
    assert visitor.act(table)["version"] > table["version"]
    assert owner.create()["is_host"]


def test_the_network_is_closed_until_the_owner_opens_it_and_that_outlasts_a_restart(own_server):
    address = f"http://{STAND_IN_NETWORK}:{own_server.port}/"
    owner, tablet = owner_of(own_server), Visitor(address)
    with pytest.raises(httpx.ConnectError):
        tablet.get("/healthz")
    assert ok(owner.patch("/api/settings", json={"open_to_network": True}))["addresses"] == [address]
    assert "<svg" in owner.get("/api/qr", params={"address": address}).text
    table = tablet.act(tablet.create(**NEW_TABLE))
    own_server.crash_and_restart()
    assert address in own_server.greeting
    assert tablet.act(table)["version"] == 3
    assert ok(owner.patch("/api/settings", json={"open_to_network": False}))["addresses"] == []
    with pytest.raises(httpx.ConnectError):
        Visitor(address).get("/healthz")


def test_the_cookie_is_named_for_the_database_and_hidden_from_scripts(server, own_server):
    cookies = [Visitor(each.url).get("/api/session").headers["set-cookie"] for each in (server, own_server)]
    assert cookies[0].partition("=")[0] != cookies[1].partition("=")[0]
    assert "HttpOnly; SameSite=Lax" in cookies[0]


def test_other_hosts_and_origins_are_refused_on_the_socket_too(server, ann):
    table = ann.create()
    assert refusal(ann.get("/api/tables", headers={"Host": "other.example"})) == (400, "unknown_host")
    assert ann.get("/healthz", headers={"Host": f"localhost:{server.port}"}).status_code == 200
    for origin in ("http://other.example", "null", f"http://127.0.0.1:{server.port + 1}"):
        assert refusal(ann.post("/api/tables", json=NEW_TABLE, headers={"Origin": origin})) == (
            403,
            "foreign_origin",
        )
        with pytest.raises(InvalidStatus, match="403"):
            ann.socket(table, origin=origin).__enter__()
    with ann.socket(table, origin=server.url) as socket:
        assert table["id"] in socket.recv(30)


def test_another_sites_request_cannot_replace_the_cookie(ann):
    embedded = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "image"}
    assert "set-cookie" not in ann.get("/api/session", headers=embedded).headers


def test_the_page_has_a_strict_policy_and_only_its_own_files_are_served(ann):
    page = ann.get("/")
    assert page.status_code == 200
    assert page.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert refusal(ann.get("/board/%2e%2e/%2e%2e/errors.py")) == (404, "not_found")
    assert refusal(ann.put("/api/tables")) == (405, "method_not_allowed")


def test_a_body_is_taken_up_to_its_limit_and_not_beyond(ann):
    def send(content):
        return ann.post("/api/rules/preview", content=content, headers={"Content-Type": "application/json"})

    assert send(b"{}".ljust(LARGEST_BODY)).status_code == 200
    assert refusal(send(b"{}".ljust(LARGEST_BODY + 1))) == (413, "too_large")
    assert refusal(send(iter([b"{}", b" " * LARGEST_BODY]))) == (413, "too_large")
    assert refusal(send(b"[" * LARGEST_BODY))[0] in (400, 422)
    assert refusal(send(rb'{"switches": {"\ud800": "\ud800"}}'))[0] == 422
    assert refusal(ann.post("/api/tables/import", content=bytes(5_000_001))) == (413, "too_large")


def test_house_rules_are_each_visitors_own_and_a_name_is_saved_over(ann, stranger):
    ok(ann.post("/api/house-rules", json={"name": "Sunday", "switches": {"teams": True}}))
    kept = ok(
        ann.post(
            "/api/house-rules", json={"name": " Sunday ", "preset": "american", "switches": {"home_bonus": 5}}
        )
    )
    assert ann.get("/api/house-rules").json() == [kept]
    assert (kept["preset"], kept["switches"]) == ("american", {"home_bonus": 5})
    assert refusal(stranger.delete(f"/api/house-rules/{kept['id']}")) == (404, "not_found")
    assert ann.delete(f"/api/house-rules/{kept['id']}").status_code == 204
    assert ann.get("/api/house-rules").json() == []


def test_a_preview_says_what_rules_allow(ann):
    assert ok(ann.post("/api/rules/preview", json={"switches": {"teams": True}}))["players"] == [4]
    clash = ok(ann.post("/api/rules/preview", json={"switches": {"pawn_count": 1, "head_start": 2}}))
    assert (clash["rules"], clash["problem"]["key"]) == (None, "problem.head_start")


@pytest.fixture
def limited(tmp_path):
    """Starts a server in a thread with the given limits, and gives a visitor to it."""
    with ExitStack() as stack:

        def start(**limits):
            listener = stack.enter_context(listen(LOOPBACK, 0))
            database, port = (
                stack.enter_context(closing(Database(tmp_path / "db"))),
                listener.getsockname()[1],
            )
            app = create_app(database, OwnerKey(tmp_path), Network(LOOPBACK, port), [], Limits(**limits))
            server = uvicorn.Server(server_config(app, lifespan=True))
            thread = threading.Thread(target=server.run, args=[[listener]])
            thread.start()
            stack.callback(thread.join)
            stack.callback(setattr, server, "should_exit", True)
            return stack.enter_context(Visitor(f"http://{LOOPBACK}:{port}"))

        yield start


@pytest.mark.parametrize(
    ("limit", "route"),
    [
        ("requests", "/api/tables"),
        ("new_tables", "/api/tables"),
        ("imports", "/api/tables/import"),
        ("guesses", "/api/invitations"),
        ("guesses", "/api/transfers"),
    ],
)
def test_too_many_requests_are_told_when_to_come_back(limited, limit, route):
    visitor = limited(**{limit: "2 per hour"})
    answers = [visitor.post(route, json=NEW_TABLE) for _ in range(3)]
    assert [answer.status_code == 429 for answer in answers] == [False, False, True]
    assert 0 < int(answers[2].headers["retry-after"]) <= 3600


def test_what_one_visitor_can_keep_and_hold_open_is_limited(limited):
    visitor = limited(tables=1, house_rules=1, sockets=1)
    table = visitor.create()
    assert refusal(visitor.post("/api/tables", json=NEW_TABLE)) == (429, "too_many_tables")
    ok(visitor.post("/api/house-rules", json={"name": "One"}))
    assert refusal(visitor.post("/api/house-rules", json={"name": "Two"})) == (409, "too_many_house_rules")
    with visitor.socket(table) as first:
        first.recv(30)
        with pytest.raises(InvalidStatus, match="429") as refused:
            visitor.socket(table).__enter__()
        assert refused.value.response.headers["retry-after"]


def test_the_whole_server_has_limits_too(limited):
    visitor = limited(all_tables=1, all_sockets=1)
    table, other = visitor.create(), Visitor(visitor.base_url)
    assert refusal(other.post("/api/tables", json=NEW_TABLE)) == (429, "too_many_tables")
    ok(visitor.post(f"/api/tables/{table['id']}/give-up"))
    assert refusal(visitor.attempt(table, "rematch")) == (429, "too_many_tables")
    with visitor.socket(table), pytest.raises(InvalidStatus, match="429"):
        other.socket(table).__enter__()


def test_thinking_past_the_allowance_is_refused_for_that_address_alone():
    def think():
        until = time.thread_time() + 0.02
        while time.thread_time() < until:
            pass
        return "done"

    async def ask():
        with closing(Thinking(0.001, Metrics())) as thinking:
            assert await thinking.run("one", think) == "done"
            with pytest.raises(Refusal) as refused:
                await thinking.run("one", think)
            assert (refused.value.status, int(refused.value.headers["Retry-After"]) > 1000) == (429, True)
            assert await thinking.for_a_turn("host", think) == await thinking.run("other", think) == "done"
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(thinking.for_a_turn("host", think), 0.2)

    asyncio.run(ask())


def test_limits_are_read_from_settings_and_a_wrong_one_is_named():
    assert Limits.parse(["sockets=9", "imports=5/minute"]) == Limits(sockets=9, imports="5/minute")
    for setting, cause in [("socket=9", "sockets"), ("sockets=0", "whole number"), ("imports=5", "a rate")]:
        with pytest.raises(InvalidValue, match=cause):
            Limits.parse([setting])
