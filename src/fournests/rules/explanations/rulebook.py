"""A rule set in words: a sentence for each switch that has a part in it."""

from fournests.rules.switches.declarations import SwitchValue
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message

READING_ORDER = (
    "teams",
    "play_on",
    "track",
    "seats",
    "pawn_count",
    "head_start",
    "dice",
    "entry_face",
    "forced_entry",
    "total_move",
    "use_dice",
    "bottoms",
    "six_counts",
    "third_doubles",
    "capture_bonus",
    "capture_throws_again",
    "safeties",
    "shared_safeties",
    "entry_capture",
    "stacking",
    "blockade_stops",
    "blockade_squares",
    "open_blockade",
    "pair_ends_apart",
    "last_resort",
    "home_bonus",
    "bounce",
    "home_throws_again",
    "bonus_order",
)
SAID_IF_UNUSUAL = (
    "play_on",
    "track",
    "seats",
    "dice",
    "six_counts",
    "capture_throws_again",
    "safeties",
    "stacking",
    "blockade_squares",
    "open_blockade",
    "bounce",
    "home_throws_again",
)
"""Under ``classic``, other sentences say all that these would."""
WORDED_FOR_ONE_DIE = ("forced_entry", "third_doubles", "open_blockade")


def describe_switch(name: str, value: SwitchValue, rules: Rules | None = None) -> Message:
    """The rule that one switch makes, as a sentence that fits the other ``rules``."""
    rules = rules or Rules.preset()
    if name == "pawn_count":
        return Message("rule.pawn_count", count=value)
    if name in ("capture_bonus", "home_bonus", "head_start"):
        exact = ".bounce" if name == "home_bonus" and rules.bounce else ""
        return Message(f"rule.{name}{exact}.{'some' if value else 'none'}", value=value, count=value)
    dice = ".one_die" if rules.dice == 1 and name in WORDED_FOR_ONE_DIE else ""
    face = {"face": Message(f"face.{rules.entry_face}")} if name == "forced_entry" else {}
    return Message(f"rule.{name}{dice}.{str(value).lower()}", **face)


def describe_rules(rules: Rules) -> dict[str, Message]:
    """The rules in force, a sentence each, by the switch that makes each."""
    switches = rules.switches
    return {
        name: describe_switch(name, switches[name], rules) if name in switches else Message(f"rule.{name}")
        for name in READING_ORDER
        if _has_a_part(rules, name)
    }


def _has_a_part(rules: Rules, name: str) -> bool:
    if name in SAID_IF_UNUSUAL:
        return bool(getattr(rules, name) != getattr(Rules, name))
    has_bonuses, has_blockades = (
        bool(rules.capture_bonus or rules.home_bonus),
        rules.blockade_stops != "nobody",
    )
    return {
        "entry_face": False,  # forced_entry's sentence names it
        "total_move": rules.dice == 2,
        "use_dice": rules.dice == 2,
        "bottoms": rules.dice == 2,
        "shared_safeties": rules.safeties,
        "entry_capture": rules.safeties,
        "pair_ends_apart": has_blockades and (rules.dice == 2 or has_bonuses),
        "last_resort": has_blockades,
        "bonus_order": has_bonuses,
    }.get(name, True)
