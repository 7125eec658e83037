"""``fournests analyse``: a position's chances and dangers, or the ranked plays of a throw."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from urllib.parse import unquote

import typer

from fournests.cli import narration, options
from fournests.cli.bars import coach_progress
from fournests.cli.coaching import tell_advice
from fournests.cli.dice import dice_option
from fournests.cli.files import check_target, export
from fournests.cli.language import Language, sentence, t, worded
from fournests.cli.output import say, say_wrapped
from fournests.cli.view import draw_board
from fournests.errors import InvalidValue
from fournests.game.dice import checked_seed, write_dice
from fournests.players import win_chances
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Roll
from fournests.text import Message

if TYPE_CHECKING:
    from fournests.coach import Advice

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
    from fournests.coach.hints.advice import COACH_LEVEL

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
    ranking: tuple[Advice, ...] = ()
    roll = None if dice is None else position.throw(*dice_option(position.rules, dice))
    if roll:
        with coach_progress("games", shown=bool(rollouts)) as report:
            ranking = coach.analyse(
                roll, plays, rollouts=rollouts, horizon=horizon, seed=seed, progress=report
            )
    _export(position, svg, png)
    if as_json:
        _print_json(position, roll.dice if roll else None, ranking, language)
    else:
        _print_position(position, plain)
        if roll:
            _print_plays(roll, ranking, horizon)
        say("")
        say_wrapped(t("coach.judged_by", judge=Message(f"coach.judge.{COACH_LEVEL}")))


def _unlinked(text: str) -> tuple[str, str | None]:
    """The position and the dice in a link from the page; any other text as it is."""
    if LINK not in text:
        return text, None
    line, _, dice = text.strip().partition(LINK)[2].partition("/")
    return unquote(line).replace("+", " "), dice or None


def _export(position: Position, svg: Path | None, png: Path | None) -> None:
    from fournests.coach import position_png, position_svg

    if svg:
        export(svg, position_svg(position))
    if png:
        export(png, position_png(position))


def _print_json(
    position: Position, dice: tuple[int, ...] | None, ranking: "tuple[Advice, ...]", language: str
) -> None:
    from fournests import coach
    from fournests.coach.export.review_json import advice_json
    from fournests.coach.hints.advice import COACH_LEVEL

    dangers = [
        {
            "seat": pawn.seat,
            "progress": pawn.progress,
            "chance": pawn.chance,
            "rivals": [{"seat": seat, "chance": chance} for seat, chance in pawn.rivals.items()],
        }
        for pawn in coach.danger(position)
    ]
    found = {
        "position": str(position),
        "judge": COACH_LEVEL,
        "players": [{"seat": seat, "chance": chance} for seat, chance in win_chances(position).items()],
        "danger": dangers,
        "dice": dice,
        "plays": [advice_json(advice, language) for advice in ranking],
    }
    say(json.dumps(found))


def _print_position(position: Position, plain: bool) -> None:
    from fournests import coach
    from fournests.coach.wording import points

    if not plain:
        draw_board(position)
    chances = (
        f"{narration.colour_name(position.rules, seat)} {worded(points(chance))}%"
        for seat, chance in win_chances(position).items()
    )
    say(str(position), "")
    say_wrapped(t("terminal.analyse.chances", chances=", ".join(chances)))
    for words in [sentence(worded(pawn.message)) for pawn in coach.danger(position)] or [
        t("terminal.danger.none")
    ]:
        say_wrapped(words, hanging=2)


def _print_plays(roll: Roll, ranking: "tuple[Advice, ...]", horizon: int | None) -> None:
    from fournests.coach.export.tables import signed
    from fournests.coach.wording import points

    say("", t("terminal.analyse.plays", dice=write_dice(roll.dice)))
    for number, advice in enumerate(ranking, start=1):
        say_wrapped(f"{number}. {tell_advice(roll, advice)}", hanging=3)
        if rollout := advice.rollout:
            low, high = map(points, rollout.interval)
            told = t("terminal.analyse.rollout", chance=points(rollout.chance), low=low, high=high)
            if number > 1:
                most, least = (signed(-loss) for loss in rollout.loss_interval)
                told += " " + t(
                    "terminal.analyse.against", change=signed(-rollout.loss), low=least, high=most
                )
            say_wrapped(f"   {told}", hanging=3)
    if rollout := ranking[0].rollout:
        how = "terminal.analyse.cut_short" if horizon else "terminal.analyse.whole"
        say("")
        say_wrapped(t(how, games=rollout.games, rolls=horizon or 0))
