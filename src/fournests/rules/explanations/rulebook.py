"""A rule set in words: a sentence for each switch that has a part in it."""

from fournests.rules.switches.ruleset import Rules
from fournests.rules.switches.validation import SWITCHES, SwitchValue
from fournests.text import Message

PAIR_ENDS_APART = "pair_ends_apart"
"""The one rule in the book that has no switch."""
_ORDER = {name: switch.options.order for name, switch in SWITCHES.items()} | {PAIR_ENDS_APART: 240}
READING_ORDER = tuple(sorted(_ORDER, key=_ORDER.__getitem__))


def describe_switch(name: str, value: SwitchValue, rules: Rules | None = None) -> Message:
    """The rule that one switch makes, as a sentence that fits the other ``rules``."""
    rules, switch, key = rules or Rules.preset(), SWITCHES[name], f"rule.{name}"
    if switch.options.reworded:
        variant, is_used = switch.options.reworded
        key += f".{variant}" if is_used(rules) else ""
    if switch.options.control == "sentences":
        face = {"face": Message(f"face.{rules.entry_face}")} if name == "forced_entry" else {}
        return Message(f"{key}.{str(value).lower()}", **face)
    if 0 in switch.values:
        return Message(f"{key}.{'some' if value else 'none'}", value=value, count=value)
    return Message(key, count=value)


def describe_rules(rules: Rules) -> dict[str, Message]:
    """The rules in force, a sentence each, by the switch that makes each."""
    switches = rules.switches
    return {
        name: describe_switch(name, switches[name], rules) if name in switches else Message(f"rule.{name}")
        for name in READING_ORDER
        if _is_stated(rules, name)
    }


def _is_stated(rules: Rules, name: str) -> bool:
    if name == PAIR_ENDS_APART:
        has_several_counts = rules.dice == 2 or rules.capture_bonus > 0 or rules.home_bonus > 0
        return rules.blockade_stops != "nobody" and rules.stacking != "one" and has_several_counts
    switch = SWITCHES[name]
    is_stated = switch.options.stated
    return bool(is_stated(rules) if is_stated else getattr(rules, name) != switch.default)
