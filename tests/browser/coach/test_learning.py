"""Learn to win, for somebody who has never played."""

import pytest
from playwright.sync_api import expect

from fournests import Position, coach
from tests.browser.support.coach import arrows
from tests.coach.test_ideas import IDEAS

pytestmark = pytest.mark.slow


def test_a_lesson_shows_its_idea_and_counts_the_positions_that_are_solved(phone):
    phone.open()
    phone.link("Learn to win").tap()
    phone.page.get_by_role("link", name="Block the way").tap()
    assert arrows(phone, "best") != arrows(phone, "played")
    phone.link("Try it").tap()
    first = IDEAS["blockade"][1]
    position = Position.parse(first["position"])
    for step in coach.hint(position.throw(*first["dice"]))[0].play.steps:
        words = str(step).replace("-", " to ").replace("x", " to ")
        phone.choice(words).press("Enter")  # a second tap so soon would count as a double tap
        expect(phone.announcements).to_contain_text(words)
    expect(phone.text("Right! That is the best play")).to_be_visible()
    phone.open("learn")
    expect(phone.page.get_by_role("link", name="Block the way")).to_contain_text("1 of 3 solved")
