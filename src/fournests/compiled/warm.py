"""The compiler's own process: ``python -m fournests.compiled.warm MODULE:FUNCTION FOLDER``."""

import sys
from pathlib import Path
from pkgutil import resolve_name

from fournests.compiled.jit import compiled

if __name__ == "__main__":
    compiled(resolve_name(sys.argv[1]), Path(sys.argv[2]))
