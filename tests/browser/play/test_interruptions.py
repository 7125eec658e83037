import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.support.board import HOME
from tests.browser.support.device import record
from tests.browser.support.online import CONNECTION_LOST

pytestmark = pytest.mark.slow

MID_ROLL = ("red:10,30 yellow:nest,50", "red 3-1:")
DEAD_SERVER = r"ERR_CONNECTION_(REFUSED|RESET)|ERR_EMPTY_RESPONSE|WebSocket connection to .* failed"
WATCHED_SOCKET = """Usual => {
  Object.assign(window, { snapshots: 0, isDeaf: false });
  return class extends Usual {
    constructor(url) {
      super(url);
      window.latestSocket = this;
      this.addEventListener("message", event => {
        if (isDeaf) event.stopImmediatePropagation();
        else if (!JSON.parse(event.data).type) snapshots += 1;
      });
    }
  };
}"""


def expect_one_step_taken(device):
    expect(device.board.pawn(9)).to_be_visible()
    device.phase("choose")
    assert device.board.pawns() == [9, 26, HOME, HOME]
    assert device.board.counts() == ["die 3 spent", "die 1 unspent"]


def test_a_double_click_throws_once(desktop):
    desktop.scenario("red:10,30 yellow:nest,nest")
    desktop.button("Throw").dblclick()
    desktop.phase("choose")
    assert desktop.sent == ["throw"]


def test_the_late_half_of_a_double_click_does_not_press_the_next_choice(desktop):
    desktop.scenario(*MID_ROLL)
    desktop.press(desktop.choice("10 to 13"))
    desktop.choices.first.hover()
    desktop.page.mouse.down(click_count=2)
    desktop.page.mouse.up(click_count=2)
    expect_one_step_taken(desktop)
    assert desktop.sent == ["step"]


def test_a_double_click_on_play_now_starts_one_game(desktop):
    desktop.open()
    desktop.button("Play now").dblclick()
    desktop.phase("throw")
    assert len(desktop.get("/api/tables")) == 1


def test_a_second_tab_follows_and_two_tabs_throw_only_once(new_device):
    first = new_device(autoThrow=True)
    first.scenario("red:10,30 yellow:40,45", "red 3-1:", yellow="human")
    second = new_device(autoThrow=True)
    second.become(first)
    second.open_game(first.table_id)
    first.press(first.choice("10 to 13"))
    expect_one_step_taken(second)
    second.choice("30 to 31").click()
    for tab in (first, second):
        expect(tab.announcements).to_contain_text("Yellow, choose a move")
    assert len(first.events("throw")) == 2
    assert first.board.counts() == second.board.counts()


@pytest.mark.sweep
def test_a_tab_that_has_fallen_behind_catches_up_instead_of_moving_again(desktop, new_device):
    desktop.scenario(*MID_ROLL)
    behind = new_device()
    behind.become(desktop)
    behind.block_sockets()
    behind.open_game(desktop.table_id)
    desktop.press(desktop.choice("10 to 13"))
    behind.errors.allow(r"409.*/actions")
    behind.press(behind.choice("30 to 31"))
    expect_one_step_taken(behind)
    expect(behind.page.get_by_role("alert")).to_have_count(0)


def open_with_socket(device):
    """In mid-roll, once the socket has brought the table. Its messages are dropped while `isDeaf` is set."""
    device.override("window.WebSocket", WATCHED_SOCKET)
    device.scenario(*MID_ROLL)
    device.page.wait_for_function("() => snapshots", polling=25)


def test_a_turn_travels_by_the_socket_alone_and_comes_back_as_changes(desktop):
    open_with_socket(desktop)
    desktop.press(desktop.choice("10 to 13"))
    expect_one_step_taken(desktop)
    for button in (desktop.button("Undo"), desktop.choice("30 to 33"), desktop.choice("10 to 11")):
        desktop.press(button)
    assert desktop.press(desktop.button("End turn")) == "throw"
    desktop.board.expect_to_show(desktop.table())
    assert [each["by"] for each in desktop.requests] == ["socket"] * 5
    assert desktop.page.evaluate("snapshots") == 1


def test_a_step_whose_socket_dies_before_the_answer_goes_by_the_route_and_is_taken_once(desktop):
    open_with_socket(desktop)
    desktop.page.evaluate("isDeaf = true")
    desktop.choice("10 to 13").click()
    desktop.until(lambda: desktop.events("step"))
    desktop.page.evaluate("isDeaf = false, latestSocket.close()")
    expect_one_step_taken(desktop)
    first, second = desktop.requests
    assert (first["by"], second["by"], first["request_id"]) == ("socket", "route", second["request_id"])
    assert len(desktop.events("step")) == 1


@pytest.mark.sweep
def test_real_dice_that_were_typed_again_while_the_socket_was_dead_replace_the_old_ones(desktop):
    def do(kind, **fields):
        path = f"/api/tables/{table_id}"
        body = {"version": desktop.get(path)["version"], "action": {"type": kind, **fields}}
        assert desktop.page.request.post(f"{path}/actions", data=body).ok

    wanted = {"seats": {"red": "human", "yellow": "human"}, "options": {"dice": "typed"}}
    table_id = desktop.page.request.post("/api/tables", data=wanted).json()["id"]
    for dice in ([6, 6], [1, 2], [1, 2], [1, 2]):
        do("throw", dice=dice)
    desktop.override("window.WebSocket", WATCHED_SOCKET)
    desktop.open(f"game/{table_id}")
    desktop.page.wait_for_function("() => snapshots", polling=25)
    desktop.page.evaluate("isDeaf = true")
    for _ in range(2):
        do("retract")
    for dice in ([3, 4], [1, 2]):
        do("throw", dice=dice)
    desktop.page.evaluate("isDeaf = false, latestSocket.close()")
    thrown = desktop.page.get_by_role("list", name="Moves").locator("b")
    expect(thrown).to_have_text(list("66123412"))


def test_without_a_socket_a_step_whose_answer_is_lost_is_sent_again_and_taken_once(desktop):
    def lose_the_answer(route):
        route.fetch()
        route.abort("connectionreset")

    desktop.block_sockets()
    desktop.scenario(*MID_ROLL)
    desktop.errors.allow("ERR_CONNECTION_RESET")
    desktop.page.route("**/actions?*", lose_the_answer, times=1)
    desktop.press(desktop.choice("10 to 13"))
    expect_one_step_taken(desktop)
    assert desktop.sent == ["step", "step"]


def test_a_reload_in_mid_roll_keeps_the_dice_the_step_and_its_undo(desktop):
    desktop.scenario(*MID_ROLL)
    desktop.press(desktop.choice("10 to 13"))
    desktop.page.reload()
    expect_one_step_taken(desktop)
    desktop.press(desktop.button("Undo"))
    assert desktop.board.pawns() == [6, 26, HOME, HOME]


def test_the_page_catches_up_by_itself_after_the_server_is_killed_in_mid_roll(desktop, server):
    desktop.scenario(*MID_ROLL)
    desktop.press(desktop.choice("10 to 13"))
    desktop.errors.allow(DEAD_SERVER)
    server.crash()
    try:
        expect(desktop.text("Reconnecting…")).to_be_visible()
        desktop.choice("30 to 31").click()
        expect(desktop.page.get_by_role("alert")).to_contain_text("Four Nests is not answering")
    finally:
        server.start()
    expect(desktop.text("Reconnecting…")).to_have_count(0)
    expect(desktop.page.get_by_role("alert")).to_have_count(0)
    expect_one_step_taken(desktop)

    desktop.press(desktop.choice("30 to 31"))
    assert desktop.press(desktop.button("End turn")) == "throw"
    expect(desktop.announcements).to_contain_text("Computer throws")
    desktop.board.expect_to_show(desktop.table())


@pytest.mark.sweep
def test_a_game_that_is_opened_while_the_network_is_down_appears_once_it_is_back(new_device, proxy):
    device = new_device(url=proxy.url)
    device.errors.allow(CONNECTION_LOST)
    table_id = device.import_record(record(*MID_ROLL))
    proxy.cut()
    device.open(f"game/{table_id}")
    expect(device.text("Four Nests is not answering. Check")).to_be_visible()
    proxy.restore()
    device.phase("choose")


@pytest.mark.sweep
def test_a_page_that_is_ahead_of_a_restored_server_goes_back_with_it(desktop, server, tmp_path):
    def copy(source, target):
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)

    desktop.scenario(*MID_ROLL)
    copy(server.folder / "fournests.db", tmp_path / "backup.db")
    desktop.press(desktop.choice("10 to 13"))
    desktop.errors.allow(DEAD_SERVER)
    server.stop()
    copy(tmp_path / "backup.db", server.folder / "fournests.db")
    server.start()
    expect(desktop.choice("10 to 13")).to_be_visible()
