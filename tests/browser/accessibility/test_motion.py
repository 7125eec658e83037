import math

import pytest
from playwright.sync_api import expect

from tests.browser.support.board import centres
from tests.browser.support.device import ANIMATED

pytestmark = pytest.mark.slow

LASTING_ANIMATIONS = (
    "document.getAnimations().filter(each => each.effect.getComputedTiming().endTime > 1).length"
)


def step_with_the_clock_stopped(device):
    device.stop_the_clock()
    device.scenario("red:10,30 yellow:nest,50", "red 3-1:")
    device.choice("10 to 13").click()
    expect(device.board.pawn(9)).to_be_visible()


def has_arrived(device):
    return math.dist(centres(device.board.pawn(9))[0], device.board.square(9)) < 5


def test_a_pawn_takes_its_time_to_hop(new_device):
    device = new_device(fake_clock=True, pace="normal", **ANIMATED)
    step_with_the_clock_stopped(device)
    assert not has_arrived(device)
    device.page.clock.resume()
    device.phase("choose")
    assert has_arrived(device)


@pytest.mark.parametrize("by_the_system", [True, False], ids=["asked by the system", "asked in the settings"])
def test_with_reduced_motion_a_pawn_arrives_at_once_and_nothing_pulses(new_device, by_the_system):
    device = new_device(fake_clock=True, pace="normal", reduceMotion=not by_the_system)
    device.page.emulate_media(reduced_motion="reduce" if by_the_system else "no-preference")
    expect(device.page.locator("html")).to_have_attribute("data-motion", "reduced")
    step_with_the_clock_stopped(device)
    device.until(lambda: has_arrived(device))
    device.page.clock.resume()
    device.phase("choose")
    assert device.page.evaluate(LASTING_ANIMATIONS) == 0
