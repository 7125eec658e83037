"""``fournests solve``: work out perfect play for a small game."""

import json
from typing import Annotated

import typer

from fournests.cli import INTERRUPTED, options
from fournests.cli.output import complain, say
from fournests.cli.progress_bar import progress_bar
from fournests.errors import InvalidValue
from fournests.rules.notation.places import read_colour
from fournests.rules.notation.typed import plain_colours
from fournests.rules.state.position import Position
from fournests.text.spelling import escaped, quoted
from fournests.text.tidy import tidied


def solve(
    preset: options.Preset = None,
    teams: options.Teams = False,
    bonus: options.Bonus = False,
    short: options.Short = False,
    settings: options.Settings = None,
    colours: Annotated[
        str | None, typer.Option(metavar="A,B", help="Where the two sit, if not opposite; the first starts.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Solve a game of two players with up to two pawns each, for perfect play and exact hints."""
    from fournests.players.exact import solver

    rules = options.chosen_rules(preset, settings, teams, bonus, short)
    named = plain_colours(tidied(colours or "")).replace(",", " ").split()
    seats = [read_colour(rules.board, colour) for colour in named]
    if colours is not None and (len(seats) != 2 or seats[0] == seats[1]):
        raise InvalidValue(f"--colours takes two different colours, as in red,blue, not {quoted(colours)}.")
    start = Position.start(rules, seats or (rules.seats if rules.teams else 2))
    start = Position(rules, start.pawns, seats[0]) if seats else start
    try:
        with progress_bar(100, "parts") as advance:
            solution = solver.solve(start, lambda share: advance(int(100 * share)))
    except KeyboardInterrupt:
        complain("Stopped. The same command goes on from the last checkpoint.")
        raise typer.Exit(INTERRUPTED) from None
    [rival] = set(start.seats) - {start.turn}
    positions, wins = solution.duel.positions, solution.chance(start, rival)
    if as_json:
        say(json.dumps({"positions": positions, "first_player_wins": wins}))
        return
    starter = rules.board.colours[start.turn].capitalize()
    say(
        f"Solved {positions:,} positions. With perfect play, {starter} wins {wins:.3%} when starting.",
        "Hints, reviews and master now use the table, and the player perfect plays by it.",
        f"It is in {escaped(str(solution.duel.path))}",
    )
