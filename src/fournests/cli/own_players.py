"""The players that ``serve --player NAME=SOURCE`` offers on the page."""

import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager

from fournests.errors import InvalidValue
from fournests.game.seats import HUMAN, LONGEST_NAME
from fournests.players import BOTS, PERFECT, bot
from fournests.players.network.file import NETWORK_SUFFIX
from fournests.table import computers
from fournests.table.creation import OPEN
from fournests.text.spelling import quoted

NAME = re.compile(rf"\w[\w-]{{0,{LONGEST_NAME - 1}}}")
TAKEN = (HUMAN, OPEN, "unknown", PERFECT, *BOTS)


@contextmanager
def offering(options: Sequence[str]) -> Iterator[None]:
    """A network plays as ``expert``. Code runs in a process of its own, so that it cannot stop the server."""
    with ExitStack() as running:
        running.callback(computers.added.clear)
        for option in options:
            name, source = _read(option)
            if source.endswith(NETWORK_SUFFIX):
                computers.added[name] = bot("expert", network=source)
            else:
                from fournests.simulate.entrants import Entrant
                from fournests.simulate.isolated_player import IsolatedPlayer

                player = IsolatedPlayer(Entrant.named(source), secrets.randbits(56))
                running.enter_context(closing(player)).start()
                computers.added[name] = player
        yield


def _read(option: str) -> tuple[str, str]:
    name, _, source = (part.strip() for part in option.partition("="))
    name = name.lower()
    if not source or not NAME.fullmatch(name):
        raise InvalidValue(
            f"--player takes a word of up to {LONGEST_NAME} letters and the player, as in keen=mine:Keen or "
            f"keen=mine{NETWORK_SUFFIX}, not {quoted(option)}."
        )
    if name in (*TAKEN, *computers.added):
        raise InvalidValue(f"The name {quoted(name)} is taken. Give your player another.")
    return name, source
