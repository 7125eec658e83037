"""Runs in Pyodide, whose bytecode no other Python can make. From source, the app starts twice as slowly."""

import json
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PACKAGE, WORK = Path("/source/fournests"), Path("/work")
LAYERS = "kernel text rules draw game compiled players coach table"
OURS = ("*.py", "offline/*.py", "web/board/palette.css", "web/board/spots.js")
USED = "fournests.offline.worker fournests.coach fournests.players.network.inference"
"""What these import of the standard library is compiled too. The rest stays as source."""
UNUSED = """
    _pyrepl/ argparse bdb configparser ctypes/ dbm/ doctest email/ encodings/ ftplib html/ http/ imaplib
    importlib/metadata/ logging/ mailbox multiprocessing/ optparse pdb pickletools pydoc smtplib sqlite3/
    tarfile tomllib/ trace.py unittest/ urllib/ wsgiref/ xml/ xmlrpc/
"""
"""Large parts of it that are left out, unless they are imported."""
ENCODINGS = tuple(
    f"encodings/{name}" for name in ("ascii", "latin_1", "utf_", "cp437", "cp1252", "mac_roman")
)
"""But files come in these."""
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""In a .pyc file's header: there is no source to compare it with."""


def write_archives(edition: str) -> None:
    """Leave ``fournests.zip`` and ``library.zip`` in WORK."""
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PACKAGE.parent))
    for name in USED.split():
        import_module(name)
    _write("library.zip", dict(_library()))
    _write("fournests.zip", dict(_ours()) | {"fournests/offline/edition.txt": edition.encode()})


def _library() -> Iterator[tuple[str, bytes]]:
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    imported = {file.partition(".zip/")[2] for file in files}
    with ZipFile(WORK / "python_stdlib.zip") as library:
        for name in library.namelist():
            if name in imported:
                # Docstrings are a tenth of the library's download. Pyodide reads its own.
                yield _compiled(name, library.read(name), optimize=0 if "pyodide" in name else 2)
            elif name.startswith(ENCODINGS) or not name.startswith(tuple(UNUSED.split())):
                yield name, library.read(name)


def _ours() -> Iterator[tuple[str, bytes]]:
    patterns = [*OURS, *(f"{layer}/**/*" for layer in LAYERS.split())]
    for path in (path for pattern in patterns for path in PACKAGE.glob(pattern)):
        name = path.relative_to(PACKAGE.parent).as_posix()
        if path.suffix == ".py":
            yield _compiled(name, path.read_bytes())
        elif path.parent.name == "languages" and path.stem != "en":
            yield name, _vocabulary(path)
        elif path.is_file() and path.suffix != ".pyc" and not path.name.startswith("."):
            yield name, path.read_bytes()


def _vocabulary(catalogue: Path) -> bytes:
    """Only what reading typed text needs. The worker fetches the rest for those who use the language."""
    from fournests.text.vocabulary import READ_BACK

    wordings = json.loads(catalogue.read_bytes())
    return json.dumps({key: wordings[key] for key in wordings if key.startswith(READ_BACK)}).encode()


def _compiled(name: str, source: bytes, optimize: int = 0) -> tuple[str, bytes]:
    return f"{name}c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(
        compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    )


def _write(name: str, files: dict[str, bytes]) -> None:
    """With no dates, so that the same sources make the same build."""
    with ZipFile(WORK / name, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED, 9)
