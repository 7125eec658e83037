"""Parchís, Ludo and the larger boards."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import centres
from tests.browser.device import PHONE

pytestmark = pytest.mark.slow

LAST_LAP = {
    "parchis": ("parchis", "red:60 yellow:nest,20"),
    "parchis2": ("parchis", "red:55 yellow:nest,20"),
    "ludo": ("ludo", "red:44 yellow:nest,5"),
}
NEAR_MISS_PX = 12


def play_out(device, tap):
    """Plays to the end, with `tap` for the board."""
    while (phase := device.phase()) != "over":
        with device.acting():
            if phase == "choose":
                tap(*centres(device.board.movable)[0])
                tap(*centres(device.board.targets)[0])
            else:
                device.button("Throw" if phase == "throw" else "End turn").click()
    device.board.expect_to_show(device.table())


@pytest.mark.parametrize("preset", LAST_LAP)
def test_each_relative_is_played_to_the_end_on_its_own_board(newcomer, preset):
    artwork, position = LAST_LAP[preset]
    newcomer.hurry()
    newcomer.scenario(position, rules=preset)
    expect(newcomer.board.picture).to_contain_class(f"art-{artwork}")
    assert len(newcomer.board.counts()) == (2 if preset == "parchis2" else 1)
    play_out(newcomer, newcomer.page.mouse.click)
    assert newcomer.table()["status"] == "won"


def test_six_play_a_whole_game_by_touch_on_a_phone(new_device):
    phone = new_device(PHONE, autoThrow=True)
    page, board, finger = phone.page, phone.board, phone.page.touchscreen
    phone.open("new")
    for _ in range(4):
        phone.button("Add a player").press("Enter")
    for colour in ("Red", "Blue", "Yellow", "Green", "Orange"):
        page.get_by_label(f"Who plays {colour}").select_option("careful")
    page.get_by_label("Who plays Purple").select_option("human")
    page.get_by_role("checkbox", name="Short game").tap()
    phone.button("Start game").tap()

    phone.phase("choose", "end_turn")
    assert board.picture.bounding_box()["width"] == 360
    assert page.evaluate("document.documentElement.scrollHeight") <= 640
    [(_, middle)], [(_, own_nest)] = centres(board.picture), centres(page.locator(".board-nest.paint-purple"))
    assert own_nest > middle + 100
    while (phase := phone.phase("choose", "end_turn", "over")) != "over":
        with phone.acting():
            if phase == "choose":
                finger.tap(*centres(board.movable)[0])
                finger.tap(*centres(board.targets)[0])
            else:
                phone.button("End turn").tap()
    phone.expect_checked_result()
    board.expect_to_show(phone.table())


def test_on_a_slanting_arm_a_near_miss_arms_the_target_and_a_second_tap_takes_it(phone):
    phone.scenario("red:10 yellow:nest", "red 3:", rules="parchis seats=6")
    [(x, y)] = centres(phone.board.targets)
    phone.page.touchscreen.tap(x + NEAR_MISS_PX, y + NEAR_MISS_PX / 2)
    expect(phone.board.armed).to_have_count(1)
    assert phone.sent == []
    with phone.acting():
        phone.page.touchscreen.tap(x + NEAR_MISS_PX, y + NEAR_MISS_PX / 2)
    expect(phone.board.pawn(9)).to_have_count(1)


def test_a_six_that_counts_seven_shows_its_face_and_its_worth(desktop):
    desktop.scenario("red:10,20 yellow:nest", "red 6:", rules="parchis")
    assert desktop.board.counts() == ["die 7 unspent"]
    expect(desktop.page.locator(".dice-picture .die-pip")).to_have_count(6)
    expect(desktop.page.locator(".dice-picture")).to_have_text("=7")


def test_a_tall_stack_is_a_counted_pile_for_each_colour_and_can_be_moved_from(desktop):
    desktop.scenario("red:9,9,9,9 yellow:9,9,9", "red 2:", rules="ludo")
    red, yellow = desktop.board.pawn(9), desktop.board.pawn(35, seat=2)
    assert (red.all_text_contents(), yellow.all_text_contents()) == (["4"] * 4, ["3"] * 3)
    assert centres(red)[0] != centres(yellow)[0]
    with desktop.acting():
        desktop.board.drag(centres(red)[0], centres(desktop.board.targets)[0])
    expect(red).to_have_text(["3"] * 3)
    expect(desktop.board.pawn(11)).to_have_text("")
