"""A progress bar for long runs, on stderr so that it never mixes with their results."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(total: int, unit: str = "games") -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how much is done. Until then, the bar says that it is starting."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False
    ) as bar:
        task = bar.add_task("Starting; the first run compiles the rules", total=None)
        yield lambda done: bar.update(task, description=f"Playing {unit}", total=total, completed=done)
