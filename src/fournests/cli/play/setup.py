"""Setting a game up: its players from ``--players`` and ``--names``, or from a few questions."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from fournests.cli import wording
from fournests.cli.language import t
from fournests.cli.output import say
from fournests.cli.play.view import numbered, read_line
from fournests.errors import InvalidValue
from fournests.game.game import Game
from fournests.game.seats import HUMAN, Players, Seat
from fournests.kernel.geometry import MAX_SEATS
from fournests.players import BOTS, LEVELS, PERFECT, USUAL_COMPUTER, Player, bot, prompt_bot
from fournests.players.roster import seat_seed
from fournests.rules.state.position import Position
from fournests.rules.switches.presets import VARIANTS
from fournests.rules.switches.ruleset import Rules
from fournests.text.spelling import unknown

if TYPE_CHECKING:
    from fournests.simulate.entrants import Entrant

GAMES = {
    "classic": Rules.preset("classic"),
    "bonus": Rules.preset("classic", **VARIANTS["bonus"]),
    "teams": Rules.preset("classic", teams=True),
    "teams_bonus": Rules.preset("classic", teams=True, **VARIANTS["bonus"]),
    "american": Rules.preset("american"),
    "short": Rules.preset("classic", **VARIANTS["short"]),
    "parchis": Rules.preset("parchis"),
    "parchis2": Rules.preset("parchis2"),
    "ludo": Rules.preset("ludo"),
    "maedn": Rules.preset("maedn"),
}


def ask_number(question: str, allowed: range, usual: int) -> int:
    """One of these numbers; Enter takes the usual one."""
    while True:
        answer = read_line(f"{question} [{usual}] > ").strip().rstrip(".") or str(usual)
        if answer in map(str, allowed):
            return int(answer)
        say(t("terminal.ask.number", lowest=allowed[0], highest=allowed[-1]))


def ask_choice(question: str, choices: Sequence[str], usual: str) -> str:
    """One of these, by its number; Enter takes the usual one."""
    say(*numbered(choices))
    return choices[ask_number(question, range(1, len(choices) + 1), choices.index(usual) + 1) - 1]


def ask_rules() -> Rules:
    """One of the usual games."""
    games = {t(f"terminal.game.{name}"): rules for name, rules in GAMES.items()}
    return games[ask_choice(t("terminal.ask.game"), list(games), t("terminal.game.classic"))]


def ask_players(rules: Rules) -> list[Seat]:
    """The people by name, and then as many computers as they want, for a larger board if need be."""
    people = _ask_people(MAX_SEATS)
    computers = range(max(2 - len(people), 0), MAX_SEATS - len(people) + 1)
    usual = rules.seats - 1 if len(people) == 1 else 0
    if rules.teams:
        usual = (rules.seats if len(people) <= rules.seats else MAX_SEATS) - len(people)
    number = (
        usual
        if rules.teams or len(computers) == 1
        else ask_number(t("terminal.ask.computers"), computers, usual)
    )
    level = ask_choice(t("terminal.ask.level"), LEVELS, USUAL_COMPUTER) if number else USUAL_COMPUTER
    return people + [Seat(level)] * number


def _ask_people(most: int) -> list[Seat]:
    while True:
        names = [name for name in read_line(t("terminal.ask.names") + " > ").split(",") if name.strip()]
        try:
            if len(names) <= most:
                return [Seat(name=name) for name in names] or [Seat()]
            say(t("terminal.ask.seats", count=most))
        except InvalidValue as error:
            say(str(error))


def usual_players(names: str | None, start: Position | None, seats: int) -> str:
    """A seat for each person who is named, from the one whose turn it is, and computers in the rest."""
    people = 1 if names is None else len(names.split(","))
    entries = [HUMAN] * people + [USUAL_COMPUTER] * ((len(start.seats) if start else seats) - people)
    shift = start.seats.index(start.turn) if start else 0
    return ",".join(entries[-shift:] + entries[:-shift])


def chosen_players(players: str, names: str | None) -> tuple[Players, list["Entrant"]]:
    """The seats for ``human,careful`` or ``blue=human,green=careful``; and the user's own among them."""
    entries = [entry.rpartition("=") for entry in players.split(",")]
    colours = [colour.strip().lower() for colour, _, _ in entries]
    typed = [player.strip() for _, _, player in entries]
    own = {source: own_player(source) for source in dict.fromkeys(filter(_is_own, typed))}
    seats = [own[player].seat if player in own else _seat(player) for player in typed]
    if names is not None:
        seats = _named(seats, names.split(","))
    if not any(colours):
        return seats, list(own.values())
    if not all(colours) or len(set(colours)) < len(colours):
        raise InvalidValue(
            "Give each player a colour of their own, as in blue=human,green=careful, or give none."
        )
    return dict(zip(colours, seats, strict=True)), list(own.values())


def own_player(source: str) -> "Entrant":
    """A ``module:Class`` or a network's file, checked."""
    from fournests.simulate.entrants import Entrant

    return Entrant.named(source).checked()


def computers_of(game: Game, own: Sequence["Entrant"]) -> dict[int, Player]:
    """By seat. A record is only data, so a player of the user's ``own`` must be named on the command line."""
    seed, entrants = game.segments[-1].seed, {entrant.seat.player: entrant for entrant in own}
    computers: dict[int, Player] = {}
    for number, seat in game.seats.items():
        if seat.player == PERFECT and PERFECT not in entrants:
            from fournests.players.exact.chances import check_solved

            check_solved(game.position)
            computers[number] = bot(PERFECT)
        elif seat.player in BOTS:
            # A seeded game has to repeat, even if that means waiting for the compiler.
            computers[number] = (
                prompt_bot(seat.player) if seed is None else bot(seat.player, seat_seed(seed, number))
            )
        elif seat.player in entrants and not seat.is_human:
            own_seed = secrets.randbits(56) if seed is None else seat_seed(seed, number)
            computers[number] = entrants[seat.player].make(own_seed)
        elif not seat.is_human:
            raise InvalidValue(
                f"{wording.who(game, number)} is played by {seat.player}, which is not one of ours. "
                "Add --computer with its module:Class or its .network file."
            )
    return computers


def _is_own(player: str) -> bool:
    return ":" in player or "." in player


def _seat(player: str) -> Seat:
    if player.lower() not in (HUMAN, *BOTS, PERFECT):
        raise InvalidValue(unknown("player", player, [HUMAN, *BOTS, PERFECT]))
    return Seat(player)


def _named(seats: list[Seat], names: list[str]) -> list[Seat]:
    people = [index for index, seat in enumerate(seats) if seat.is_human]
    if len(names) not in (len(seats), len(people)):
        raise InvalidValue(
            f"Give a name for each person ({len(people)}) or each player ({len(seats)}), not {len(names)}."
        )
    given = dict(zip(range(len(seats)) if len(names) == len(seats) else people, names, strict=True))
    return [replace(seat, name=given.get(index, "")) for index, seat in enumerate(seats)]
