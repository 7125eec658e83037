"""Whole games for tests."""

from fournests import Game, Position, bot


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
