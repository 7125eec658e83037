from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.support.board import centres
from tests.browser.support.coach import open_editor
from tests.browser.support.device import DESKTOP, FULLY, LANDSCAPE, PHONE, SMALL_PHONE, TABLET, WIDE_TABLET

pytestmark = pytest.mark.slow

MANY_CHOICES = ("red:6,14,25,31 yellow:nest,9,28,50", "red 3-3:")


@pytest.mark.parametrize(
    ("screen", "least_board"),
    [
        (PHONE, 360),
        (LANDSCAPE, 360),
        pytest.param(TABLET, 780, marks=pytest.mark.sweep),
        pytest.param(WIDE_TABLET, 740, marks=pytest.mark.sweep),
        (DESKTOP, 640),
    ],
    ids=["phone", "landscape", "tablet", "wide tablet", "desktop"],
)
def test_the_board_is_large_and_nothing_scrolls_even_with_many_choices(new_device, screen, least_board):
    device = new_device(screen, lessons=True)
    device.scenario(*MANY_CHOICES)
    expect(device.choices).to_have_count(12)
    box = device.board.picture.bounding_box()
    assert box["width"] == box["height"] >= least_board
    device.expect_everything_to_fit()
    expect(device.choices.first).to_be_in_viewport(ratio=FULLY)
    device.press(device.choices.last)
    device.expect_everything_to_fit()
    expect(device.button("Undo")).to_be_in_viewport(ratio=FULLY)
    assert device.board.picture.bounding_box() == box
    open_editor(device, MANY_CHOICES[0])
    expect(device.board.picture).to_be_in_viewport(ratio=FULLY)


@pytest.mark.parametrize(
    "screen",
    [PHONE, *(pytest.param(each, marks=pytest.mark.sweep) for each in (LANDSCAPE, TABLET))],
    ids=["phone", "landscape", "tablet"],
)
def test_a_throw_and_a_step_are_made_by_touch_without_scrolling(new_device, screen):
    device = new_device(screen, lessons=True, moveList=False)
    device.scenario("red:30 yellow:nest,nest")
    device.expect_everything_to_fit()
    expect(device.button("Throw")).to_be_in_viewport(ratio=FULLY)
    device.button("Throw").tap()
    device.phase("choose")
    with device.acting():
        device.board.tap_marker(26)
    device.phase()
    assert [event["move"]["origin"] for event in device.events("step")] == [26]
    device.expect_everything_to_fit()


@pytest.mark.parametrize("rules", ["classic", "classic seats=6"])
def test_markers_are_large_and_apart_on_the_smallest_phone_and_the_list_is_out_of_sight(new_device, rules):
    phone = new_device(SMALL_PHONE, moveList=False)
    phone.scenario("red:6,7,8,9 yellow:nest,10,11,13", "red 1-1:", rules=rules)
    assert phone.page.locator(".choices").bounding_box()["height"] == 1
    for _ in ("the pawns", "one pawn's targets"):
        assert phone.board.markers.count() >= 3
        assert all(each.bounding_box()["width"] >= 44 for each in phone.board.markers.all())
        assert all(dist(*pair) > 44 for pair in combinations(centres(phone.board.markers), 2))
        phone.board.tap_marker(5)
    phone.page.keyboard.press("ArrowRight")
    expect(phone.choices.first).to_be_in_viewport(ratio=FULLY)


@pytest.mark.parametrize("screen", [SMALL_PHONE, LANDSCAPE], ids=["small phone", "landscape"])
def test_the_tutor_and_the_danger_list_leave_the_dice_and_buttons_in_sight(new_device, screen):
    phone = new_device(screen, moveList=False, tutor=True, danger=True)
    phone.scenario("red:20,50 yellow:23,40", "red 3-1:")
    expect(phone.page.locator(".dangers > li").first).to_be_in_viewport()
    phone.expect_everything_to_fit()
    phone.board.tap_marker(46, 50)
    for part in (phone.button("Take it back"), phone.button("Keep it"), phone.page.locator(".dice-picture")):
        expect(part).to_be_in_viewport(ratio=FULLY)
    expect(phone.notes.get_by_text("20 to 23")).to_be_in_viewport(ratio=FULLY)


def test_a_marker_that_the_edge_pushes_off_its_square_points_to_it(new_device):
    phone = new_device(SMALL_PHONE, moveList=False)
    phone.scenario("red:15 yellow:50", "red 1-2:")
    marker = phone.page.locator('.marker-art:has([data-target="13"])')
    [pointer], [disc] = centres(marker.locator(".marker-pointer")), centres(marker.locator(".marker-rim"))
    x, y = phone.board.square(13)
    assert disc[0] + 5 < x < pointer[0]
    assert pointer[1] == pytest.approx(y, abs=1)


def test_long_german_words_fit_the_smallest_phone(new_browser):
    phone = new_browser(SMALL_PHONE | {"locale": "de-DE"})
    phone.scenario("red:10 yellow:40", rules="parchis2 capture_bonus=15")
    title = phone.page.locator(".brand > span")
    expect(title).to_contain_text("Hausregeln")
    assert title.evaluate("it => it.scrollWidth <= it.clientWidth && it.scrollHeight - it.clientHeight < 5")
    phone.expect_everything_to_fit()
    phone.page.evaluate("import('/shell/preferences.js').then(({ prefer }) => prefer({ easy: true }))")
    phone.open()
    assert phone.page.locator(".home-actions").evaluate("it => it.scrollWidth <= it.clientWidth")


def test_with_real_dice_the_computers_move_stays_in_sight(new_device):
    phone = new_device(SMALL_PHONE, moveList=False, lessons=True, danger=True)
    phone.get("/api/session")
    wanted = {"seats": {"red": "human", "yellow": "careful"}, "options": {"dice": "typed"}}
    wanted["position"] = "red:42,44 yellow:41,home turn:yellow"
    phone.open_game(phone.page.request.post("/api/tables", data=wanted).json()["id"])
    phone.button("2").tap()
    phone.button("4").tap()
    expect(phone.notes.get_by_text("to 47")).to_be_in_viewport(ratio=FULLY)
    expect(phone.button("6")).to_be_in_viewport(ratio=FULLY)
