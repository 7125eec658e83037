import pytest

from tests.server_support import ok
from tests.table.test_archive import SAMPLE, files_of

pytestmark = pytest.mark.slow

PATH = "/api/archive"


def test_games_move_between_visitors_of_a_server_which_keeps_its_live_secrets(serve):
    server = serve()
    ann, bob = server.visitor(), server.visitor()
    assert ok(ann.post(PATH, content=SAMPLE.read_bytes()))["games"]["added"] == 3
    saved = ann.get(PATH)
    assert saved.headers["content-disposition"].endswith('.zip"')
    assert [name.rpartition(".")[2] for name in files_of(saved.content)] == ["json", *["nests"] * 3]
    assert [ok(each.post(PATH, content=saved.content))["games"]["added"] for each in (ann, bob)] == [0, 3]
    anns, bobs = ([game | {"id": ""} for game in ok(each.get("/api/tables"))] for each in (ann, bob))
    assert anns == bobs
    assert [rules["name"] for rules in ok(bob.get("/api/house-rules"))] == ["Ours"]


def test_an_import_keeps_to_the_limits_and_names_what_is_left_over(serve):
    server = serve(tables=2, imported_games="4 per hour", imports="2 per minute")
    for added, code in ((2, "too_many_tables"), (1, "too_many_requests")):
        games = ok(server.visitor().post(PATH, content=SAMPLE.read_bytes()))["games"]
        assert (games["added"], [each["problem"]["code"] for each in games["failed"]]) == (
            added,
            [code] * (3 - added),
        )
    visitor = server.visitor()
    assert visitor.post(PATH, content=SAMPLE.read_bytes()).status_code == 429
    assert visitor.post(PATH, content=bytes(20_000_001)).json()["reason"]["key"] == "archive.too_large"
    ok(server.owner().patch("/api/settings", json={"visitors_may_create": False}))
    assert visitor.post(PATH, content=SAMPLE.read_bytes()).json()["code"] == "creating_is_off"
