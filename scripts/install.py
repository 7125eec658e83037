"""Keeps the project's own environment, .venv, ready for ./play, play.bat and ./check.

install.py play|check              installs for that purpose; the second adds the development tools
install.py play|check --is-ready   run by the environment's own Python, fails unless that has been done
"""

import os
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV, PROJECT = ROOT / ".venv", ROOT / "pyproject.toml"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PROGRAM = PYTHON.with_stem("fournests")
MADE_IN, LOG = VENV / "made-in", VENV / "install.log"

# Building Numba from source takes LLVM and a compiler, so it would only fail later and less clearly.
PIP_OPTIONS = "--disable-pip-version-check", "--no-input", "--prefer-binary", "--only-binary=numba,llvmlite"
NO_NETWORK = re.compile(
    r"connection broken|Could not fetch URL|ConnectionError|ProxyError|timed out|HTTP error"
)
NO_WHEEL = re.compile(
    r"(?:No matching distribution found for|available for your environment:|Failed building wheel for)"
    r"\s+([\w.-]+)"
)


def say(*lines: str) -> None:
    """On stderr, since stdout may be carrying JSON to another program."""
    print(*lines, sep="\n", file=sys.stderr, flush=True)


def has_moved() -> bool:
    """An environment holds absolute paths, so it cannot follow its folder when that is moved or copied."""
    return MADE_IN.is_file() and MADE_IN.read_bytes().removesuffix(b"\n") != bytes(ROOT)


def is_ready(purpose: str) -> bool:
    """An install for it ran to its end, from this pyproject.toml, and is still whole."""
    done = VENV / f"installed-for-{purpose}"
    if (
        not done.is_file()
        or done.read_bytes() != PROJECT.read_bytes()
        or has_moved()
        or not PROGRAM.is_file()
    ):
        return False
    from importlib.metadata import PackageNotFoundError, distribution

    try:
        for requirement in distribution("fournests").requires or ():
            if ";" not in requirement:  # what follows a semicolon makes a requirement conditional
                distribution(re.split(r"[^\w.-]", requirement)[0])
    except PackageNotFoundError:
        return False
    return True


def run(*command: str | Path) -> tuple[bool, str]:
    """Whether it succeeded, and all that it printed. It shows only a line for each package fetched."""
    from subprocess import DEVNULL, PIPE, STDOUT, Popen

    lines = []
    with Popen(command, cwd=ROOT, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT, errors="replace") as process:
        for line in process.stdout or ():
            lines.append(line)
            if fetched := re.match(r"Collecting ([\w.-]+)", line):
                say(f"  fetching {fetched[1]}")
            elif line.startswith("Installing collected"):
                say("  unpacking")
    return process.returncode == 0, "".join(lines)


def without_wheel(log: str) -> str | None:
    """The package that an install found no build of. pip finds none with no network, too."""
    missing = NO_WHEEL.search(log)
    return missing[1] if missing and not NO_NETWORK.search(log) else None


def can_install() -> bool:
    """Whether there is an environment to install into. One that has never had its wheels gives way."""
    if not PROGRAM.exists() and LOG.is_file() and without_wheel(LOG.read_text("utf-8", "replace")):
        return False
    probe = "import pip, sys; sys.exit(sys.version_info < (3, 11))"
    return not has_moved() and PYTHON.exists() and run(PYTHON, "-I", "-c", probe)[0]


def make_environment() -> None:
    """In place of any that is there, whose Python may be the one that is running."""
    say(f"Making a Python environment in {VENV}")
    made, told = run(getattr(sys, "_base_executable", sys.executable), "-m", "venv", "--clear", VENV)
    if not made:
        sys.exit(f"{told}Could not make the environment; the cause is above.")


def advice(log: str) -> str:
    """What to do about a failed install."""
    import platform
    import sysconfig

    if package := without_wheel(log):
        return (
            f"The package index has no build of {package} for Python {platform.python_version()}"
            f" on this kind of computer ({sysconfig.get_platform()}).\n"
            "A 64-bit Python 3.13 has every build, on Intel Macs too: https://www.python.org/downloads/\n"
            "Install it and run this again. If it is not the one found, set PYTHON to its path.\n"
            "The app for phones needs no Python, and runs in a computer's browser too: see README.md."
        )
    if NO_NETWORK.search(log):
        return "The package index could not be reached. Check the network, then run this again."
    return "Put the cause right, then run this again."


def install(purpose: str) -> None:
    """Install with pip, and note what for."""
    if not can_install():
        make_environment()
    for done in VENV.glob("installed-for-*"):
        done.unlink()
    MADE_IN.write_bytes(bytes(ROOT) + b"\n")
    say("Installing Four Nests and what it needs. This happens once and takes about a minute.")
    wanted = ".[dev]" if purpose == "check" else "."
    installed, log = run(PYTHON, "-I", "-u", "-m", "pip", "install", *PIP_OPTIONS, "--editable", wanted)
    if not installed:
        say("", "The install failed. It ended with:", "", *log.splitlines()[-20:], "")
    LOG.write_text(log, encoding="utf-8")
    if not installed:
        sys.exit(f"The whole log is in {LOG}\n{advice(log)}")
    for served in {"play", purpose}:
        (VENV / f"installed-for-{served}").write_bytes(PROJECT.read_bytes())
    say("Ready.")


if __name__ == "__main__":
    try:
        if "--is-ready" in sys.argv:
            sys.exit(not is_ready(sys.argv[1]))
        install(sys.argv[1])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Could not install into {VENV}: {error}")
