"""How a stored network's numbers are laid out, and moving them into this version's rows."""

from typing import NamedTuple, TypeAlias

from fournests.compiled import Floats
from fournests.compiled.arrays import zeros
from fournests.compiled.vectors import WIDTH
from fournests.errors import InvalidNetwork
from fournests.kernel.bits import words_from
from fournests.players.network.features import index
from fournests.text.spelling import quoted

Blocks: TypeAlias = dict[str, Floats]
"""One array of a network by the names of its blocks, each as rows and columns."""


class Layout(NamedTuple):
    """An array is its blocks one after another, and a block is its rows, each ``width`` numbers long."""

    width: int
    rows: dict[str, int]
    """By block, in order."""

    @property
    def size(self) -> int:
        """How many numbers one array has."""
        return self.width * sum(self.rows.values())

    def arrays(self, numbers: Floats) -> list[Floats]:
        """Some whole arrays, cut apart."""
        if not self.size or len(numbers) % self.size:
            raise ValueError("size")
        return [numbers[start : start + self.size] for start in range(0, len(numbers), self.size)]

    def split(self, array: Floats) -> Blocks:
        """One array, as NumPy's views of its blocks."""
        import numpy as np

        *ends, _ = np.cumsum(list(self.rows.values()))
        return dict(zip(self.rows, np.split(np.reshape(array, (-1, self.width)), ends), strict=True))


CURRENT = Layout(WIDTH, {name: len(rows) for name, rows in index.BLOCKS.items()})


def in_current_layout(layout: Layout, stored: Floats) -> Floats:
    """One array, with zeros for any blocks, rows and columns that it lacks. Zeros change no chance."""
    array: Floats = zeros(Floats, CURRENT.size)
    source, target, columns = words_from(stored, 0), words_from(array, 0), layout.width
    for name, rows in layout.rows.items():
        block, source = source[: rows * columns], source[rows * columns :]
        if columns > WIDTH:
            raise InvalidNetwork(f"it is {columns} units wide, and this version plays up to {WIDTH}")
        if name not in index.BLOCKS:
            if name.startswith(index.SWITCH_PREFIX):
                continue  # no rules here can change that switch, so its rows would never be used
            raise InvalidNetwork(f"it has a block of weights, {quoted(name)}, that this version lacks")
        if rows > (most := CURRENT.rows[name]):
            raise InvalidNetwork(f"its block {quoted(name)} has {rows} rows, and this version knows {most}")
        for row in range(rows):
            start = index.BLOCKS[name][row] * WIDTH
            target[start : start + columns] = block[row * columns : (row + 1) * columns]
    return array
