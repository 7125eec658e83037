import pytest
from playwright.sync_api import expect

from tests.browser.support.device import TABLET, TABLET_HOST, WHOLE_OR_ENDGAME, record
from tests.browser.support.online import join, open_table, start
from tests.server_support import STAND_IN_NETWORK

pytestmark = pytest.mark.slow

# By the browser, since only it can find the tablet's host.
IMPORT = "async body => (await (await fetch('/api/tables/import', { method: 'POST', body })).json()).id"
BOTH_MOVE = "red:40,50 yellow:25"
"""An endgame in which each can move after any first throw."""


@pytest.fixture
def owner(desktop, server):
    """With the game open to the network, and the dialog for that on the screen."""
    assert desktop.page.request.get(server.new_owner_link()).ok
    desktop.refresh_session()
    desktop.open()
    desktop.button("Play on a tablet or phone").click()
    desktop.button("Stop sharing").wait_for()
    yield desktop
    desktop.page.request.patch("/api/settings", data={"open_to_network": False, "visitors_may_create": True})


@pytest.fixture
def tablet(owner, new_device, server):
    device = new_device(TABLET, url=f"http://{TABLET_HOST}:{server.port}")
    yield device
    # Before the network is closed to it.
    device.leave()


def test_the_owner_is_shown_the_address_and_its_qr_code_and_can_stop_sharing(owner, server):
    address = f"http://{STAND_IN_NETWORK}:{server.port}"
    expect(owner.dialog).to_contain_text(address)
    code = owner.dialog.get_by_role("img", name=f"QR code for {address}")
    owner.until(lambda: code.evaluate("image => image.naturalWidth"))
    owner.button("Stop sharing").click()
    expect(owner.dialog).to_have_count(0)
    assert owner.get("/api/session")["settings"]["open_to_network"] is False


def test_a_lobby_lets_other_devices_in_and_its_link_works_over_plain_http(owner, new_device, server):
    owner.button("Stop sharing").click()
    expect(owner.dialog).to_have_count(0)
    table_id = open_table(owner)
    owner.button("Let other devices in").click()
    expect(owner.page.locator("code")).to_have_text(
        f"http://{STAND_IN_NETWORK}:{server.port}/#/game/{table_id}"
    )
    guest = new_device(TABLET, url=f"http://{TABLET_HOST}:{server.port}")
    join(guest, table_id, "Bruno")
    start(owner, guest)
    assert [bool(each["value"]) for each in owner.table()["contributions"]] == [True, True]
    guest.leave()


def test_the_owner_can_keep_other_devices_from_starting_games(owner, tablet):
    owner.close_dialog()
    owner.link("Server settings").click()
    with owner.page.expect_response("**/api/settings"):
        owner.page.get_by_role("checkbox", name="Other devices may start games").uncheck()
    tablet.refresh_session()
    tablet.open()
    expect(tablet.text("has turned off new games for visitors")).to_be_visible()
    expect(tablet.button("Play now")).to_have_count(0)
    expect(tablet.button("Play on a tablet or phone")).to_have_count(0)


@WHOLE_OR_ENDGAME
def test_a_tablet_plays_two_seats_over_plain_http_through_to_the_dice_check(tablet, whole):
    page = tablet.page
    tablet.shorten_timers()
    tablet.choose_short_game()
    assert page.evaluate("[isSecureContext, 'subtle' in crypto, 'clipboard' in navigator]") == [False] * 3
    tablet.text("Change any rule").tap()
    page.get_by_label("Pawns for each player").select_option("1")
    page.get_by_label("Who plays Yellow").select_option(label="Person")
    page.get_by_label("Name for Red").fill("Ann")
    page.get_by_label("Name for Yellow").fill("Bruno")
    tablet.button("Start game").tap()
    tablet.phase("throw")
    if not whole:
        tablet.open_game(page.evaluate(IMPORT, record(BOTH_MOVE, yellow="human")))

    tablet.button("More").tap()
    tablet.button("Fair dice").click()
    tablet.button("Copy the commitment").click()
    expect(tablet.dialog.get_by_role("status")).to_have_text("Copied.")
    tablet.close_dialog()

    while (phase := tablet.phase("throw", "choose", "over")) != "over":
        with tablet.acting():
            (tablet.button("Throw") if phase == "throw" else tablet.choices.last).click()
    assert {event["seat"] for event in tablet.events("step")} == {0, 2}
    tablet.expect_checked_result()
