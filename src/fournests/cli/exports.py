"""Writing a page or a picture where the user asks."""

from pathlib import Path

from fournests.cli.language import t
from fournests.cli.output import complain
from fournests.game.files import explained, write_whole
from fournests.game.record import TITLE


def check_target(target: Path, record: Path | None = None) -> None:
    """Refuse, before the work, a file that cannot be written or that holds a game."""
    with explained("write", target):
        if not target.absolute().parent.is_dir():
            raise OSError("there is no such folder")
        if not target.exists():
            return
        if not target.is_file():
            raise OSError("it is not an ordinary file")
        with target.open("rb") as file:
            if TITLE.encode() in file.read(100).lower() or (record and target.samefile(record)):
                raise OSError("it holds a game. Choose another name")


def export(target: Path, content: str | bytes) -> None:
    """Write a file whole, and say so apart from the results."""
    with explained("write", target):
        write_whole(target, content)
    complain(t("terminal.wrote", file=str(target)))
