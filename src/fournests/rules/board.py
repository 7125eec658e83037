"""The board as data: its seats, its ring and its safety squares."""

from dataclasses import dataclass
from functools import cached_property

NEST = 0
"""The progress of a pawn that has not entered the board."""


@dataclass(frozen=True, eq=False)
class Board:
    """A ring of numbered squares with one arm, one nest and one home row for each seat.

    A pawn's *progress* counts along its own path: 0 in the nest, 1 on its entry square, then round the
    ring to `last_ring`, and up its home row to `home`. People see the ring's *squares*, numbered from 1.
    """

    colours: tuple[str, ...]
    squares_per_seat: int
    first_entry: int
    """The entry square of seat 0."""
    first_safeties: tuple[int, ...]
    """The safety squares in the stretch of seat 0; every other stretch repeats them."""
    last_ring: int
    home: int

    @property
    def seats(self) -> int:
        """How many seats there are, in play or not."""
        return len(self.colours)

    @property
    def ring(self) -> int:
        """How many squares the ring has."""
        return self.seats * self.squares_per_seat

    @cached_property
    def safeties(self) -> frozenset[int]:
        """The numbers of all safety squares."""
        stretches = range(0, self.ring, self.squares_per_seat)
        return frozenset(start + square for start in stretches for square in self.first_safeties)

    def entry(self, seat: int) -> int:
        """The square on which this seat's pawns come out."""
        return self.first_entry + seat * self.squares_per_seat

    def square(self, seat: int, progress: int) -> int | None:
        """The ring square at this progress, or None in the nest, the home row and home."""
        if not NEST < progress <= self.last_ring:
            return None
        return (self.entry(seat) + progress - 2) % self.ring + 1

    def progress(self, seat: int, square: int) -> int | None:
        """The progress of a ring square for this seat, or None if its pawns turn in before it."""
        progress = (square - self.entry(seat)) % self.ring + 1
        return progress if progress <= self.last_ring else None


CROSS = Board(
    colours=("red", "blue", "yellow", "green"),
    squares_per_seat=17,
    first_entry=5,
    first_safeties=(5, 12, 17),
    last_ring=64,
    home=72,
)
