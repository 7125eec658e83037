"""What was chosen on the page is kept in the app too, which has routes and storage of its own."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.app import STARTING_MS

pytestmark = [pytest.mark.slow, pytest.mark.sweep]


def test_saved_rules_are_replaced_only_if_one_agrees(app):
    page = app.page
    app.open("new")
    app.text("Change any rule").click()
    page.get_by_label("Bonus for a capture").select_option("15")
    page.get_by_label("Name for these house rules").fill("Ours")
    app.button("Save house rules").click()
    expect(app.button("Ours")).to_be_visible(timeout=STARTING_MS)
    page.get_by_label("Bonus for a capture").select_option("5")
    page.reload()
    app.text("Change any rule").click()
    page.get_by_label("Name for these house rules").fill("Ours")
    app.button("Save house rules").click()
    app.button("Replace").wait_for()
    assert [each["switches"] for each in app.get("/api/house-rules")] == [{"capture_bonus": 15}]
    app.button("Replace").click()
    expect(app.text("Saved as")).to_be_visible()
    assert [each["switches"] for each in app.get("/api/house-rules")] == [{"capture_bonus": 5}]


def test_a_game_begins_with_the_editors_dice_and_is_checked_after_export_delete_and_import(app):
    page = app.page
    app.open("analyse/red:20,30+yellow:H6/3-1")
    app.button("Play from here").click()
    app.phase("choose")
    assert [event["dice"] for event in app.events("throw")] == [[3, 1]]
    app.play()
    expect(app.dialog).to_contain_text("before the first of them")
    found = page.locator(".finding").all_inner_texts()
    app.open("games")
    with page.expect_download() as saved:
        app.button("Export").click()
    app.button("Delete").click()
    app.dialog.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator(".games > li")).to_have_count(0)
    page.locator("input[type=file]").set_input_files(saved.value.path())
    expect(page.locator(".finding")).to_have_text(found, use_inner_text=True)


def test_the_app_keeps_only_the_languages_that_it_is_used_in(new_app):
    app = new_app()
    app.install()
    kept = """async () => (await (await caches.open(document.documentElement.dataset.installed)).keys())
      .flatMap(({ url }) => url.match(/languages.(..).json/)?.[1] ?? []).sort()"""
    assert app.page.evaluate(kept) == ["en"]
    app.button("Settings").click()
    app.page.get_by_label("Language").select_option("de")
    expect(app.page.locator("html")).to_have_attribute("lang", "de")
    assert app.page.evaluate(kept) == ["de", "en"]
