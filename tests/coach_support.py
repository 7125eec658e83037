"""Games for the coach's tests."""

from functools import cache

from fournests import Game, Rules, Seat, bot, win_chances
from fournests.coach.evaluation.judge import UNSETTLED


def played_by(rules: Rules, players: tuple[str, ...], seed: int, *, as_people: bool = False) -> Game:
    """A whole game between these computer players, who may sit under people's names."""
    seats = [Seat(name=f"P{number}") for number in range(len(players))] if as_people else players
    game = Game(rules, seats, seed=seed)
    computers = {seat: bot(name, seed + seat) for seat, name in zip(game.seats, players, strict=True)}
    while not game.is_over:
        if game.roll:
            game.move(computers[game.turn].choose(game.roll))
        else:
            game.throw()
    return game


@cache
def careless_game() -> Game:
    """Two people who play at random, with three pawns each. Not to be changed."""
    return played_by(Rules.preset(pawn_count=3, head_start=2), ("random", "random"), 3, as_people=True)


def chances_a_throw_deeper(position):
    """By seat, the average over every throw of the chance after `expert`'s play."""
    after = [
        (chance, win_chances(bot("expert").choose(position.throw(*dice)).position))
        for dice, chance in position.rules.throws
    ]
    return {seat: sum(chance * chances[seat] for chance, chances in after) for seat in position.seats}


def judged_chance(position, seat):
    """A throw deeper, or two if the first adds much."""
    chance = chances_a_throw_deeper(position)[seat]
    if chance - win_chances(position)[seat] <= UNSETTLED:
        return chance
    total = 0
    for dice, share in position.rules.throws:
        after = bot("expert").choose(position.throw(*dice)).position
        total += share * (seat in after.places[0] if after.places else chances_a_throw_deeper(after)[seat])
    return total
