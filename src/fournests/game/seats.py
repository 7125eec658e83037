"""Who sits where."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from fournests.errors import InvalidValue
from fournests.rules.notation.places import read_colour
from fournests.rules.state.validity import checked_seats
from fournests.rules.switches.ruleset import Rules
from fournests.text import Message
from fournests.text.spelling import CONTROL, quoted

HUMAN = "human"
PLAYER = re.compile(r"[\w.:-]{1,100}")
LONGEST_NAME = 24
UNSEEN_CATEGORIES = {"Cf", "Zs"}


@dataclass(frozen=True)
class Seat:
    """One player: ``human`` or the name of a computer player, and what they are called, if anything."""

    player: str = HUMAN
    name: str = ""

    def __post_init__(self) -> None:
        if not isinstance(self.player, str) or not PLAYER.fullmatch(self.player):
            raise InvalidValue(Message("record.no_player", text=quoted(self.player)))
        object.__setattr__(self, "player", self.player.lower())
        object.__setattr__(self, "name", checked_name(self.name))

    @property
    def is_human(self) -> bool:
        """Whether a person plays this seat."""
        return self.player == HUMAN


Players: TypeAlias = int | Sequence[Seat | str] | Mapping[str, Seat | str]


def checked_name(typed: str) -> str:
    """A name on one line with single spaces, holding nothing that could act on a terminal or a page."""
    name = unicodedata.normalize("NFC", " ".join(str(typed).split()))
    if len(name) > LONGEST_NAME:
        raise InvalidValue(Message("name.too_long", most=LONGEST_NAME, name=quoted(name)))
    if CONTROL.search(name):
        raise InvalidValue(Message("name.control", name=quoted(name)))
    return "" if all(unicodedata.category(mark) in UNSEEN_CATEGORIES for mark in name) else name


def seated(rules: Rules, players: Players, usual: Sequence[int] | None = None) -> dict[int, Seat]:
    """The players by seat, from how many there are, a list for the ``usual`` seats, or a map by colour."""
    if isinstance(players, str):
        raise InvalidValue(
            f"Give the players as a list, such as ['human', 'careful'], not {quoted(players)}."
        )
    if isinstance(players, Mapping):
        numbers, given = [read_colour(rules.board, str(name)) for name in players], list(players.values())
        checked_seats(rules, numbers)
    else:
        numbers = list(checked_seats(rules, len(players) if isinstance(players, Sequence) else players))
        given = list(players) if isinstance(players, Sequence) else [HUMAN] * len(numbers)
        if usual is not None and len(usual) == len(numbers):
            numbers = list(usual)
    by_seat = dict(zip(numbers, given, strict=True))
    return {seat: who if isinstance(who, Seat) else Seat(who) for seat, who in sorted(by_seat.items())}
