from io import BytesIO

import pytest
from PIL import Image

from fournests import Game, coach
from tests.server_support import ServerProcess, Visitor, refusal
from tests.study_support import CAPTURE, MISSED_CAPTURE, archive_of, awaited, played_game

pytestmark = pytest.mark.slow


def review_of(visitor, table):
    return awaited(lambda: visitor.get(f"/api/tables/{table['id']}/review"))


def progress_of(visitor):
    return awaited(lambda: visitor.get("/api/coach/progress"))


def test_the_review_of_an_imported_game_is_the_librarys(ann):
    shown = review_of(ann, ann.import_record(played_game()))
    review = coach.review(Game.parse(played_game()))
    assert shown["chances"] == {str(seat): line for seat, line in review.chances.items()}
    assert [(each["luck"], each["error"]) for each in shown["players"]] == [
        (each.luck, each.error) for each in review.players
    ]
    for part, found in (("mistake", review.mistakes), ("turning_point", review.turning_points)):
        assert found
        assert [index for index, roll in enumerate(shown["rolls"]) if roll[part]] == [
            each.index for each in found
        ]


def test_a_review_follows_an_undo(ann):
    table = ann.scenario(CAPTURE, MISSED_CAPTURE, yellow="human")
    assert [roll["mistake"]["size"] for roll in review_of(ann, table)["rolls"]] == ["blunder"]
    assert review_of(ann, ann.act(table, {"type": "undo"}))["rolls"] == []


def test_a_review_is_saved_as_one_file_in_which_names_stay_text(ann):
    table = ann.import_record(played_game().replace("seat red human", "seat red human <script>x"))
    review_of(ann, table)
    path = f"/api/tables/{table['id']}/review.html"
    answer = ann.get(path, params={"language": "it"})
    assert answer.headers["content-disposition"].startswith("attachment")
    assert 'lang="it"' in answer.text
    assert "&lt;script&gt;x" in answer.text
    assert "<script>x" not in answer.text
    assert refusal(ann.get(path, params={"language": "../en"})) == (422, "invalid_value")


def test_a_game_is_saved_as_an_animation(ann):
    table = ann.scenario(CAPTURE, MISSED_CAPTURE, yellow="human")
    address = awaited(lambda: ann.get(f"/api/tables/{table['id']}/animation"))
    picture = Image.open(BytesIO(ann.get(address).content))
    assert (picture.format, picture.is_animated) == ("GIF", True)


def test_progress_counts_ones_own_finished_games_by_name_and_outlives_a_restart(own_server):
    ann, stranger = Visitor(own_server.url), Visitor(own_server.url)
    records = [played_game(seed=seed) for seed in (1, 2)]
    named = records[0].replace("seat red human", "seat red human Bruno")
    ann.post("/api/archive", content=archive_of(*records, named))
    tables = ann.get("/api/tables").json()[:0:-1]
    ann.scenario(CAPTURE, MISSED_CAPTURE, yellow="human")
    bruno, unnamed = progress_of(ann)
    reviews = [coach.review(Game.parse(record)) for record in records]
    assert (bruno["name"], len(bruno["games"]), progress_of(stranger)) == ("Bruno", 1, [])
    assert [(game["table"], game["error_per_decision"]) for game in unnamed["games"]] == [
        (table["id"], review.players[0].error_per_decision)
        for table, review in zip(tables, reviews, strict=True)
    ]
    assert unnamed["puzzles"][0]["position"] == str(coach.puzzles(reviews[1])[0].roll.position)

    own_server.crash_and_restart()
    ann.delete(f"/api/tables/{tables[0]['id']}")
    _, unnamed = ann.get("/api/coach/progress").json()["result"]
    assert [game["table"] for game in unnamed["games"]] == [tables[1]["id"]]


@pytest.mark.sweep
def test_thinking_past_the_allowance_is_refused_with_a_time_to_wait(tmp_path):
    with ServerProcess(tmp_path, "--limit", "thinking=1") as server, Visitor(server.url) as ann:
        table = ann.scenario("red:10,20,30,40 yellow:8,18,28,45", "red 3-3:")
        answers = (ann.get(f"/api/tables/{table['id']}/hint") for _ in range(3000))
        refused = next(answer for answer in answers if answer.status_code != 200)
        assert refusal(refused) == (429, "too_many_requests")
        assert int(refused.headers["retry-after"]) >= 1
        assert ann.act(table)["version"] == table["version"] + 1
