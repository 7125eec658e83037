"""``fournests backup``: copy the server's database to a file, or back."""

from pathlib import Path
from typing import Annotated

import typer

from fournests.cli.options import DatabaseOption
from fournests.cli.output import say
from fournests.cli.saves import data_folder
from fournests.game.files import explained


def backup(
    file: Annotated[Path, typer.Argument(help="The backup.")],
    database: DatabaseOption = None,
    restoring: Annotated[
        bool, typer.Option("--restore", help="Fill a new or empty database from the file.")
    ] = False,
) -> None:
    """Back up the browser's games, even while they are being played, or restore them."""
    from fournests.server.storage.backup import back_up, restore
    from fournests.server.storage.engines import database_address

    folder = data_folder()
    address = database_address(database, folder)
    if restoring:
        if database is None:
            with explained("keep games in", folder):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        say(f"Restored from {file}. Games: {restore(file, address):,}.")
    else:
        say(f"Backed up to {file}. Games: {back_up(address, file):,}.")
        say("Keep it private: it holds the dice's secrets.")
