"""Checking and reading the values of the switches, which are declared in `kernel.switch`."""

from collections.abc import Callable, Mapping
from numbers import Integral
from typing import Any, NamedTuple

from fournests.errors import InvalidRules
from fournests.kernel.switch import DECLARATIONS, YES_NO, Declaration
from fournests.kernel.switch import SwitchValue as SwitchValue
from fournests.text import Message
from fournests.text.spelling import quoted, unknown

TYPED_BOOLS = {"true": True, "yes": True, "on": True, "1": True} | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


class Switch(Declaration):
    """One choice that a rule set makes."""

    @property
    def is_number(self) -> bool:
        """Whether its values are whole numbers."""
        return type(self.values[0]) is int

    def checked(self, value: object) -> SwitchValue:
        """The value, if this switch can take it."""
        if self.is_number:
            if isinstance(value, Integral) and not isinstance(value, bool) and int(value) in self.values:
                return int(value)
            *most, last = self.values
            is_range = isinstance(self.values, range)
            wanted = f"a whole number from {most[0]} to" if is_range else f"{', '.join(map(str, most))} or"
            wanted += f" {last}"
        elif self.values == YES_NO:
            if isinstance(value, bool):
                return value
            wanted = "true or false"
        elif isinstance(value, str) and value in self.values:
            return value
        else:
            raise InvalidRules(
                unknown(f"{self.name} setting", value, [str(known) for known in self.values]),
                reason=Message("rules.no_value", topic=Message(f"topic.{self.name}")),
            )
        raise InvalidRules(
            f"{self.name} is {wanted}, not {quoted(value)}.",
            reason=Message("rules.no_value", topic=Message(f"topic.{self.name}")),
        )

    def read(self, text: str) -> SwitchValue:
        """The value that a person means by this text."""
        word = text.strip().lower()
        if self.is_number:
            return self.checked(int(word) if word.isdecimal() and len(word) < 10 else word)
        return self.checked(TYPED_BOOLS.get(word, word) if self.values == YES_NO else word)

    def code(self, value: SwitchValue) -> int:
        """The value as the kernel stores it."""
        return self.values.index(value) if isinstance(value, str) else int(value)


class Clash(NamedTuple):
    """Two switches, and the values of theirs that cannot go together."""

    first: str
    key: str
    second: str
    happens: Callable[[Any, Any], bool]
    rank: int
    given: Callable[[Mapping[str, Any]], bool]

    @property
    def reason(self) -> Message:
        """Why not, for people."""
        return Message(f"problem.{self.key}")


SWITCHES = {declared.name: Switch(*declared) for declared in DECLARATIONS}
CLASHES = sorted(
    (Clash(name, *clash) for name, switch in SWITCHES.items() for clash in switch.options.clashes),
    key=lambda clash: clash.rank,
)


def first_clash(switches: Mapping[str, object]) -> Clash | None:
    """What is wrong with a value for every switch, each of which is sound by itself."""
    return next(
        (
            each
            for each in CLASHES
            if each.happens(switches[each.first], switches[each.second]) and each.given(switches)
        ),
        None,
    )


def find_switch(name: str) -> Switch:
    """The switch of this name."""
    if name not in SWITCHES:
        raise InvalidRules(
            unknown("switch", name, SWITCHES), reason=Message("rules.unknown_rule", name=quoted(name))
        )
    return SWITCHES[name]


def read_setting(text: str) -> tuple[str, SwitchValue]:
    """The switch and the value in ``home_bonus=10``."""
    name, equals, value = text.partition("=")
    switch = find_switch(name.strip().lower().replace("-", "_"))
    if not equals:
        example = write_setting(switch.name, switch.values[-1])
        raise InvalidRules(
            f"{switch.name} needs a value, as in {example}.",
            reason=Message("rules.no_value", topic=Message(f"topic.{switch.name}")),
        )
    return switch.name, switch.read(value)


def write_setting(name: str, value: SwitchValue) -> str:
    """The inverse of `read_setting`."""
    return f"{name}={str(value).lower()}"
