"""Who may do what."""

import time

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from fournests.errors import FileError
from fournests.server.ops.owner import LINK_LIFETIME, OwnerKey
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
        "has_password": False,
        "sharing": None,
        "fixed_host": False,
        "offline": False,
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


@pytest.mark.parametrize(
    ("ending", "encoding"), [("", "ascii"), ("\r\n", "utf-8-sig"), (" \n\n", "ascii"), ("\r\n", "utf-16")]
)
def test_the_key_and_the_token_are_the_same_however_an_editor_saves_them(tmp_path, ending, encoding):
    link, token = OwnerKey(tmp_path).new_link(), (tmp_path / "metrics.token").read_text().strip()
    for file in tmp_path.iterdir():
        file.write_bytes((file.read_text().strip() + ending).encode(encoding))
    assert OwnerKey(tmp_path).is_genuine(link)
    assert OwnerKey(tmp_path).admits_to_metrics(f"bearer {token}")


def test_a_blank_key_is_made_anew_and_one_that_could_be_guessed_is_refused(tmp_path):
    (tmp_path / "metrics.token").write_text("\n")
    assert not OwnerKey(tmp_path).admits_to_metrics("Bearer ")
    (tmp_path / "owner.key").write_text("6b37")
    with pytest.raises(FileError, match=r"owner\.key: it must hold one word"):
        OwnerKey(tmp_path)


@pytest.mark.slow
def test_the_owner_has_the_same_games_in_every_browser_and_keeps_earlier_ones(server, ann):
    other_browser = owner_of(server)
    table = ann.create()
    for browser in (ann, other_browser):
        ok(browser.post("/api/house-rules", json={"name": "Ours"}))
    ann.get(server.new_owner_link())
    assert other_browser.act(other_browser.table(table))["id"] == ann.get("/api/tables").json()[0]["id"]
    assert len(ann.get("/api/house-rules").json()) == 2


def test_the_owner_can_turn_off_new_games_for_visitors(serve):
    server = serve()
    owner, visitor = server.owner(), server.visitor()
    table = visitor.create()
    ok(owner.patch("/api/settings", json={"visitors_may_create": False}))
    for route in ("/api/tables", "/api/tables/import"):
        assert refusal(visitor.post(route, json=NEW_TABLE)) == (403, "creating_is_off")
    assert visitor.act(table)["version"] > table["version"]
    assert owner.create()["is_host"]


@pytest.mark.slow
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


def test_the_cookie_is_named_for_the_database_and_hidden_from_scripts(server, serve):
    cookies = [Visitor(each.url).get("/api/session").headers["set-cookie"] for each in (server, serve())]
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
