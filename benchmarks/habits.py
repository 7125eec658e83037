"""What ``expert`` does differently: how often it and ``careful`` take each kind of chance, on the same rolls.

python benchmarks/habits.py
"""

from collections import Counter
from collections.abc import Callable
from random import Random

from fournests import Play, Position, Roll, Rules, bot
from fournests.rules.explanations.describe import blockades

GAMES = 60
SEED = 20_261_225


def racing(position: Position, seat: int) -> list[int]:
    return [
        progress for progress in position.pawns[seat] or () if 0 < progress <= position.rules.board.last_ring
    ]


def own_blockades(position: Position, seat: int) -> set[int]:
    last_ring = position.rules.board.last_ring
    return {
        at for owner, at in blockades(position.rules, position.pawns) if owner == seat and at <= last_ring
    }


HABITS: dict[str, Callable[[Roll, Play], bool]] = {
    "captures": lambda _, play: any(step.captures for step in play.steps),
    "makes a blockade": lambda roll, play: bool(
        own_blockades(play.position, roll.mover) - own_blockades(roll.position, roll.mover)
    ),
    "keeps a blockade": lambda roll, play: bool(
        own_blockades(play.position, roll.mover) & own_blockades(roll.position, roll.mover)
    ),
    "leaves the ring": lambda roll, play: any(
        step.origin <= roll.position.rules.board.last_ring < step.target for step in play.steps
    ),
    "moves in the home row": lambda roll, play: any(
        step.origin > roll.position.rules.board.last_ring for step in play.steps
    ),
    "moves its rearmost": lambda roll, play: any(
        step.origin == min(racing(roll.position, roll.mover), default=-1) for step in play.steps
    ),
}


def main() -> None:
    players, dice = {name: bot(name, seed=SEED) for name in ("expert", "careful")}, Random(SEED)
    taken: Counter[tuple[str, str]] = Counter()
    for _ in range(GAMES):
        position = Position.start(Rules.preset("classic"))
        while position.winner is None:
            roll = position.throw(dice.randint(1, 6), dice.randint(1, 6))
            plays, chosen = roll.plays(), {name: player.choose(roll) for name, player in players.items()}
            for habit, has in HABITS.items():
                if len({has(roll, play) for play in plays}) == 2:
                    taken.update(
                        [(habit, "choices"), *((habit, name) for name in players if has(roll, chosen[name]))]
                    )
            position = chosen["expert"].position
    for habit in HABITS:
        choices = taken[habit, "choices"]
        shares = ", ".join(f"{name} {taken[habit, name] / choices:4.0%}" for name in players)
        print(f"{habit:22} {shares}  of {choices:,} rolls with the choice")


if __name__ == "__main__":
    main()
