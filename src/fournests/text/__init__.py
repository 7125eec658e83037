"""Words for people: messages that know no language yet, and the catalogues that word them."""

from fournests.text.message import Message, Param, colour, joined, languages, with_names

__all__ = ["Message", "Param", "colour", "joined", "languages", "with_names"]
