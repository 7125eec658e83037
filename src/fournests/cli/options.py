"""The options that several commands share, and how they are read."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import typer

from fournests.errors import InvalidValue
from fournests.game.seats import HUMAN, Players, Seat
from fournests.players import BOTS
from fournests.rules.presets import VARIANTS
from fournests.rules.ruleset import Rules
from fournests.rules.switches import read_setting
from fournests.text.spelling import unknown

Preset = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="PRESET",
        help="classic (the default), american (the boxed rules), parchis, parchis2 or ludo.",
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
    int | None, typer.Option(help="Repeat the same dice and computer choices.", show_default=False)
]
Plain = Annotated[bool, typer.Option("--plain", help="Lines of text and no board, for screen readers.")]
Pace = Annotated[
    float, typer.Option(min=0, max=60, metavar="SECONDS", help="The pause at a computer's move.")
]

Games = Annotated[int, typer.Option(metavar="N", help="How many games to play.")]
Workers = Annotated[
    int | None, typer.Option(metavar="W", help="How many at once; one for each core if left out.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]

USUAL_PACE = 0.7
MOST_USUAL_WORKERS = 64


def worker_count(given: int | None) -> int:
    """What ``--workers`` comes to."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_USUAL_WORKERS) if given is None else given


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


def chosen_players(players: str, names: str | None = None) -> Players:
    """Read ``human,careful`` or ``blue=human,green=careful``, with names for all or for the people."""
    entries = [entry.strip().lower().rpartition("=") for entry in players.split(",")]
    colours = [colour.strip() for colour, _, _ in entries]
    seats = [Seat(known_player(player.strip())) for _, _, player in entries]
    if names is not None:
        seats = _named(seats, names.split(","))
    if not any(colours):
        return seats
    if not all(colours) or len(set(colours)) < len(colours):
        raise InvalidValue(
            "Give each player a colour of their own, as in blue=human,green=careful, or give none."
        )
    return dict(zip(colours, seats, strict=True))


def known_player(name: str) -> str:
    """The name, if it is ``human`` or one of our computer players."""
    if name != HUMAN and name not in BOTS:
        raise InvalidValue(unknown("player", name, [HUMAN, *BOTS]))
    return name


def _named(seats: list[Seat], names: list[str]) -> list[Seat]:
    people = [index for index, seat in enumerate(seats) if seat.is_human]
    if len(names) not in (len(seats), len(people)):
        raise InvalidValue(
            f"Give a name for each person ({len(people)}) or each player ({len(seats)}), not {len(names)}."
        )
    given = dict(zip(range(len(seats)) if len(names) == len(seats) else people, names, strict=True))
    return [replace(seat, name=given.get(index, "")) for index, seat in enumerate(seats)]
