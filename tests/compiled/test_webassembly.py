"""The browser's module, through ``kernel.js`` under Pyodide in Node."""

import json
import os
import pickle
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest

from fournests import Game, Position, bot
from fournests.compiled import machine_code
from fournests.compiled.arrays import RAISED, words
from fournests.compiled.runtime import WebAssemblyFunction
from fournests.compiled.sources import PACKAGE
from fournests.compiled.webassembly import EXPORTS, module_bytes
from fournests.players.network import inference
from tests.compiled.answers import answers
from tests.compiled.test_linking import length_of
from tests.support import crowded_rolls, random_rules, random_seats

WITHOUT_PACKAGES = """
import sys
from fournests import Rules, coach
from fournests.players.network.inference import network_arrays
from fournests.rules.switches.presets import PRESETS
for name in PRESETS:
    network_arrays(Rules.preset(name))
print(sorted({"subprocess", "importlib.metadata", "fournests.compiled.store"} & sys.modules.keys()))
"""
ANSWERING = """
import json, pickle, pathlib
from fournests import coach
from fournests.compiled import search_buffer
from tests.compiled.answers import answers

capacities, new_search = set(), search_buffer.new_search
search_buffer.new_search = lambda capacity: capacities.add(capacity) or new_search(capacity)
search_buffer.FIRST_CAPACITY = 16
assert coach.warm_up()
print(json.dumps([answers(*pickle.loads(pathlib.Path("cases").read_bytes())), sorted(capacities)]))
"""
TRAPPING = """
from fournests import Position, bot
from fournests.compiled import search_buffer
from fournests.kernel.search import CAPACITY

roll = Position.parse("red:10,30 yellow:33").throw(1, 2)
before, new_search = bot("master").choose(roll), search_buffer.new_search
too_short = new_search(4)
too_short[CAPACITY] = 1 << 24
search_buffer.new_search = lambda capacity: too_short
try:
    bot("master").choose(roll)
except RuntimeError as error:
    print(error)
too_short.append(0)  # Python refuses this while JavaScript holds the buffer
search_buffer.new_search = new_search
assert bot("master").choose(roll) == before
"""
ON_ANOTHER_PROCESSOR = """
import sys
from fournests.compiled import loader, webassembly
loader.processor = lambda: ("generic", "")
sys.stdout.buffer.write(webassembly.module_compiled_here())
"""


@pytest.fixture
def in_pyodide(tmp_path):
    def run(program):
        (tmp_path / "kernel.wasm").write_bytes(module_bytes())
        (tmp_path / "program.py").write_text(program)
        files = Path(__file__).with_name("in_pyodide.js"), tmp_path / "kernel.wasm", tmp_path / "program.py"
        done = subprocess.run(["node", *files], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def whole_game(seed):
    chance = random.Random(seed)
    rules = random_rules(chance)
    game, player = (
        Game(start=Position.start(rules, random_seats(chance, rules)), seed=seed),
        bot("random", seed),
    )
    while not game.position.places:
        game.throw()
        if game.roll:
            game.move(player.choose(game.roll))
    return game


def in_machine_code(function):
    return lambda *given: machine_code(function)(
        *(words(each) if type(each) is list else each for each in given)
    )


def test_the_players_and_the_coach_need_no_package_outside_the_standard_library():
    command = [sys.executable, "-S", "-c", WITHOUT_PACKAGES]
    assert subprocess.check_output(command, env={"PYTHONPATH": PACKAGE.parent}, text=True) == "[]\n"


def test_every_entry_point_of_the_players_and_the_coach_is_exported():
    sources = "".join(
        path.read_text() for name in ("players", "coach") for path in (PACKAGE / name).rglob("*.py")
    )
    asked_for = re.findall(r"(?:at_once|machine_code|machine_code_if_ready)\)?\((?:\w+\.)?(\w+)\)", sources)
    only_for_solving = {"improve", "write_block"}
    assert set(asked_for) - only_for_solving == {name.partition(":")[2] for name in EXPORTS}


def test_a_wrong_array_and_an_exception_in_webassembly_are_errors_in_python():
    raising = WebAssemblyFunction(length_of, lambda *_: RAISED)
    with pytest.raises(TypeError, match="length_of takes arrays"):
        raising(b"bytes")
    with pytest.raises(RuntimeError, match="length_of raised an exception"):
        raising(words([1]))


@pytest.mark.slow
@pytest.mark.sweep
def test_webassembly_answers_as_machine_code_does_under_any_rules(in_pyodide, tmp_path, monkeypatch):
    rolls = [roll for roll in crowded_rolls(14, 250) if len(roll.plays()) > 1]
    cases = rolls, [whole_game(seed) for seed in range(3)]
    (tmp_path / "cases").write_bytes(pickle.dumps(cases))
    found, capacities = json.loads(in_pyodide(ANSWERING))
    monkeypatch.setattr(inference, "at_once", in_machine_code)
    assert len({roll.position.rules for roll in rolls}) > 100
    assert capacities[:3] == [16, 128, 1024]
    for question, expected in answers(*cases).items():
        # Only ``exp`` is the system's own, and may round otherwise.
        assert found[question] == pytest.approx(expected, abs=1e-6), question


@pytest.mark.slow
@pytest.mark.sweep
def test_a_trap_is_an_error_in_python_and_the_next_call_works(in_pyodide):
    assert re.match("The WebAssembly of chosen_end failed.*out of bounds", in_pyodide(TRAPPING))


@pytest.mark.slow
@pytest.mark.sweep
def test_the_module_is_the_same_whichever_processor_builds_it(tmp_path):
    settings = {"FOURNESTS_CACHE": tmp_path, "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
    built = subprocess.check_output([sys.executable, "-c", ON_ANOTHER_PROCESSOR], env=os.environ | settings)
    assert built == module_bytes()
