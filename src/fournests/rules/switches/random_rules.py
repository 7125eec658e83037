"""Random house rules, for training, soaking and measuring."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random

from fournests.errors import InvalidRules
from fournests.rules.switches.declarations import SWITCHES, SwitchValue
from fournests.rules.switches.ruleset import Rules


def varied(rules: Rules, chance: Random, names: Iterable[str]) -> Rules:
    """The rules with these switches drawn afresh, one by one. A value that would clash is passed over."""
    shuffled = list(names)
    chance.shuffle(shuffled)
    for name in shuffled:
        with suppress(InvalidRules):
            values: Sequence[SwitchValue] = SWITCHES[name].values
            rules = rules.replace(**{name: chance.choice(values)})
    return rules
