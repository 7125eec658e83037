"""The opening throws, which settle who starts and move nothing."""

from collections.abc import Iterable
from typing import NamedTuple

from fournests.game.dice import Dice


class OpeningThrow(NamedTuple):
    """One seat's throw for the start."""

    seat: int
    dice: Dice


class Opening:
    """Each seat throws, and the highest total starts. Those tied for the highest throw again."""

    def __init__(self, seats: Iterable[int], throws: Iterable[OpeningThrow] = ()) -> None:
        self.throws: list[OpeningThrow] = []
        self._contenders = list(seats)
        self._totals: list[int] = []
        for throw in throws:
            self.add(throw.dice)

    @property
    def is_settled(self) -> bool:
        """Whether only one seat is left to start."""
        return len(self._contenders) == 1

    @property
    def seat(self) -> int:
        """The seat that throws next; once it is settled, the seat that starts."""
        return self._contenders[len(self._totals)]

    def add(self, dice: Dice) -> None:
        """Take the next seat's throw."""
        self.throws.append(OpeningThrow(self.seat, dice))
        self._totals.append(sum(dice))
        if len(self._totals) == len(self._contenders):
            highest = max(self._totals)
            thrown = zip(self._contenders, self._totals, strict=True)
            self._contenders = [seat for seat, total in thrown if total == highest]
            self._totals = []
