"""Parchís, Ludo and the larger boards."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.board import centres
from tests.browser.support.device import ANIMATED, PHONE

pytestmark = pytest.mark.slow

LAST_LAP = {
    "parchis": ("parchis", "red:64 yellow:nest,20"),
    "parchis2": ("parchis", "red:66 yellow:nest,20"),
    "ludo": ("ludo", "red:48 yellow:nest,5"),
}
NEAR_MISS_PX = 12


def play_out(device, tap, *phases):
    """Plays to the end, with `tap` for the board. `phases` are those to wait for, if not all."""
    while (phase := device.phase(*phases)) != "over":
        with device.acting():
            if phase == "choose":
                device.board.take_any_step(tap)
            else:
                button = device.button("Throw" if phase == "throw" else "End turn")
                (button.tap if device.page.viewport_size == PHONE["viewport"] else button.click)()
    device.board.expect_to_show(device.table())


@pytest.mark.parametrize("preset", LAST_LAP)
def test_each_relative_has_its_own_board_and_dice_and_a_pawn_is_moved_on_it(desktop, preset):
    artwork, _ = LAST_LAP[preset]
    dice = "1-2" if preset == "parchis2" else "2"
    desktop.scenario("red:10 yellow:nest,20", f"red {dice}:", rules=preset)
    expect(desktop.board.picture).to_contain_class(f"art-{artwork}")
    assert len(desktop.board.counts()) == len(dice.split("-"))
    with desktop.acting():
        desktop.board.take_any_step(desktop.page.mouse.click)
    desktop.phase()
    assert len(desktop.events("step")) == 1
    desktop.board.expect_to_show(desktop.table())


@pytest.mark.sweep
@pytest.mark.parametrize("preset", LAST_LAP)
def test_each_relative_is_played_to_the_end_on_its_own_board(new_device, preset):
    artwork, position = LAST_LAP[preset]
    device = new_device(**ANIMATED)
    device.shorten_timers()
    device.scenario(position, rules=preset)
    expect(device.board.picture).to_contain_class(f"art-{artwork}")
    assert len(device.board.counts()) == (2 if preset == "parchis2" else 1)
    play_out(device, device.page.mouse.click)
    assert device.table()["status"] == "won"


@pytest.mark.parametrize(
    "whole", [False, pytest.param(True, marks=pytest.mark.sweep)], ids=["first turn", "whole game"]
)
def test_six_play_by_touch_on_a_phone(new_device, whole):
    phone = new_device(PHONE, autoThrow=True, **(ANIMATED if whole else {}))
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
    if whole:
        play_out(phone, finger.tap, "choose", "end_turn", "over")
        phone.expect_checked_result()


def test_on_a_slanting_arm_a_finger_that_misses_the_middle_of_a_marker_takes_its_step(phone):
    phone.scenario("red:10 yellow:nest", "red 3:", rules="parchis seats=6")
    [(x, y)] = centres(phone.board.markers)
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
        desktop.board.drag(centres(red)[0], desktop.board.square(11, board=desktop.table()["rules"]["board"]))
    expect(red).to_have_text(["3"] * 3)
    expect(desktop.board.pawn(11)).to_have_text("")


def test_a_pawn_that_bounces_hops_to_the_centre_and_back(new_device):
    device = new_device(pace="quick", **ANIMATED)
    device.scenario("red:nest,H4 yellow:nest", "red 5:", rules="ludo bounce=true")
    expect(device.board.markers).to_have_attribute("data-target", "54")
    device.press(device.choice("H4"))
    expect(device.board.pawn(54)).to_have_count(1)
    move = device.events("step")[0]["move"]
    assert (move["origin"], move["target"], move["bounces"]) == (55, 54, True)


def test_a_seat_that_finishes_gets_a_medal_and_the_others_play_on(desktop):
    lines = ["seat red human", "seat blue human", "seat yellow human", "start red:H5 blue:nest yellow:nest"]
    desktop.open_game(
        desktop.import_record("\n".join(["four nests record 1", "rules ludo play_on=true", *lines, "red 1:"]))
    )
    medals = desktop.page.locator("[data-place]")
    expect(medals).to_have_count(0)
    desktop.press(desktop.choice("H5"))
    expect(medals).to_have_attribute("data-place", "0-1")
    assert desktop.table()["status"] == "playing"
