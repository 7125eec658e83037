"""``fournests serve``: the game in a browser."""

import os
import sys
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer

from fournests.cli.output import say
from fournests.cli.saves import data_folder

if TYPE_CHECKING:
    from fournests.server.launch import Ready

USUAL_PORT = 6868


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = USUAL_PORT,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 opens it to every network.")
    ] = "127.0.0.1",
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="An SQLite file or sqlite:/// URL, if not in your data folder."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    host_names: Annotated[
        list[str] | None,
        typer.Option("--allow-host", metavar="NAME", help="Another name that this machine is reached by."),
    ] = None,
    network_addresses: Annotated[
        list[str] | None,
        typer.Option(
            "--network-address",
            metavar="ADDRESS",
            help="Where tablets and phones are let in, if not on all local networks.",
        ),
    ] = None,
) -> None:
    """Play in a browser."""

    def announce(ready: "Ready") -> None:
        say(f"Four Nests is {'already ' if ready.was_running else ''}running at {ready.url}")
        say(*(f"Tablets and phones can join at {url}" for url in ready.network_urls))
        say("", "This link makes your browser the owner. It works once:", f"  {ready.owner_link}", "")
        if not ready.was_running:
            say("Ctrl-C stops it; every game is saved. For the terminal game: fournests play")
        if not no_browser and _has_display():
            import webbrowser

            Thread(target=webbrowser.open, args=[ready.owner_link], daemon=not ready.was_running).start()

    with suppress(KeyboardInterrupt):
        from fournests.server.launch import Options, launch

        launch(
            Options(data_folder(), port, database, host, host_names or (), network_addresses or ()), announce
        )


def _has_display() -> bool:
    """Without one, Python would open a text browser over our own output."""
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return not sys.platform.startswith("linux") or any(map(os.environ.get, settings))
