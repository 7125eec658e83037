"""Pickles name a class by its module. This finds the ones that have moved since a release stored them."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

MODULES = {
    "fournests.coach.advice": "fournests.coach.hints.advice",
    "fournests.coach.mistakes": "fournests.coach.hints.mistakes",
    "fournests.coach.players": "fournests.coach.reviews.players",
    "fournests.coach.reviewing": "fournests.coach.reviews.review",
    "fournests.coach.threats": "fournests.coach.evaluation.danger",
    "fournests.compiled.room": "fournests.compiled.search_buffer",
    "fournests.rules.board": "fournests.rules.state.board",
    "fournests.rules.memory": "fournests.rules.state.carry_over",
    "fournests.rules.position": "fournests.rules.state.position",
    "fournests.rules.reasons": "fournests.rules.explanations.reasons",
    "fournests.rules.roll": "fournests.rules.state.roll",
    "fournests.rules.ruleset": "fournests.rules.switches.ruleset",
    "fournests.rules.step": "fournests.rules.state.step",
    "fournests.simulate.python_players": "fournests.simulate.external_player",
}
NAMES: dict[str, str] = {
    "Memory": "CarryOver",
    "Outsider": "ExternalPlayer",
    "SearchRoom": "GrowingSearch",
    "_remembering": "_position_of",
}
"""What was renamed as well, in one of those modules."""


class MovedModules:
    """An import hook that stands in for each old module, with a view of the new one."""

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None, /
    ) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MODULES else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        """Python's usual empty module will do."""

    def exec_module(self, old: ModuleType) -> None:
        new = import_module(MODULES[old.__name__])
        vars(old).update({name: value for name, value in vars(new).items() if not name.startswith("__")})
        vars(old).update({before: vars(new)[name] for before, name in NAMES.items() if name in vars(new)})


sys.meta_path.append(MovedModules())
