"""``fournests resume``: go on with a saved game."""

from pathlib import Path
from typing import Annotated

import typer

from fournests.cli import narration, options, saves
from fournests.cli.sitting import Sitting
from fournests.errors import InvalidValue, OutOfOrder
from fournests.game.game import Game


def resume(
    file: Annotated[
        Path | None, typer.Argument(help="A record; if left out, your latest unfinished game.")
    ] = None,
    plain: options.Plain = False,
    pace: options.Pace = options.USUAL_PACE,
) -> None:
    """Go on with a saved game."""
    path = file or saves.latest_unfinished()
    if path is None:
        raise InvalidValue(
            f"There is no unfinished game in {saves.games_folder()}. Start one with: fournests play"
        )
    game = Game.load(path)
    if game.is_over:
        raise OutOfOrder(
            f"That game is over. {narration.tell_result(game)} To see it: fournests replay {path}"
        )
    Sitting(game, path, plain=plain, pace=pace).run()
