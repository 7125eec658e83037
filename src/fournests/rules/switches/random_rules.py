"""Random house rules, for training, soaking and measuring."""

from collections.abc import Iterable
from contextlib import suppress
from random import Random

from fournests.errors import InvalidRules
from fournests.rules.switches.ruleset import Rules
from fournests.rules.switches.validation import SWITCHES


def randomised(rules: Rules, chance: Random, names: Iterable[str]) -> Rules:
    """The rules with these switches drawn afresh, one by one. A value that would clash is passed over."""
    shuffled = list(names)
    chance.shuffle(shuffled)
    for name in shuffled:
        with suppress(InvalidRules):
            rules = rules.replace(**{name: chance.choice(SWITCHES[name].values)})
    return rules
