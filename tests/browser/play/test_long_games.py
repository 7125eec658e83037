import pytest
from playwright.sync_api import expect

from tests.browser.support.device import record

pytestmark = pytest.mark.slow

ROLLS = 302
"""More than a page of history."""


def test_a_long_game_and_its_replay_are_usable_before_all_their_history_has_come(desktop):
    page, held = desktop.page, []
    waiting = ["red 1-2:", "yellow 1-2:"] * (ROLLS // 2 - 1)
    last = ["red 5-1: nest>5 5>6", "yellow 1-2:", "red 3-1:"]
    table_id = desktop.import_record(record("red:nest,nest yellow:nest,nest", *waiting, *last))
    page.route("**/history?since=256", lambda route: held.append(route))
    moves = page.get_by_role("list", name="Moves")
    rows = moves.locator("li")

    desktop.open_game(table_id)
    desktop.press(desktop.choice("6 to 9"))
    expect(moves).to_contain_text("6 to 9")
    assert rows.count() < 100
    desktop.until(lambda: held).pop().continue_()
    expect(rows).to_have_count(100)
    desktop.until(lambda: moves.evaluate("list => (list.scrollTop = 0, list.children.length)") == ROLLS + 1)

    desktop.open(f"replay/{table_id}")
    expect(page.get_by_role("slider")).to_be_visible()
    page.keyboard.press("End")
    expect(moves.locator("[aria-current]")).to_be_in_viewport()
    expect(moves).not_to_contain_text("6 to 9")
    desktop.until(lambda: held).pop().continue_()
    expect(moves.locator("[aria-current]")).to_contain_text("6 to 9")
    desktop.board.expect_to_show(desktop.table())
