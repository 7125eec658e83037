import re

import pytest
from playwright.sync_api import expect

from fournests import Position, coach
from tests.browser.support.coach import arrows
from tests.browser.support.device import PHONE
from tests.browser.support.online import game_for_two
from tests.study_support import CAPTURE

pytestmark = pytest.mark.slow


def test_a_hint_is_drawn_and_spoken_and_stays_for_the_rest_of_the_roll(new_browser):
    desktop = new_browser()
    page = desktop.page
    desktop.scenario(CAPTURE, "red 3-1:")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert f"{desktop.url}/game/screen.js" in fetched
    assert not [url for url in fetched if "/coach/" in url]
    desktop.button("Hint").click()
    advice = coach.hint(Position.parse(CAPTURE).throw(3, 1))
    plays = page.get_by_role("list", name="Best plays").get_by_role("button")
    told = [f"{each.moves}.*{each.reason}".replace("Yellow", "Computer") for each in advice]
    expect(plays).to_contain_text([*map(re.compile, told)])
    expect(desktop.announcements).to_contain_text(f"Best: {advice[0].moves}")
    expect(page.locator(".coach-badge")).to_have_text(f"{round(100 * advice[0].chance)}% to win")
    assert arrows(desktop, "best") == ["16-19", "46-47"]
    desktop.press(desktop.choice("20 to 23"))
    assert arrows(desktop, "best") == ["46-47"]
    page.keyboard.press("h")
    expect(page.locator(".coach-play")).to_have_count(0)


def test_danger_is_marked_on_each_pawn_and_read_with_the_position(new_device):
    phone = new_device(PHONE)
    phone.scenario("red:20,50 yellow:nest,17", "red 6-1:")
    phone.button("More").tap()
    phone.button("Show danger on the board").tap()
    expect(phone.page.locator("[data-danger]")).to_have_text(["31%"])
    words = "Red's pawn on 20 can be captured: Computer 31%."
    expect(phone.announcements).to_contain_text(words)
    phone.page.keyboard.press("p")
    expect(phone.announcements.locator("p").last).to_contain_text(re.compile(f"^Red: .*{words}"))
    phone.press(phone.choice("20 to 21"))
    expect(phone.page.locator('[data-danger="0-17"]')).to_be_visible()
    phone.page.keyboard.press("d")
    expect(phone.page.locator("[data-danger]")).to_have_count(0)


def test_the_tutor_holds_a_costly_play_until_it_is_taken_back_or_kept(new_device):
    device = new_device(tutor=True, waitForEndTurn=False)
    tutor = device.page.get_by_role("region", name="There was a better play")
    device.shorten_timers()
    device.scenario(CAPTURE, "red 3-1:", yellow="human")
    device.press(device.choice("50 to 53"))
    device.press(device.choice("53 to 54"))
    expect(tutor).to_contain_text(re.compile("Played.*50 to 53.*Better.*20 to 23"))
    device.reopen()
    expect(device.button("Take it back")).to_be_focused()
    # Long past the moment at which the page would have ended the turn.
    device.page.evaluate("new Promise(done => setTimeout(done, 1000))")
    assert device.table()["held_by"] == 0
    device.page.keyboard.press("Enter")
    expect(device.choice("50 to 54")).to_be_visible()
    assert device.board.pawns() == [16, 46, 72, 72]

    device.phase("choose")
    device.choice("50 to 54").click()
    device.button("Keep it").click()
    device.until(lambda: device.table()["held_by"] is None)
    expect(tutor).to_have_count(0)


def test_the_tutor_lets_a_good_play_pass(new_device):
    device = new_device(tutor=True, waitForEndTurn=False)
    device.shorten_timers()
    device.scenario(CAPTURE, "red 3-1:")
    device.press(device.choice("20 to 23"))
    device.choice("50 to 51").click()
    device.until(lambda: len(device.events("throw")) > 1)


def test_an_online_table_offers_no_coach_unless_hints_were_agreed(new_device):
    first, _ = game_for_two(new_device(tutor=True, danger=True), new_device(tutor=True, danger=True))
    expect(first.button("Hint")).to_have_count(0)
    first.button("More").click()
    expect(first.dialog_text(re.compile("danger|Review|Analyse"))).to_have_count(0)


@pytest.mark.parametrize(
    ("preset", "throws", "line"),
    [
        ("Classic", ["66", "11", "52"], "red 2-5:"),
        pytest.param("Ludo", ["6", "1", "6"], "red 6:", marks=pytest.mark.sweep),
    ],
)
def test_real_dice_are_typed_in_for_everyone_and_the_record_says_so(new_device, preset, throws, line):
    phone = new_device(PHONE, autoThrow=True)
    phone.shorten_timers()
    phone.open("new")
    phone.page.locator(".relatives > summary").tap()
    phone.page.get_by_role("radio", name=preset, exact=True).check()
    phone.page.get_by_role("checkbox", name="Real dice").check()
    phone.button("Start game").tap()
    faces = phone.page.get_by_role("group", name="Real dice")
    for name, throw in zip(["Red", "Computer", "Red"], throws, strict=True):
        expect(phone.page.locator(".prompt")).to_contain_text(f"What did {name} throw?")
        phone.phase("type")
        for face in throw:
            faces.get_by_role("button", name=face).tap()
    expect(phone.choices.first).to_contain_text("out of the nest")
    phone.phase("choose")
    phone.button("Undo").tap()
    phone.phase("type")
    phone.page.keyboard.type(throws[-1][::-1])
    phone.phase("choose")
    record = phone.page.request.get(f"/api/tables/{phone.table_id}/record").text()
    assert "dice typed" in record
    assert record.rstrip().endswith(line)


@pytest.mark.sweep
@pytest.mark.parametrize("failed", ["tutor", "record"])
def test_a_failed_request_is_still_told_after_the_game_has_moved_on(new_device, failed):
    device = new_device(PHONE, tutor=True, waitForEndTurn=False)
    device.shorten_timers()
    device.errors.allow(f"500.*/{failed}")
    device.page.route(f"**/api/tables/*/{failed}", lambda route: route.fulfill(status=500))
    device.scenario(CAPTURE, "red 3-1:", yellow="human")
    if failed == "record":
        held = []
        device.page.route("**/record", lambda route: held.append(route))
        device.button("More").click()
        device.button("Export").click()
        device.close_dialog()
        device.until(lambda: held)[0].fulfill(status=500)
    device.press(device.choice("20 to 23"))
    device.choice("50 to 51").click()
    device.phase("throw")
    words = "The tutor could not check your play." if failed == "tutor" else "The file was not saved."
    expect(device.page.get_by_role("alert").filter(has_text=words)).to_be_visible()
