"""What the page is told before a game, and which rules it is told to teach."""

import pytest

from fournests import Position, Rules
from fournests.game import rule_tips
from fournests.game.events import roll_events
from fournests.rules.switches.presets import PRESETS
from fournests.rules.switches.validation import SWITCHES
from fournests.table.setup import setup, switches_shown
from fournests.table.shapes.common import RuleSet
from tests.server_support import ok


@pytest.mark.parametrize("rules", ["classic", "parchis seats=5", "ludo seats=6 safeties=false"])
def test_a_rule_set_names_a_board_of_the_setup(rules):
    board, shown = Rules.parse(rules).board, setup().boards[RuleSet.of(Rules.parse(rules)).board]
    assert (shown.colours, shown.home, set(shown.safeties)) == (board.colours, board.home, board.safeties)


def test_every_switch_is_on_offer_and_every_preset_is_measured_for_two_to_six():
    assert {shown.name for shown in setup().switches} == set(SWITCHES)
    measured = {(length.preset, length.players) for length in setup().lengths if not length.variants}
    every = {(preset, players) for preset in PRESETS for players in range(2, 7)}
    assert measured == every - {("maedn", 5), ("maedn", 6)}


def test_switches_that_have_no_part_in_a_game_are_left_out_of_its_choices():
    def idle(preset):
        return {shown.name for shown in switches_shown(Rules.preset(preset)) if not shown.applies}

    assert idle("american") == {"six_counts", "capture_pairs"}
    for_two_dice = {"total_move", "use_dice", "bottoms"}
    for_blockades = {"blockade_squares", "open_blockade", "last_resort"}
    assert idle("ludo") == for_two_dice | for_blockades | {"bonus_order"}


def test_a_preview_gives_the_engines_reason_and_the_switches_to_blame(ann):
    clash = ok(ann.post("/api/rules/preview", json={"switches": {"teams": True, "seats": 5}}))
    assert (clash["problem"]["key"], clash["clashing"]) == ("problem.teams", ["teams", "seats"])
    assert ok(ann.post("/api/rules/preview", json={"switches": {"seats": 6}}))["players"] == [2, 3, 4, 5, 6]


def test_with_one_die_only_a_six_teaches_throwing_again():
    position = Position(Rules.preset("parchis"), [[3, 9, 20, 30], None, [0] * 4, None])
    assert rule_tips.of_throw(position.throw(4)) == []
    assert rule_tips.of_throw(position.throw(6)) == ["six_counts", "dice"]


def test_a_capture_in_ludo_teaches_that_it_earns_a_throw():
    roll = Position(Rules.preset("ludo"), [[0, 0, 0, 28], None, [0, 0, 0, 4], None]).throw(2)
    assert roll_events(roll.move(roll.steps()[0]))[1].topics() == ["capture_throws_again", "capture_bonus"]
