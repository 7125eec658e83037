"""A rule set: a preset and the switches changed from it."""

from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache, partial
from itertools import combinations_with_replacement
from typing import Any, Self

from fournests.errors import InvalidRules
from fournests.kernel import geometry, switch
from fournests.kernel.chance import FACES
from fournests.kernel.checks import checks_for_rules, counts_for_rules
from fournests.kernel.types import RulesBuffer
from fournests.rules.state.board import Board, board_for
from fournests.rules.switches.presets import PRESETS, preset_name
from fournests.rules.switches.validation import (
    SWITCHES,
    SwitchValue,
    find_switch,
    first_clash,
    read_setting,
    write_setting,
)
from fournests.text import Message
from fournests.text.spelling import quoted

RULES_VERSION = 1
"""Named in every record. It goes up if the same switches ever come to allow different plays."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(switch.Switches):
    """The rules of one game. Make one with `preset`; each switch is an attribute.

    Two rule sets are equal when their switches are, whichever preset they started from.
    """

    name: str = field(default="classic", compare=False)
    """The preset that these rules started from."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", preset_name(self.name))
        for name, value in self.switches.items():
            object.__setattr__(self, name, SWITCHES[name].checked(value))
        if clash := first_clash(self.switches):
            first, second = (write_setting(name, getattr(self, name)) for name in (clash.first, clash.second))
            raise InvalidRules(
                f"{first} does not go with {second}. {clash.reason}.",
                reason=Message(
                    "rules.clash",
                    first=Message(f"topic.{clash.first}"),
                    second=Message(f"topic.{clash.second}"),
                    reason=clash.reason,
                ),
            )

    @classmethod
    def preset(cls, name: str = "classic", /, **switches: SwitchValue) -> Self:
        """``classic``, ``american``, ``parchis``, ``parchis2`` or ``ludo``, with any switches changed."""
        name = preset_name(name)
        return cls(name=name, **PRESETS[name]).replace(**switches)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read what `str()` writes: ``classic teams=true home_bonus=10``, with spaces or commas."""
        if not isinstance(text, str):
            raise InvalidRules(f"Rules are read from text, not from {quoted(text)}.")
        words = "=".join(part.strip() for part in text.split("=")).replace(",", " ").split()
        name = words.pop(0) if words and "=" not in words[0] else "classic"
        return cls.preset(name, **dict(map(read_setting, words)))

    def replace(self, /, **switches: SwitchValue) -> Self:
        """These rules with some switches changed."""
        changes: dict[str, Any] = {find_switch(name).name: value for name, value in switches.items()}
        return replace(self, **changes)

    @cached_property
    def board(self) -> Board:
        """The board that is played on."""
        return board_for(self.track, self.seats, self.safeties)

    @property
    def switches(self) -> dict[str, SwitchValue]:
        """Every switch and its value."""
        return {name: getattr(self, name) for name in SWITCHES}

    @property
    def changes(self) -> dict[str, SwitchValue]:
        """The switches that differ from the preset."""
        usual = _usual_switches(self.name)
        return {name: value for name, value in self.switches.items() if value != usual[name]}

    @property
    def throws(self) -> tuple[tuple[tuple[int, ...], float], ...]:
        """Each throw that plays differently from the others, with its chance."""
        throws = list(combinations_with_replacement(range(1, FACES + 1), self.dice))
        return tuple((dice, len(set(dice)) / FACES ** len(dice)) for dice in throws)

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that win together with this one, itself included."""
        return tuple(sorted({seat, self._buffer[geometry.PARTNER + seat]}))

    def __str__(self) -> str:
        return " ".join([self.name, *(write_setting(*change) for change in self.changes.items())])

    def __repr__(self) -> str:
        changes = "".join(f", {name}={value!r}" for name, value in self.changes.items())
        return f"Rules.preset({self.name!r}{changes})"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Rules.preset, self.name, **self.changes), ()

    @cached_property
    def _buffer(self) -> RulesBuffer:
        return _buffer_for(self)


@lru_cache(256)
def _buffer_for(rules: Rules) -> RulesBuffer:
    """Equal rules share one, so that a server's tables keep it in the processor's cache."""
    board, buffer = rules.board, RulesBuffer([0] * geometry.RULES_SIZE)
    for name, value in rules.switches.items():
        buffer[getattr(switch, name.upper())] = SWITCHES[name].code(value)
    buffer[geometry.RING] = board.ring
    buffer[geometry.LAST_RING] = board.last_ring
    buffer[geometry.HOME] = board.home
    buffer[geometry.FINISH], buffer[geometry.FURTHEST] = board.finish, board.furthest
    buffer[geometry.CHECKS] = checks_for_rules(buffer)
    buffer[geometry.COUNTS] = counts_for_rules(buffer)
    for square in board.safeties:
        buffer[geometry.IS_SAFETY + square] = 1
    for seat in range(board.seats):
        partner = (seat + board.seats // 2) % board.seats if rules.teams else seat
        buffer[geometry.PARTNER + seat] = partner
        buffer[geometry.SIDE + seat] = geometry.pawns_of_seat(seat) | geometry.pawns_of_seat(partner)
        for progress in range(board.home):
            if on_ring := board.square(seat, progress):
                buffer[geometry.SQUARE + seat * geometry.PATH_SIZE + progress] = on_ring
                buffer[geometry.PROGRESS + seat * geometry.PATH_SIZE + on_ring] = progress
    return buffer


@cache
def _usual_switches(preset: str) -> dict[str, SwitchValue]:
    return Rules.preset(preset).switches
