"""Who meets whom. Every game depends only on the seed and its number."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd
from typing import Self

from fournests.compiled import fingerprint
from fournests.errors import InvalidValue
from fournests.kernel.chance import draw
from fournests.players import PERFECT
from fournests.rules.state.validity import is_whole
from fournests.rules.switches.ruleset import Rules
from fournests.simulate.entrants import Entrant
from fournests.simulate.match import Match, checked_games, checked_players, checked_rules, seed_or_any
from fournests.simulate.seating import Rotation
from fournests.text.spelling import quoted

MOST_GAMES = 10**7
MOST_SECONDS = 24 * 3600
GAMES_A_PART = 24


@dataclass(frozen=True)
class Schedule:
    """The games fall into blocks. In each, one group plays on the same dice from every side in turn."""

    rules: Rules
    entrants: tuple[Entrant, ...]
    sides: int
    games: int
    seconds_a_roll: float
    seed: int
    sources: str
    """The `fingerprint` of the code that it was planned with."""

    @classmethod
    def checked(
        cls,
        players: Sequence[object],
        rules: Rules | str | None,
        games: int,
        sides: int | None,
        seconds_a_roll: float,
        seed: int | None,
    ) -> Self:
        """A schedule, if these values make one. A game ends with its winner, whatever ``play_on`` says."""
        rules, players = checked_rules(rules).replace(play_on=False), checked_players(players)
        fewest = rules.seats // 2 if rules.teams else 2
        if len(players) < fewest:
            raise InvalidValue(f"This tournament needs at least {fewest} players, not {len(players)}.")
        most = fewest if rules.teams else min(rules.seats, len(players))
        if sides is not None and not is_whole(sides, fewest, most):
            allowed = f"from {fewest} to {most}" if fewest < most else most
            raise InvalidValue(
                f"With these players and rules, a game has {allowed} sides, not {quoted(sides)}."
            )
        if not (isinstance(seconds_a_roll, int | float) and 0 < seconds_a_roll <= MOST_SECONDS):
            raise InvalidValue(
                f"A roll gets above 0 and at most {MOST_SECONDS:,} seconds, not {quoted(seconds_a_roll)}."
            )
        sides = int(sides or (fewest if PERFECT in players else most))
        seats = len(Rotation(rules, sides).seats)
        entrants = tuple(Entrant.for_compiled_games(player, rules, seats) for player in players)
        games, seed = checked_games(games, MOST_GAMES), seed_or_any(seed)
        return cls(rules, entrants, sides, games, seconds_a_roll, seed, fingerprint("lab"))

    @property
    def parts(self) -> range:
        """The first game of each unit of work."""
        return range(0, self.games, GAMES_A_PART + -GAMES_A_PART % self.sides)

    def blocks(self, part: int) -> list[range]:
        """The games of each block in a part."""
        end = min(part + self.parts.step, self.games)
        return [range(first, min(first + self.sides, end)) for first in range(part, end, self.sides)]

    def group(self, game: int) -> list[int]:
        """The entrants of a game's block.

        Groups are dealt from a shuffled circle, shuffled again whenever all have played equally often.
        """
        count = len(self.entrants)
        circle, dealt = divmod(game // self.sides, count // gcd(count, self.sides))
        shuffle_seed = draw(draw(self.seed, 0), circle)
        order = sorted(range(count), key=lambda entrant: draw(shuffle_seed, entrant))
        return [order[(dealt * self.sides + place) % count] for place in range(self.sides)]

    def match(self, group: Sequence[int]) -> Match:
        """A match in which the games of this group's block have the same numbers."""
        entrants, seating = tuple(self.entrants[each] for each in group), Rotation(self.rules, self.sides)
        return Match(self.rules, entrants, seating, self.sides, self.seed, False, False, self.sources)
