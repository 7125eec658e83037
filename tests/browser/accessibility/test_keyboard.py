import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.support.device import ENDGAME, WHOLE_OR_ENDGAME

pytestmark = pytest.mark.slow


def tab_to(device, control):
    expect(control).to_be_visible()
    for _ in range(40):
        device.page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {control}")


@WHOLE_OR_ENDGAME
def test_a_game_is_played_by_keyboard(desktop, whole):
    press = desktop.page.keyboard.press
    desktop.shorten_timers()
    desktop.open()
    tab_to(desktop, desktop.link("New game"))
    press("Enter")
    tab_to(desktop, desktop.page.get_by_role("checkbox", name="Short game"))
    press("Space")
    tab_to(desktop, desktop.button("Start game"))
    press("Enter")
    if not whole:
        desktop.phase()
        desktop.scenario(ENDGAME)
    ways_to_choose = itertools.cycle([["ArrowUp", "Enter"], ["1"], ["ArrowRight", "Space"]])
    main_keys = itertools.cycle([["Space"], ["Space"], ["Enter"]])
    while (phase := desktop.phase()) != "over":
        with desktop.acting():
            for key in next(ways_to_choose if phase == "choose" else main_keys):
                press(key)
    desktop.expect_checked_result()
    tab_to(desktop, desktop.button("Rematch"))


def test_arrows_walk_the_choices_and_u_takes_a_step_back(desktop):
    press = desktop.page.keyboard.press
    desktop.scenario("red:10,30 yellow:nest,50", "red 3-1:")
    tab_to(desktop, desktop.choices.first)
    press("ArrowDown")
    expect(desktop.choices.nth(1)).to_be_focused()
    wanted = desktop.table()["choices"][1]["move"]
    press("Enter")
    desktop.phase()
    assert [event["move"] for event in desktop.events("step")] == [wanted]
    press("u")
    desktop.phase("choose")
    assert desktop.board.pawns() == [6, 26, 72, 72]


def test_a_dialog_gives_the_focus_back(desktop):
    desktop.scenario("red:10,30 yellow:nest,50", "red 3-1:")
    tab_to(desktop, desktop.choices.last)
    desktop.page.keyboard.press("?")
    expect(desktop.dialog).to_have_accessible_name("Keyboard")
    desktop.page.keyboard.press("1")
    desktop.close_dialog()
    expect(desktop.choices.last).to_be_focused()
    assert desktop.sent == []
