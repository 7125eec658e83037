"""Throws that people type, at the prompt or as an option."""

import re

from fournests.cli.language import t
from fournests.errors import InvalidValue
from fournests.game.dice import Dice
from fournests.rules.switches.ruleset import Rules
from fournests.text.spelling import quoted

EXAMPLE_DICE = ("5", "3")


def read_dice(rules: Rules, text: str) -> Dice | None:
    """A throw typed as ``5 3``, ``5-3``, ``5,3`` or ``53``; None if it is no throw under these rules."""
    faces = re.sub(r"[ ,+-]", "", text)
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
