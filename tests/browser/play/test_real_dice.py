import pytest
from playwright.sync_api import expect

from tests.browser.support.device import PHONE, record

pytestmark = pytest.mark.sweep


def with_real_dice(device, position=None, yellow="human"):
    device.get("/api/session")
    wanted = {"seats": {"red": "human", "yellow": yellow}, "options": {"dice": "typed"}, "position": position}
    device.open_game(device.page.request.post("/api/tables", data=wanted).json()["id"])
    device.phase("type")


def throws(device):
    return [event["dice"] for event in device.table()["events"] if event["type"] in ("opening", "throw")]


def test_digits_typed_while_a_roll_is_shown_count_and_each_throw_can_be_taken_back(new_device):
    device = new_device(pace="normal")
    with_real_dice(device, yellow="careful")
    device.page.keyboard.type("6412133")
    device.until(lambda: len(throws(device)) == 3 and device.table()["turn"] == 2)
    device.page.keyboard.type("4")
    device.until(lambda: device.table()["turn"] == 0)
    assert throws(device) == [[6, 4], [1, 2], [1, 3], [3, 4]]
    for _ in range(4):
        device.phase("type")
        device.press(device.button("Undo"))
    expect(device.page.locator(".prompt")).to_contain_text("Who starts? What did Red throw?")
    assert throws(device) == []


def test_digits_typed_before_a_move_that_must_be_chosen_are_dropped_with_a_note(new_device):
    device = new_device(pace="normal")
    with_real_dice(device, "red:10,30 yellow:50")
    device.page.keyboard.type("126")
    expect(device.page.locator(".reason")).to_contain_text("Move first")
    assert (throws(device), device.events("step")) == ([[1, 2]], [])


def test_the_throw_that_ended_the_game_is_taken_back_from_the_result(new_device):
    phone = new_device(PHONE, autoMove=True)
    with_real_dice(phone, "red:h7,home,home,home yellow:50")
    phone.page.keyboard.type("12")
    expect(phone.button("Take back the last throw")).to_be_visible()
    phone.button("Take back the last throw").tap()
    phone.phase("type")
    assert (phone.table()["status"], throws(phone)) == ("playing", [])


def test_an_imported_game_goes_on_with_real_dice_and_its_list_tells_of_a_pawn_sent_back(desktop):
    lines = ["dice typed", "red 6: 10-16", "red 6: 16-22", "red 6:"]
    text = record("red:10,nest,home,home yellow:50", *lines, rules="parchis")
    desktop.open("games")
    file = {"name": "real.nests", "mimeType": "text/plain", "buffer": text.encode()}
    desktop.page.locator("input[type=file]").set_input_files(file)
    desktop.phase("type")
    expect(desktop.page.locator(".move-list .roll").last).to_contain_text("goes back to the nest")
