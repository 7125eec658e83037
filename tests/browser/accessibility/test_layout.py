import pytest
from playwright.sync_api import expect

from tests.browser.support.board import centres
from tests.browser.support.coach import open_editor
from tests.browser.support.device import DESKTOP, FULLY, LANDSCAPE, PHONE, TABLET, WIDE_TABLET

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
    device = new_device(screen, lessons=True)
    device.scenario("red:10,30 yellow:nest,nest")
    device.expect_everything_to_fit()
    expect(device.button("Throw")).to_be_in_viewport(ratio=FULLY)
    device.button("Throw").tap()
    device.phase("choose")
    device.page.touchscreen.tap(*centres(device.board.pawn(26))[0])
    device.board.expect_selected(26)
    for choice in device.choices.all():
        expect(choice).to_be_in_viewport(ratio=FULLY)
    with device.acting():
        device.page.touchscreen.tap(*centres(device.board.targets)[0])
    device.phase()
    assert [event["move"]["origin"] for event in device.events("step")] == [26]
    device.expect_everything_to_fit()
