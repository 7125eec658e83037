"""The app's routes and sockets, on storage in memory. `tests/browser/app` has them on IndexedDB."""

import asyncio
import json

import pytest
from pydantic import TypeAdapter

from fournests.offline import connection, jobs
from fournests.offline.app import App
from fournests.offline.requests import request_of
from fournests.offline.routes import ROUTES
from fournests.offline.site.build import SESSION
from fournests.server.http.app import Api
from fournests.server.http.schemas.site import Session
from fournests.table.refusals import Refusal
from fournests.table.shapes.actions import ActionRequest, NewTable
from fournests.table.shapes.coach import Attempt, Question
from tests.table.support import MemoryStorage, done

WITHOUT_PYTHON = {"GET /api/setup", "GET /api/session", "GET /api/languages/{code}"}
WITHOUT_PYTHON |= {"GET /api/house-rules", "GET /api/coach/position.png"}
NEED_A_SERVER = (
    "/owner/",
    "/friends",
    "animation",
    "invitations",
    "transfers",
    "reactions",
    "/qr",
    "/settings",
    "/healthz",
)
STEP = {"type": "step", "origin": 3, "target": 9, "bonus": False}
AGAINST_CAREFUL = {
    "seats": {"red": "human", "yellow": "careful"},
    "switches": {"pawn_count": 2, "head_start": 1},
}


class SharedStorage(MemoryStorage):
    """As IndexedDB, it lets other work run while it writes."""

    is_shared = True

    async def append(self, update):
        await asyncio.sleep(0)
        await super().append(update)


class Tab:
    def __init__(self, storage):
        self.app, self.heard, self.table = App(storage, None, "test"), asyncio.Queue(), {}

    async def ask(self, method, path, body=None):
        return json.loads((await self.app.answer(method, path, json.dumps(body).encode())).content)

    async def open(self, table_id):
        self.socket = self.app.connect(f"/api/tables/{table_id}/socket?changes=true", self.heard.put_nowait)
        self.serving = asyncio.create_task(self.socket.serve())
        await self.next()

    async def next(self):
        message = json.loads(await asyncio.wait_for(self.heard.get(), 20))
        if message.get("type", "change") == "change":
            self.table |= message
        return message

    async def act(self, action=None):
        request = {
            "type": "action",
            "version": self.table["version"],
            "action": action or self.table["actions"][0],
        }
        await self.socket.receive(json.dumps(request | {"request_id": None, "hold": 0}))


async def opened(storage, new=AGAINST_CAREFUL):
    tab = Tab(storage)
    await tab.open((await tab.ask("POST", "/api/tables", new))["id"])
    return tab


def test_the_app_has_every_route_that_needs_no_second_device():
    paths = Api().openapi()["paths"]
    served = {
        f"{method.upper()} {path}".replace("{number}", "{id}") for path in paths for method in paths[path]
    }
    wanted = {route for route in served if not any(part in route for part in NEED_A_SERVER)}
    assert set(ROUTES) == wanted - WITHOUT_PYTHON


def test_its_session_has_the_fields_of_a_servers():
    assert Session(**SESSION).model_dump() == SESSION


@pytest.mark.parametrize(
    ("kind", "sent"),
    [
        (ActionRequest, {"version": 3, "action": STEP, "hold": 60, "request_id": "a"}),
        (ActionRequest, {"version": 3, "action": {"type": "throw", "dice": [5, 3]}, "request_id": None}),
        (NewTable, AGAINST_CAREFUL | {"options": {"dice": "typed"}, "names": {"red": "Ann"}}),
        (Question, {"position": "red:5 yellow:9", "dice": None}),
        (Question, {"position": {"preset": "ludo", "pawns": [[0, 1, 2, 3], None]}, "dice": [6]}),
        (Attempt, {"position": "red:5 yellow:9", "dice": [1, 2], "steps": [STEP]}),
    ],
)
def test_a_request_is_read_as_a_server_reads_it(kind, sent):
    assert request_of(kind, sent) == TypeAdapter(kind).validate_python(sent)


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("/api/coach/analysis", {"position": "red:5 " * 1000}, "invalid_value"),
        ("/api/tables", {"seats": {"red": "human"}, "colour": 1}, "invalid_request"),
        ("/api/tables/import", "a letter", "invalid_record"),
        ("/api/tables/gone/give-up", None, "not_found"),
        ("/api/invitations", {"code": "A"}, "not_found"),
    ],
)
def test_a_refusal_has_its_code(path, body, code):
    assert done(Tab(MemoryStorage()).ask("POST", path, body))["code"] == code


def test_two_tabs_play_one_game_to_its_end_and_nothing_is_done_twice():
    async def play():
        first = await opened(storage := SharedStorage())
        await (second := Tab(storage)).open(table_id := first.table["id"])
        while first.table["status"] == "playing":
            if first.table["actions"] and first.table["actions"][0]["type"] != "undo":
                second.table = first.table.copy()
                await asyncio.gather(first.act(), second.act())
            for tab in first, second:
                tab.app.changed_elsewhere(table_id)
            await asyncio.sleep(0)
            while not first.heard.empty():
                await first.next()
        assert len(storage.logs[table_id]) == first.table["version"] - 1
        assert (await Tab(storage).ask("GET", f"/api/tables/{table_id}"))["summary"][
            "dice_verdict"
        ] == "match"

    asyncio.run(asyncio.wait_for(play(), 60))


def test_what_cannot_be_stored_is_never_shown_and_is_tried_again(monkeypatch):
    monkeypatch.setattr(connection, "RETRY_SECONDS", 0)

    async def play():
        new = AGAINST_CAREFUL | {"position": "red:20,30 yellow:40,50 turn:yellow"}
        (storage := SharedStorage()).failure = Refusal("storage_full", "Full.")
        tab = await opened(storage, new)
        assert await tab.next() == {"type": "problem", "code": "storage_full", "message": "Full."}
        assert tab.table["version"] == 1
        storage.failure = None
        while not tab.table["actions"]:
            await tab.next()
        storage.failure, version = Refusal("storage_full", "Full."), tab.table["version"]
        await tab.act()
        assert (await tab.next())["type"] == "refusal"
        assert (await tab.ask("GET", f"/api/tables/{tab.table['id']}"))["version"] == version

    asyncio.run(play())


def test_a_socket_ends_with_its_table():
    async def play():
        tab = await opened(SharedStorage(), {"seats": {"red": "human", "yellow": "human"}})
        await tab.ask("DELETE", f"/api/tables/{tab.table['id']}")
        assert await asyncio.wait_for(tab.serving, 20) is None

    asyncio.run(play())


def test_a_job_goes_on_only_when_it_is_asked_after_and_begins_anew_after_a_failure(monkeypatch):
    monkeypatch.setattr(jobs, "PART_SECONDS", 0)
    workers, failures = jobs.OneThread(), [MemoryError()]

    def work():
        yield 1, 2
        if failures:
            raise failures.pop()
        return "judged"

    assert vars(done(workers.job("key", work).progress())) == {"done": 1, "total": 2, "result": None}
    with pytest.raises(MemoryError):
        done(workers.job("key", work).progress())
    assert asyncio.run(workers.job("key", work).result()) == "judged"
    assert done(workers.job("key", None).progress()).result == "judged"
