"""What a program can call, as lines of text. `python -m tests.public_surface` prints them for the manual."""

import dataclasses
import inspect
from importlib import import_module

import typer.main

from fournests.cli import app

MODULES = (
    "fournests",
    "fournests.coach",
    "fournests.lab",
    "fournests.lab.envs",
    "fournests.lab.envs.fournests_v0",
)
MADE_BY_USERS = ("Game", "Position", "Seat", "Play", "BatchedEnv")
"""The other classes only come back from functions, so they are free to gain fields."""


def signature(function):
    """Without types, which no caller depends on."""
    parameters = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(function).parameters.values()
        if parameter.name != "self"
    ]
    return str(inspect.Signature(parameters))


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("fournests")]
    fields = [field.name for field in dataclasses.fields(kind)] if dataclasses.is_dataclass(kind) else []
    names = dict.fromkeys(
        [*fields, *getattr(kind, "_fields", ()), *(name for base in ours for name in vars(base))]
    )
    return [name for name in names if not name.startswith("_")]


def is_method(value):
    return inspect.isroutine(value) and callable(value)


def class_lines(name, kind):
    if issubclass(kind, Exception):
        yield f"class {name}: {', '.join(base.__name__ for base in kind.__bases__)}"
        return
    methods = [member for member in members(kind) if is_method(getattr(kind, member, None))]
    values = [member for member in members(kind) if member not in methods]
    yield f"class {name}{signature(kind) if name in MADE_BY_USERS else ''}"
    if values:
        yield "    " + " ".join(f".{value}" for value in values)
    for method in methods:
        yield f"    .{method}{signature(getattr(kind, method))}"


def python_lines():
    for module in map(import_module, MODULES):
        yield f"# {module.__name__}"
        for name in module.__all__:
            value = getattr(module, name)
            if inspect.isclass(value):
                yield from class_lines(name, value)
            else:
                yield name + (signature(value) if callable(value) else "")


def command_lines():
    for name, command in typer.main.get_command(app).commands.items():
        words = [
            "/".join([*each.opts, *each.secondary_opts])
            if each.opts[0].startswith("-")
            else each.name.upper()
            for each in command.params
            if not getattr(each, "hidden", False)
        ]
        yield f"{name} {' '.join(words)}"


if __name__ == "__main__":
    print(*python_lines(), "", *command_lines(), sep="\n")
