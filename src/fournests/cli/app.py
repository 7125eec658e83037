"""The subcommands, in the order of ``--help``."""

import sys
from typing import Annotated

import typer

from fournests.cli.commands import (
    analyse,
    arena,
    backup,
    demo,
    play,
    progress,
    puzzles,
    replay,
    resume,
    review,
    rules,
    serve,
    site,
    solve,
    stats,
    tournament,
    train,
    verify,
)
from fournests.cli.output import BAD_INPUT, complain, say, write_any_character
from fournests.errors import FourNestsError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    site.site,
    backup.backup,
    play.play,
    resume.resume,
    demo.demo,
    rules.rules,
    replay.replay,
    verify.verify,
    review.review,
    analyse.analyse,
    progress.progress,
    puzzles.puzzles,
    arena.arena,
    tournament.tournament,
    stats.stats,
    train.train,
    solve.solve,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Four Nests: the cross-and-circle race game. With no command, it opens the game in a browser."""
    if version:
        from importlib import metadata

        say(f"fournests {metadata.version('fournests')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def run() -> None:
    """Run the command line, turning our errors and the system's into a message and exit status 2."""
    write_any_character()
    try:
        app(prog_name="fournests")
    except (FourNestsError, OSError) as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
