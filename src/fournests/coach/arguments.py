"""The arguments that several of the coach's functions take, and their checks."""

from fournests.errors import InvalidValue
from fournests.game.game import Game
from fournests.rules.state.roll import Roll
from fournests.text.spelling import quoted


def checked_game(game: Game) -> Game:
    """The game, if it is one."""
    if not isinstance(game, Game):
        raise InvalidValue(f"Give a Game, such as Game.load(path), not {quoted(game)}.")
    return game


def checked_roll(roll: Roll) -> Roll:
    """The roll, if it is one."""
    if not isinstance(roll, Roll):
        raise InvalidValue(f"Give a Roll, such as position.throw(5, 3), not {quoted(roll)}.")
    return roll
