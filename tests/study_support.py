"""Games for the coach to look at, over HTTP and in the browser."""

import time
from functools import cache
from hashlib import sha256

from fournests import Game, Rules, bot, coach
from fournests.table.archive_file import pack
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


@cache
def won_after_a_blunder():
    """Red misses the capture, and then both play as the coach does."""
    head = ["four nests record 1", "seat red human", "seat yellow careful", f"start {CAPTURE}"]
    game = Game.parse("\n".join([*head, MISSED_CAPTURE, "dice seeded 1"]))
    while not game.is_over:
        game.throw()
        if game.roll:
            game.move(coach.hint(game.roll, 1)[0].play)
    return game.record()


def archive_of(*records, own_seats=("red",)):
    """Makes them the importer's own games, a day apart."""
    games = [
        {
            "file": f"{day}.nests",
            "key": sha256(record.encode()).hexdigest()[:16],
            "played_at": f"2020-01-{day:02}T12:00:00Z",
            "own_seats": list(own_seats),
            "real_dice": False,
        }
        for day, record in enumerate(records, start=1)
    ]
    files = {game["file"]: record.encode() for game, record in zip(games, records, strict=True)}
    return pack({"games": games, "left_out": [], "house_rules": []}, files)


def awaited(ask):
    """The result of some long work. ``ask`` sends its request."""
    deadline = time.monotonic() + COMPILING_SECONDS
    while (work := ok(ask()))["result"] is None:
        assert time.monotonic() < deadline, work
    return work["result"]
