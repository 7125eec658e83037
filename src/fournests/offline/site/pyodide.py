"""Pyodide, from npm at one version, and our Python as bytecode for it."""

import base64
import hashlib
import json
import shutil
import subprocess
import tarfile
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from fournests.compiled import store
from fournests.errors import FourNestsError

VERSION = "314.0.8"
CHECKSUM = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
OLDEST_NODE = 20
NODE_FIX = (
    "Install it, and run this again:\n"
    "Debian, Ubuntu: sudo apt install nodejs npm\n"
    "macOS: brew install node\n"
    "Windows: winget install OpenJS.NodeJS.LTS\n"
    "or from https://nodejs.org"
)
HERE = Path(__file__).parent
COPIED = {
    # Not every host knows the media type of .mjs.
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
NEEDED = (*COPIED.values(), "pyodide-lock.json", "python_stdlib.zip")


class BuildError(FourNestsError):
    """A tool that is missing or that failed."""


def check_node() -> None:
    """Refuse to begin without a Node that runs Pyodide."""
    found = _run("node", "--version").strip()
    major = found.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise BuildError(
            f"Building the app needs Node {OLDEST_NODE} or later, and this is {found}. {NODE_FIX}"
        )


def package() -> dict[str, bytes]:
    """The files that we need of npm's package. It is cached, so the next build needs no network."""
    archive = store.read_or_make(f"pyodide-{VERSION}.tgz", _download)
    with tarfile.open(fileobj=BytesIO(archive)) as tar:
        return {name: file.read() for name in NEEDED if (file := tar.extractfile(f"package/{name}"))}


def python_files(pyodide: dict[str, bytes]) -> dict[str, bytes]:
    """By their paths in a build: Pyodide with its licence, and the archives that `bytecode` makes."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name, content in pyodide.items():
            (folder / name).write_bytes(content)
        _run("node", str(HERE / "bytecode.mjs"), temporary, str(HERE.parents[1]), version("fournests"))
        library, ours = ((folder / name).read_bytes() for name in ("library.zip", "fournests.zip"))
    lock = {"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}}
    return {
        "fournests.zip": ours,
        "pyodide/python_stdlib.zip": library,
        "pyodide/pyodide-lock.json": json.dumps(lock).encode(),
        "pyodide/LICENSE.txt": (HERE / "pyodide-licence.txt")
        .read_bytes()
        .replace(b"{version}", VERSION.encode()),
    } | {f"pyodide/{name}": pyodide[original] for name, original in COPIED.items()}


def _download() -> bytes:
    with TemporaryDirectory() as folder:
        _run("npm", "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--pack-destination", folder)
        archive = b"".join(file.read_bytes() for file in Path(folder).glob("*.tgz"))
    if f"sha512-{base64.b64encode(hashlib.sha512(archive).digest()).decode()}" != CHECKSUM:
        raise BuildError(f"What npm gave as Pyodide {VERSION} has the wrong checksum, so it was not used.")
    return archive


def _run(program: str, *arguments: str) -> str:
    if not (path := shutil.which(program)):
        raise BuildError(f"Building the app needs Node and npm, and {program} is not on the PATH. {NODE_FIX}")
    ended = subprocess.run(
        [path, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if ended.returncode:
        cause = "\n".join(line[:200] for line in ended.stderr.strip().splitlines()[-12:])
        raise BuildError(f"{program} failed:\n{cause}")
    return ended.stdout
