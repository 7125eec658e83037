import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.device import PHONE
from tests.server_support import ServerProcess

pytestmark = pytest.mark.slow

MARKUP = "<img src=x><b>Ann</b>"
LEFT_OF = """({ firstChild: text }, part) => {
  const range = new Range();
  range.setStart(text, text.data.indexOf(part));
  range.setEnd(text, range.startOffset + part.length);
  return range.getBoundingClientRect().left;
}"""


def seat(device, colour, player, name=None):
    device.page.get_by_label(f"Who plays {colour}").select_option(label=player)
    if name:
        device.page.get_by_label(f"Name for {colour}").fill(name)


def start(device):
    device.button("Start game").click()
    device.phase("throw")
    return device.table()


def test_people_and_computers_can_be_mixed_and_named(desktop):
    desktop.open("new")
    desktop.page.get_by_role("radio", name="Boxed rules").check()
    seat(desktop, "Red", "Nobody")
    seat(desktop, "Blue", "Person", "Ann")
    seat(desktop, "Yellow", "Computer: easy")
    seat(desktop, "Green", "Person", "Bruno")
    table = start(desktop)
    assert table["rules"]["preset"] == "american"
    assert [(each["colour"], each["player"], each["name"], each["mine"]) for each in table["seats"]] == [
        ("blue", "human", "Ann", True),
        ("yellow", "easy", "", False),
        ("green", "human", "Bruno", True),
    ]
    roster = desktop.page.get_by_role("list", name="Players").get_by_role("listitem")
    expect(roster).to_contain_text(["Ann", "Computer: easy", "Bruno"])
    desktop.board.expect_to_show(table)


def test_a_game_for_one_cannot_start_and_says_why(desktop):
    desktop.open("new")
    seat(desktop, "Yellow", "Nobody")
    desktop.button("Start game").click()
    expect(desktop.text("This game needs at least 2 players.")).to_be_visible()
    assert desktop.get("/api/tables") == []


def test_a_name_with_markup_stays_text_everywhere(desktop):
    def expect_only_text(place):
        expect(place).to_contain_text(MARKUP)
        expect(desktop.page.locator('img[src="x"]')).to_have_count(0)

    desktop.open("new")
    seat(desktop, "Red", "Person", MARKUP)
    start(desktop)
    expect_only_text(desktop.page.get_by_role("list", name="Players"))
    expect_only_text(desktop.announcements)
    assert MARKUP in desktop.page.title()
    desktop.open()
    expect_only_text(desktop.page.get_by_role("link", name="Continue your game"))
    desktop.link("Your games").click()
    desktop.button("Delete").click()
    expect_only_text(desktop.dialog)


def test_a_pasted_name_loses_its_invisible_marks_and_the_widest_fits_a_phone(phone):
    name, page = "W" * 24, phone.page
    phone.open("new")
    seat(phone, "Red", "Person", "\u202aAnn\u202c")
    expect(page.get_by_label("Name for Red")).to_have_value("Ann")
    lines = ["four nests record 1", "rules classic", f"seat red human {name}", "seat yellow easy"]
    phone.import_record("\n".join([*lines, "start red:10,30 yellow:50"]))
    for route in ("", "games"):
        phone.open(route)
        expect(page.locator(".games" if route else ".resume").first).to_contain_text(name)
        assert page.locator("html").evaluate("all => all.scrollWidth") == PHONE["viewport"]["width"]


def test_a_name_written_from_right_to_left_leaves_the_numbers_beside_it_in_order(desktop):
    seats = ['seat red human "שרה"', "seat yellow careful"]
    lines = ["four nests record 1", "rules classic", *seats, "start red:10,30 yellow:50", "red 3-1: 10-13"]
    desktop.open("replay/" + desktop.import_record("\n".join(lines)))
    desktop.button("Last step").click()
    caption = desktop.page.locator(".caption")
    expect(caption).to_contain_text(": 10 to 13")
    name, origin, target = (caption.evaluate(LEFT_OF, part) for part in ("שרה", "10", "13"))
    assert name < origin < target


def test_teams_fill_the_table_and_partners_sit_opposite(desktop):
    desktop.open("new")
    teams = desktop.page.get_by_role("checkbox", name="Teams")
    teams.check()
    expect(desktop.page.get_by_label("Who plays Green")).to_have_value("medium")
    assert [each["side"] for each in start(desktop)["seats"]] == [[0, 2], [1, 3], [0, 2], [1, 3]]


def test_each_game_up_front_has_a_measured_length(desktop):
    desktop.open("new")
    expect(desktop.page.get_by_role("radio", name="Parchís", exact=True)).to_be_hidden()
    desktop.text("More games").click()
    relatives = ("Parchís", "Parchís with two dice", "Ludo")
    for name in ("Classic", "Boxed rules", *relatives, "Teams", "Ten-square bonus", "Short game"):
        option = desktop.page.get_by_label(name, exact=True)
        expect(option).to_have_accessible_description(re.compile(r"\d+ min · \d+ throws"))


@pytest.mark.sweep
def test_a_fifth_and_a_sixth_player_bring_a_larger_board_and_take_it_away(desktop):
    page, add = desktop.page, desktop.button("Add a player")
    desktop.open("new")
    for colour in ("Blue", "Green", "Purple", "Orange"):
        add.click()
        expect(page.get_by_label(f"Who plays {colour}")).to_be_focused()
    expect(add).to_be_hidden()
    page.get_by_role("radio", name="Boxed rules").check()
    expect(desktop.text("the board with 6 arms")).to_be_visible()
    expect(page.locator(".start-bar")).to_contain_text(re.compile(r"About \d+ minutes"))
    seat(desktop, "Orange", "Nobody")
    expect(page.get_by_label("Who plays Orange")).to_be_hidden()
    table = start(desktop)
    assert (table["rules"]["changes"], len(table["seats"])) == ({"seats": 5}, 5)


def test_switches_that_clash_are_refused_with_the_reason_and_are_worded_to_fit_each_other(desktop):
    page = desktop.page
    desktop.open("new")
    desktop.text("Change any rule").click()
    page.get_by_role("radio", name="Throw one die").check()
    desktop.button("Start game").click()
    expect(page.locator(".start-bar")).to_contain_text("no total to move. Change “Moving” or “The dice”.")
    expect(page.get_by_role("group", name="Moving", exact=True)).to_contain_text("One die has no total")
    assert desktop.get("/api/tables") == []

    desktop.text("More games").click()
    page.get_by_role("radio", name="Ludo", exact=True).check()
    expect(page.get_by_role("radio", name="A six may bring a pawn out.")).to_be_checked()
    expect(desktop.text("One die has no total")).to_have_count(0)
    expect(page.get_by_role("group", name="Doubles", exact=True)).to_be_hidden()
    expect(page.locator(".rule .diagram-picture:empty")).to_have_count(0)


def test_house_rules_are_saved_picked_and_deleted(desktop):
    page, name = desktop.page, "<i>Granny's</i>"
    desktop.open("new")
    desktop.text("Change any rule").click()
    page.get_by_label("Bonus for a capture").select_option("15")
    page.get_by_role("radio", name="may bring a pawn out").check()
    page.get_by_label("Name for these house rules").fill(name)
    desktop.button("Save house rules").click()
    expect(desktop.button(name)).to_have_attribute("aria-pressed", "true")

    desktop.reopen()
    page.get_by_role("radio", name="Boxed rules").check()
    expect(desktop.button(name)).to_have_attribute("aria-pressed", "false")
    desktop.button(name).click()
    assert start(desktop)["rules"]["changes"] == {"capture_bonus": 15, "forced_entry": False}

    desktop.open("new")
    desktop.button(f"Delete {name}").click()
    desktop.button("Delete").click()
    expect(desktop.button(name)).to_have_count(0)
    expect(page.get_by_role("group", name="Your house rules")).to_be_hidden()
    assert desktop.get("/api/house-rules") == []


@pytest.mark.sweep
def test_saved_rules_are_replaced_only_if_one_agrees_and_bring_no_larger_board(phone):
    page = phone.page

    def save(bonus, name):
        page.get_by_label("Bonus for a capture").select_option(bonus)
        page.get_by_label("Name for these house rules").fill(name)
        phone.button("Save house rules").click()

    def saved():
        return [each["switches"] for each in phone.get("/api/house-rules")]

    phone.open("new")
    for _ in range(4):
        phone.button("Add a player").click()
    phone.text("Change any rule").click()
    save("15", "José plays")
    expect(phone.button("José plays")).to_have_attribute("aria-pressed", "true")
    save("5", " Jose\u0301  plays")
    expect(phone.dialog).to_contain_text("You already have other rules called “José plays”")
    phone.button("Cancel").click()
    assert saved() == [{"capture_bonus": 15}]

    phone.button("José plays").click()
    phone.button("Back to your unsaved rules").click()
    phone.button("Save house rules").click()
    phone.button("Replace").click()
    expect(phone.text("Saved as")).to_be_visible()
    assert saved() == [{"capture_bonus": 5}]


@pytest.mark.sweep
def test_what_was_chosen_outlasts_another_card_a_language_a_reload_and_back(new_browser):
    device = new_browser()
    page = device.page
    device.open()
    device.open("new")
    seat(device, "Red", "Person", "Ann")
    seat(device, "Blue", "Person", "Bruno")
    seat(device, "Blue", "Computer: easy")
    device.text("Change any rule").click()
    page.get_by_label("Bonus for a capture").select_option("15")
    page.get_by_label("Name for these house rules").fill("Ours")
    page.get_by_role("radio", name="Boxed rules").check()
    device.button("Settings").click()
    page.locator("#language").select_option("es")
    expect(page.locator("h1")).not_to_have_text("New game")
    page.locator("#language").select_option("en")
    expect(page.locator("h1")).to_have_text("New game")
    page.reload()
    page.go_back()
    device.open("new")
    expect(page.get_by_label("Name for these house rules")).to_have_value("Ours")
    page.get_by_role("radio", name="Classic").check()
    table = start(device)
    assert table["rules"]["changes"] == {"capture_bonus": 15}
    assert [each["name"] for each in table["seats"]] == ["Ann", "", ""]


def test_a_bot_from_the_command_line_is_offered_and_plays_a_person(new_browser, tmp_path):
    with ServerProcess(tmp_path, "--player", "Keen=tests.lab.bots:Dicey") as server:
        device = new_browser(url=server.url)
        device.open("new")
        seat(device, "Yellow", "Computer: keen")
        assert "keen" in [each["player"] for each in start(device)["seats"]]
        device.scenario("red:20 yellow:30,40 turn:yellow", yellow="keen")
        assert device.events("step")
        assert "thinking" in server.log
        assert "played a roll for" not in server.log
        device.leave()


def test_a_german_browser_finds_its_game_in_front_with_three_tries_first(new_browser):
    device = new_browser(PHONE | {"locale": "de-AT"}, language="en")
    device.open("new")
    device.page.get_by_role("radio", name="The German game").check()
    expect(device.page.get_by_role("checkbox", name="Ten-square bonus")).to_have_count(0)
    usual = device.page.get_by_role("group", name="Usual house rules").get_by_role("checkbox")
    expect(usual.first).to_have_accessible_name("Three tries")
    usual.first.check()
    rules = start(device)["rules"]
    assert (rules["preset"], rules["changes"]) == ("maedn", {"three_tries": True})
    expect(device.board.picture).to_contain_class("art-circles")
