import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

CAPTURE = ("red:10,30 yellow:13,50", "red 3-1:")


def test_a_rule_is_taught_the_first_time_that_it_matters_and_not_again(new_device):
    device = new_device(lessons=True)
    lesson = device.page.get_by_role("region", name="A rule to know")
    device.scenario(*CAPTURE)
    expect(lesson).to_contain_text("The aim of the game")
    device.button("Got it").click()
    expect(lesson).to_be_hidden()
    device.press(device.choice("10 to 13"))
    expect(lesson).to_contain_text("Landing on a lone rival sends it to its nest, with no bonus.")
    device.button("Got it").click()

    device.reopen()
    device.phase("choose")
    device.scenario(*CAPTURE)
    expect(lesson).to_be_hidden()
    device.press(device.choice("10 to 13"))
    expect(lesson.filter(has_text="Capturing")).to_be_hidden()

    device.from_menu("Settings")
    device.button("Teach the rules again").click()
    device.reopen()
    expect(lesson).to_contain_text("The aim of the game")


def test_nothing_is_taught_when_lessons_are_off(desktop):
    desktop.scenario(*CAPTURE)
    desktop.press(desktop.choice("10 to 13"))
    expect(desktop.page.get_by_role("region", name="A rule to know")).to_be_hidden()


def test_the_rules_in_force_are_one_tap_away_and_written_from_the_switches(phone):
    phone.scenario(*CAPTURE, rules="american capture_bonus=17")
    phone.button("Rules").tap()
    expect(phone.dialog).to_contain_text("Boxed rules, House rules.")
    expect(phone.dialog).to_contain_text("sends it to its nest, and earns a move of 17.")
    expect(phone.dialog).to_contain_text("which even their owner cannot pass.")
    expect(phone.dialog).not_to_contain_text("Rivals may share")
    rules = phone.dialog.get_by_role("listitem")
    expect(rules.filter(has=phone.page.locator("svg"))).to_have_count(len(phone.table()["rules"]["in_force"]))
