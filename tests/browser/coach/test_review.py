import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from fournests import Game, coach
from tests.browser.support.coach import arrows, downloaded, open_review, wait_for_coach
from tests.browser.support.device import record
from tests.study_support import CAPTURE, MISSED_CAPTURE, played_game, won_after_a_blunder

pytestmark = pytest.mark.slow

LOST_BY_A_BLUNDER = record(CAPTURE, MISSED_CAPTURE, "abandoned")


def test_a_review_says_what_the_library_finds_and_walks_through_the_game(desktop):
    page, review = desktop.page, coach.review(Game.parse(played_game()))
    open_review(desktop, desktop.import_record(played_game()))
    luck = page.get_by_role("region", name="Was it luck?")
    for player in review.players:
        expect(luck).to_contain_text(str(player.summary).replace("Yellow", "Computer"))
        expect(luck).to_contain_text(str(player.grade_message))
    expect(luck).to_contain_text("Judged by the expert computer")
    expect(page.locator(".graph-line")).to_have_count(2)

    point = review.turning_points[0]
    page.get_by_role("region", name="Turning points").get_by_role("button").first.click()
    current = page.get_by_role("region", name="On the board")
    expect(current).to_contain_text(str(point.message).replace("Yellow", "Computer"))
    assert desktop.board.pawns() == list(review.rolls[point.index].roll.position.pawns[0])

    graph = page.get_by_role("slider", name="Chance to win, roll by roll")
    graph.press("Home")
    page.keyboard.press("ArrowRight")
    red = round(100 * review.chances[0][1])
    expect(graph).to_have_attribute("aria-valuetext", re.compile(rf"Roll 2 of \d+: Red {red}%"))
    expect(page).to_have_url(re.compile("/2$"))
    desktop.reopen()
    expect(current).to_contain_text(f"Roll 2 of {len(review.rolls)}")

    whose = page.get_by_role("combobox", name="Player")
    whose.press("End")
    expect(whose).to_have_value("2")
    expect(current).to_contain_text("Roll 2 of")


def test_a_drag_along_the_graph_shows_each_roll_without_flooding_the_address(desktop):
    page = desktop.page
    open_review(desktop, desktop.import_record(played_game()))
    box, last = page.locator(".graph-plot").bounding_box(), int(page.get_by_role("slider").input_value())
    middle = box["y"] + box["height"] / 2
    page.evaluate("window.changes = []")
    desktop.override("navigation.oncurrententrychange", "() => () => changes.push(performance.now())")
    page.mouse.move(box["x"] + 1, middle)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] * 20 / last, middle, steps=10)
    page.mouse.up()
    expect(page.get_by_role("region", name="On the board")).to_contain_text("Roll 21 of")
    expect(page).to_have_url(re.compile("/21$"))
    # Safari allows 100 in 30 seconds.
    assert all(later - earlier > 300 for earlier, later in pairwise(page.evaluate("changes")))


def test_a_mistake_stands_beside_the_better_play_and_can_be_tried_again(phone):
    open_review(phone, phone.import_record(LOST_BY_A_BLUNDER))
    phone.page.get_by_role("region", name="Mistakes").get_by_role("button", name="Big mistake").tap()
    plays = phone.page.get_by_role("region", name="On the board").get_by_role("listitem")
    expect(plays).to_contain_text([re.compile("Played.*50 to 53"), re.compile("Better.*20 to 23")])
    assert (arrows(phone, "played"), arrows(phone, "best")) == (["46-49", "49-50"], ["16-19", "46-47"])
    expect(phone.board.picture).to_be_in_viewport()
    phone.button("Try it again from here").tap()
    phone.phase("choose")
    assert phone.board.pawns() == [16, 46, 72, 72]
    expect(phone.choice("20 to 23")).to_contain_text("captures Computer")


@pytest.mark.sweep
def test_a_computers_mistake_is_tried_again_by_the_person(desktop):
    mistake = record(CAPTURE, MISSED_CAPTURE, "abandoned", yellow="human").replace("red human", "red careful")
    open_review(desktop, desktop.import_record(mistake))
    desktop.page.get_by_role("combobox", name="Player").select_option("0")
    desktop.page.locator(".moments .tag").first.click()
    desktop.button("Try it again from here").click()
    desktop.phase("choose")
    expect(desktop.choice("20 to 23")).to_contain_text("captures Computer")


def test_the_end_of_a_game_leads_to_its_review_which_can_be_saved_as_a_file_and_a_gif(desktop):
    desktop.open_game(desktop.import_record(LOST_BY_A_BLUNDER))
    desktop.link("Was it luck?").click()
    wait_for_coach(desktop.page.locator(".graph"))
    assert b"Big mistake" in downloaded(desktop, desktop.button("Review as a file"), ".html")
    assert downloaded(desktop, desktop.button("Game as a GIF"), ".gif").startswith(b"GIF89a")


def test_a_bar_shows_how_far_the_review_has_got_and_a_busy_coach_is_waited_for(desktop):
    held = []
    desktop.errors.allow("429")
    desktop.shorten_timers()
    desktop.page.route("**/review", lambda route: held.append(route))
    desktop.open(f"review/{desktop.import_record(LOST_BY_A_BLUNDER)}")
    desktop.until(lambda: held).pop().fulfill(json={"done": 30, "total": 120, "result": None})
    expect(desktop.page.get_by_role("progressbar", name="Going through the game")).to_have_js_property(
        "position", 0.25
    )
    busy = {"code": "too_many_requests", "message": ""}
    desktop.until(lambda: held).pop().fulfill(status=429, json=busy)
    expect(desktop.page.get_by_role("status")).to_contain_text("The coach is busy")
    desktop.page.unroute("**/review")
    wait_for_coach(desktop.page.locator(".graph"))


def test_progress_leads_to_puzzles_made_from_ones_own_mistakes(desktop):
    page = desktop.page
    desktop.import_own_game(won_after_a_blunder())
    rate = 100 * coach.review(Game.parse(won_after_a_blunder())).players[0].error_per_decision
    desktop.open()
    desktop.link("Your progress").click()
    wait_for_coach(page.get_by_role("cell", name=f"{rate:.2f}", exact=True))
    desktop.link("Solve puzzles").click()
    desktop.choice("50 to 54").click()
    expect(desktop.text("Not quite")).to_be_visible()
    desktop.button("Show the answer").click()
    assert arrows(desktop, "best") == ["16-19", "46-47"]

    desktop.reopen()
    expect(desktop.choice("20 to 23")).to_be_visible()
    desktop.board.drag(desktop.board.square(16), desktop.board.square(19))
    expect(desktop.button("Undo")).to_be_visible()
    desktop.choice("50 to 51").click()
    expect(desktop.text("Right! That is the best play")).to_be_visible()
    desktop.button("Next puzzle").click()
    desktop.link("Your progress").click()
    expect(desktop.text("Solved at the first try: 0 of 1")).to_be_visible()
