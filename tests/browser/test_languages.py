import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import DESKTOP, PHONE
from tests.browser.tour import Tour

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


@pytest.mark.parametrize("locale", ["it-IT", "es-MX"])
def test_every_screen_follows_the_browsers_language_and_fits_a_phone(new_device, server, locale):
    language = locale[:2]
    device = new_device(PHONE | {"locale": locale}, lessons=True)
    tour = Tour(device, server, language)
    english = device.get("/api/languages/en")
    families = "|".join({key.partition(".")[0] for key in english})
    raw = re.compile(rf"\b({families})\.[a-z_]+|\{{\w+\}}|\bundefined\b|\bNaN\b|\[object")
    sentences = {words for words in english.values() if words.count(" ") >= 3 and "{" not in words}
    for stop in tour:
        expect(device.page.locator("html")).to_have_attribute("lang", language)
        shown = device.page.evaluate(ALL_WORDS)
        assert [words for words in shown if raw.search(words)] == [], stop
        assert not sentences.intersection(shown), stop
        assert not device.page.evaluate(SPILLS_SIDEWAYS, 360), stop


def test_a_language_that_we_lack_gives_english_and_another_can_be_chosen_for_good(new_device):
    device = new_device(DESKTOP | {"locale": "fi-FI"})
    device.open()
    device.button("Settings").click()
    device.page.get_by_label("Language").select_option("it")
    expect(device.page.locator("html")).to_have_attribute("lang", "it")
    device.page.reload()
    expect(device.button(device.get("/api/languages/it")["home.play"])).to_be_visible()
    expect(device.button("Play now")).to_have_count(0)
    device.complaints.provoke("422.*/analysis")
    device.open("analyse/red:5+yelow:40")
    expect(
        device.page.get_by_text("'yelow' lì non ha significato. Intendevi yellow?", exact=True)
    ).to_be_visible()
