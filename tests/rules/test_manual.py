"""The manual's pages about the rules stay true to the code."""

import re
from pathlib import Path

import pytest

from fournests import Rules
from fournests.rules.switches.validation import SWITCHES

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"


def table_rows(page):
    lines = (DOCS / page).read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines if line.startswith("| ")]


def test_every_reading_names_tests_and_switches_that_exist():
    source = "".join(path.read_text(encoding="utf-8") for path in HERE.glob("test_*.py"))
    defined = set(re.findall(r"^def (test_\w+)", source, re.MULTILINE))
    readings = [row for row in table_rows("readings.md") if row[0] not in ("Rule", "---")]
    assert readings
    for rule, _, switches, tests in readings:
        assert set() < set(re.findall(r"test_\w+", tests)) <= defined, rule
        assert set(re.findall(r"`(\w+)`", switches)) <= set(SWITCHES), rule


@pytest.mark.parametrize("name", SWITCHES)
def test_the_manual_gives_each_switch_its_presets_and_its_named_values(name):
    rows = [row[1:] for row in table_rows("rules.md") if row[0] == f"`{name}`"]
    assert len(rows) == 1, f"The table of switches in docs/rules.md needs one row for `{name}`"
    [(classic, american, meaning)] = rows
    for preset, cell in (("classic", classic), ("american", american)):
        assert cell == f"`{str(getattr(Rules.preset(preset), name)).lower()}`"
    assert all(f"`{value}`" in meaning for value in SWITCHES[name].values if isinstance(value, str))
