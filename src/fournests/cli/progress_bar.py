"""Long runs: a progress bar on stderr, apart from the results, and what is finished if one is stopped."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeVar

import typer

from fournests.cli import INTERRUPTED
from fournests.cli.language import t
from fournests.cli.output import complain
from fournests.errors import WorkerError


class Counted(Protocol):
    """A result, of all the games or of those so far."""

    @property
    def games(self) -> int: ...


Result = TypeVar("Result", bound=Counted)


def play_and_show(
    total: int, play: Callable[[Callable[[Result], None]], Result], show: Callable[[Result], None]
) -> None:
    """Show what ``play`` returns; after Ctrl-C or the loss of the workers, the last that it reported."""
    finished: Result | None = None
    try:
        with progress_bar(total) as advance:

            def note(so_far: Result) -> None:
                nonlocal finished
                finished = so_far
                advance(so_far.games)

            result = play(note)
    except (KeyboardInterrupt, WorkerError) as cause:
        if finished and finished.games:
            complain(f"Stopped after {finished.games:,} of {total:,} games.")
            show(finished)
        elif isinstance(cause, KeyboardInterrupt):
            complain("Stopped before any game was finished.")
        if isinstance(cause, WorkerError):
            raise
        raise typer.Exit(INTERRUPTED) from None
    show(result)


@contextmanager
def progress_bar(total: int, unit: str = "games") -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how much is done. Until then, the bar says that it is starting."""
    with _bar("Starting (the first run compiles the rules)", shown=True) as show:
        yield lambda done: show(f"{done:,} of {total:,} {unit}", done, total)


@contextmanager
def coach_progress(
    unit: str, starting: str = "", *, shown: bool = True
) -> Iterator[Callable[[int, int], None]]:
    """A bar in the chosen language, for work that finds out for itself how much there is to do."""
    with _bar(starting or t("terminal.progress.starting"), shown=shown) as show:
        yield lambda done, total: show(t(f"terminal.progress.{unit}", done=done, total=total), done, total)


@contextmanager
def steps_shown() -> Iterator[Callable[[str], None]]:
    """Gives a function to call as each step begins. In a log, each gets a line."""
    with _bar("Starting", shown=True) as show:
        yield lambda step: show(step, 0, None) if sys.stderr.isatty() else complain(step)


@contextmanager
def _bar(starting: str, *, shown: bool) -> Iterator[Callable[[str, int, int | None], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(bar_width=24), TimeRemainingColumn()
    with Progress(
        *columns,
        console=console,
        transient=True,
        disable=not (shown and console.is_terminal),
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(starting, total=None)
        yield lambda words, done, total: bar.update(task, description=words, total=total, completed=done)
