import itertools

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def tab_to(device, control):
    expect(control).to_be_visible()
    for _ in range(40):
        device.page.keyboard.press("Tab")
        if control.evaluate("control => control === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {control}")


def test_a_whole_game_is_played_by_keyboard(newcomer):
    press = newcomer.page.keyboard.press
    newcomer.hurry()
    newcomer.open()
    tab_to(newcomer, newcomer.link("New game"))
    press("Enter")
    tab_to(newcomer, newcomer.page.get_by_role("checkbox", name="Short game"))
    press("Space")
    tab_to(newcomer, newcomer.button("Start game"))
    press("Enter")
    ways_to_choose = itertools.cycle([["ArrowUp", "Enter"], ["1"], ["ArrowRight", "Space"]])
    main_keys = itertools.cycle([["Space"], ["Space"], ["Enter"]])
    while (phase := newcomer.phase()) != "over":
        with newcomer.acting():
            for key in next(ways_to_choose if phase == "choose" else main_keys):
                press(key)
    newcomer.expect_checked_result()
    tab_to(newcomer, newcomer.button("Rematch"))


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
