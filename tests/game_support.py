"""Whole games for tests."""

from fournests import Game, Position, bot
from fournests.game.dice import commitment_to


def play_on(game, rolls=None, player="random"):
    """Play to the end, or until the game has this many rolls."""
    computer = bot(player, seed=0)
    while not game.is_over and (rolls is None or len(game.rolls) < rolls or game.roll):
        if game.roll:
            game.move(computer.choose(game.roll))
        else:
            game.throw()
    return game


def game_from(line, **options):
    return Game(start=Position.parse(line), **options)


def contributed_to(game, *values):
    """Adds these contributions to the dice, and one that is pledged but never revealed."""
    game.segments[0].contributions = {commitment_to(value): value for value in values} | {"f" * 64: None}
    return game
