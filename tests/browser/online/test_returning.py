"""People who come late, lose their browser, or need a break; and the owner's screen."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser.support.device import PHONE
from tests.browser.support.online import (
    CONNECTION_LOST,
    STALE_ACTION,
    game_for_two,
    give_name,
    join,
    open_table,
    start,
)
from tests.server_support import ServerProcess

pytestmark = pytest.mark.slow


def test_a_guest_in_a_new_browser_asks_for_the_seat_and_the_host_lets_them_in(new_device):
    host, guest, new_phone = new_device(), new_device(), new_device(PHONE)
    game_for_two(host, guest, clock=300)
    guest.leave()
    new_phone.errors.allow(STALE_ACTION)
    new_phone.open(f"game/{host.table_id}")
    new_phone.button("Ask for a seat").tap()
    new_phone.button("I am Bruno (Yellow)").tap()
    expect(new_phone.notes).to_contain_text("Waiting for somebody")
    expect(host.notes).to_contain_text("says that they are Bruno")
    host.button("Let them in").click()
    new_phone.until(lambda: new_phone.table()["seats"][1]["mine"])
    new_phone.from_menu("Pause the clock")
    expect(host.page.get_by_role("timer")).to_be_hidden()
    host.button("Start the clock").click()
    expect(new_phone.page.get_by_role("timer")).to_be_visible()


def test_a_guest_who_was_still_typing_is_seen_told_and_given_a_computers_seat(new_device):
    host, guest, late = new_device(), new_device(), new_device(PHONE)
    table_id = open_table(host, {"blue": "easy", "yellow": "open", "green": "open"})
    join(guest, table_id, "Bruno")
    late.open(f"game/{table_id}")
    late.errors.allow("422.*/actions")
    give_name(late, "bruno")
    expect(late.page.get_by_role("alert")).to_contain_text("already called bruno")
    expect(host.text("has no seat yet")).to_be_visible()
    start(host, guest, anyway=True)
    expect(late.notes).to_contain_text("The game has started without you")
    late.button("Ask for a seat").tap()
    late.button("Play Blue in place of the computer").tap()
    give_name(late, "Cy")
    host.button("Let them in").click()
    expect(host.board.picture.get_by_text("Cy")).to_be_visible()


@pytest.mark.unix
def test_a_throw_that_a_frozen_server_does_not_answer_is_told_of(new_device, server):
    first, second = game_for_two(new_device(), new_device())
    for device in (first, second):
        device.errors.allow(CONNECTION_LOST)
    server.process.send_signal(signal.SIGSTOP)
    try:
        first.button("Throw").click()
        expect(first.page.locator("#slow")).to_be_visible()
    finally:
        server.process.send_signal(signal.SIGCONT)
    expect(first.page.locator("#slow")).to_have_count(0)


@pytest.mark.unix
@pytest.mark.sweep
def test_sharing_that_hangs_at_its_start_can_be_stopped(new_browser, tmp_path, monkeypatch):
    (program := tmp_path / "cloudflared").write_text("#!/bin/sh\nexec /bin/sleep 300\n")
    program.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))  # all of it, so that no real one can be found
    with ServerProcess(tmp_path) as server:
        owner = new_browser(url=server.url)
        owner.errors.allow(CONNECTION_LOST)  # a last check may outlast the server
        owner.page.goto(server.owner_link)
        owner.link("Server settings").click()
        owner.button("Start sharing").click()
        owner.button("Stop sharing").click()
        expect(owner.text("Not shared over the internet.")).to_be_visible()
        owner.leave()


def test_the_owner_sets_a_password_that_a_friend_gives_and_deletes_a_game(new_browser, tmp_path):
    with ServerProcess(tmp_path) as server:
        owner, friend = new_browser(url=server.url), new_browser(PHONE, url=server.url)
        owner.page.goto(server.owner_link)
        owner.link("Server settings").click()
        owner.page.get_by_label("Friends' password").fill("sunday best")
        owner.button("Save").click()
        expect(owner.button("Remove the password")).to_be_visible()
        friend.open()
        friend.page.get_by_label("Friends' password").fill("sunday best")
        friend.button("Open").tap()
        friend.button("Play now").tap()
        friend.phase()
        friend.leave()
        owner.page.reload()
        owner.button("Delete Red and Computer").click()
        owner.dialog.get_by_role("button", name="Delete").click()
        expect(owner.text("0 games are kept here.")).to_be_visible()
        owner.leave()
