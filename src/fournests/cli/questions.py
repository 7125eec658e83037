"""The few questions that set a game up when the command line does not."""

from collections.abc import Sequence

from fournests.cli.output import say
from fournests.cli.view import numbered, read_line
from fournests.errors import InvalidValue
from fournests.game.seats import Seat
from fournests.players import LEVELS, USUAL_COMPUTER
from fournests.rules.ruleset import VARIANTS, Rules

GAMES = {
    "Classic": Rules.preset("classic"),
    "Classic, and ten more squares for each pawn home": Rules.preset("classic", **VARIANTS["bonus"]),
    "Teams: partners sit opposite": Rules.preset("classic", teams=True),
    "Teams, with the ten-square bonus": Rules.preset("classic", teams=True, **VARIANTS["bonus"]),
    "Boxed rules": Rules.preset("american"),
    "Short game: two pawns each": Rules.preset("classic", **VARIANTS["short"]),
}


def ask_number(question: str, allowed: range, usual: int) -> int:
    """One of these numbers; Enter takes the usual one."""
    while True:
        answer = read_line(f"{question} [{usual}] > ").strip().rstrip(".") or str(usual)
        if answer in map(str, allowed):
            return int(answer)
        say(f"Type a number from {allowed[0]} to {allowed[-1]}.")


def ask_choice(question: str, choices: Sequence[str], usual: str) -> str:
    """One of these, by its number; Enter takes the usual one."""
    say(*numbered(choices))
    return choices[ask_number(question, range(1, len(choices) + 1), choices.index(usual) + 1) - 1]


def ask_rules() -> Rules:
    """One of the usual games."""
    return GAMES[ask_choice("Which game?", list(GAMES), "Classic")]


def ask_players(rules: Rules) -> list[Seat]:
    """The people by name, and then as many computers as they want."""
    most = rules.board.seats
    people = _ask_people(most)
    computers = range(max((most if rules.teams else 2) - len(people), 0), most - len(people) + 1)
    usual = computers[-1] if len(people) == 1 else computers[0]
    number = usual if len(computers) == 1 else ask_number("How many computers?", computers, usual)
    level = ask_choice("How strong?", LEVELS, USUAL_COMPUTER) if number else USUAL_COMPUTER
    return people + [Seat(level)] * number


def _ask_people(most: int) -> list[Seat]:
    while True:
        names = [
            name
            for name in read_line("Who is playing? Names, with commas [just me] > ").split(",")
            if name.strip()
        ]
        try:
            if len(names) <= most:
                return [Seat(name=name) for name in names] or [Seat()]
            say(f"There are {most} seats.")
        except InvalidValue as error:
            say(str(error))
