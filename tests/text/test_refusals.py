"""Whatever is wrong with a file or a line, the page can say so in any language, and names no switch."""

import re
from pathlib import Path
from random import Random

import pytest

from fournests import FourNestsError, Game, Position, Rules
from fournests.rules.switches.validation import SWITCHES
from fournests.table.refusals import as_refusal

RECORD = (Path(__file__).parents[1] / "game/samples/format-1.nests").read_text(encoding="utf-8")
LINE = (
    "red:nest,5,H3 blue:5,9 yellow:40 turn:red doubles:1 last:5 later:blue@5 places:red rules:parchis,dice=1"
)
RAW_SWITCH = re.compile("|".join(name for name in SWITCHES if "_" in name))


def damaged(text, chance):
    words = re.findall(r"\w+|\W", text)[:400]
    for _ in range(chance.randint(1, 3)):
        words[chance.randrange(len(words))] = chance.choice([*words, "", "99", "x" * 70, "green", "\x07"])
    return "".join(words)


@pytest.mark.parametrize(
    ("read", "text"), [(Game.parse, RECORD), (Position.parse, LINE)], ids=["record", "line"]
)
def test_every_refusal_of_damaged_text_has_a_reason(read, text):
    chance, kinds = Random(1), set()
    for _ in range(600):
        try:
            read(damaged(text, chance))
        except FourNestsError as error:
            reason = as_refusal(error).problem.reason
            kinds.add(reason.key if reason else str(error))
    assert len(kinds) > 8
    assert [kind for kind in kinds if " " in kind] == []


@pytest.mark.parametrize(
    "rules", ["classic six_counts=7", "ludo head_start=9", "bounce=maybe", "ludo home_bonus"]
)
def test_rules_are_refused_in_the_words_of_the_page(rules):
    with pytest.raises(FourNestsError) as refused:
        Rules.parse(rules)
    assert not RAW_SWITCH.search(refused.value.reason.text("es"))
    assert refused.value.reason.text("es") != str(refused.value.reason)
