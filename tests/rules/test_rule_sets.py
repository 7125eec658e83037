"""Presets and switches."""

import pytest
from hypothesis import given

from fournests import InvalidRules, Rules
from tests.support import rule_sets


@pytest.mark.parametrize(
    ("preset", "settings"),
    [
        (
            "classic",
            "total_move=true shared_safeties=true entry_capture=never blockade_stops=rivals last_resort=true "
            "bottoms=any use_dice=playable capture_bonus=0 home_bonus=0 bonus_order=free third_doubles=play",
        ),
        (
            "american",
            "total_move=false shared_safeties=false entry_capture=lone blockade_stops=everyone bottoms=all "
            "last_resort=false use_dice=most capture_bonus=20 home_bonus=10 bonus_order=last "
            "third_doubles=leader",
        ),
    ],
)
def test_a_preset_sets_every_switch(preset, settings):
    assert Rules.preset(preset) == Rules.parse(
        f"{settings} forced_entry=true teams=false pawn_count=4 head_start=0"
    )


def test_classic_is_the_default_and_boxed_is_another_name_for_american():
    assert Rules.preset().name == Rules.parse("").name == "classic"
    assert Rules.preset(" Boxed ").name == "american"


def test_a_rule_set_is_written_as_its_preset_and_its_changes():
    assert str(Rules.preset("american", teams=True, home_bonus=10)) == "american teams=true"


def test_rule_sets_with_the_same_switches_are_equal_whatever_their_preset():
    assert len({Rules.preset("american"), Rules.preset(**Rules.preset("american").switches)}) == 1


def test_typed_settings_forgive_case_dashes_spaces_and_commas():
    assert Rules.parse("Classic, Home-Bonus = 10, teams=YES") == Rules.preset(home_bonus=10, teams=True)


@given(rule_sets())
def test_every_rule_set_reads_back(rules):
    assert Rules.parse(str(rules)) == rules


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("clasic", "There is no preset 'clasic'. Did you mean classic?"),
        ("team=true", "There is no switch 'team'. Did you mean teams?"),
        ("classic teams", "teams needs a value, as in teams=true."),
        ("teams=maybe", "teams is true or false, not 'maybe'."),
        ("home_bonus=31", "home_bonus is a whole number from 0 to 30, not 31."),
        ("pawn_count=-1", "pawn_count is a whole number from 1 to 4, not '-1'."),
        ("bottoms=7", "There is no bottoms setting '7'. Choose from off, any, all."),
        (
            "pawn_count=1 head_start=2",
            "head_start=2 does not go with pawn_count=1. "
            "More pawns start out of the nest than there are in the race.",
        ),
        (None, "Rules are read from text, not from None."),
    ],
)
def test_a_bad_setting_says_what_is_wanted(text, words):
    with pytest.raises(InvalidRules) as refused:
        Rules.parse(text)
    assert str(refused.value) == words


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("teams", 1),
        ("teams", "false"),
        ("home_bonus", True),
        ("home_bonus", 10.0),
        ("bottoms", []),
        ("team", True),
    ],
)
def test_a_value_of_the_wrong_kind_is_refused(name, value):
    with pytest.raises(InvalidRules, match=name):
        Rules.preset(**{name: value})
