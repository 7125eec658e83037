"""The manual's list of what is public is the truth. A later release may add to it, and take nothing away."""

import re

from fournests import Game, Position
from tests.public_surface import as_block, command_lines, python_lines
from tests.test_manual import ROOT, blocks

PYTHON, COMMANDS = blocks("docs/public.md", "text")


def test_the_python_names_and_arguments_are_those_listed():
    assert as_block(python_lines()) == PYTHON


def test_the_commands_and_flags_are_those_listed():
    assert as_block(command_lines()) == COMMANDS


def test_what_comes_back_without_an_exported_class_has_the_listed_attributes():
    game, roll = Game(seed=1), Position.parse("red:H6 yellow:21").throw(6, 5)
    game.throw()
    reached = {
        "rules.board": game.rules.board,
        "roll.unspent": game.start.throw(5, 3).unspent[0],
        "roll.lost()": roll.lost()[0],
        "game.segments": game.segments[0],
        "game.opening": game.opening[0],
        "reason": roll.lost()[0].reason,
    }
    page = (ROOT / "docs" / "public.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| [^|`]*`([^`]+)`[^|]* \| (.*) \|$", page.partition("## Commands")[0], re.M)
    assert [source for source, _ in rows] == list(reached)
    for source, listed in rows:
        assert [name for name in re.findall(r"`(\w+)", listed) if not hasattr(reached[source], name)] == []
