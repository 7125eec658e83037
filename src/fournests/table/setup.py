"""The choices that a game can be started with."""

import json
from dataclasses import fields
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from fournests.draw.artwork import artwork_of
from fournests.draw.layout import layout_of
from fournests.errors import InvalidPosition, InvalidValue
from fournests.game.seats import LONGEST_NAME, checked_name
from fournests.players import USUAL_COMPUTER
from fournests.rules.explanations.rulebook import describe_rules, describe_switch
from fournests.rules.state.board import Board, board_for
from fournests.rules.state.validity import checked_seats, usual_seats
from fournests.rules.switches.presets import COUNTRIES, PRESETS, USUAL_HOUSE_RULES, VARIANTS
from fournests.rules.switches.ruleset import Rules
from fournests.rules.switches.validation import SWITCHES, find_switch, first_clash
from fournests.table.computers import computers
from fournests.table.protocols import HouseRuleStorage
from fournests.table.shapes.common import RuleChoice, RuleSet, Text, board_name
from fournests.table.shapes.setup import (
    BoardShown,
    HouseRules,
    LayoutShown,
    Length,
    NewHouseRules,
    Preview,
    Relative,
    Setup,
    SwitchShown,
    UsualHouseRule,
)
from fournests.text import Message, languages

LENGTHS = Path(__file__).with_name("lengths.json")
"""Written by benchmarks/game_lengths.py."""


@cache
def setup() -> Setup:
    """The boards, the rules and the players on offer."""
    boards, usual, presets = _all_boards(), Rules.preset(), [Rules.preset(name) for name in PRESETS]
    return Setup(
        board=boards[board_name(usual.board)],
        boards=boards,
        presets={rules.name: rules.switches for rules in presets},
        relatives={
            rules.name: Relative(board=board_name(rules.board), artwork=artwork_of(rules))
            for rules in presets
            if artwork_of(rules) != artwork_of(usual)
        },
        countries={preset: codes.split() for preset, codes in COUNTRIES.items()},
        usual_house_rules={
            rules.name: [
                UsualHouseRule(switch=name, value=value, text=Text.of(describe_switch(name, value, rules)))
                for name, value in USUAL_HOUSE_RULES[rules.name].items()
            ]
            for rules in presets
        },
        variants=VARIANTS,
        switches=switches_shown(usual),
        lengths=[Length(**each) for each in json.loads(LENGTHS.read_bytes())],
        computers=list(computers()),
        usual_computer=USUAL_COMPUTER,
        usual_seats={players: usual_seats(usual.seats, players) for players in range(2, usual.seats + 1)},
        longest_name=LONGEST_NAME,
        languages={code: Message("language.name").text(code) for code in languages()},
    )


def preview(choice: RuleChoice) -> Preview:
    """What a choice of rules comes to."""
    switches = Rules.preset(choice.preset).switches
    switches |= {name: find_switch(name).checked(value) for name, value in choice.switches.items()}
    if clash := first_clash(switches):
        return Preview(
            rules=None, players=[], problem=Text.of(clash.reason), clashing=[clash.first, clash.second]
        )
    rules = choice.rules()
    players = [count for count in range(2, rules.seats + 1) if _allows(rules, count)]
    return Preview(rules=RuleSet.of(rules), players=players, switches=switches_shown(rules))


async def keep_house_rules(storage: HouseRuleStorage, holder: str, new: NewHouseRules) -> HouseRules:
    """Keep rules under a name."""
    if not (name := checked_name(new.name)):
        raise InvalidValue("House rules need a name.", reason=Message("house.needs_name"))
    return await storage.keep(holder, name, new.rules())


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


def _allows(rules: Rules, players: int) -> bool:
    try:
        return bool(checked_seats(rules, players))
    except InvalidPosition:
        return False


def _all_boards() -> dict[str, BoardShown]:
    """By name."""
    choices: list[Any] = [SWITCHES[name].values for name in ("track", "seats", "safeties")]
    boards = (board_for(*switches) for switches in product(*choices))
    boards = (board for board in boards if board.seats == 4 or not board.has_goal)
    return {board_name(board): _board_shown(board) for board in boards}


def _board_shown(board: Board) -> BoardShown:
    layout = layout_of(board)
    sizes = {field.name: getattr(layout, field.name) for field in fields(layout) if field.name != "seats"}
    return BoardShown(
        colours=board.colours,
        safeties=sorted(board.safeties),
        last_ring=board.last_ring,
        home=board.home,
        finish=board.finish,
        squares=[[board.square(seat, at) for at in range(board.furthest + 1)] for seat in range(board.seats)],
        layout=LayoutShown(**sizes, first_seat=layout.seats[0]),
    )
