"""Records on disk: bounded reading, saving that a kill cannot tear, and the secret kept apart."""

import os
import re
import stat
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex

from fournests.errors import FileError
from fournests.game.decoding import decoded
from fournests.game.record import MOST_BYTES

SECRET_SUFFIX = ".secret"
OWNER_ONLY = 0o600
ANYONE = 0o666
NEW_FILE = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
REPLACE_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1)


def secret_path(path: Path) -> Path:
    """Where the secret of the record at ``path`` is kept until its game ends."""
    record = Path(os.path.realpath(path))
    return record.parent / f"{record.name}{SECRET_SUFFIX}"


def read_limited(path: Path) -> bytes:
    """A file's bytes, stopping just past the most that a record may have."""
    with explained("read", path), path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def read_secrets(path: Path) -> list[bytes]:
    """The secrets kept beside a record; none if there is no such file, or it is somebody else's."""
    try:
        stored = read_limited(secret_path(path))
    except FileError:
        return []
    return secrets_in(stored)


def secrets_in(stored: bytes) -> list[bytes]:
    """The secrets in a file of them."""
    return list(map(bytes.fromhex, re.findall(r"[0-9a-fA-F]{64}", decoded(stored[:MOST_BYTES]))))


def secret_lines(secrets: Sequence[bytes]) -> str:
    """The text of such a file."""
    return "".join(f"{secret.hex()}\n" for secret in secrets)


def save(path: Path, record: str, secrets: Sequence[bytes]) -> None:
    """Store a record. A secret is on disk before the record that needs it, and goes once it is revealed."""
    with explained("save", path):
        if path.exists() and not path.is_file():
            raise OSError("it is not an ordinary file")
        if secrets and read_secrets(path) != list(secrets):
            write_whole(secret_path(path), secret_lines(secrets), OWNER_ONLY)
        try:
            write_whole(path, record)
        except OSError:
            if not path.exists():
                secret_path(path).unlink(missing_ok=True)
            raise
        if not secrets:
            secret_path(path).unlink(missing_ok=True)


def write_whole(path: Path, text: str | bytes, mode: int | None = None) -> None:
    """Replace a file in one step, so that it is always either the old text or the new."""
    target = Path(os.path.realpath(path))
    draft = _draft_in(target.parent)
    try:
        descriptor = os.open(draft, NEW_FILE, ANYONE if mode is None else mode)
        with os.fdopen(descriptor, "wb") as file:
            file.write(text.encode() if isinstance(text, str) else text)
            file.flush()
            os.fsync(descriptor)
        if mode is None and target.exists():
            draft.chmod(stat.S_IMODE(target.stat().st_mode))
        replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def replace(draft: Path, target: Path) -> None:
    """Rename a file over another. Windows refuses while either is open, as in a virus scanner."""
    for pause in REPLACE_PAUSES if sys.platform == "win32" else ():
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)


def check_folder_writable(folder: Path) -> None:
    """Raise the system's error if no file can be made there.

    On Windows, `tempfile` would try two thousand million names instead (CPython issue 66305).
    """
    draft = _draft_in(folder)
    os.close(os.open(draft, NEW_FILE, OWNER_ONLY))
    with suppress(OSError):
        draft.unlink()


def _draft_in(folder: Path) -> Path:
    return folder / f".fournests-{token_hex(6)}.tmp"


@contextmanager
def explained(action: str, path: Path) -> Iterator[None]:
    """Turn the system's errors into a `FileError` that names the file and the cause."""
    try:
        yield
    except FileError:
        raise
    except OSError as error:
        raise FileError(f"Cannot {action} {path}: {error.strerror or error}.") from error
