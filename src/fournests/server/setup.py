"""The choices that a game can be started with."""

from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from fournests.game.seats import LONGEST_NAME
from fournests.players import BOTS, USUAL_COMPUTER
from fournests.rules.describe import describe_switch
from fournests.rules.ruleset import PRESETS, VARIANTS, Rules
from fournests.rules.switches import SWITCHES
from fournests.rules.validity import USUAL_SEATS
from fournests.server.schemas.boards import all_boards
from fournests.server.schemas.common import Text
from fournests.server.schemas.setup import Length, Setup, SwitchShown
from fournests.text import Message, languages

LENGTHS = Path(__file__).with_name("lengths.json")
"""Written by benchmarks/game_lengths.py."""


@cache
def setup() -> Setup:
    """The board, the rules and the players on offer."""
    switches = [
        SwitchShown(
            name=name,
            values=list(switch.values),
            texts=[Text.of(describe_switch(name, value)) for value in switch.values],
        )
        for name, switch in SWITCHES.items()
    ]
    return Setup(
        board=next(iter(all_boards().values())),
        boards=all_boards(),
        presets={name: Rules.preset(name).switches for name in PRESETS},
        variants=VARIANTS,
        switches=switches,
        lengths=TypeAdapter(list[Length]).validate_json(LENGTHS.read_bytes()),
        computers=list(BOTS),
        usual_computer=USUAL_COMPUTER,
        usual_seats=USUAL_SEATS,
        longest_name=LONGEST_NAME,
        languages={code: Message("language.name").text(code) for code in languages()},
    )
