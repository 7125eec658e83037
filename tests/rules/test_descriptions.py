"""Steps and rule sets in words."""

import random
import re

import pytest

from fournests import Position, Rules
from fournests.rules.explanations.describe import describe_step
from fournests.rules.explanations.rulebook import describe_rules, describe_switch
from fournests.rules.switches.presets import PRESETS
from fournests.rules.switches.validation import SWITCHES, first_clash
from fournests.text import languages
from tests.support import played, random_rules


def said(line, dice, steps, **switches):
    """The description of the last of these steps."""
    before, _, last = steps.rpartition(" ")
    roll = played(line, dice, before, **switches)
    return str(describe_step(roll, roll.move(last).played[-1]))


@pytest.mark.parametrize(
    ("line", "dice", "steps", "words"),
    [
        ("red:14 blue:50", (5, 1), "14-19", "14 to 19"),
        ("red:14 blue:16", (2, 1), "14-16", "14 to 16, captures Blue"),
        ("red:nest blue:50", (5, 1), "nest-5", "out of the nest to 5"),
        ("red:nest,5 blue:50", (5, 1), "nest-5", "out of the nest to 5, makes a blockade"),
        ("red:14 blue:50", (3, 1), "14-17", "14 to 17, safe"),
        ("red:20 blue:50", (2, 1), "20-22", "20 to 22, safe"),
        ("red:14,14,15 blue:50", (3, 1), "14-15", "14 to 15, opens a blockade, makes a blockade"),
        ("red:14 blue:15,15", (2, 4), "14-16", "14 to 16, passes a blockade"),
        ("red:67 blue:50", (3, 1), "67-H2", "67 to H2, into the home row"),
        ("red:H1 blue:50", (3, 1), "H1-H2", "H1 to H2"),
        ("red:20,H5 blue:50", (3, 1), "H5-home", "H5 to home"),
        ("red:H5 blue:50", (3, 1), "H5-home", "H5 to home, wins the game"),
        ("red:11,11,14 blue:50", (3, 3), "11-14 14-18@11", "14 to 18, the pawn from 11, opens a blockade"),
    ],
)
def test_a_step_states_its_consequences(line, dice, steps, words):
    assert said(line, dice, steps) == words


@pytest.mark.parametrize(
    ("line", "dice", "steps", "words"),
    [
        ("red:14 blue:16", (2, 1), "14-16", "14 to 16, captures Blue, earns 20"),
        ("red:20,H5 blue:50", (3, 1), "H5-home", "H5 to home, earns 10"),
        (
            "red:23 blue:24,47",
            (1, 3),
            "23-24 24-27 27-47",
            "27 to 47, with the bonus, captures Blue, earns 20",
        ),
        ("red:20 blue:nest", (2, 1), "20-22", "20 to 22, safe unless Blue comes out"),
        ("red:20 yellow:nest", (2, 1), "20-22", "20 to 22, safe"),
    ],
)
def test_a_step_under_boxed_rules_states_its_bonuses_and_dangers(line, dice, steps, words):
    assert said(line, dice, steps, preset="american") == words


def test_a_partners_entry_square_is_simply_safe():
    line = "red:37 blue:nest yellow:nest green:nest"
    assert said(line, (2, 1), "37-39", preset="american", teams=True) == "37 to 39, safe"


def test_the_classic_rules_read_as_a_short_list():
    assert list(map(str, describe_rules(Rules.preset()).values())) == [
        "The first to bring all their pawns home wins.",
        "Each player races 4 pawns.",
        "Pawns start in the nest.",
        "A five, on one die or as the total, must bring a pawn out if it can.",
        "Move each die on its own, or one pawn by their total.",
        "Keep moving while you can, in any order. What is left over is lost.",
        "Doubles throw again. With an empty nest their bottom faces count too.",
        "The third doubles in a row are played like any others.",
        "Landing on a lone rival sends it to its nest, with no bonus.",
        "Rivals may share a safety square.",
        "No pawn is ever captured on a safety square.",
        "Two pawns on a square make a blockade, which rivals cannot pass.",
        "A blockade cannot move forward together: the pair must end the roll apart.",
        "If a throw has no other move at all, it may pass rivals' blockades.",
        "Home takes an exact count, and earns no bonus.",
    ]


@pytest.mark.parametrize("preset", PRESETS)
def test_any_change_of_a_switch_that_matters_shows_in_the_rules(preset):
    rules = Rules.preset(
        preset, safeties=True, **{"capture_bonus" if preset == "maedn" else "home_bonus": 10}
    )
    usual = describe_rules(rules)
    for name, switch in SWITCHES.items():
        for value in set(switch.values) - {getattr(rules, name)}:
            is_idle = (name, rules.dice) == ("use_dice", 1) or (
                rules.stacking == "one" and name in ("blockade_stops", "last_resort")
            )
            if not first_clash(rules.switches | {name: value}) and not is_idle:
                assert describe_rules(rules.replace(**{name: value})) != usual, (name, value)


def test_ludo_is_described_in_its_own_terms():
    told = " ".join(map(str, describe_rules(Rules.preset("ludo")).values()))
    assert "A six may bring a pawn out." in told
    assert "The third six in a row ends the turn" in told
    assert not re.search("five|[Dd]oubles|blockade|dice", told)


@pytest.mark.parametrize("language", languages())
def test_any_rules_can_be_put_into_any_language(language):
    rng = random.Random(3)
    for rules in (random_rules(rng) for _ in range(200)):
        for name, value in rules.switches.items():
            assert describe_switch(name, value, rules).text(language).endswith((".", "\u0964"))


@pytest.mark.parametrize("switch", SWITCHES.values(), ids=SWITCHES)
def test_every_value_of_a_switch_has_a_sentence_of_its_own(switch):
    sentences = {str(describe_switch(switch.name, value)) for value in switch.values}
    assert len(sentences) == len(switch.values)
    assert all(sentence.endswith(".") for sentence in sentences)


def test_only_the_first_capture_of_a_roll_is_said_to_earn_another_throw():
    roll = Position.parse("red:23,40 yellow:24,42 rules:classic,capture_throws_again=true").throw(1, 2)
    first = next(step for step in roll.steps() if str(step) == "23x24")
    [second] = (step for step in roll.move(first).steps() if step.captures)
    assert "another throw" in str(describe_step(roll, first))
    assert "another throw" not in str(describe_step(roll.move(first), second))
