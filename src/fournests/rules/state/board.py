"""The board as data: its seats, its ring and its safety squares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import takewhile
from operator import eq

NEST = 0
"""The progress of a pawn that has not entered the board."""

COLOURS = ("red", "blue", "yellow", "green", "purple", "orange")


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
    clockwise: bool
    has_goal: bool = False
    """Whether the home row is four goal squares, on which pawns finish. None then comes as far as `home`."""

    @property
    def finish(self) -> int:
        """The least progress of a pawn that is home."""
        return self.last_ring + 1 if self.has_goal else self.home

    @property
    def furthest(self) -> int:
        """The greatest progress that a pawn can have."""
        return self.home - self.has_goal

    def count_home(self, pawns: Iterable[int]) -> int:
        """How many of a seat's pawns are home."""
        return sum(progress >= self.finish for progress in pawns)

    def count_racing(self, pawns: Sequence[int]) -> int:
        """How many of a seat's pawns have yet to come as far as they can."""
        ends = (self.furthest - behind * self.has_goal for behind in range(len(pawns)))
        settled = takewhile(bool, map(eq, sorted(pawns, reverse=True), ends))
        return len(pawns) - len(list(settled))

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


@cache
def board_for(track: str, seats: int, safeties: bool) -> Board:
    """The one board with these switches."""
    if track == "ludo":
        per_seat, entry, safe, short_of_a_lap, home_row = 13, 1, [1, 9], 1, 5
    elif track == "circles":
        per_seat, entry, safe, short_of_a_lap, home_row = 10, 1, [1], 0, 4
    else:
        per_seat, entry, safe, short_of_a_lap, home_row = 17, 5, [5, 12, 17], 4, 7
    last_ring = seats * per_seat - short_of_a_lap
    return Board(
        colours=COLOURS[:seats],
        squares_per_seat=per_seat,
        first_entry=entry,
        first_safeties=tuple(safe) if safeties else (),
        last_ring=last_ring,
        home=last_ring + home_row + 1,
        clockwise=track != "classic",
        has_goal=track == "circles",
    )


CROSS = board_for("classic", 4, True)
