"""``fournests resume``: go on with a saved game."""

from pathlib import Path
from typing import Annotated

import typer

from fournests.cli import options, saves
from fournests.cli.files import as_argument
from fournests.cli.language import Language
from fournests.errors import InvalidValue, OutOfOrder
from fournests.game.files import secret_path
from fournests.game.game import Game, history_of
from fournests.game.locks import locked


def resume(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(help="A record; if left out, your latest unfinished game.")
    ] = None,
    real_dice: Annotated[
        bool | None,
        typer.Option(help="Type in the throws of real dice; as before if left out.", show_default=False),
    ] = None,
    own: Annotated[
        list[str] | None,
        typer.Option(
            "--computer",
            metavar="PLAYER",
            help="A module:Class or .network file that plays in it; repeatable.",
        ),
    ] = None,
    tutor: options.Tutor = False,
    plain: options.Plain = False,
    pace: options.Pace = options.USUAL_PACE,
    language: Language = "en",
) -> None:
    """Go on with a saved game."""
    from fournests.cli import wording
    from fournests.cli.play.loop import GameLoop
    from fournests.cli.play.setup import own_player

    path = file or saves.latest_unfinished()
    if path is None:
        raise InvalidValue(
            f"There is no unfinished game in {saves.games_folder()}. Start one with: fournests play"
        )
    context.with_resource(locked(path))
    game = Game.load(path)
    may_retype = history_of(game).can_retract
    if game.is_over and not (real_dice and may_retype):
        result, name = wording.status(game), as_argument(path)
        retyping = f"\nIf its last throw was mistyped: fournests resume {name} --real-dice" * may_retype
        raise OutOfOrder(f"That game is over. {result} To see it: fournests replay {name}{retyping}")
    _check_secret(game, path)
    if real_dice is None:
        real_dice = history_of(game).has_real_dice
    entrants = list(map(own_player, own or ()))
    GameLoop(game, path, plain=plain, pace=pace, real_dice=real_dice, tutor=tutor, own=entrants).run()


def _check_secret(game: Game, path: Path) -> None:
    """Going on would replace a secret that does not fit, and it may be the only proof of the dice so far."""
    segment, beside = game.segments[-1], secret_path(path)
    if segment.lacks_secret and segment.throws and beside.is_file() and beside.stat().st_size:
        raise InvalidValue(
            f"{beside} is damaged, unreadable or another game's. Put the right one back, or move it away "
            "to go on with new dice; the throws so far can then not be checked."
        )
