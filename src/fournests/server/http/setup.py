"""The choices that a game can be started with."""

from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from fournests.draw.artwork import artwork_of
from fournests.game.seats import LONGEST_NAME
from fournests.players import BOTS, USUAL_COMPUTER
from fournests.rules.explanations.rulebook import describe_rules, describe_switch
from fournests.rules.state.validity import usual_seats
from fournests.rules.switches.presets import PRESETS, VARIANTS
from fournests.rules.switches.ruleset import Rules
from fournests.rules.switches.validation import SWITCHES, first_clash
from fournests.server.http.schemas.boards import all_boards
from fournests.server.http.schemas.setup import Length, Relative, Setup, SwitchShown
from fournests.table.shapes.common import Text, board_name
from fournests.text import Message, languages

LENGTHS = Path(__file__).with_name("lengths.json")
"""Written by benchmarks/game_lengths.py."""


@cache
def setup() -> Setup:
    """The boards, the rules and the players on offer."""
    boards, usual, presets = all_boards(), Rules.preset(), [Rules.preset(name) for name in PRESETS]
    return Setup(
        board=boards[board_name(usual.board)],
        boards=boards,
        presets={rules.name: rules.switches for rules in presets},
        relatives={
            rules.name: Relative(board=board_name(rules.board), artwork=artwork_of(rules))
            for rules in presets
            if artwork_of(rules) != artwork_of(usual)
        },
        variants=VARIANTS,
        switches=switches_shown(usual),
        lengths=TypeAdapter(list[Length]).validate_json(LENGTHS.read_bytes()),
        computers=list(BOTS),
        usual_computer=USUAL_COMPUTER,
        usual_seats={players: usual_seats(usual.seats, players) for players in range(2, usual.seats + 1)},
        longest_name=LONGEST_NAME,
        languages={code: Message("language.name").text(code) for code in languages()},
    )


def switches_shown(rules: Rules) -> list[SwitchShown]:
    """Every switch, in the order of the rule book, worded to fit these rules."""
    in_force = describe_rules(rules)
    return [
        SwitchShown(
            name=name,
            values=list(values),
            texts=[Text.of(describe_switch(name, value, rules)) for value in values],
            control=options.control,
            applies=options.always_offered or name in in_force or _could_apply(rules, name),
        )
        for name, values, _, options in sorted(SWITCHES.values(), key=lambda switch: switch.options.order)
    ]


def _could_apply(rules: Rules, name: str) -> bool:
    """Whether another value of this switch is allowed, and would change the rule book."""
    changes = ({name: value} for value in SWITCHES[name].values)
    allowed = (change for change in changes if not first_clash(rules.switches | change))
    return any(describe_rules(rules.replace(**change)) != describe_rules(rules) for change in allowed)
