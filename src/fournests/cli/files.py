"""The files that a user names: checked before the work, written whole, and quoted in advice."""

import os
from contextlib import suppress
from pathlib import Path
from stat import S_ISREG

from fournests.cli.language import t
from fournests.cli.output import complain
from fournests.game.files import SECRET_SUFFIX, check_folder_writable, explained, read_limited, write_whole
from fournests.game.reader import is_record
from fournests.text.shell import shell_word
from fournests.text.spelling import escaped


def check_writable(target: Path) -> None:
    """Refuse a file that cannot be written. Replacing it whole takes a new one in its folder."""
    with explained("write", target):
        folder = Path(os.path.realpath(target)).parent
        if not folder.is_dir():
            raise OSError("there is no such folder")
        # Not by exists(), which from Python 3.14 on hides a name that is too long.
        with suppress(FileNotFoundError):
            if not S_ISREG(target.stat().st_mode):
                raise OSError("it is not an ordinary file")
        check_folder_writable(folder)


def check_target(target: Path) -> None:
    """Refuse a file for a page or a picture if it cannot be written, or holds a game or its secret."""
    check_writable(target)
    with explained("write", target):
        if target.exists() and (target.suffix == SECRET_SUFFIX or is_record(read_limited(target))):
            raise OSError("it holds a game. Choose another name")


def export(target: Path, content: str | bytes) -> None:
    """Write a file whole, and say so apart from the results."""
    with explained("write", target):
        write_whole(target, content)
    complain(t("terminal.wrote", file=escaped(str(target))))


def as_argument(path: Path | str) -> str:
    """A path as it would be typed in a command, where it must not look like an option."""
    return shell_word(escaped(f"./{path}" if str(path).startswith("-") else str(path)))
