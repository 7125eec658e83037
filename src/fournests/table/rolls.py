"""A game's rolls in a tenth of the memory, so that one process can hold many games."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import reduce
from typing import NamedTuple, Self

from fournests.game.dice import Dice
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Step

BLOCK = 8


class Outline(NamedTuple):
    """A roll without its position."""

    seat: int
    dice: Dice
    played: tuple[Step, ...]

    @classmethod
    def of(cls, roll: Roll) -> Self:
        return cls(roll.position.turn, roll.dice, roll.played)


class CompactRolls:
    """Like a list of which only the end changes. Older rolls are played again from every eighth position."""

    def __init__(self, rolls: Iterable[Roll] = ()) -> None:
        self._blocks: list[tuple[Position, tuple[Outline, ...]]] = []
        self._latest: list[Roll] = []
        self._expanded: tuple[object, list[Roll]] = None, []
        for roll in rolls:
            self.append(roll)

    def __len__(self) -> int:
        return BLOCK * len(self._blocks) + len(self._latest)

    def __iter__(self) -> Iterator[Roll]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, index: int) -> Roll:
        if index == -1:
            return self._latest[-1]
        number, place = divmod(range(len(self))[index], BLOCK)
        if number < len(self._blocks):
            return self._expand(number)[place]
        return self._latest[place + BLOCK * (number - len(self._blocks))]

    def __setitem__(self, index: int, roll: Roll) -> None:
        assert index == -1, "only the latest roll changes"
        self._latest[-1] = roll

    def append(self, roll: Roll) -> None:
        latest = self._latest
        latest.append(roll)
        if len(latest) == BLOCK + 2:
            self._blocks.append((latest[0].position, tuple(map(Outline.of, latest[:BLOCK]))))
            del latest[:BLOCK]

    def pop(self) -> Roll:
        if len(self._latest) == 1 and self._blocks:
            self._latest[:0] = self._expand(len(self._blocks) - 1)
            self._blocks.pop()
        return self._latest.pop()

    def copy(self) -> Self:
        twin = copy(self)
        twin._blocks, twin._latest = self._blocks.copy(), self._latest.copy()  # noqa: SLF001
        return twin

    def outlines(self) -> list[Outline]:
        """Every roll's, without playing any again."""
        return [*(each for _, block in self._blocks for each in block), *map(Outline.of, self._latest)]

    def _expand(self, number: int) -> list[Roll]:
        block = self._blocks[number]
        if self._expanded[0] is not block:
            (position, outlines), rolls = block, []
            for _, dice, played in outlines:
                rolls.append(reduce(Roll.move, played, position.throw(*dice)))
                position = rolls[-1].finish()
            self._expanded = block, rolls
        return self._expanded[1]
