import itertools

import pytest
from playwright.sync_api import expect

from tests.browser.support.board import centres
from tests.browser.support.device import ANIMATED, ENDGAME, PHONE, WHOLE_OR_ENDGAME

pytestmark = pytest.mark.slow


def test_one_click_starts_a_game_against_the_computer(new_device):
    device = new_device(pace="normal", lessons=True, waitForEndTurn=False, **ANIMATED)
    device.open()
    device.button("Play now").click()
    device.phase("throw")
    table = device.table()
    assert [(seat["player"], seat["mine"]) for seat in table["seats"]] == [
        ("human", True),
        ("medium", False),
    ]
    assert (table["rules"]["preset"], table["rules"]["changes"]) == ("classic", {})
    device.board.expect_to_show(table)
    expect(device.button("Throw")).to_be_enabled()


@WHOLE_OR_ENDGAME
def test_a_game_is_played_by_mouse_with_clicks_and_drags(new_device, whole):
    desktop = new_device(**ANIMATED)
    board, mouse = desktop.board, desktop.page.mouse
    drags = itertools.cycle([True, False])
    desktop.shorten_timers()
    if whole:
        desktop.choose_short_game()
        desktop.button("Start game").click()
    else:
        desktop.scenario(ENDGAME)
    while (phase := desktop.phase()) != "over":
        with desktop.acting():
            if phase != "choose":
                desktop.button("Throw" if phase == "throw" else "End turn").click()
            elif next(drags):
                move = desktop.table()["choices"][0]["move"]
                board.drag(centres(board.pawn(move["origin"]))[0], board.square(move["target"]))
            else:
                board.take_any_step(mouse.click)
    desktop.expect_checked_result()
    board.expect_to_show(desktop.table())


@pytest.mark.sweep
def test_a_whole_game_is_played_by_touch_on_a_phone(new_device):
    # Two quick taps on the main button would be taken for a double tap, so the page throws.
    phone = new_device(PHONE, autoThrow=True, lessons=True, **ANIMATED)
    board, finger = phone.board, phone.page.touchscreen
    phone.open()
    phone.link("New game").tap()
    phone.page.get_by_role("checkbox", name="Short game").tap()
    phone.button("Start game").tap()
    while (phase := phone.phase("choose", "end_turn", "over")) != "over":
        with phone.acting():
            if phase == "choose":
                board.take_any_step(finger.tap)
            else:
                phone.button("End turn").tap()
    phone.expect_checked_result()
    board.expect_to_show(phone.table())
