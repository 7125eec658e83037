import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.device import PHONE
from tests.browser.support.online import choose_for, give_name, join, open_table, seat, seating, start
from tests.server_support import Visitor

pytestmark = pytest.mark.slow

MARKUP = "<img src=x>Bruno"
SHARE_SHEET = "() => async data => { window.shared = data; }"


def test_a_host_invites_by_code_and_by_link_and_starts_with_whoever_came(new_device):
    host, by_code, by_link = new_device(), new_device(PHONE), new_device()
    host.errors.allow(r"409.*/actions")
    host.override("navigator.share", SHARE_SHEET)
    host.open()
    host.link("Invite people").click()
    host.page.get_by_label("Name for Red").fill("Ann")
    host.button("Open the table").click()
    expect(host.page.get_by_role("heading", level=1)).to_have_text("Ann's table")
    expect(host.button("Start game")).to_be_disabled()
    invitation = host.page.get_by_role("region", name="Invitation")
    expect(invitation.get_by_role("img", name="QR code of the link")).to_have_attribute(
        "src", re.compile("svg")
    )

    by_code.open()
    by_code.link("Enter a code").tap()
    by_code.errors.allow(r"404.*/invitations")
    by_code.page.get_by_label("Table code").fill("nonsense")
    by_code.button("Find").tap()
    expect(by_code.page.get_by_role("alert")).to_contain_text("No table has that code")
    by_code.page.get_by_label("Table code").fill(invitation.locator("b").inner_text().lower())
    by_code.button("Find").tap()
    by_code.button("Join").tap()
    expect(by_code.page.get_by_role("alert")).to_contain_text("Type a name")
    give_name(by_code, MARKUP)
    expect(seat(host, MARKUP)).to_contain_text("Connected")
    expect(host.announcements).to_contain_text(f"{MARKUP} (Yellow) is at the table.")

    host.button("Share").click()
    link = invitation.locator("code").inner_text()
    assert host.page.evaluate("shared") == {"url": link}
    by_link.page.goto(link)
    expect(host.text("One person is watching.")).to_be_visible()
    give_name(by_link, "Carla")
    expect(host.text("3 players so far. Start now, and the free seat")).to_be_visible()
    expect(by_link.button("Start game")).to_have_count(0)
    start(host, by_code, by_link)
    assert seating(host) == {"red": "Ann", "blue": "Carla", "yellow": MARKUP}
    expect(host.page.locator('img[src="x"]')).to_have_count(0)


def test_the_host_arranges_teams_of_people_and_computers_and_sets_the_terms(new_device):
    host, guest = new_device(), new_device()
    seats = dict.fromkeys(["blue", "yellow", "green"], "open")
    join(guest, open_table(host, seats, switches={"teams": True}), "Bruno")
    expect(guest.text("No hints. No turn clock.")).to_be_visible()
    expect(guest.page.get_by_role("combobox")).to_have_count(0)
    choose_for(guest, "Blue", "Play here on this device")
    give_name(guest, "Carla")
    expect(seat(host, "Bruno (Yellow)")).to_contain_text("with Ann")
    expect(host.text("Waiting for one more player.")).to_be_visible()

    choose_for(host, "Ann (Red)", "Swap with Green")
    expect(seat(guest, "Ann (Green)")).to_contain_text("with Carla")
    host.page.get_by_label("Who plays Red").select_option(label="Computer: easy")
    host.page.get_by_label("Allow hints").check()
    host.page.get_by_label("Turn clock").select_option(label="1 day")
    expect(guest.page.get_by_role("region", name="Rules")).to_contain_text("Hints are allowed. After 1 day")
    choose_for(guest, "Bruno (Yellow)", "Change the name")
    give_name(guest, "Bru")
    expect(seat(host, "Bru (Yellow)")).to_be_visible()

    start(host, guest)
    assert seating(guest) == {"red": "easy", "blue": "Carla", "yellow": "Bru", "green": "Ann"}
    table = guest.table()
    assert [each["mine"] for each in table["seats"]] == [False, True, True, False]
    assert (table["hints"], table["options"]["clock"]) == (True, 86_400)


def test_of_two_who_reach_for_one_seat_the_slower_gets_the_next(desktop, server):
    with Visitor(server.url) as host, Visitor(server.url) as quick:
        seats = {"red": "human", "blue": "open", "yellow": "open"}
        table = host.create(seats=seats, names={"red": "Ann"}, options={"lobby": True})
        desktop.block_sockets()
        desktop.open(f"game/{table['id']}")
        expect(desktop.button("Join")).to_be_visible()
        quick.do(table, "sit", seat=2, name="Bruno")
    give_name(desktop, "Carla")
    expect(seat(desktop, "Carla")).to_be_visible()
    assert seating(desktop) == {"red": "Ann", "blue": "Carla", "yellow": "Bruno"}


@pytest.mark.sweep
def test_a_removed_guest_only_watches_and_the_rest_start_without_their_host(new_device):
    host, guest, removed = new_device(), new_device(), new_device(PHONE)
    table_id = open_table(host, {"blue": "open", "yellow": "open"})
    join(guest, table_id, "Bruno")
    join(removed, table_id, "Nuisance")
    choose_for(host, "Nuisance", "Remove from the table")
    host.page.get_by_role("dialog", name="Remove Nuisance?").get_by_role("button", name="Remove").click()
    expect(removed.text("The host has removed you")).to_be_visible()
    expect(removed.announcements.get_by_text("The host has removed you")).to_have_count(1)
    expect(removed.button("Join")).to_have_count(0)

    host.leave()
    expect(seat(guest, "Ann")).to_contain_text("Not connected")
    guest.button("Start game").click()
    guest.dialog.get_by_role("button", name="Start game").click()  # somebody without a seat is looking on
    expect(removed.text("You are watching")).to_be_visible()
    assert seating(guest) == {"red": "Ann", "yellow": "Bruno"}
    guest.button("Let a computer stand in").click()
    expect(removed.announcements).to_contain_text(re.compile(r"Bruno throws \d and \d to see who starts"))
    expect(removed.page.get_by_role("group", name="Say something")).to_have_count(0)
    assert removed.sent == ["sit"]
