"""Legal games of any length."""

from collections import Counter
from random import Random

from fournests import Game, Position, Rules

COLOURS = ("red", "blue", "yellow", "green")
MOST_PROGRESS = 250
"""Of all pawns together."""
FURTHEST = 50
REACH = range(3, 12)


def long_game(rolls: int, seed: int = 0) -> Game:
    """Four people's game of so many rolls, which is still far from its end.

    Dice and steps are random until the pawns get too far. Then the dice are small, or chosen to capture.
    """
    game, chance = Game(Rules.preset("classic"), dict.fromkeys(COLOURS, "human")), Random(seed)
    while game.in_opening:
        game.throw(chance.randint(1, 6), chance.randint(1, 6))
    for _ in range(rolls):
        dice, capture = (chance.randint(1, 6), chance.randint(1, 6)), None
        if sum(map(sum, filter(None, game.position.pawns))) > MOST_PROGRESS:
            capture = _best_capture(game.position)
            distance = capture[1] - capture[0] if capture else chance.choice((3, 5))
            dice = distance // 2 + 1, distance - distance // 2 - 1
        game.throw(*dice)
        while game.roll:
            steps = game.roll.steps()
            game.move(
                chance.choice(
                    [step for step in steps if (step.origin, step.target) == capture]
                    or [step for step in steps if step.target <= FURTHEST]
                    or [min(steps, key=lambda step: step.target)]
                )
            )
    return game


def _best_capture(position: Position) -> tuple[int, int] | None:
    """The origin and target of a step onto the furthest rival that stands alone within reach."""
    board, turn = position.rules.board, position.turn
    rivals = [
        (pawn, square)
        for seat, row in enumerate(position.pawns)
        for pawn in row or ()
        if seat != turn and (square := board.square(seat, pawn)) and square not in board.safeties
    ]
    squares = Counter(square for _, square in rivals)
    captures = [
        (rival, own, target)
        for rival, square in rivals
        if squares[square] == 1 and (target := board.progress(turn, square)) and target <= FURTHEST
        for own in position.pawns[turn] or ()
        if own and target - own in REACH
    ]
    return max(captures)[1:] if captures else None
