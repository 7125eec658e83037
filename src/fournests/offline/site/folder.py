"""The folder that the site is written to. Nothing in it is replaced or deleted unless we wrote it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from fournests.errors import FileError
from fournests.game.files import explained, write_whole
from fournests.text.spelling import quoted

CONTENTS = "fournests-site.txt"
"""It lists the files that we wrote."""
FROM_FILE_MANAGERS = {".DS_Store", "Thumbs.db", "desktop.ini"}


def check_folder(folder: Path) -> None:
    """Refuse any but a new folder, an empty one, or one with an earlier site and nothing else."""
    with explained("write the site to", folder):
        if folder.exists() and not folder.is_dir():
            raise FileError(f"{folder} is a file. Give a new or empty folder.")
        ours = {CONTENTS, *_written(folder)}
        if other := next((path for path in _held(folder, folder) if path not in ours), None):
            raise FileError(
                f"{folder} holds something else, such as {quoted(other)}. Give a new or empty folder."
            )
        folder.mkdir(parents=True, exist_ok=True)


def write_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """In the files' order. An earlier site goes last, so the folder can be served meanwhile."""
    check_folder(folder)
    with explained("write the site to", folder):
        earlier = set(_held(folder, folder)) - {CONTENTS}
        _note(folder, earlier | set(files))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, content) if name in earlier else (folder / name).write_bytes(content)
        for name in earlier - set(files):
            (folder / name).unlink()
        for path in sorted(filter(Path.is_dir, folder.rglob("*")), reverse=True):
            with suppress(OSError):  # unless it is empty
                path.rmdir()
        _note(folder, files)


def _held(top: Path, folder: Path) -> Iterator[str]:
    """One at a time, so that a home folder is refused at once. A link is never one of ours."""
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        name = path.relative_to(top).as_posix()
        if path.is_symlink():
            yield f"{name} (a link)"
        elif path.is_dir():
            yield from _held(top, path) if name.startswith("app-") else [name]
        elif path.name not in FROM_FILE_MANAGERS:
            yield name


def _written(folder: Path) -> list[str]:
    path = folder / CONTENTS
    return path.read_text(encoding="utf-8", errors="replace").splitlines() if path.is_file() else []


def _note(folder: Path, names: Iterable[str]) -> None:
    write_whole(folder / CONTENTS, "".join(f"{name}\n" for name in sorted(names)))
