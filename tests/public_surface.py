"""What a program can call, as lines of text. `python -m tests.public_surface` prints them for the manual."""

import dataclasses
import inspect
from importlib import import_module
from textwrap import wrap

import typer.main

from fournests.cli.app import app
from fournests.lab.envs.gym_env import FourNestsEnv

MODULES = (
    "fournests",
    "fournests.coach",
    "fournests.lab",
    "fournests.lab.envs",
    "fournests.lab.envs.fournests_v0",
    "fournests.lab.envs.open_spiel",
)
MADE_BY_USERS = (
    "Game",
    "Position",
    "Seat",
    "Play",
    "BatchedEnv",
    "PolicyPlayer",
    "MctsPlayer",
    "raw_env",
    "FourNests-v0",
)
"""The other classes only come back from functions, so they are free to gain fields."""
WIDTH = 108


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
    names = [*fields, *getattr(kind, "_fields", ()), *(name for base in ours for name in vars(base))]
    for name in sorted(set(names)):
        value = getattr(kind, name, None)
        if not name.startswith("_"):
            yield f".{name}{signature(value) if inspect.isroutine(value) and callable(value) else ''}"


def described(name, value):
    if not inspect.isclass(value):
        return name + (signature(value) if callable(value) else "")
    if issubclass(value, Exception):
        return f"{name} < {', '.join(base.__name__ for base in value.__bases__)}"
    return " ".join([name + (signature(value) if name in MADE_BY_USERS else ""), *members(value)])


def exported(module):
    first_names = {}
    for name in sorted(module.__all__, key=lambda name: name == "env"):
        value = getattr(module, name)
        first = first_names.setdefault(id(value), name)
        yield described(name, value) if first == name else f"{name} = {first}"


def python_lines():
    for module in map(import_module, MODULES):
        yield f"# {module.__name__}"
        yield from exported(module)
    yield "# registered with Gymnasium"
    yield described("FourNests-v0", FourNestsEnv)


def command_lines():
    for name, command in typer.main.get_command(app).commands.items():
        shown = [each for each in command.params if not getattr(each, "hidden", False)]
        words = [
            "/".join([*each.opts, *each.secondary_opts]) if each.opts[0][0] == "-" else each.name.upper()
            for each in shown
        ]
        yield " ".join([name, *words])


def as_block(lines):
    wrapped = (wrap(line, WIDTH, subsequent_indent="    ", break_on_hyphens=False) for line in lines)
    return "".join(f"{part}\n" for parts in wrapped for part in parts)


if __name__ == "__main__":
    print(as_block(python_lines()), as_block(command_lines()), sep="\n")
