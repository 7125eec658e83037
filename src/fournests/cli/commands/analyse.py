"""``fournests analyse``: a position's chances and dangers, or the ranked plays of a throw."""

from pathlib import Path
from typing import Annotated
from urllib.parse import unquote

import typer

from fournests.cli import options
from fournests.cli.files import check_target, export
from fournests.cli.language import Language
from fournests.cli.options import dice_option
from fournests.cli.progress_bar import coach_progress
from fournests.errors import InvalidValue
from fournests.game.dice import checked_seed

LINK = "#/analyse/"


def analyse(
    line: Annotated[
        list[str],
        typer.Argument(metavar="POSITION", help="Such as 'red:nest,14 yellow:40 turn:red', or its link."),
    ],
    dice: Annotated[str | None, typer.Option(metavar="5-3", help="Rank the plays of this throw.")] = None,
    plays: Annotated[int, typer.Option(min=1, max=50, metavar="N", help="How many of the best to show.")] = 5,
    rollouts: Annotated[int, typer.Option(metavar="GAMES", help="Play each of them out so often.")] = 0,
    horizon: Annotated[
        int | None, typer.Option(metavar="ROLLS", help="Cut each rollout short: quicker, and less sure.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For the rollouts' dice.")] = 0,
    preset: options.Preset = None,
    settings: options.Settings = None,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the position as SVG.")] = None,
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the position as PNG.")] = None,
    as_json: options.Json = False,
    plain: options.Plain = False,
    language: Language = "en",
) -> None:
    """Analyse a position: each side's chance, the pawns in danger, and the best plays of a throw."""
    from fournests import coach
    from fournests.cli.reports.analysis import print_analysis, print_json

    text, linked_dice = _unlinked(" ".join(line))
    position, dice = (
        options.chosen_position(text, options.chosen_rules(preset, settings)),
        dice or linked_dice,
    )
    if (rollouts and dice is None) or (horizon is not None and not rollouts):
        raise InvalidValue("--rollouts needs the --dice to play, and --horizon needs --rollouts.")
    seed = checked_seed(seed)
    for target in filter(None, (svg, png)):
        check_target(target)
    ranking: tuple[coach.Advice, ...] = ()
    roll = None if dice is None else position.throw(*dice_option(position.rules, dice))
    if roll:
        with coach_progress("games", shown=bool(rollouts)) as report:
            ranking = coach.analyse(
                roll, plays, rollouts=rollouts, horizon=horizon, seed=seed, progress=report
            )
    if svg:
        export(svg, coach.position_svg(position))
    if png:
        export(png, coach.position_png(position))
    if as_json:
        print_json(position, roll.dice if roll else None, ranking, language)
    else:
        print_analysis(position, roll, ranking, horizon, plain=plain)


def _unlinked(text: str) -> tuple[str, str | None]:
    """The position and the dice in a link from the page; any other text as it is."""
    if LINK not in text:
        return text, None
    line, _, dice = text.strip().partition(LINK)[2].partition("/")
    return unquote(line).replace("+", " "), dice or None
