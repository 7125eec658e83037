import pytest
from playwright.sync_api import expect

from tests.browser.support.board import HOME, NEST, YELLOW
from tests.browser.support.device import ANIMATED, record

pytestmark = pytest.mark.slow


def test_counts_are_shown_spent_as_they_are_moved(desktop):
    desktop.scenario("red:nest,10 yellow:nest,50", "red 3-1:")
    assert desktop.board.counts() == ["die 3 unspent", "die 1 unspent"]
    desktop.press(desktop.choice("10 to 11"))
    assert desktop.board.counts() == ["die 3 unspent", "die 1 spent"]


def test_doubles_with_an_empty_nest_show_their_bottom_faces(desktop):
    desktop.scenario("red:10,30 yellow:nest,50", "red 1-1:")
    desktop.press(desktop.choice("10 to 16"))
    assert desktop.board.counts() == ["die 1 unspent", "die 1 unspent", "bottom 6 spent", "bottom 6 unspent"]


def test_a_capture_sends_the_pawn_to_its_nest_and_shows_the_bonus(new_device):
    device = new_device(pace="quick", **ANIMATED)
    device.scenario("red:10,30 yellow:13,60", "red 3-1:", rules="american")
    device.press(device.choice("10 to 13"))
    assert device.board.pawns(YELLOW) == [NEST, 22, HOME, HOME]
    assert device.board.counts() == ["die 3 spent", "die 1 unspent", "bonus 20 unspent"]


def test_a_blockade_is_marked_for_as_long_as_it_stands(desktop):
    desktop.scenario("red:10,13 yellow:nest,50", "red 3-1:")
    expect(desktop.board.blockades).to_have_count(0)
    desktop.press(desktop.choice("10 to 13"))
    expect(desktop.board.blockades).to_have_attribute("data-blockade", "0-9")
    desktop.press(desktop.choice("13 to 14"))
    expect(desktop.board.blockades).to_have_count(0)


def test_a_lost_count_is_struck_out_with_the_engines_reason(desktop):
    desktop.scenario("red:20 yellow:23,23", "red 2-6:")
    desktop.press(desktop.choice("20 to 22"))
    assert desktop.board.counts() == ["die 2 spent", "die 6 lost"]
    expect(desktop.notes).to_contain_text("The 6 is lost. Computer's blockade on 23 is in the way.")


def test_undo_takes_back_each_step_of_a_roll_but_not_the_throw(desktop):
    desktop.scenario("red:10,30 yellow:13,50", "red 3-1:")
    before = desktop.table()
    desktop.press(desktop.choice("10 to 13"))
    assert desktop.press(desktop.choice("30 to 31")) == "end_turn"
    desktop.press(desktop.button("Undo"))
    assert desktop.board.pawns() == [9, 26, HOME, HOME]
    desktop.press(desktop.button("Undo"))
    desktop.board.expect_to_show(before)
    assert desktop.board.counts() == ["die 3 unspent", "die 1 unspent"]
    expect(desktop.button("Undo").and_(desktop.page.get_by_role("button", disabled=False))).to_have_count(0)
    expect(desktop.page.get_by_role("list", name="Moves")).not_to_contain_text("10 to 13")


def test_a_moment_is_left_to_undo_the_last_step_before_the_computer_goes_on(new_device):
    device = new_device(fake_clock=True, waitForEndTurn=False, **ANIMATED)
    clock = device.page.clock
    device.stop_the_clock()
    device.scenario("red:10,30 yellow:nest,50", "red 3-1:")
    device.choice("10 to 14").click()
    expect(device.announcements).to_contain_text("Your move is made")
    clock.run_for(700)
    device.button("Undo").click()
    expect(device.board.pawn(6)).to_be_visible()
    clock.run_for(5000)
    device.phase("choose")
    assert device.sent == ["step", "undo"]

    clock.resume()
    device.choice("30 to 34").click()
    device.phase("throw")
    assert device.sent == ["step", "undo", "step", "end_turn"]
    expect(device.announcements).to_contain_text("Computer throws")


def switch_on(device, setting):
    device.from_menu("Settings")
    device.dialog.get_by_role("checkbox", name=setting).check()
    device.close_dialog()


def test_the_page_throws_for_a_player_who_asks_it_to(desktop):
    desktop.scenario("red:10,30 yellow:nest,nest")
    switch_on(desktop, "Throw the dice for me")
    desktop.phase("choose")
    assert desktop.sent == ["throw"]


def expect_the_page_to_wait(device, sent):
    device.phase("choose")
    device.page.clock.run_for(5000)
    device.phase("choose")
    assert device.sent == sent


def test_forced_moves_are_played_on_request_but_not_real_choices_or_after_an_undo(new_device):
    desktop = new_device(fake_clock=True)
    desktop.scenario("red:10,30 yellow:nest,50", "red 3-1:")
    switch_on(desktop, "Play forced moves for me")
    expect_the_page_to_wait(desktop, [])
    desktop.open(f"game/{desktop.import_record(record('red:nest,30 yellow:nest,50', 'red 3-1:'))}")
    desktop.phase("end_turn")
    assert desktop.board.pawns() == [NEST, 30, HOME, HOME]
    sent = [*desktop.sent, "undo"]
    desktop.press(desktop.button("Undo"))
    expect_the_page_to_wait(desktop, sent)
