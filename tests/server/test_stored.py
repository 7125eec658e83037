"""Files from earlier runs: every schema that was ever written opens whole, and what is damaged says so."""

import json
import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from fournests import Game
from fournests.errors import FileError
from fournests.server.storage.backup import restore, seal
from fournests.server.storage.database import Database
from fournests.server.storage.schema import VERSION, metadata
from tests.server.stored_files import BACKUP, HELD, SAMPLES, rows, run_sql, sample
from tests.server_support import ok, play_on, refusal, step, wait_until


@pytest.fixture
def path(tmp_path):
    return tmp_path / "fournests.db"


@pytest.mark.parametrize("version", range(VERSION + 1))
def test_the_migrations_build_todays_schema_from_nothing_and_from_each_sample(path, version):
    if version:
        run_sql(path, sample(version))
        assert rows(path, "SELECT * FROM alembic_version") == [(str(version),)]
    with closing(Database(path)) as database, database.reading() as connection:
        context = MigrationContext.configure(connection)
        assert (compare_metadata(context, metadata), context.get_current_revision()) == ([], str(VERSION))


def test_a_new_database_is_private(path):
    Database(path).close()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.slow
def test_the_sample_of_schema_1_opens_whole(path, serve):
    run_sql(path, sample(1))
    owner = serve().owner()
    [listed] = owner.get("/api/tables").json()
    assert [seat["name"] for seat in listed["seats"]] == ["Zoë", ""]
    assert [kept["name"] for kept in owner.get("/api/house-rules").json()] == ["Nonna's"]
    assert ok(owner.get("/api/session"))["settings"]["visitors_may_create"] is False
    assert len(Game.parse(owner.record(listed)).rolls) == listed["rolls"]
    summary = owner.play_out(listed)["summary"]
    assert (summary["dice_verdict"], len(summary["segments"])) == ("match", 1)


@pytest.mark.parametrize("kind", ["database", "backup"])
def test_the_samples_of_schema_2_open_whole(path, serve, set_time, kind):
    run_sql(path, sample(2)) if kind == "database" else restore(BACKUP, path)
    Database(path).close()
    assert all(rows(path, f"SELECT * FROM {name}") for name in metadata.tables if name != "log")
    [[found]] = rows(path, "SELECT findings FROM findings")
    assert json.loads(found)[0]["decisions"]
    set_time(HELD["time"])
    server = serve()
    ann, bob, phone = (server.visitor(cookies=cookies) for cookies in (HELD["ann"], HELD["bob"], {}))
    assert ok(ann.get("/api/session"))["settings"]["visitors_may_create"] is False
    assert [kept["switches"] for kept in ok(ann.get("/api/house-rules"))] == [{"home_bonus": 10}]
    online, lobby, typed, won = map(ann.table, ok(ann.get("/api/tables")))
    assert (won["summary"]["dice_verdict"], typed["options"]["dice"]) == ("match", "typed")
    assert ann.do(typed, "retract")["actions"] == [{"type": "throw"}]
    assert ok(bob.post("/api/invitations", json={"code": lobby["code"]})) == {"id": lobby["id"]}
    assert (lobby["status"], len(lobby["contributions"]), bob.table(lobby)["removed"]) == ("waiting", 1, True)

    assert [(seat["name"], seat["stand_in"]) for seat in online["seats"]] == [
        ("Zoë", None),
        ("Bob", "medium"),
    ]
    assert online["deadline"] > HELD["time"]
    [[first]] = rows(path, "SELECT answer FROM answers WHERE request_id = ?", HELD["request"]["request_id"])
    assert bob.post(f"/api/tables/{online['id']}/actions", json=HELD["request"]).text == first
    assert json.loads(first)["version"] == HELD["answered"]
    assert ok(phone.post("/api/transfers", json={"token": HELD["transfer"]})) == {"id": online["id"]}
    summary = play_on(phone.do(online, "return"), ann, phone)["summary"]
    [segment] = summary["segments"]
    assert (summary["dice_verdict"], len(segment["contributions"])) == ("match", 2)


@pytest.mark.parametrize("kind", ["database", "backup"])
def test_the_samples_of_schema_3_open_whole(path, serve, set_time, kind):
    run_sql(path, sample(3)) if kind == "database" else restore(SAMPLES / "schema-3.backup", path)
    held = json.loads((SAMPLES / "schema-3-browsers.json").read_text(encoding="utf-8"))
    set_time(held["time"])
    server = serve()
    ann, bob = (server.visitor(cookies=held[name]) for name in ("ann", "bob"))
    for table in held["tables"]:
        assert table.items() <= (ann.table(table) | {"record": ann.record(table)}).items()
    for table_id, request, version in held["requests"]:
        assert ok(bob.post(f"/api/tables/{table_id}/actions", json=request))["version"] == version
    online = bob.do(held["tables"][0], "return")
    assert play_on(online, ann, bob)["summary"]["dice_verdict"] == "match"


def test_a_computer_goes_on_at_a_table_from_before_due_times_were_stored(path, serve):
    with serve() as server:
        ann = server.visitor()
        table = ann.act(ann.scenario("red:10,30 yellow:50", "red 1-2:"), step(6, 9), hold=1)
    run_sql(path, "UPDATE tables SET due_at = NULL")
    serve().visitor(cookies=ann.cookies).until(table, lambda now: now["actions"] == [{"type": "throw"}])


def spoil(path, how):
    whole = BACKUP.read_bytes()
    path.write_bytes(how(whole) if callable(how) else whole)
    if not callable(how):
        run_sql(path, how)
        seal(path)


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '999'", "newer Four Nests"),
        ("UPDATE alembic_version SET version_num = '1a2b3c'", "other program's database"),
        ("DROP TABLE alembic_version", "other program's database"),
        ("ALTER TABLE tables RENAME TO recipes", "other program's database"),
        ("DROP TABLE transfers", "damaged"),
        ("DELETE FROM settings", "damaged"),
        (lambda whole: whole[: len(whole) // 2], "malformed|damaged"),
        (lambda _: b"a letter to my aunt\n" * 100, "not a (database|backup)"),
    ],
)
def test_a_database_or_backup_that_cannot_be_used_is_refused_and_left_as_it_is(path, how, cause):
    spoil(path, how)
    before = path.read_bytes()
    with pytest.raises(FileError, match=cause):
        Database(path)
    with pytest.raises(FileError, match=cause):
        restore(path, path.with_name("new.db"))
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize("how", [lambda whole: whole.replace(b"Bob", b"Rob"), lambda whole: whole + b"\n"])
def test_a_backup_with_one_letter_changed_restores_nothing(path, how):
    spoil(path, how)
    with pytest.raises(FileError, match="damaged"):
        restore(path, path.with_name("new.db"))
    assert list(path.parent.iterdir()) == [path]


def test_a_damaged_game_says_so_and_the_others_go_on(path, serve, caplog):
    damage = [
        "UPDATE checkpoints SET record = record || 'red 9-9' WHERE table_id = '{id}';"
        "UPDATE tables SET due_at = 1 WHERE id = '{id}'",
        "UPDATE checkpoints SET state = '[' WHERE table_id = '{id}';"
        "UPDATE tables SET listing = '[' WHERE id = '{id}'",
        "UPDATE tables SET version = 2 WHERE id = '{id}'",
        "DELETE FROM dice_secrets WHERE table_id = '{id}'",
    ]
    with serve() as server:
        ann = server.visitor()
        sound, *spoilt = (ann.create() for _ in range(5))
    run_sql(path, ";".join(script.format_map(table) for script, table in zip(damage, spoilt, strict=True)))
    ann = serve().visitor(cookies=ann.cookies)
    for table in spoilt:
        answer = ann.get(f"/api/tables/{table['id']}")
        assert (refusal(answer), "is damaged" in answer.text) == ((422, "invalid_record"), True)
    assert len(ok(ann.get("/api/tables"))) == 4
    assert ann.act(sound)["version"] == 2
    wait_until(lambda: "A damaged game cannot go on" in caplog.text)
    for table in spoilt:
        assert ann.delete(f"/api/tables/{table['id']}").status_code == 204
        assert ann.get(f"/api/tables/{table['id']}").status_code == 404
    assert [game["id"] for game in ok(ann.get("/api/tables"))] == [sound["id"]]
    assert "Traceback" not in caplog.text


def test_a_damaged_online_game_goes_once_each_of_its_people_has_deleted_it(path, serve):
    with serve() as server:
        ann, bob, cy = (server.visitor() for _ in range(3))
        table = ann.host(bob)
    run_sql(path, "UPDATE checkpoints SET state = '['")
    server, url = serve(), f"/api/tables/{table['id']}"
    ann, bob, cy = (server.visitor(cookies=each.cookies) for each in (ann, bob, cy))
    assert (refusal(cy.delete(url)), ann.delete(url).status_code) == ((403, "not_host"), 204)
    assert [len(ok(each.get("/api/tables"))) for each in (ann, bob)] == [0, 1]
    assert (bob.delete(url).status_code, bob.get(url).status_code) == (204, 404)
