from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.device import DESKTOP, PHONE
from tests.browser.tour import Tour

pytestmark = pytest.mark.slow

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# Colours are measured as they are after fading in. The CSP would forbid axe its preloading.
VIOLATIONS = """async options => {
  const ending = document.getAnimations().filter(each => each.effect.getComputedTiming().endTime < Infinity);
  for (const each of ending) each.finish();
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...options });
  return violations.flatMap(({ id, nodes }) => nodes.map(at => `${id}: ${at.target}: ${at.failureSummary}`));
}"""

PASSES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
"""A theme changes nothing but colours, so the second pass needs only the rules that look at them."""


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_on_any_screen_or_dialog_in_light_or_dark(new_device, server, screen):
    device = new_device(screen, lessons=True)
    page, found = device.page, []
    page.add_init_script(path=AXE)
    for stop in Tour(device, server):
        for theme, options in PASSES.items():
            page.emulate_media(color_scheme=theme)
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            found += [f"{stop}, {theme}: {each}" for each in page.evaluate(VIOLATIONS, options)]
    assert not found, "\n".join(found)
