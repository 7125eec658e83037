import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.board import HOME, YELLOW
from tests.browser.support.device import record

pytestmark = pytest.mark.slow

GAME = record("red:10,30 yellow:40", "red 3-1: 10-13 30-31", "yellow 2-1: 40-43", "red 4-2: 13-17")


@pytest.fixture
def listed(desktop):
    """The list of games, with one in it."""
    desktop.import_record(GAME)
    desktop.open("games")
    return desktop


def import_file(device, content):
    with device.page.expect_file_chooser() as chooser:
        device.button("Import").click()
    chooser.value.set_files({"name": "game.nests", "mimeType": "text/plain", "buffer": content})


def expect_the_game_in_mid_roll(device):
    device.phase("choose")
    assert device.board.pawns() == [13, 27, HOME, HOME]
    assert device.board.counts() == ["die 4 spent", "die 2 unspent"]


def test_a_game_is_resumed_from_the_list_or_from_the_first_screen(listed):
    expect(listed.page.get_by_role("heading", name="Your turn")).to_be_visible()
    listed.link("Resume").click()
    expect_the_game_in_mid_roll(listed)
    listed.page.get_by_role("link", name="Four Nests").click()
    listed.page.get_by_role("link", name="Continue your game").click()
    expect_the_game_in_mid_roll(listed)


def test_a_game_is_replayed_step_by_step(listed):
    board, slider = listed.board, listed.page.get_by_role("slider")
    listed.link("Replay").click()
    expect(listed.button("Previous step")).to_be_disabled()
    assert board.pawns() == [6, 26, HOME, HOME]
    events = listed.table()["events"]
    for number, event in enumerate(events, 1):
        listed.button("Next step").click()
        expect(slider).to_have_attribute("aria-valuetext", f"Step {number} of {len(events)}")
        board.expect_to_show(event)
    expect(listed.button("Next step")).to_be_disabled()
    listed.button("Previous step").click()
    board.expect_to_show(events[-2])
    listed.page.get_by_role("list", name="Moves").get_by_role("button", name="10 to 13").click()
    assert (board.pawns(), board.pawns(YELLOW)) == ([9, 26, HOME, HOME], [2, HOME, HOME, HOME])
    listed.button("Play").click()
    expect(slider).to_have_value(str(len(events)))
    assert listed.sent == []


def test_an_exported_game_is_imported_in_another_browser(listed, new_device):
    with listed.page.expect_download() as download:
        listed.button("Export").click()
    assert download.value.suggested_filename.endswith(".nests")
    other = new_device()
    other.open("games")
    expect(other.text("No games yet.")).to_be_visible()
    import_file(other, download.value.path().read_bytes())
    expect_the_game_in_mid_roll(other)


def test_a_damaged_file_is_refused_with_its_line_and_can_be_imported_once_mended(desktop):
    desktop.open("games")
    desktop.errors.allow(r"422.*/api/tables/import")
    import_file(desktop, GAME.replace("40-43", "40-49").encode())
    alert = desktop.page.get_by_role("alert")
    expect(alert).to_contain_text("That file has a mistake on line 7.")
    expect(alert).to_contain_text("there is no 9 to spend")
    import_file(desktop, bytes(range(256)))
    expect(alert).to_contain_text(re.compile("line 1|cannot be read"))
    assert desktop.get("/api/tables") == []
    import_file(desktop, GAME.encode())
    expect_the_game_in_mid_roll(desktop)


def test_a_game_is_deleted_only_once_that_is_confirmed_and_an_open_tab_is_told(listed, new_device):
    [game] = listed.get("/api/tables")
    playing = new_device()
    playing.become(listed)
    playing.open_game(game["id"])
    listed.button("Delete").click()
    listed.button("Cancel").click()
    expect(listed.dialog).to_have_count(0)
    assert listed.get("/api/tables") == [game]

    playing.errors.allow(f"404.*/api/tables/{game['id']}")
    listed.button("Delete").click()
    listed.dialog.get_by_role("button", name="Delete").click()
    expect(listed.text("No games yet.")).to_be_visible()
    assert listed.get("/api/tables") == []
    expect(playing.text("It may have been deleted.")).to_be_visible()


def save_all(device):
    device.open("games")
    with device.page.expect_download() as download:
        device.button("Save all my games").click()
    expect(device.dialog).to_contain_text(f"{download.value.suggested_filename} has your game")
    device.close_dialog()
    return download.value.path().read_bytes()


def test_all_games_move_to_another_browser_whose_dice_check_claims_only_what_it_saw(desktop, phone):
    desktop.scenario("red:10,30 yellow:40")
    desktop.press(desktop.button("Throw"))
    path = f"/api/tables/{desktop.table_id}"
    desktop.leave()
    assert desktop.page.request.post(f"{path}/give-up").ok
    archive = save_all(desktop)
    assert desktop.page.request.delete(path).ok
    for device, finding in ((phone, "did not see the commitment"), (desktop, "before the first of them")):
        device.open("games")
        import_file(device, archive)
        expect(device.dialog).to_contain_text("Added: 1")
        device.close_dialog()
        device.link("Results").click()
        expect(device.dialog).to_contain_text(finding)


def test_a_cut_archive_and_a_failed_download_are_explained(listed):
    listed.errors.allow(r"422.*/api/")
    import_file(listed, save_all(listed)[:-30])
    expect(listed.page.get_by_role("alert")).to_contain_text("damaged or incomplete")
    refusal = {"code": "not_found", "message": ""}
    listed.page.route("**/record", lambda route: route.fulfill(status=422, json=refusal))
    listed.button("Export").click()
    expect(listed.page.get_by_role("alert")).to_contain_text("may have been deleted")


@pytest.mark.sweep
@pytest.mark.parametrize("export", ["Export", "Save all my games"])
def test_the_dice_check_still_holds_after_export_delete_and_import(desktop, export):
    page = desktop.page
    desktop.scenario("red:20,30 yellow:40")
    desktop.press(desktop.button("Throw"))
    assert page.request.post(f"/api/tables/{desktop.table_id}/give-up").ok
    expect(desktop.dialog).to_contain_text("Checked.")
    desktop.open("games")
    with page.expect_download() as saved:
        desktop.button(export).click()
    desktop.reopen()
    desktop.button("Delete").click()
    desktop.dialog.get_by_role("button", name="Delete", exact=True).click()
    expect(page.locator(".games > li")).to_have_count(0)
    page.locator("input[type=file]").set_input_files(saved.value.path())
    [game] = desktop.until(lambda: desktop.get("/api/tables"))
    if export != "Export":
        expect(desktop.dialog).to_be_visible()
        desktop.open(f"game/{game['id']}")
    expect(desktop.dialog).to_contain_text(re.compile("Checked.*before the first of them"))
