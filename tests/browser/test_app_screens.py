"""The page as the static app shows it, on a server whose session says that it is the app."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.coach import open_review
from tests.browser.support.device import record

pytestmark = pytest.mark.slow


@pytest.fixture
def app(phone):
    session = phone.get("/api/session") | {"offline": True}
    phone.page.route("**/api/session", lambda route: route.fulfill(json=session))
    phone.refresh_session()
    return phone


def test_the_ways_to_an_online_table_lead_to_a_hosts_address(app):
    field = app.page.get_by_label("Address or invitation link")
    for route in ("new/invite", "join", "seat/abc"):
        app.leave()
        app.open(route)
        expect(field).to_be_visible()
    field.fill("javascript:alert(1)")
    app.button("Open").click()
    expect(app.page.get_by_role("alert")).to_contain_text("not an address")
    field.fill(f" {app.url.removeprefix('http://')}/#/games ")
    app.button("Open").click()
    expect(app.page.get_by_role("heading", name="Your games")).to_be_visible()
    app.open("join")
    expect(field).to_have_value(app.url)


def test_new_game_has_no_invited_seat_and_is_usable_before_the_rules_are_judged(app):
    held = []
    app.page.route("**/api/rules/preview", lambda route: held.append(route))
    app.page.evaluate("""localStorage["fournests.last_game"] = '{"seats":{"red":"human","blue":"open"}}'""")
    app.open("new")
    players = app.page.locator(".seat select")
    expect(players.nth(1)).to_have_value("")
    expect(players.locator("option[value=open]")).to_have_count(0)
    players.nth(2).select_option("human")
    app.page.locator(".start-bar button").click()
    app.until(lambda: held)[0].continue_()
    app.phase()
    assert [seat["mine"] for seat in app.table()["seats"]] == [True, True]
    assert app.page.request.post(f"/api/tables/{app.table_id}/give-up").ok
    expect(app.dialog).to_contain_text("throws the dice on this device")


@pytest.mark.sweep
def test_a_review_has_a_sentence_in_place_of_the_gif(app):
    open_review(app, app.import_record(record("red:10,30 yellow:40", "red 3-1: 10-13 30-31")))
    expect(app.text("A GIF of the game needs")).to_be_visible()
    expect(app.button("Game as a GIF")).to_have_count(0)
