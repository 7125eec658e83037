"""Games for the coach to look at, over HTTP and in the browser."""

import time
from functools import cache

from fournests import Game, Rules, bot
from tests.server_support import ok

CAPTURE = "red:20,50 yellow:23,40"
"""With 3-1, taking the pawn on 23 is far better than anything else."""
MISSED_CAPTURE = "red 3-1: 50-53 53-54"
COMPILING_SECONDS = 300


@cache
def played_game(players=("human", "careful"), rules="classic pawn_count=2 head_start=1", seed=1):
    """The record of a whole game, in which people play as ``easy`` does."""
    game = Game(Rules.parse(rules), list(players), seed=seed)
    bots = {seat: bot("easy" if who.is_human else who.player, seed) for seat, who in game.seats.items()}
    while not game.is_over:
        game.throw()
        if game.roll:
            game.move(bots[game.turn].choose(game.roll))
    return game.record()


def awaited(ask):
    """The result of some long work. ``ask`` sends its request."""
    deadline = time.monotonic() + COMPILING_SECONDS
    while (work := ok(ask()))["result"] is None:
        assert time.monotonic() < deadline, work
    return work["result"]
