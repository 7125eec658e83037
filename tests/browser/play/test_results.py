import pytest
from playwright.sync_api import expect

from tests.browser.support.online import give_up, player

pytestmark = pytest.mark.slow

ROLLS = ("red 1-1: 60-62", "red 5-2: 62-H1", "yellow 6-3: 40-49", "red 4-3:")


def win(device):
    device.scenario("red:60 yellow:40", *ROLLS, rules="classic bottoms=off")
    device.press(device.choice("H1 to home"))
    expect(device.dialog).to_have_accessible_name("You win!")


def throw_once(device):
    """The position leaves a choice after any throw."""
    device.scenario("red:10,30 yellow:nest,nest")
    device.press(device.button("Throw"))


def test_the_end_screen_sets_each_players_throws_against_the_expected(desktop):
    def figures(table, row):
        rows = desktop.dialog.get_by_role("table", name=table).get_by_role("row", name=row)
        return rows.get_by_role("cell").all_text_contents()

    win(desktop)
    desktop.dialog.locator(".dice-check > summary").click()
    assert figures("Throws by Red", "Doubles") == ["1", "0.5"]
    assert figures("Throws by Red", "Average total") == ["5.3", "7.0"]
    assert figures("Faces thrown by Red", "Face 1") == ["2", "1.0"]
    assert figures("Throws by Computer", "Average total") == ["9.0", "7.0"]
    expect(desktop.dialog).to_contain_text("Not proved. 4 throws were typed in")


def test_a_rematch_keeps_the_players_and_the_rules(desktop):
    win(desktop)
    old = desktop.table()
    desktop.button("Rematch").click()
    desktop.phase("throw")
    new = desktop.table()
    assert new["id"] != old["id"]
    assert (new["seats"], new["rules"]) == (old["seats"], old["rules"])
    desktop.board.expect_to_show(new)


def test_giving_up_reveals_the_secret_and_the_dice_are_checked(desktop):
    throw_once(desktop)
    commitment = desktop.table()["commitment"]
    desktop.button("More").click()
    desktop.button("Fair dice").click()
    expect(desktop.page.get_by_role("dialog", name="Fair dice")).to_contain_text(commitment)
    desktop.close_dialog()
    give_up(desktop)
    expect(desktop.dialog).to_contain_text("Checked. This browser worked out the one throw")


def test_a_commitment_other_than_the_one_remembered_fails_the_check(desktop):
    throw_once(desktop)
    swap = """([real, other]) => localStorage.setItem(
      "fournests.commitments", localStorage.getItem("fournests.commitments").replace(real, other))"""
    desktop.page.evaluate(swap, [desktop.table()["commitment"], "0" * 64])
    give_up(desktop)
    expect(desktop.dialog).to_contain_text(
        f"The check failed. This game was not played with the commitment {'0' * 64}."
    )


def test_playing_on_for_places_lists_them_with_figures_for_one_die(desktop):
    seats = [f"seat {colour} human" for colour in ("red", "blue", "yellow")]
    lines = ["start red:H5 blue:10 yellow:H5", "red 1: H5-home", "blue 2: 10-12", "yellow 1:"]
    rules = "rules ludo play_on=true home_throws_again=false"
    desktop.open_game(desktop.import_record("\n".join(["four nests record 1", rules, *seats, *lines])))
    expect(player(desktop, "Red")).to_contain_text("1st")
    desktop.press(desktop.choice("H5 to home"))
    expect(desktop.dialog).to_have_accessible_name("Red wins")
    places = desktop.dialog.get_by_role("list", name="Places").get_by_role("listitem")
    expect(places).to_contain_text(["1st Red", "2nd Yellow", "3rd Blue"])
    desktop.dialog.locator(".dice-check > summary").click()
    figures = desktop.dialog.get_by_role("table", name="Throws by Blue").locator("tbody tr > *")
    expect(figures).to_have_text(["Average throw", "2.0", "3.5"])
    faces = desktop.dialog.get_by_role("table", name="Faces thrown by Blue").get_by_role("row", name="Face 2")
    expect(faces.get_by_role("cell")).to_have_text(["1", "0.2"])
