"""Accessibility, translation and width, on every screen and dialog."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.device import ANIMATED, DESKTOP, PHONE
from tests.browser.support.screens import EveryScreen

pytestmark = pytest.mark.slow

ALL_WORDS = """() => {
  const words = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) words.push(walker.currentNode.data);
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"])
    for (const each of document.querySelectorAll(`[${name}]`)) words.push(each.getAttribute(name));
  return words;
}"""
SPILLS_SIDEWAYS = """width => [document.documentElement, ...document.querySelectorAll(".dialog-body")]
  .some(each => each.scrollWidth > Math.min(width, each.clientWidth))"""

# A move in a list is a word of its line, and a checkbox is pressed by its label.
TOO_SMALL = """() => [...document.querySelectorAll("button, a, select, input, summary")]
  .filter(each => !each.closest(".roll, .unseen, .choices, p, td, th") && each.checkVisibility())
  .map(each => each.closest("label") ?? each)
  .filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44 && each.offsetWidth > 1)
  .map(each => each.outerHTML.slice(0, 120))"""

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"

# Colours are measured as they are after fading in. The CSP would forbid axe its preloading.
VIOLATIONS = """async options => {
  const ending = document.getAnimations().filter(each => each.effect.getComputedTiming().endTime < Infinity);
  for (const each of ending) each.finish();
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...options });
  return violations.flatMap(({ id, nodes }) => nodes.map(at => `${id}: ${at.target}: ${at.failureSummary}`));
}"""
AXE_OPTIONS = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
"""A theme changes nothing but colours, so the second needs only the rules that look at them."""

ALSO_IN_DARK = {"home", "choosing, with a reason and a lesson"}
"""Outside the sweep, axe sees the other screens only in the light theme."""


def violations(page, screen, themes):
    found = []
    for theme in themes:
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        found += [f"{screen}, {theme}: {each}" for each in page.evaluate(VIOLATIONS, AXE_OPTIONS[theme])]
    return found


def translated_screens(device, server, language):
    """Every screen's name, once it is seen to be wholly in the language and no wider than a phone."""
    english = device.get("/api/languages/en")
    families = "|".join({key.partition(".")[0] for key in english})
    raw = re.compile(rf"\b({families})\.[a-z_]+|\{{\w+\}}|\bundefined\b|\bNaN\b|\[object")
    sentences = {words for words in english.values() if words.count(" ") >= 3 and "{" not in words}
    faults = []
    for screen in EveryScreen(device, server, language):
        expect(device.page.locator("html")).to_have_attribute("lang", language)
        shown = device.page.evaluate(ALL_WORDS)
        found = {
            "raw": [words for words in shown if raw.search(words)],
            "English": sentences.intersection(shown),
            "too wide": device.page.evaluate(SPILLS_SIDEWAYS, 360),
            "too small": device.page.evaluate(TOO_SMALL),
            "crowded header": device.page.locator("#header :is(a, button)").count() > 3,
        }
        faults += [f"{screen}, {kind}: {what}" for kind, what in found.items() if what]
        yield screen
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("locale", ["es-MX", "it-IT", "fr-FR", "pt-BR", "hi-IN"])
@pytest.mark.sweep
def test_every_screen_is_translated_and_fits_a_phone(new_browser, server, locale):
    device = new_browser(PHONE | {"locale": locale}, lessons=True)
    assert set(translated_screens(device, server, locale[:2])) >= ALSO_IN_DARK


def test_every_screen_is_translated_fits_a_phone_and_passes_axe(new_browser, server):
    locale = "de-DE"
    device = new_browser(PHONE | {"locale": locale}, lessons=True)
    device.page.add_init_script(path=AXE)
    seen, found = set(), []
    for screen in translated_screens(device, server, locale[:2]):
        seen.add(screen)
        found += violations(device.page, screen, AXE_OPTIONS if screen in ALSO_IN_DARK else ["light"])
    assert not found, "\n".join(found)
    assert seen >= ALSO_IN_DARK


@pytest.mark.sweep
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_on_any_screen_or_dialog_in_light_or_dark(new_browser, server, size):
    device = new_browser(size, lessons=True, **ANIMATED)
    device.page.add_init_script(path=AXE)
    found = [
        each
        for screen in EveryScreen(device, server)
        for each in violations(device.page, screen, AXE_OPTIONS)
    ]
    assert not found, "\n".join(found)


def test_a_language_that_we_lack_gives_english_and_another_can_be_chosen_for_good(new_browser):
    device = new_browser(DESKTOP | {"locale": "fi-FI"})
    device.open()
    device.button("Settings").click()
    device.page.get_by_label("Language").select_option("it")
    expect(device.page.locator("html")).to_have_attribute("lang", "it")
    device.page.reload()
    expect(device.button(device.get("/api/languages/it")["home.play"])).to_be_visible()
    expect(device.button("Play now")).to_have_count(0)
    device.errors.allow("422.*/analysis")
    device.open("analyse/red:5+yelow:40")
    expect(
        device.text("'yelow' non è una parola chiave né un colore. Intendevi yellow?", exact=True)
    ).to_be_visible()
