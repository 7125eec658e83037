"""Games for the coach's tests."""

from functools import cache

from fournests import Game, Rules, Seat, bot, win_chances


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
