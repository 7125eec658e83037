"""Games in IndexedDB: through killed tabs, second tabs, a full disk, and from one build to the next."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fournests.table.archive_file import MOST_BYTES
from tests.browser.support.app import STARTING_MS
from tests.browser.support.coach import downloaded, wait_for_coach
from tests.browser.support.device import ENDGAME
from tests.study_support import CAPTURE

pytestmark = [pytest.mark.slow, pytest.mark.sweep]

SAMPLE = Path(__file__).with_name("samples") / "browser-store-1.json"
ARCHIVE = Path(__file__).parents[2] / "table" / "samples" / "archive-1.zip"
RESTORE = """({ version, stores }) => new Promise((onsuccess, onerror) => {
  const request = Object.assign(indexedDB.open("fournests", version), { onerror });
  request.onsuccess = () => onsuccess(request.result.close());
  request.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index, index);
      for (const [key, value] of rows) store.add(value, keyPath ? undefined : key);
    }
  };
})"""


def restore(device, stored):
    device.page.goto(f"{device.url}fournests-site.txt")
    device.errors.allow("favicon")
    device.page.evaluate(RESTORE, stored)


def test_a_tab_that_is_killed_in_mid_roll_loses_nothing(app):
    app.scenario(CAPTURE, "red 3-1:")
    app.press(app.choice("20 to 23"))
    address, pawns, tab = app.page.url, app.board.pawns(), app.new_tab()
    with app.page.expect_event("crash"), pytest.raises(Exception, match=r"net::ERR_ABORTED|crash"):
        app.page.goto("chrome://crash")
    tab.page.goto(address)
    tab.phase("choose")
    assert tab.board.pawns() == pawns
    expect(tab.choice("50 to 51")).to_be_visible()


def test_two_tabs_follow_each_other_and_never_move_twice(app):
    app.scenario(ENDGAME)
    other = app.new_tab()
    other.open_game(app.table_id)
    at_the_same_time = """(api, [path, version, at]) => {
      const sent = new Promise(go => setTimeout(go, at - Date.now()))
        .then(() => api.send("POST", `${path}/actions`, { version, action: { type: "throw" } }));
      window.outcome = sent.then(() => "done", error => error.problem.code);
    }"""
    asked = [f"/api/tables/{app.table_id}", app.table()["version"], app.page.evaluate("Date.now() + 1000")]
    for tab in app, other:
        tab.call("web/shell/api.js", at_the_same_time, asked)
    assert sorted(tab.page.evaluate("outcome") for tab in (app, other)) == ["done", "stale_version"]
    assert len(app.events("throw")) == 1
    # Both tabs play the computer's turns, and one of them is first each time.
    app.shorten_timers()
    app.play()
    for tab in app, other:
        tab.expect_checked_result()
    assert app.table() == other.table()


def test_full_storage_is_told_and_leaves_the_game_as_it_was(app, host):
    app.scenario(CAPTURE, "red 3-1:")
    before = app.table()
    full = "() => { throw new DOMException('', 'QuotaExceededError') }"
    [worker] = app.page.workers
    worker.evaluate(f"self.add = IDBObjectStore.prototype.add; IDBObjectStore.prototype.add = {full}; 0")
    app.choice("20 to 23").click()
    expect(app.page.get_by_role("alert")).to_contain_text("not saved")
    assert app.table() == before
    app.board.expect_to_show(before)
    worker.evaluate("IDBObjectStore.prototype.add = self.add; 0")
    app.press(app.choice("20 to 23"))
    assert app.table()["version"] == before["version"] + 1


def test_a_browser_that_keeps_nothing_or_promises_nothing_is_named(new_app):
    device = new_app()
    device.page.add_init_script("navigator.storage.persist = async () => false")
    device.install()
    device.scenario(ENDGAME)
    device.open()
    expect(device.text("has not promised to keep your games")).to_be_visible()
    device.page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    device.page.reload()
    expect(device.text("does not let Four Nests keep games")).to_be_visible()


def test_an_imported_archive_asks_for_lasting_storage(app):
    app.page.evaluate("navigator.storage.persist = async () => false")
    app.open("games")
    app.page.locator("input[type=file]").set_input_files(ARCHIVE)
    app.dialog.wait_for()
    app.close_dialog()
    expect(app.text("has not promised to keep your games")).to_be_visible()


@pytest.mark.parametrize("path", ["/api/archive", "/api/tables/import"])
def test_a_huge_file_is_refused_without_being_read_whole(app, path):
    upload = """(api, path) => {
      const { postMessage } = Worker.prototype;
      let read = 0;
      Worker.prototype.postMessage = function (message) {
        read = message.body.length;
        postMessage.call(this, message);
      };
      return api.upload(path, new Blob([new Uint8Array(5e7)])).catch(error => [read, error.message]);
    }"""
    read, message = app.call("web/shell/api.js", upload, path)
    assert MOST_BYTES < read < 5e7
    assert re.search(r"\d MB", message)


def test_games_of_format_1_open_whole_and_go_on(new_app):
    device, sample = new_app(), json.loads(SAMPLE.read_bytes())
    restore(device, sample)
    device.open("games")
    expect(device.page.locator(".games > li")).to_have_count(len(sample["shown"]))
    for table_id, then in sample["shown"].items():
        now = device.get(f"/api/tables/{table_id}?since=0")
        assert {name: now[name] for name in then} == then
    assert [each["name"] for each in device.get("/api/house-rules")] == ["Sunday"]
    device.open("progress")
    wait_for_coach(device.page.get_by_role("table"))
    device.open_game(sample["unfinished"])
    device.shorten_timers()
    device.play()
    assert device.table()["summary"]["dice_verdict"] == "match"


def test_games_of_a_newer_format_are_left_alone(new_app):
    restore(device := new_app(), json.loads(SAMPLE.read_bytes()) | {"version": 99})
    device.open()
    expect(device.text("saved by a newer Four Nests")).to_be_visible()


def test_all_games_move_from_the_app_to_a_server_and_to_another_device(new_app, desktop):
    (app := new_app()).install()
    app.scenario(ENDGAME)
    app.press(app.button("Throw"))
    pawns = app.table()["pawns"]
    app.open("games")
    archive = downloaded(app, app.button("Save all my games"), ".zip")
    for device in desktop, new_app():
        device.open("games")
        device.page.locator("input[type=file]").set_input_files(
            {"name": "games.zip", "mimeType": "", "buffer": archive}
        )
        expect(device.dialog).to_contain_text("Added: 1", timeout=STARTING_MS)
        device.close_dialog()
        device.link("Resume").click()
        device.phase()
        assert device.table()["pawns"] == pawns
        assert len(device.events("throw")) == 1
