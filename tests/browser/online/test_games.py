import itertools
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.device import ANIMATED, FULLY, PHONE
from tests.browser.support.online import (
    CONNECTION_LOST,
    choose_for,
    game_for_two,
    give_name,
    give_up,
    join,
    name_of,
    open_table,
    player,
    seat,
    seating,
    start,
)
from tests.browser.support.proxy import FaultyProxy
from tests.server_support import Visitor

pytestmark = pytest.mark.slow

PHASE = "document.querySelector('.table').dataset.phase"
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
FAST_DATE = "now => () => 10 * now()"


def press_next(device):
    """Whether there was anything to press."""
    phase = device.page.evaluate(PHASE)
    if phase not in {"throw", "choose", "end_turn"}:
        return False
    with device.acting():
        device.page.locator(".choice" if phase == "choose" else ".main").last.press("Enter")
    return True


@pytest.fixture
def second_proxy(server):
    with FaultyProxy(server.port) as running:
        yield running


def expect_a_rematch(host, guest):
    table_id, seats = host.table_id, seating(host)
    guest.button("Rematch").click()
    expect(guest.text("Not here yet: Ann.")).to_be_visible()
    host.dialog.get_by_role("button", name="Go to the rematch").click()
    expect(seat(host, "Bruno")).to_contain_text("Connected")
    start(host, guest)
    assert host.table_id == guest.table_id != table_id
    assert seating(guest) == seats


def test_a_guest_catches_up_after_a_dropped_connection_and_both_go_on_to_a_rematch(new_device, proxy):
    host, guest = new_device(), new_device(url=proxy.url)
    guest.errors.allow(CONNECTION_LOST)
    game_for_two(host, guest)
    proxy.cut()
    expect(guest.text("Reconnecting…")).to_be_visible()
    give_up(host)
    proxy.restore()
    for device in (host, guest):
        expect(device.dialog).to_contain_text("The contributions of 2 browsers went into the dice")
    expect(guest.text("Reconnecting…")).to_have_count(0)
    expect_a_rematch(host, guest)


@pytest.mark.sweep
def test_a_whole_game_is_played_through_dropped_connections_and_then_a_rematch(
    proxy, second_proxy, new_device, server
):
    host = new_device(url=proxy.url, **ANIMATED)
    guest = new_device(PHONE, url=second_proxy.url, **ANIMATED)
    for device in (host, guest):
        device.shorten_timers()
        device.errors.allow(CONNECTION_LOST)
    table_id = open_table(host, {"yellow": "open", "green": "careful"})
    join(guest, table_id, "Bruno")
    start(host, guest)

    def drop(device, its_proxy):
        its_proxy.cut()
        expect(device.text("Reconnecting…")).to_be_visible()
        other = guest if device is host else host
        while press_next(other):
            other.phase("throw", "choose", "end_turn", "watch", "over")
        its_proxy.restore()
        expect(device.text("Reconnecting…")).to_have_count(0)

    def reload():
        guest.page.reload()
        guest.open(f"game/{table_id}")
        expect(guest.board.picture).to_be_visible()

    drops = [lambda: drop(guest, second_proxy), lambda: drop(host, proxy)]
    faults = [drops[0], server.crash_and_restart, drops[1], reload, *drops]
    presses = itertools.count(1)
    while host.until(lambda: press_next(host) or press_next(guest) or host.dialog.count()) is True:
        if next(presses) % 4 == 0 and faults:
            faults.pop(0)()

    assert not faults
    for device in (host, guest):
        device.expect_checked_result()
        device.board.expect_to_show(device.table())
        expect(device.dialog).to_contain_text("The contributions of 2 browsers went into the dice")

    expect_a_rematch(host, guest)
    assert seating(guest) == {"red": "Ann", "yellow": "Bruno", "green": "careful"}


@pytest.mark.sweep
def test_a_socket_that_died_in_sleep_is_replaced_on_waking_and_its_late_close_changes_nothing(
    new_device, proxy
):
    host, sleeper = new_device(), new_device(url=proxy.url)
    sleeper.errors.allow(CONNECTION_LOST)
    join(sleeper, open_table(host), "Bruno")
    expect(seat(sleeper, "Ann")).to_contain_text("Connected")
    proxy.freeze_sockets()
    host.page.get_by_label("Allow hints").check()
    host.until(lambda: host.table()["options"]["hints"])
    rules = sleeper.page.get_by_role("region", name="Rules")
    expect(rules).to_contain_text("No hints.")
    sleeper.page.evaluate(WAKE)
    # Sooner than the silence alone would give it away.
    expect(rules).to_contain_text("Hints are allowed.", timeout=15_000)
    proxy.close_frozen()
    sleeper.button("Hello!").click()
    expect(host.announcements).to_contain_text("Bruno says: Hello!")
    expect(seat(host, "Bruno")).to_contain_text("Connected")


def test_the_title_cues_a_turn_and_the_table_lets_a_computer_stand_in_until_a_return(new_device):
    first, second = game_for_two(new_device(), new_device())
    name, table_id = name_of(first), first.table_id
    expect(first.page).to_have_title(re.compile("^● Your turn"))
    expect(second.page).to_have_title(re.compile("^Game between Ann and Bruno"))
    first.open()
    expect(first.page.get_by_role("link", name="Your turn")).to_be_visible()
    expect(player(second, name)).to_contain_text("Not connected")
    expect(second.notes).to_contain_text(f"{name} is not connected.")
    second.button("Let a computer stand in").click()
    second.phase("throw")
    expect(second.page).to_have_title(re.compile("^● Your turn"))
    expect(second.announcements).to_contain_text(re.compile(rf"A computer throws \d and \d for {name}"))
    expect(second.page.get_by_role("list", name="Moves")).to_contain_text("by a stand-in")
    first.open(f"game/{table_id}")
    expect(player(second, name)).to_contain_text("Connected")


@pytest.mark.sweep
def test_of_two_who_are_there_both_must_ask_for_a_stand_in(new_device, server):
    carla = new_device(PHONE)
    carla.override("Date.now", FAST_DATE)
    with Visitor(server.url) as ann, Visitor(server.url) as bruno, Visitor(server.url) as dan:
        seats = {"red": "human"} | dict.fromkeys(["blue", "yellow", "green"], "open")
        table = ann.create(seats=seats, names={"red": "Ann"}, options={"lobby": True})
        bruno.do(table, "sit", seat=1, name="Bruno")
        dan.do(table, "sit", seat=2, name="Dan")
        join(carla, table["id"], "Carla")
        ann.do(table, "start")
        # Ann and Bruno throw first for who starts, and neither is connected.
        with dan.socket(table):
            carla.button("Let a computer stand in").tap()
            expect(carla.notes).to_contain_text("A computer stands in for Ann in half a minute")
            carla.button("Players").tap()
            dan.do(table, "stand_in", seat=0)
            # The page's own live region is inert behind a dialog.
            expect(carla.dialog.locator("[aria-live]")).to_contain_text("A computer now stands in for Ann")
            carla.close_dialog()

            expect(carla.notes).to_contain_text("Bruno is not connected.")
            dan.do(table, "stand_in", seat=1)
            expect(carla.notes).to_contain_text("Somebody asks for a computer to stand in for Bruno.")
            carla.button("Let a computer stand in").tap()
            expect(carla.announcements).to_contain_text("A computer now stands in for Bruno")


def test_the_clock_runs_by_the_servers_time_and_hands_over_to_a_computer(new_device):
    host, guest = new_device(PHONE), new_device(PHONE)
    for device in (host, guest):
        device.override("Date.now", "now => () => now() + 7_200_000")
    first, _ = game_for_two(host, guest, clock=300)
    expect(first.page.get_by_role("timer")).to_have_text(re.compile(r"^4:\d\d$"))
    first.expect_everything_to_fit()
    expect(first.button("Good game!")).to_be_in_viewport(ratio=FULLY)

    join(guest, open_table(host, clock=1), "Bruno")
    # Not `start`: if both clocks run out in the opening throws, the game rests there.
    host.until(lambda: len(host.table()["contributions"]) == 2)
    host.button("Start game").click()
    for device in (host, guest):
        device.phase("away")
        expect(device.page).to_have_title(re.compile("^Everybody is away"))

    def is_warned_on_return():
        """A page that stalls misses its second, and comes back again."""
        with host.acting():
            host.button("I'm back").click()
        host.until(lambda: all(each["stand_in"] for each in host.table()["seats"]))
        return "Time left: 1 second." in host.announcements.inner_text()

    host.until(is_warned_on_return)


def test_a_seat_moves_by_a_link_that_works_once_and_a_left_seat_can_be_taken(new_device):
    first, second = game_for_two(new_device(), new_device())
    name, phone = name_of(first), new_device(PHONE)
    first.button("Players").click()
    choose_for(first, name, "Move to another device")
    link = first.page.get_by_role("dialog", name="Move to another device").locator("code").inner_text()
    phone.page.goto(link)
    expect(phone.button("Move my seat here")).to_be_visible()
    assert name_of(first) == name
    phone.button("Move my seat here").tap()
    phone.phase("throw")
    expect(first.notes).to_contain_text("This device no longer has a seat here.")
    expect(first.dialog).to_have_count(0)

    first.errors.allow(r"404.*/transfers")
    first.page.goto(link)
    first.button("Move my seat here").click()
    expect(first.page.get_by_role("alert")).to_contain_text("This link has been used")

    phone.button("Players").tap()
    choose_for(phone, name, "Leave the seat")
    phone.page.get_by_role("dialog", name="Leave your seat?").get_by_role("button", name="Leave").tap()
    second.phase("throw")
    first.open(f"game/{second.table_id}")
    first.button("Take a seat").click()
    give_name(first, "Carla")
    expect(player(second, "Carla")).to_contain_text("Connected")


@pytest.mark.sweep
def test_with_one_die_and_six_seats_the_check_notices_a_contribution_left_out_or_changed(new_device):
    def change_a_contribution(route):
        table = route.fetch().json()
        table["summary"]["segments"][0]["contributions"][0]["pledge"] = "0" * 64
        route.fulfill(json=table)

    host, guest = new_device(), new_device()
    table_id = open_table(host, {"orange": "open"}, preset="parchis", switches={"seats": 6})
    join(guest, table_id, "Bruno")
    choose_for(host, "Bruno (Orange)", "Swap with Purple")
    expect(seat(guest, "Bruno (Purple)")).to_be_visible()
    guest.open("games")
    expect(seat(host, "Bruno")).to_contain_text("Not connected")
    host.until(lambda: len(host.table()["contributions"]) == 2)
    host.button("Start game").click()
    expect(host.text("Mixing the dice")).to_be_visible()
    host.until(lambda: host.events("opening"))
    give_up(host)
    expect(host.dialog).to_contain_text("Checked. This browser worked out")
    expect(host.dialog).to_contain_text(
        "Not proved. This browser's contribution went into the dice, but another"
    )
    guest.open(f"game/{table_id}")
    expect(guest.dialog).to_contain_text("This browser's contribution is not in the dice")

    host.page.route(f"**/api/tables/{table_id}", change_a_contribution)
    host.reopen()
    expect(host.dialog).to_contain_text("The check failed. The contributions to the dice are not those")
    expect(host.dialog).not_to_contain_text("Checked.")
