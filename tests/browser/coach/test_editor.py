import re

import pytest
from playwright.sync_api import expect

from fournests import Position, Rules, coach
from tests.browser.support.coach import arrows, downloaded, open_editor, wait_for_coach
from tests.study_support import CAPTURE

pytestmark = pytest.mark.slow


def line_of(device):
    return device.page.get_by_label("The position as a line of text")


def plays_of(device):
    return device.page.get_by_role("list", name="Best plays").get_by_role("button")


def test_a_position_is_set_up_by_mouse_and_form_and_its_link_brings_it_back(desktop):
    page = desktop.page
    desktop.open()
    desktop.link("Analyse").click()
    expect(line_of(desktop)).to_be_visible()
    desktop.board.pawn(0).first.hover()
    page.mouse.down()
    page.mouse.move(*desktop.board.square(16), steps=3)
    page.mouse.up()
    page.get_by_label("Yellow, pawn 1").select_option(label="23")
    page.get_by_role("checkbox", name="Blue").check()
    for die, face in (("First die", "3"), ("Second die", "1")):
        page.get_by_role("radiogroup", name=die).get_by_role("radio", name=face).check()
    position = Position.parse("red:nest,nest,nest,20 blue:nest,nest,nest,nest yellow:nest,nest,nest,23")
    expect(line_of(desktop)).to_have_value(str(position))
    advice = coach.hint(position.throw(3, 1), 6)
    expect(plays_of(desktop)).to_contain_text([f"{100 * each.chance:.1f}%" for each in advice])

    link = page.locator(".copyable code").inner_text()
    desktop.open("nowhere")
    page.goto(link)
    expect(plays_of(desktop)).to_have_count(len(advice))
    assert "16-19" in arrows(desktop, "best")
    desktop.button("Make this play").click()
    expect(line_of(desktop)).to_have_value(str(advice[0].play.position))


def test_a_pawn_is_moved_by_two_taps_and_an_impossible_position_says_why(phone):
    open_editor(phone, "red:20,20,30 yellow:40")
    for progress in (26, 16):
        phone.page.touchscreen.tap(*phone.board.square(progress))
    phone.errors.allow("422.*/analysis")
    expect(phone.page.get_by_role("alert").first).to_contain_text("more than two pawns on 20")
    phone.page.get_by_label("Red, pawn 3").select_option(label="H2")
    expect(line_of(phone)).to_have_value(re.compile("red:20,20,H2,home"))
    expect(phone.page.get_by_role("alert")).to_have_count(0)


def test_a_pasted_position_brings_its_rules_which_can_be_changed_and_played_from(desktop):
    open_editor(desktop, CAPTURE)
    desktop.errors.allow("422.*/analysis")
    line_of(desktop).fill("red:99 yellow:40")
    desktop.button("Load").click()
    expect(desktop.page.get_by_role("alert")).to_contain_text("99")
    line_of(desktop).fill("red:30 green:40 turn:green rules:american")
    line_of(desktop).press("Enter")
    desktop.button("Rules: Boxed rules").click()
    desktop.dialog.get_by_role("radio", name="Classic").check()
    desktop.button("Use these rules").click()
    expect(line_of(desktop)).to_have_value(str(Position.parse("red:30 green:40 turn:green")))
    desktop.button("Play from here").click()
    desktop.phase("throw")
    assert (desktop.board.pawns(), desktop.table()["turn"]) == ([26, 72, 72, 72], 3)


def test_the_editor_takes_one_die_six_seats_a_stack_and_a_bounce(phone):
    open_editor(phone, "red:H4 orange:9,9,9 rules:ludo,seats=6,bounce=true", "4")
    expect(phone.page.get_by_role("radiogroup")).to_have_accessible_name("The die")
    home = Rules.preset("ludo", seats=6).board.home
    assert arrows(phone, "best") == [f"{home - 2}-{home}", f"{home}-{home - 2}"]
    phone.page.get_by_label("Orange, pawn 4").select_option(label="9")
    expect(line_of(phone)).to_have_value(re.compile("orange:9,9,9,9 "))


def test_plays_are_tested_by_rollouts_and_a_position_is_saved_as_pictures(desktop):
    open_editor(desktop, CAPTURE, "3-1")
    plays_of(desktop).nth(2).click()
    third = coach.hint(Position.parse(CAPTURE).throw(3, 1))[2].play
    assert arrows(desktop, "best") == sorted(f"{step.origin}-{step.target}" for step in third.steps)
    desktop.page.get_by_label("Show danger on the board").check()
    expect(desktop.page.locator('[data-danger="0-46"]')).to_have_text("17%")
    desktop.button("Quick test").click()
    wait_for_coach(plays_of(desktop).nth(2).filter(has_text="Worse than the first"))
    expect(plays_of(desktop).first).to_contain_text(re.compile(r"200 times: .*% \(between .*% and .*%\)"))
    assert b"red:20,50" in downloaded(desktop, desktop.button("SVG"), ".svg")
    assert downloaded(desktop, desktop.button("PNG"), ".png").startswith(b"\x89PNG")


def chosen_dice(device):
    return device.page.locator(".dice-picker input:checked").evaluate_all(
        "all => all.map(die => die.ariaLabel)"
    )


@pytest.mark.sweep
def test_the_chosen_dice_go_into_a_pasted_link_other_rules_and_a_game(desktop):
    page = desktop.page
    open_editor(desktop, f"{CAPTURE} rules:classic,capture_bonus=15", "3-1")
    link = page.locator(".copyable code").inner_text()
    open_editor(desktop, "red:30 green:40", "6-6")
    expect(line_of(desktop)).to_have_value(re.compile("green"))
    line_of(desktop).fill(link)
    desktop.button("Load").click()
    expect(page).to_have_url(link)
    desktop.button("Rules: Classic, House rules").click()
    desktop.dialog.get_by_role("radio", name="Boxed rules").check()
    desktop.button("Use these rules").click()
    expect(desktop.button("Rules: Boxed rules")).to_be_visible()
    assert chosen_dice(desktop) == ["3", "1"]
    desktop.button("Play from here").click()
    desktop.phase("choose")
    assert [event["dice"] for event in desktop.events("throw")] == [[3, 1]]


@pytest.mark.sweep
def test_half_a_throw_an_impossible_position_and_a_typed_line_outlast_a_redraw(desktop):
    page = desktop.page
    desktop.errors.allow("422.*/analysis")
    open_editor(desktop, "red:20,20,30 yellow:40")
    page.get_by_role("radiogroup", name="Second die").get_by_role("radio", name="4").check()
    expect(page).to_have_url(re.compile("/0-4$"))
    page.get_by_label("Red, pawn 3").select_option(label="20")
    expect(page.get_by_role("alert").first).to_contain_text("more than two pawns on 20")
    line_of(desktop).fill("red:1")
    desktop.reopen()
    expect(page.get_by_role("alert").first).to_contain_text("more than two pawns on 20")
    expect(line_of(desktop)).to_have_value("red:1")
    assert chosen_dice(desktop) == ["4"]


@pytest.mark.sweep
def test_no_arrow_is_drawn_over_a_figure(phone):
    open_editor(phone, "red:nest,10,30 yellow:8,26,33", "1-2")
    phone.page.get_by_label("Show danger on the board").check()
    expect(phone.page.locator("[data-danger]").filter(has_text="44%")).to_be_visible()
    in_order = phone.page.locator("[data-trip], .coach-badge").evaluate_all(
        "all => all.map(part => part.matches('.coach-badge'))"
    )
    assert in_order == sorted(in_order)
    assert not in_order[0]
