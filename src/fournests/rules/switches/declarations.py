"""The switches that a rule set is made of, and the values that each can take."""

from dataclasses import dataclass
from numbers import Integral
from typing import TypeAlias

from fournests.errors import InvalidRules
from fournests.text.spelling import quoted, unknown

SwitchValue: TypeAlias = bool | int | str

YES_NO = (False, True)
TYPED_BOOLS = {"true": True, "yes": True, "on": True, "1": True} | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


@dataclass(frozen=True)
class Switch:
    """One choice that a rule set makes."""

    name: str
    values: tuple[bool, ...] | tuple[str, ...] | tuple[int, ...] | range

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
            raise InvalidRules(unknown(f"{self.name} setting", value, [str(known) for known in self.values]))
        raise InvalidRules(f"{self.name} is {wanted}, not {quoted(value)}.")

    def read(self, text: str) -> SwitchValue:
        """The value that a person means by this text."""
        word = text.strip().lower()
        if self.is_number:
            return self.checked(int(word) if word.isdecimal() and len(word) < 10 else word)
        return self.checked(TYPED_BOOLS.get(word, word) if self.values == YES_NO else word)

    def code(self, value: SwitchValue) -> int:
        """The value as the kernel stores it."""
        return self.values.index(value) if isinstance(value, str) else int(value)  # type: ignore[arg-type]


SWITCHES = {
    switch.name: switch
    for switch in (
        Switch("forced_entry", YES_NO),
        Switch("total_move", YES_NO),
        Switch("shared_safeties", YES_NO),
        Switch("entry_capture", ("never", "lone", "full")),
        Switch("blockade_stops", ("rivals", "everyone", "nobody")),
        Switch("last_resort", YES_NO),
        Switch("bottoms", ("off", "any", "all")),
        Switch("use_dice", ("playable", "most")),
        Switch("capture_bonus", range(31)),
        Switch("home_bonus", range(31)),
        Switch("bonus_order", ("free", "last", "first")),
        Switch("third_doubles", ("play", "skip", "leader", "last_moved")),
        Switch("teams", YES_NO),
        Switch("pawn_count", range(1, 5)),
        Switch("head_start", range(3)),
        Switch("track", ("classic", "ludo")),
        Switch("seats", range(4, 7)),
        Switch("safeties", YES_NO),
        Switch("dice", (1, 2)),
        Switch("entry_face", (5, 6)),
        Switch("six_counts", (6, 7, 12)),
        Switch("stacking", ("pairs", "two", "any")),
        Switch("blockade_squares", ("all", "safeties")),
        Switch("open_blockade", YES_NO),
        Switch("capture_throws_again", YES_NO),
        Switch("home_throws_again", YES_NO),
        Switch("bounce", YES_NO),
        Switch("play_on", YES_NO),
    )
}


def find_switch(name: str) -> Switch:
    """The switch of this name."""
    if name not in SWITCHES:
        raise InvalidRules(unknown("switch", name, SWITCHES))
    return SWITCHES[name]


def read_setting(text: str) -> tuple[str, SwitchValue]:
    """The switch and the value in ``home_bonus=10``."""
    name, equals, value = text.partition("=")
    switch = find_switch(name.strip().lower().replace("-", "_"))
    if not equals:
        example = write_setting(switch.name, switch.values[-1])
        raise InvalidRules(f"{switch.name} needs a value, as in {example}.")
    return switch.name, switch.read(value)


def write_setting(name: str, value: SwitchValue) -> str:
    """The inverse of `read_setting`."""
    return f"{name}={str(value).lower()}"
