"""Features whose packages are installed only on request."""

import sys
from importlib.util import find_spec
from pathlib import Path

from fournests.errors import MissingExtra
from fournests.text.shell import shell_word

CHECKOUT = Path(__file__).resolve().parents[2]


def require(extra: str, *modules: str) -> None:
    """Refuse to go on without these modules, giving the command that installs their extra."""
    if missing := [module for module in modules if module not in sys.modules and find_spec(module) is None]:
        in_checkout = (CHECKOUT / "src" / "fournests").is_dir()
        target = ["-e", f"{CHECKOUT}[{extra}]"] if in_checkout else [f".[{extra}]"]
        command = " ".join(map(shell_word, [sys.executable, "-m", "pip", "install", *target]))
        where = "" if in_checkout else " in a clone of Four Nests"
        raise MissingExtra(
            f"This needs {' and '.join(missing)}. To install the {extra} extra, run{where}:\n  {command}"
        )
