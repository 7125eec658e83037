import pytest
from playwright.sync_api import expect

from tests.browser.support.board import NEST

pytestmark = pytest.mark.slow

POSITION = ("red:nest,10,13,H4 yellow:nest,nest,50", "red 3-4:")
"""Red's pawn at progress 6 may go to 9, where another stands, to 10 or to 13."""


@pytest.fixture
def mouse(desktop):
    desktop.scenario(*POSITION)
    return lambda progress: desktop.page.mouse.click(*desktop.board.square(progress))


@pytest.fixture
def tap(phone):
    phone.scenario(*POSITION)
    return lambda progress, **off: phone.page.touchscreen.tap(*phone.board.square(progress, **off))


@pytest.fixture
def touch(phone):
    """Sends one touch event, with a finger on each of these squares."""
    phone.scenario(*POSITION)
    session = phone.page.context.new_cdp_session(phone.page)

    def send(kind, *squares):
        points = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(map(phone.board.square, squares))]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    return send


def steps(device):
    """All that were taken, once the page is at rest."""
    device.phase()
    return [(event["move"]["origin"], event["move"]["target"]) for event in device.events("step")]


def test_a_click_picks_a_pawn_up_and_another_puts_it_down(desktop, mouse):
    mouse(6)
    desktop.board.expect_selected(6)
    shown = desktop.board.targets.evaluate_all("all => all.map(each => Number(each.dataset.target))")
    assert sorted(shown) == [9, 10, 13]
    expect(desktop.choices).to_have_count(3)
    mouse(6)
    expect(desktop.board.selected).to_have_count(0)
    expect(desktop.board.targets).to_have_count(0)
    assert steps(desktop) == []


def test_an_illegal_try_shows_the_engines_reason(desktop, mouse):
    mouse(6)
    mouse(11)
    expect(desktop.notes).to_contain_text("That is a move of 5, and there is no 5 to spend.")
    mouse(NEST)
    expect(desktop.notes).to_contain_text("A pawn needs a five to come out.")
    expect(desktop.announcements).to_contain_text("A pawn needs a five to come out.")
    assert steps(desktop) == []


def test_a_pawn_dropped_on_a_wrong_square_goes_back_and_is_told_why(desktop):
    board = desktop.board
    desktop.scenario("red:10,30 yellow:12,12", "red 3-1:")
    before = board.pawn(6).bounding_box()
    board.drag(board.square(6), board.square(9))
    expect(desktop.notes).to_contain_text("Computer's blockade on 12 is in the way.")
    desktop.until(lambda: board.pawn(6).bounding_box() == pytest.approx(before, abs=1))
    board.drag(board.square(6), board.square(7))
    assert steps(desktop) == [(6, 7)]
    expect(desktop.notes).not_to_contain_text("in the way")


def test_two_ways_to_one_square_are_asked_about(desktop):
    desktop.scenario("red:10,H7 yellow:nest,50", "red 1-3: H7-home", rules="classic home_bonus=3")
    desktop.page.mouse.click(*desktop.board.square(9))
    expect(desktop.notes).to_contain_text("There is more than one way to get there.")
    desktop.press(desktop.choices.filter(has_text="with the bonus"))
    assert desktop.board.counts() == ["die 1 spent", "die 3 unspent", "bonus 3 spent"]


def test_a_pawn_and_then_a_target_are_tapped_by_their_markers(phone, tap):
    phone.board.tap_marker(6)
    phone.board.expect_selected(6)
    phone.board.tap_marker(6, 13)
    assert steps(phone) == [(6, 13)]


def test_a_tap_far_from_any_target_is_an_illegal_try(phone, tap):
    phone.board.tap_marker(6)
    tap(30)
    expect(phone.notes.get_by_text("there is no 24 to spend")).to_be_in_viewport()
    assert steps(phone) == []


def test_a_finger_drags_a_pawn_unless_it_is_interrupted(phone, touch):
    def carry_to(square):
        touch("Start", 6)
        touch("Move", 8)
        touch("Move", square)

    carry_to(9)
    touch("Cancel")
    carry_to(13)
    touch("Start", 13, 30)
    touch("End")
    assert steps(phone) == []
    with phone.acting():
        carry_to(10)
        touch("End")
    assert steps(phone) == [(6, 10)]
