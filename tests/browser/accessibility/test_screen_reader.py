import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.device import ENDGAME, WHOLE_OR_ENDGAME

pytestmark = pytest.mark.slow

LISTEN = """log => {
  window.heard = [];
  const hear = ({ addedNodes }) => addedNodes.forEach(node => heard.push(node.textContent));
  const observer = new MutationObserver(changes => changes.forEach(hear));
  observer.observe(log, { childList: true });
  overrides.push(() => observer.disconnect());
}"""
PROMPTS = {"Your turn to throw", "Doubles! Throw again", "Choose a move", "Your move is made"}


def opening_words(event):
    name = "Red" if event["seat"] == 0 else "Computer"
    dice = " and ".join(map(str, event["dice"]))
    return {
        "opening": f"{name} throws {dice} to see who starts.",
        "throw": f"{name} throws {dice}",
        "step": f"{name}: ",
        "lost": f"{name}: ",
        "won": f"{name} wins!",
    }[event["type"]]


@WHOLE_OR_ENDGAME
def test_a_game_is_played_through_roles_and_names_and_each_event_is_announced_once(desktop, whole):
    by_role = desktop.page.get_by_role
    desktop.shorten_timers()
    by_role("log").evaluate(LISTEN)
    if whole:
        desktop.open()
        by_role("link", name="New game").click()
        by_role("checkbox", name="Short game").check()
        by_role("button", name="Start game").click()
    else:
        desktop.scenario(ENDGAME)
    usable = by_role("region", name="Dice and moves").get_by_role(
        "button", name=re.compile(r"^(Throw|End turn|Results|.+ to .+)$"), disabled=False
    )
    while desktop.until(usable.all_inner_texts) != ["Results"]:
        with desktop.acting():
            usable.first.press("Enter")
    desktop.expect_checked_result()

    heard = [words for words in desktop.page.evaluate("heard") if words not in PROMPTS]
    expected = [opening_words(event) for event in desktop.table()["events"]]
    assert len(heard) == len(expected), heard
    assert [words[: len(start)] for words, start in zip(heard, expected, strict=True)] == expected


def test_the_position_is_read_on_request(desktop):
    desktop.scenario("red:nest,10,10,H3 yellow:nest,nest,46", "red 3-1:")
    desktop.button("Read the position").press("Enter")
    expect(desktop.announcements.get_by_role("paragraph").last).to_have_text(
        "Red: one pawn in the nest, 2 pawns on square 10 with 66 to go, "
        "one pawn on home row square H3 with 5 to go. "
        "Computer (Yellow): 2 pawns in the nest, one pawn on safety square 46 with 64 to go, one pawn home. "
        "Red has a blockade on square 10. Left to move: 3 and 1."
    )
    desktop.press(desktop.choice("10 to 13"))
    desktop.page.keyboard.press("p")
    expect(desktop.announcements.get_by_role("paragraph").last).to_have_text(
        re.compile(r"one pawn on square 13 with 63 to go.*one pawn home\. Left to move: 1\.$")
    )


def test_choices_state_their_consequences(desktop):
    desktop.scenario("red:10,11 yellow:nest,13", "red 3-1:")
    for name in ("10 to 13, captures Computer", "10 to 11, makes a blockade", "11 to 12, safe"):
        expect(desktop.button(name)).to_be_enabled()


def test_what_the_others_did_since_your_last_turn_is_shown_and_read(desktop):
    desktop.scenario("red:10 yellow:40", "red 3-1: 10-14", "yellow 2-1: 40-43")
    recap = desktop.page.get_by_role("region", name="Since your last turn").get_by_role("listitem")
    expect(recap).to_match_aria_snapshot("- listitem: Computer throws 2 and 1. 40 to 43 .")
    desktop.page.keyboard.press("l")
    expect(desktop.announcements).to_contain_text("Computer throws 2 and 1. Computer: 40 to 43.")
