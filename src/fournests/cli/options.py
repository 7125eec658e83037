"""The options that several commands share, and how they are read."""

import math
import os
import re
from collections.abc import Mapping, Sequence
from typing import Annotated

import typer

from fournests.cli.language import t
from fournests.errors import InvalidValue
from fournests.game.dice import Dice
from fournests.game.seats import Players
from fournests.kernel.geometry import MAX_SEATS
from fournests.rules.state.position import Position
from fournests.rules.switches.presets import VARIANTS
from fournests.rules.switches.ruleset import Rules
from fournests.rules.switches.validation import read_setting
from fournests.text.spelling import quoted
from fournests.text.tidy import tidied

EXAMPLE_DICE = ("5", "3")


def a_number(value: float) -> float:
    """Refuse ``nan``, which passes any check of a range."""
    if math.isnan(value):
        raise typer.BadParameter("nan is not a number.")
    return value


Preset = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="PRESET",
        help="classic (the default), american (the boxed rules), parchis, parchis2, ludo or maedn.",
    ),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="SWITCH=VALUE", help="Change a rule; repeatable. See 'fournests rules'."),
]
Teams = Annotated[bool, typer.Option("--teams", help="Partners sit opposite.")]
Bonus = Annotated[bool, typer.Option("--bonus", help="A pawn brought home earns ten more squares.")]
Short = Annotated[bool, typer.Option("--short", help="A short game: two pawns each, one already out.")]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", help="Repeat the same dice and computer choices.", show_default=False),
]
Plain = Annotated[bool, typer.Option("--plain", help="Lines of text and no board, for screen readers.")]
Tutor = Annotated[bool, typer.Option("--tutor", help="After a costly play, offer to take it back.")]
Pace = Annotated[
    float,
    typer.Option(min=0, max=60, callback=a_number, metavar="SECONDS", help="The pause at a computer's move."),
]

Games = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
Workers = Annotated[
    int | None, typer.Option(metavar="W", help="How many at once; one for each core if left out.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Csv = Annotated[bool, typer.Option("--csv", help="Print CSV.")]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL", help="An SQLite file or a postgresql:// URL, if not the one in your data folder."
    ),
]


USUAL_PACE = 0.7
MOST_USUAL_WORKERS = 64


def worker_count(given: int | None) -> int:
    """What ``--workers`` comes to."""
    from fournests.simulate.workers import checked_workers

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_USUAL_WORKERS) if given is None else checked_workers(given)


def check_one_format(as_json: bool, as_csv: bool) -> None:
    """Refuse ``--json`` together with ``--csv``."""
    if as_json and as_csv:
        raise InvalidValue("Choose --json or --csv, not both.")


def chosen_rules(
    preset: str | None,
    settings: Sequence[str] | None,
    teams: bool = False,
    bonus: bool = False,
    short: bool = False,
) -> Rules:
    """The rules that the options ask for; ``--set`` has the last word."""
    wanted = {"teams": teams, "bonus": bonus, "short": short}
    switches = {
        name: value for variant in VARIANTS if wanted[variant] for name, value in VARIANTS[variant].items()
    }
    return Rules.preset(preset or "classic", **switches | dict(map(read_setting, settings or ())))


def with_enough_seats(rules: Rules, settings: Sequence[str] | None, players: Players) -> Rules:
    """The rules on the smallest board that seats these players, unless ``--set`` has chosen the board."""
    needed = players if isinstance(players, int) else len(players)
    if isinstance(players, Mapping):
        colours = rules.replace(seats=MAX_SEATS).board.colours
        needed = max(colours.index(colour) + 1 if colour in colours else 0 for colour in players)
    if needed <= rules.seats or "seats" in dict(map(read_setting, settings or ())):
        return rules
    return rules.replace(seats=MAX_SEATS if rules.teams else min(needed, MAX_SEATS))


def chosen_position(line: str, chosen: Rules) -> Position:
    """A position from the command line, under its own rules or else the chosen ones."""
    position = Position.parse(line, chosen)
    if chosen not in (Rules.preset(), position.rules):
        raise InvalidValue("The position names other rules than the options. Leave out one or the other.")
    return position


def read_dice(rules: Rules, text: str) -> Dice | None:
    """A throw typed as ``5 3``, ``5-3``, ``5,3`` or ``53``; None if it is no throw under these rules."""
    faces = re.sub(r"[ ,+/-]", "", tidied(text))
    is_throw = re.fullmatch(r"[1-6]+", faces) and len(faces) == rules.dice
    return tuple(map(int, faces)) if is_throw else None


def dice_option(rules: Rules, text: str) -> Dice:
    """The throw that ``--dice`` gives."""
    if (dice := read_dice(rules, text)) is None:
        raise InvalidValue(f"--dice {quoted(text)}: {t('terminal.dice.wrong', how=dice_wanted(rules))}")
    return dice


def dice_wanted(rules: Rules) -> str:
    """How to type a throw."""
    return t("terminal.dice.how", count=rules.dice, example=" ".join(EXAMPLE_DICE[: rules.dice]))
