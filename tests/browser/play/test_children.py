"""The easy way in, and a whole game by touch with the settings that people have."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.board import centres
from tests.browser.support.device import AS_INSTALLED, SMALL_PHONE

pytestmark = pytest.mark.slow

LISTEN = "() => { window.spoken = []; return ({ text, lang }) => spoken.push(`${lang} ${text}`); }"
NOTE_LOCK = "() => async () => { window.locks = 1; return { release: () => { window.locks = 0; } }; }"


def test_a_child_taps_through_the_simplest_game_hears_it_and_plays_again(new_browser):
    phone = new_browser(SMALL_PHONE | {"locale": "es-ES"}, sound=True, **AS_INSTALLED)
    page, words = phone.page, phone.get("/api/languages/es")
    phone.open()
    phone.shorten_timers()
    phone.override("speechSynthesis.speak", LISTEN)
    phone.override("navigator.wakeLock.request", NOTE_LOCK)
    phone.button(words["children.title"]).tap()
    page.get_by_role("button", name=words["children.alone"]).tap()
    phone.phase("throw")
    expect(page.locator(".main .hand")).to_be_visible()
    expect(page.locator(".mark-route")).to_be_visible()
    expect(phone.button(words["study.hint"])).to_be_hidden()
    assert page.evaluate("[getComputedStyle(document.body).fontSize, locks]") == ["19.2px", 1]
    assert f"es-ES {words['prompt.throw_one.you']}" in page.evaluate("spoken")
    with phone.acting():
        page.locator(".dice-picture").tap()
    first = phone.table_id
    phone.open()
    expect(page.locator("html")).not_to_have_class("easy")
    page.get_by_role("button", name=words["home.again"]).tap()
    phone.phase()
    assert (phone.table_id != first, phone.table()["rules"]["preset"]) == (True, "ludo")
    expect(page.locator("html")).to_have_class("easy")


def test_forced_moves_play_themselves_until_one_is_undone(new_device):
    phone = new_device(SMALL_PHONE, autoMove=True, moveList=False)
    phone.scenario("red:10 yellow:H1", "red 3-1:")
    phone.phase("end_turn")
    assert phone.board.pawns()[0] == 10
    assert phone.press(phone.button("Undo")) == "choose"
    expect(phone.page.locator(".prompt")).to_have_text("Choose a move")


def test_a_game_is_played_to_its_ending_by_markers_alone(new_device):
    phone = new_device(SMALL_PHONE, moveList=False, waitForEndTurn=False)
    phone.shorten_timers()
    phone.override("navigator.wakeLock.request", NOTE_LOCK)
    phone.scenario("red:64,H2 yellow:H1,H3")
    while (phase := phone.phase("throw", "choose", "over")) != "over":
        if phase == "throw":
            phone.press(phone.button("Throw"))
        else:
            phone.page.touchscreen.tap(*centres(phone.board.markers)[-1])
    places = phone.dialog.get_by_role("list", name="Places").get_by_role("listitem")
    expect(places).to_contain_text(["all home", "to go"])
    expect(phone.dialog.get_by_role("heading", name="Wins in 1 game together")).to_be_visible()
    expect(phone.button("Rematch")).to_be_in_viewport()
    expect(phone.dialog_text("commitment").first).to_be_hidden()
    assert phone.page.evaluate("locks") == 0


def test_the_easy_ending_is_a_picture_of_the_race_and_keeps_its_words_for_screen_readers(new_device):
    phone = new_device(SMALL_PHONE, easy=True)
    phone.scenario("red:H5 yellow:nest,40", "red 1: H5-home", rules="ludo")
    races = phone.dialog.locator(".race")
    expect(races.first.locator(".cup.won")).to_be_visible()
    expect(races.last.locator(".cup.won")).to_have_count(0)
    (winner, _), (other, _) = centres(races.locator(".pawn-picture"))
    assert winner > other + 50
    assert phone.dialog_text("to go").bounding_box()["width"] == 1
    expect(phone.button("Rematch")).to_be_in_viewport()


def test_partners_and_the_name_of_house_rules_show_in_play(desktop):
    desktop.open("new")
    desktop.page.get_by_role("checkbox", name="Teams").check()
    expect(desktop.text("Partner of Yellow")).to_be_visible()
    desktop.text("Change any rule").click()
    desktop.page.get_by_label("Name for these house rules").fill("Sunday <b>")
    desktop.button("Save house rules").click()
    desktop.button("Sunday <b>").wait_for()
    desktop.button("Start game").click()
    desktop.phase()
    expect(desktop.page.get_by_role("banner")).to_contain_text("Sunday <b>")
    expect(desktop.board.picture.get_by_text("with Red")).to_be_visible()
    desktop.open("games")
    expect(desktop.page.get_by_role("listitem").filter(has_text="Resume")).to_contain_text("Sunday <b>")
