"""Who sits where in each game, so that no entrant gains by a seat or by the dice."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import permutations

import numpy as np

from fournests.compiled import Words
from fournests.rules.state.validity import checked_seats
from fournests.rules.switches.ruleset import Rules


class Seating:
    """A block has one game for each arrangement of the players that can be told apart.

    Entrants of the same ``kinds`` would only repeat a game by swapping seats, so they do that from one
    block to the next. Partners stay partners. With teams, one entrant can play both seats of a side.
    """

    def __init__(self, rules: Rules, kinds: Sequence[Hashable]) -> None:
        entrants = list(range(len(kinds))) * (2 if rules.teams and 2 * len(kinds) == rules.seats else 1)
        self.seats = checked_seats(rules, len(entrants))
        sides = {frozenset(map(self.seats.index, rules.side(seat))) for seat in self.seats}
        alike: defaultdict[tuple[Hashable, ...], list[list[int]]] = defaultdict(list)
        for order in permutations(range(len(entrants))):
            if {frozenset(order[place] for place in side) for side in sides} == sides:
                seated = [entrants[index] for index in order]
                alike[tuple(kinds[entrant] for entrant in seated)].append(seated)
        self._arrangements = np.array(list(alike.values()), dtype=np.int64)

    @property
    def block_size(self) -> int:
        """How many games share their dice."""
        return len(self._arrangements)

    def entrants(self, games: range) -> Words:
        """For each of these games, the entrant in each of `seats`."""
        blocks, lineups = np.divmod(np.arange(games.start, games.stop), self.block_size)
        seated: Words = self._arrangements[lineups, blocks % self._arrangements.shape[1]]
        return seated


class Rotation(Seating):
    """Each entrant plays a whole side, and moves one side on from game to game of a block."""

    def __init__(self, rules: Rules, sides: int) -> None:
        self.seats = checked_seats(rules, rules.seats if rules.teams else sides)
        shifts, places = np.ogrid[:sides, : len(self.seats)]
        self._arrangements = ((shifts + places) % sides)[:, None, :]
