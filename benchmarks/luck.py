"""Whether the review's luck and error mean something, over many games.

python benchmarks/luck.py [GAMES [RULES [PLAYER ...]]]
"""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from itertools import cycle, permutations

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from fournests import Game, Rules, bot, lab
from fournests.coach.reviews.breakdown import breaking_down
from fournests.coach.reviews.players import player_review
from fournests.players.roster import seat_seed
from fournests.resumable import run_to_end

GAMES = 2004
"""The same number in each of three players' six seatings."""
PLAYERS = ("random", "runner", "careful")
SEED = 20_261_225
ARENA_GAMES = 12_000

Column = NDArray[np.float64]


def played(rules: Rules, players: Sequence[str], seed: int) -> Game:
    """A game from the opening throws on."""
    game = Game(rules, players, seed=seed)
    computers = {seat: bot(who.player, seat_seed(seed, seat)) for seat, who in game.seats.items()}
    while not game.is_over:
        if game.roll:
            game.move(computers[game.turn].choose(game.roll))
        else:
            game.throw()
    return game


def reviewed(rules: Rules, players: Sequence[str], games: int) -> dict[str, dict[str, Column]]:
    """By player and figure, a value for each game. They are the review's sums, without its words."""
    rows: dict[str, list[dict[str, float]]] = {name: [] for name in players}
    for number, seating in zip(track(range(games), "Reviewing"), cycle(permutations(players))):
        game = played(rules, seating, SEED + number)
        breakdown = run_to_end(breaking_down(game))
        for seat, who in game.seats.items():
            blind = sum(entry.random_error for entry in breakdown.rolls if entry.chooser == seat)
            rows[who.player].append(asdict(player_review(breakdown, seat, who)) | {"blind": blind})
    figures = ("start", "luck", "error", "others", "remainder", "result", "decisions", "blind")
    return {name: {key: np.array([row[key] for row in own]) for key in figures} for name, own in rows.items()}


def mean(values: Column, decimals: int = 1) -> str:
    """In points, with half of the 95% interval."""
    return (
        f"{100 * values.mean():.{decimals}f} ± {196 * values.std(ddof=1) / len(values) ** 0.5:.{decimals}f}"
    )


def lines(own: dict[str, Column]) -> dict[str, str]:
    """One player's figures."""
    result, error, decisions = own["result"], own["error"], own["decisions"]
    adjusted, rate = result - own["luck"], error.sum() / decisions.sum()
    total = own["start"] + own["luck"] - error + own["others"] + own["remainder"]
    shares = np.percentile(error / own["blind"], [10, 50, 90])
    return {
        "luck": mean(own["luck"]),
        "error": mean(error),
        "error per decision": mean(rate + (error - rate * decisions) / decisions.mean(), 2),
        "of a blind player's (10, 50, 90%)": " ".join(f"{share:.2f}" for share in shares),
        "result": mean(result),
        "result minus luck": mean(adjusted),
        "its share of the variance": f"{adjusted.var() / result.var():.2f}"
        if result.var()
        else "never varied",
        "remainder": mean(own["remainder"]),
        "its standard deviation": f"{100 * own['remainder'].std(ddof=1):.1f}",
        "largest gap in the sum": f"{100 * np.abs(total - result).max():.0e}",
    }


def main(games: int, rules: Rules, players: Sequence[str]) -> None:
    columns = reviewed(rules, players, games)
    table = {name: lines(own) for name, own in columns.items()}
    if set(players) <= set(PLAYERS):
        for standing in lab.arena(players, rules, games=ARENA_GAMES, seed=SEED, workers=1).players:
            low, high = standing.interval
            table[standing.name]["wins in the arena"] = (
                f"{100 * standing.win_rate:.1f} ± {50 * (high - low):.1f}"
            )
    print(f"{games:,} games of {rules}, in points, with 95% intervals")
    print(" " * 34 + "".join(f"{name:>18}" for name in players))
    for figure in table[players[0]]:
        print(f"{figure:34}" + "".join(f"{table[name][figure]:>18}" for name in players))
    raw = sum(own["result"].var() for own in columns.values())
    adjusted = sum((own["result"] - own["luck"]).var() for own in columns.values())
    print(f"Over all the players, result minus luck has {adjusted / raw:.2f} of the result's variance.")


if __name__ == "__main__":
    count, written, *names = [*sys.argv[1:], *(str(GAMES), "classic")[len(sys.argv) - 1 :]]
    main(int(count), Rules.parse(written), names or PLAYERS)
