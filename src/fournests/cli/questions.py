"""The few questions that set a game up when the command line does not."""

from collections.abc import Sequence

from fournests.cli.language import t
from fournests.cli.output import say
from fournests.cli.view import numbered, read_line
from fournests.errors import InvalidValue
from fournests.game.seats import Seat
from fournests.kernel.geometry import MAX_SEATS
from fournests.players import LEVELS, USUAL_COMPUTER
from fournests.rules.switches.presets import VARIANTS
from fournests.rules.switches.ruleset import Rules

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
