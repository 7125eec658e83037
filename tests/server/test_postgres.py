"""Two servers on one real PostgreSQL."""

import time
from contextlib import ExitStack, closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from websockets.exceptions import ConnectionClosed

from fournests import Game
from fournests.errors import FileError
from fournests.server.live.presence import HEARD_SECONDS, Presences
from fournests.server.storage.database import Database
from fournests.server.storage.engines import database_address
from fournests.server.storage.schema import metadata
from tests.server_support import (
    ServerProcess,
    Visitor,
    at_once,
    metric,
    ok,
    play_on,
    presence,
    pushed,
    refusal,
    wait_until,
)

pytestmark = pytest.mark.slow

THROW = {"type": "throw"}
COMPUTERS = {"seats": dict.fromkeys(("red", "yellow"), "random"), "switches": {"pawn_count": 3}}


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def servers(url, tmp_path_factory):
    """Started at the same instant, so that both find a database with no schema."""
    folders = [tmp_path_factory.mktemp("server") for _ in range(2)]
    with ExitStack() as running:
        yield at_once(lambda folder: running.enter_context(ServerProcess(folder, "--database", url)), folders)


@pytest.fixture
def ann(servers):
    return Visitor(servers[0].url)


@pytest.fixture
def bob(servers):
    return Visitor(servers[1].url)


def stored_changes(servers):
    return sum(metric(server, "fournests_changes_total") for server in servers)


def test_the_migrations_build_the_schema(servers, url, tmp_path):
    with closing(Database(database_address(url, tmp_path))) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_people_on_two_servers_play_one_game_and_hear_of_each_other(servers, ann, bob):
    table = ann.create(seats={"red": "human", "blue": "open", "green": "easy"}, switches={"pawn_count": 1})
    assert ok(bob.post("/api/invitations", json={"code": table["code"]})) == {"id": table["id"]}
    bob.do(table, "sit", seat=1, name="Zoë 🎲")
    with ann.socket(table, max_queue=None) as hers:
        with bob.socket(table) as his:
            presence(hers, seats=[0, 1])
            presence(his, seats=[0, 1])
            assert refusal(ann.attempt(table, "stand_in", seat=1)) == (422, "illegal_action")
            bob.post(f"/api/tables/{table['id']}/reactions", json={"seat": 1, "reaction": "hello"})
            assert pushed(hers, "reaction")["reaction"] == "hello"
        presence(hers, seats=[0])
        assert play_on(table, ann, bob)["summary"]["dice_verdict"] == "match"
        assert pushed(hers, lambda now: now["winner"])["seats"][1]["name"] == "Zoë 🎲"
    assert ann.record(table) == bob.record(table)
    following = {"id": bob.do(table, "rematch")["rematch"]}
    assert ann.do(following, "start")["status"] == "playing"


def test_races_across_servers_have_one_winner_and_a_resend_gets_the_first_answer(servers, ann):
    table = ann.create(seats={"red": "human", "blue": "open"})
    guests = [Visitor(server.url) for server in servers * 2]
    answers = at_once(lambda guest: guest.try_action(table, {"type": "sit", "seat": 1}), guests)
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]

    tabs = [ann, ann.at(servers[1].url)]
    [made] = {
        each["id"]
        for each in at_once(
            lambda tab: tab.create(seats={"red": "human", "blue": "human"}, request_id="new"), tabs
        )
    }
    for number in range(10):
        now = tabs[number % 2].table({"id": made})
        both = at_once(lambda tab, now=now: tab.try_action(now, now["actions"][0]), tabs)
        assert sorted(answer.status_code for answer in both) == [200, 409]
        now = tabs[number % 2].table(now)
        first, again = at_once(lambda tab, now=now: tab.act(now, request_id=str(now["version"])), tabs)
        assert first == again
    assert ann.table(now)["version"] == 21


def test_a_computers_turn_is_played_exactly_once_though_both_servers_take_it_up(servers, url, ann, bob):
    before = stored_changes(servers)
    with psycopg.connect(url) as holder, psycopg.connect(url, autocommit=True) as onlooker:
        table = ann.create(**COMPUTERS)
        # The row is held until each server has chosen a play for the same turn, and waits to write it.
        holder.execute("SELECT 1 FROM tables WHERE id = %s FOR UPDATE", [table["id"]])
        waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        wait_until(lambda: onlooker.execute(waiting).fetchone() == (2,))
    ended = bob.until(table, lambda now: now["winner"])
    game = Game.parse(bob.record(table))
    assert ended["version"] == 1 + len(game.opening) + len(game.rolls)
    wait_until(lambda: stored_changes(servers) - before == ended["version"] - 1)


def test_when_a_server_is_killed_the_other_plays_its_computers_on(servers, ann, bob):
    table = ann.create(seats=dict.fromkeys(("red", "blue", "yellow", "green"), "random"))
    ann_elsewhere = ann.at(servers[1].url)
    before = ann.record(table)
    servers[0].crash()
    try:
        wait_until(lambda: ann_elsewhere.get("/api/tables").json()[0]["winner"])
    finally:
        servers[0].start()
    assert "winner" not in before
    assert bob.record(table).startswith(before)


@pytest.mark.sweep
def test_the_database_restarts_under_both_and_nothing_is_lost(servers, postgres, ann, bob):
    table = ann.host(bob)
    with bob.socket(table) as socket:
        thrown = ann.act(table, request_id="first")
        computers = ann.create(**COMPUTERS)
        postgres.crash()
        try:
            refused = bob.try_action(thrown, THROW, request_id="second")
            assert (refusal(refused), refused.headers["retry-after"]) == ((503, "unavailable"), "1")
            assert ann.get("/healthz").status_code == 503
        finally:
            postgres.start()
        wait_until(lambda: all(visitor.get("/healthz").is_success for visitor in (ann, bob)))
        assert ann.act(table, request_id="first") == thrown
        ok(bob.try_action(thrown, THROW, request_id="second"))
        latest = play_on(table, ann, bob, until=lambda now: now["since"] > 6 and now["turn"] == 1)
        assert pushed(socket, lambda now: now["version"] == latest["version"])
    assert bob.until(computers, lambda now: now["winner"])


def test_the_owner_the_settings_and_deletions_reach_the_other_server(servers, ann, bob):
    owner = Visitor(servers[0].url)
    owner.get(servers[0].owner_link)
    table = ann.create()
    with bob.socket(table) as socket:
        pushed(socket, bool)
        ann.delete(f"/api/tables/{table['id']}")
        with pytest.raises(ConnectionClosed, match="4404"):
            pushed(socket, "never")
    for allowed in (False, True):
        ok(owner.patch("/api/settings", json={"visitors_may_create": allowed}))
        wait_until(lambda allowed=allowed: ok(bob.get("/api/session"))["may_create"] == allowed)
    assert ok(owner.at(servers[1].url).get("/api/session"))["owner"]


def test_text_that_postgresql_cannot_hold_is_refused_before_it_gets_there(ann):
    assert refusal(ann.get("/api/tables/a%00b")) == (404, "not_found")
    assert refusal(ann.post("/api/transfers", json={"token": "\0"})) == (404, "not_found")
    assert refusal(ann.post("/api/house-rules", json={"name": "a\0"})) == (422, "invalid_value")


def test_a_stray_notice_does_not_end_the_listening(url, ann, bob):
    table = ann.host(bob)
    with psycopg.connect(url, autocommit=True) as outsider, bob.socket(table) as socket:
        pushed(socket, bool)
        for payload in ("", "7", '["other", [[], ["changed", []]]]'):
            outsider.execute("SELECT pg_notify('fournests', %s)", [payload])
        thrown = ann.act(table)
        assert pushed(socket, lambda now: now["version"] == thrown["version"])


def test_a_databases_own_defaults_weaken_nothing_and_a_narrow_encoding_is_refused(postgres, tmp_path):
    lax = (
        postgres.new_database()
        + "&options=-csynchronous_commit%3Doff -cdefault_transaction_isolation%3Dserializable"
    )
    with closing(Database(database_address(lax, tmp_path))) as database, database.writing() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
        assert connection.exec_driver_sql("SHOW transaction_isolation").scalar() == "read committed"
    with pytest.raises(FileError, match="LATIN1 where UTF8 is needed"):
        Database(database_address(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"), tmp_path))


def test_the_visitors_of_a_server_that_has_fallen_silent_are_counted_out(monkeypatch):
    presences, later = Presences(str), time.monotonic() + HEARD_SECONDS + 1
    presences.hear("other server", "table", ["ann"])
    presences.forget_silent()
    assert presences.is_connected("table", "ann")
    monkeypatch.setattr(time, "monotonic", lambda: later)
    presences.forget_silent()
    assert not presences.is_connected("table", "ann")
