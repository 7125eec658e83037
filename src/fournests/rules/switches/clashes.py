"""Import these from `declarations`."""

from fournests.rules.switches.declarations import CLASHES, first_clash

__all__ = ["CLASHES", "first_clash"]
