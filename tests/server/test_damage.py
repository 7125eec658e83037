"""Whatever part of one game is damaged, the lists work and the game can be deleted."""

import pytest

from tests.server.stored_files import run_sql
from tests.server_support import ok, play_on
from tests.study_support import archive_of, awaited, played_game

NO_TEXT = "CAST(x'7bff' AS TEXT)"
PARTS = [("checkpoints", "record"), ("checkpoints", "state"), ("log", "entry"), ("log", "compressed")]
DAMAGE = [
    *(
        f"UPDATE {name} SET {column} = {value} WHERE table_id = '{{id}}'"
        for name, column in PARTS
        for value in ("'?'", "'7'", "x'ff00'", NO_TEXT)
    ),
    *(f"DELETE FROM {name} WHERE table_id = '{{id}}'" for name in ("checkpoints", "log", "dice_secrets")),
    *(
        f"UPDATE tables SET listing = {value} WHERE id = '{{id}}'"
        for value in (
            "'7'",
            "'null'",
            "x'ff00'",
            NO_TEXT,
        )
    ),
    *(
        f"UPDATE tables SET listing = json_set(listing, '$.{name}', '?') WHERE id = '{{id}}'"
        for name in ("id", "rolls", "turn")
    ),
]


@pytest.mark.sweep
def test_damaged_games_break_no_list_and_can_be_deleted(serve, tmp_path, caplog):
    with serve() as server:
        ann = server.visitor()
        ok(ann.post("/api/archive", content=archive_of(played_game())))
        [sound] = ok(ann.get("/api/tables"))
        won = [play_on(ann.create(position="red:h7,home,home,home yellow:20"), ann) for _ in DAMAGE]
    scripts = [script.format_map(table) for script, table in zip(DAMAGE, won, strict=True)]
    run_sql(tmp_path / "fournests.db", ";".join(scripts))
    ann = serve().visitor(cookies=ann.cookies)
    assert len(ok(ann.get("/api/tables"))) == len(won) + 1
    [learner] = awaited(lambda: ann.get("/api/coach/progress"))
    assert sound["id"] in [game["table"] for game in learner["games"]]
    assert ann.get("/api/archive").status_code == 200
    deleted = {
        script: ann.delete(f"/api/tables/{table['id']}").status_code
        for script, table in zip(DAMAGE, won, strict=True)
    }
    assert deleted == dict.fromkeys(DAMAGE, 204)
    assert ok(ann.get("/api/tables")) == [sound]
    assert "Traceback" not in caplog.text


def test_damaged_house_rules_leave_the_others_listed_and_saved(serve, tmp_path):
    ann = serve().visitor()
    for name in "Sound", "Spoilt":
        ok(ann.post("/api/house-rules", json={"name": name, "preset": "classic", "switches": {}}))
    run_sql(tmp_path / "fournests.db", "UPDATE house_rules SET rules = '?' WHERE name = 'Spoilt'")
    assert [each["name"] for each in ok(ann.get("/api/house-rules"))] == ["Sound"]
    assert ann.get("/api/archive").status_code == 200
