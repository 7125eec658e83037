"""Where the terminal keeps games that were given no file."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from fournests.cli.files import as_argument, check_writable
from fournests.errors import FourNestsError
from fournests.game.files import explained
from fournests.game.game import Game
from fournests.game.locks import InUse, locked

SUFFIX = ".nests"


def data_folder() -> Path:
    """``FOURNESTS_DATA``, or else the user's data folder."""
    return Path(os.environ.get("FOURNESTS_DATA") or user_data_path("fournests", appauthor=False))


def games_folder() -> Path:
    """The folder of the terminal's saved games."""
    return data_folder() / "games"


@contextmanager
def new_save(chosen: Path | None = None) -> Iterator[Path]:
    """The file for a new game, locked so that no other takes it. Unless chosen, it is named for the time."""
    if chosen is not None:
        check_writable(chosen)
        with locked(chosen):
            _check_unused(chosen)
            yield chosen
        return
    folder, now = games_folder(), datetime.now().strftime("%Y-%m-%d-%H%M")
    with ExitStack() as held:
        with explained("keep games in", folder):
            folder.mkdir(parents=True, exist_ok=True)
            for number in count(1):
                path = folder / f"{now}{f'-{number}' if number > 1 else ''}{SUFFIX}"
                with suppress(InUse), ExitStack() as lock:
                    lock.enter_context(locked(path))
                    if not path.exists():
                        held.push(lock.pop_all())
                        break
        yield path


def _check_unused(path: Path) -> None:
    with explained("save", path):
        if path.is_file() and path.stat().st_size:
            raise FileExistsError(
                f"it already exists. Choose another name, or go on with: fournests resume {as_argument(path)}"
            )


def oldest_first() -> list[Path]:
    """The games in the folder, by when they were last played."""
    files = (path for path in games_folder().glob(f"*{SUFFIX}") if path.is_file() and path.stat().st_size)
    return sorted(files, key=os.path.getmtime)


def latest_unfinished() -> Path | None:
    """The game in the folder that was played last and has not ended."""
    for path in reversed(oldest_first()):
        try:
            if not Game.load(path).is_over:
                return path
        except FourNestsError:
            continue
    return None
