"""The sums that a network is made of, on rows of WIDTH numbers. `vector_code` has their machine forms.

Weights are one flat array of rows. ``rows[start:stop]`` says which take part, and ``numbers[start:stop]``
how much of each; the other positions named here are in ``numbers`` too. Only the interpreter needs NumPy.
"""

from fournests.compiled.arrays import Floats, Words

WIDTH = 64


def sum_rows(weights: Floats, rows: Words, numbers: Floats, start: int, stop: int, result: int) -> None:
    """Add up the chosen rows, each times its number, and keep what is above zero."""
    import numpy as np

    total = numbers[start:stop] @ weights.reshape(-1, WIDTH)[rows[start:stop]]
    numbers[result : result + WIDTH] = np.maximum(total, 0)


def add_to_rows(weights: Floats, rows: Words, numbers: Floats, start: int, stop: int, vector: int) -> None:
    """Add a vector to each of the chosen rows, times its number."""
    import numpy as np

    shares = np.outer(numbers[start:stop], numbers[vector : vector + WIDTH])
    np.add.at(weights.reshape(-1, WIDTH), rows[start:stop], shares)


def dot_row(weights: Floats, row: int, numbers: Floats, vector: int) -> float:
    """The dot product of one row and a vector."""
    return float(weights[row * WIDTH : (row + 1) * WIDTH] @ numbers[vector : vector + WIDTH])
