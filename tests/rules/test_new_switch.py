"""A switch takes its declaration, its rule, its words and its test. These say what a new one still lacks."""

import ast
import json
import os
import pickle
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import fournests
from fournests import InvalidRules, Position, Rules
from fournests.kernel import switch
from fournests.players.network.features import index
from fournests.players.network.file import SHIPPED, Network
from fournests.players.network.inference import chances_by
from fournests.rules.explanations.rulebook import describe_switch
from fournests.rules.switches.presets import PRESETS
from fournests.rules.switches.validation import CLASHES, SWITCHES
from fournests.text import languages
from fournests.text.message import CATALOGUES

pytestmark = pytest.mark.slow

PACKAGE, TESTS = Path(fournests.__file__).parent, Path(__file__).parents[1]
NETWORKS = [*sorted(SHIPPED.glob("*.network")), *sorted(TESTS.glob("**/samples/*.network"))]
CHECKPOINT = TESTS / "lab/training/samples/format-1-checkpoint.network"
POSITIONS = [
    "red:nest,20,23,H2 blue:24,30,30 yellow:26,40,nest,nest green:10,60,61 turn:blue",
    "red:11,11,14 blue:15,15 yellow:home green:20 turn:yellow rules:american,teams=true,home_bonus=5",
    "red:H3,H4,50 green:1,2,2 purple:nest,30 rules:ludo,seats=6,bounce=true",
]
DECLARATION = """
    made_up: Literal["off", "low", "high"] = declare(
        "off", order=95, clashes=[ClashWith("made_up", "dice", lambda own, dice: own == "high" and dice == 1)]
    )
"""
PROBE = """
import json, pickle, sys
from pathlib import Path

from fournests import InvalidRules, Position, Rules
from fournests.kernel import switch
from fournests.lab.training.plan import Plan
from fournests.lab.training.trainer import Trainer
from fournests.players.network.features import index
from fournests.players.network.file import Network
from fournests.players.network.inference import chances_by
from fournests.table.setup import switches_shown
from fournests.table.shapes.base import to_json

paths, lines = json.loads(sys.argv[1])
networks = [*(Network.load(Path(path)) for path in paths), pickle.loads(Path("pickled").read_bytes())]
rules = Rules.parse("made_up=high")
try:
    rules.replace(dice=1, total_move=False, bottoms="off")
except InvalidRules as error:
    clash = str(error)
stored = Network.load(Path("checkpoint.network")).notes["plan"]
trainer = Trainer(Plan(**stored | {"rules": Rules.parse(stored["rules"])}), Path("checkpoint.network"), "", 1)
trainer.save()
print(json.dumps({
    "rules": [Rules.preset("ludo").made_up, rules.made_up, str(rules), str(Rules.preset("ludo")), clash],
    "kernel": [rules._buffer[switch.MADE_UP], switch.MADE_UP_HIGH, switch.END],
    "form": json.loads(to_json(switches_shown(rules))),
    "rows": index.ROWS,
    "chances": [[chances_by(each, Position.parse(line)) for line in lines] for each in networks],
    "changed": [chances_by(each, Position.parse(lines[0], rules)) for each in networks],
    "resumed": trainer.games,
}))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("package")


@pytest.fixture(scope="module")
def answers(folder):
    """What a copy of the package says, once it has one more declaration and one more reason for a clash."""
    copy = shutil.copytree(PACKAGE, folder / "fournests")
    lines = (copy / "kernel/switch.py").read_text(encoding="utf-8").split("\n")
    [switches] = [
        node for node in ast.parse("\n".join(lines)).body if getattr(node, "name", "") == "Switches"
    ]
    lines.insert(switches.end_lineno, DECLARATION)
    (copy / "kernel/switch.py").write_text("\n".join(lines), encoding="utf-8")
    (copy / "text/languages/en.json").write_text(
        json.dumps(wordings_of("en") | {"problem.made_up": "Too high"})
    )
    shutil.copy(CHECKPOINT, folder / "checkpoint.network")
    (folder / "pickled").write_bytes(pickle.dumps(Network.load(NETWORKS[0])))
    probe = subprocess.run(
        [sys.executable, "-c", PROBE, json.dumps([list(map(str, NETWORKS)), POSITIONS])],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(probe.stdout)


def wordings_of(language):
    return json.loads((CATALOGUES / f"{language}.json").read_text(encoding="utf-8"))


def chances_here(path):
    """As they come back from JSON."""
    return json.loads(
        json.dumps([chances_by(Network.load(path), Position.parse(line)) for line in POSITIONS])
    )


def test_a_declaration_gives_the_rules_an_attribute_a_default_a_notation_and_a_clash(answers):
    clash = "made_up=high does not go with dice=1. Too high."
    assert answers["rules"] == ["off", "high", "classic made_up=high", "ludo", clash]


def test_a_declaration_gives_the_kernel_an_index_and_codes(answers):
    assert answers["kernel"] == [2, 2, switch.END + 1]


def test_a_declaration_gives_the_form_a_control_in_its_place(answers):
    form = {shown["name"]: shown for shown in answers["form"]}
    assert list(form).index("forced_entry") < list(form).index("made_up") < list(form).index("total_move")
    made_up = form["made_up"]
    assert (made_up["values"], made_up["control"], made_up["applies"]) == (
        ["off", "low", "high"],
        "sentences",
        True,
    )
    assert [text["key"] for text in made_up["texts"]] == [
        "rule.made_up.off",
        "rule.made_up.low",
        "rule.made_up.high",
    ]


def test_stored_and_pickled_networks_give_the_very_same_chances_after_a_new_switch(answers):
    assert answers["rows"] == index.ROWS + 2
    assert len(NETWORKS) >= len(PRESETS) + 4
    assert answers["chances"] == [chances_here(path) for path in (*NETWORKS, NETWORKS[0])]


def test_a_network_takes_no_notice_of_a_switch_that_it_never_met(answers):
    for changed, (usual, *_) in zip(answers["changed"], answers["chances"], strict=True):
        assert changed == pytest.approx(usual, abs=1e-6)


def test_a_checkpoint_resumes_after_a_new_switch_and_still_opens_without_it(answers, folder):
    assert answers["resumed"] == 104
    assert b'"switch.made_up": 2' in (folder / "checkpoint.network").read_bytes()
    assert chances_here(folder / "checkpoint.network") == chances_here(CHECKPOINT)


@pytest.mark.parametrize("language", languages())
def test_every_switch_has_its_words(language):
    rule_sets = [Rules.preset(preset) for preset in PRESETS]
    for name, declared in SWITCHES.items():
        with suppress(InvalidRules):
            rule_sets.append(Rules.preset(**{name: declared.values[-1]}))
    needed = {clash.reason.key for clash in CLASHES}
    for name, declared in SWITCHES.items():
        needed |= {f"topic.{name}", *[f"switch.{name}"] * (declared.options.control == "number")}
        needed |= {
            describe_switch(name, value, rules).key for value in declared.values for rules in rule_sets
        }
    missing = sorted(needed - {key.removesuffix(".other") for key in wordings_of(language)})
    assert not missing, f"text/languages/{language}.json lacks {', '.join(missing)}"


def test_the_code_reads_only_constants_of_switches_that_are_declared():
    read = {
        node.attr
        for path in PACKAGE.rglob("*.py")
        if "switch." in (source := path.read_text(encoding="utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute)
        and getattr(node.value, "id", "") == "switch"
        and node.attr.isupper()
    }
    assert "BOUNCE" in read
    assert read - set(vars(switch)) == set()
