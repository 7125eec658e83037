"""``fournests serve``: the game in a browser."""

import os
import sys
from contextlib import suppress
from enum import StrEnum
from ipaddress import ip_network
from threading import Thread
from typing import TYPE_CHECKING, Annotated

import typer

from fournests.cli.options import DatabaseOption
from fournests.cli.output import say
from fournests.cli.saves import data_folder
from fournests.errors import InvalidValue
from fournests.text import Message
from fournests.text.spelling import quoted

if TYPE_CHECKING:
    from fournests.server.ops.launch import Ready
    from fournests.server.ops.tunnel import Sharing

USUAL_PORT = 6868


class LogLevel(StrEnum):
    """How much is logged."""

    warning = "warning"
    info = "info"


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any that is free.")] = USUAL_PORT,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 opens it to every network.")
    ] = "127.0.0.1",
    database: DatabaseOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    share: Annotated[
        bool,
        typer.Option("--share", help="Let invited people in from the internet, by your own cloudflared."),
    ] = False,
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
    proxies: Annotated[
        list[str] | None,
        typer.Option("--proxy", metavar="ADDRESS", help="A proxy whose X-Forwarded headers are believed."),
    ] = None,
    limits: Annotated[
        list[str] | None,
        typer.Option("--limit", metavar="NAME=VALUE", help="Change a limit, such as sockets=200."),
    ] = None,
    players: Annotated[
        list[str] | None,
        typer.Option("--player", metavar="NAME=module:Class", help="Offer your own bot, or a .network file."),
    ] = None,
    log_level: Annotated[
        LogLevel, typer.Option(help="info adds a line for each request.")
    ] = LogLevel.warning,
) -> None:
    """Play in a browser."""

    def announce(ready: "Ready") -> None:
        say(f"Four Nests is {'already ' if ready.was_running else ''}running at {ready.url}")
        say(*(f"Tablets and phones can join at {url}" for url in ready.network_urls))
        say("", "This link makes your browser the owner. It works once:", f"  {ready.owner_link}", "")
        if not ready.was_running:
            say("Ctrl-C stops it; every game is saved. For the terminal game: fournests play")
        elif players:
            say("That server does not take on these players. Stop it, and give this command again.")
        if share and ready.was_running:
            say("To share the server that is running, open that link, and then Server settings.")
        elif share:
            say("", str(Message("share.about")))
        if not no_browser and _has_display():
            import webbrowser

            Thread(target=webbrowser.open, args=[ready.owner_link], daemon=not ready.was_running).start()

    with suppress(KeyboardInterrupt):
        from fournests.cli.own_players import offering
        from fournests.server.ops.launch import Options, launch
        from fournests.server.ops.limits import Limits

        options = Options(
            data_folder(),
            port,
            database,
            host,
            host_names or (),
            network_addresses or (),
            Limits.parse(limits or ()),
            [_checked_proxy(proxy) for proxy in proxies or ()],
            log_level,
            _tell_of_sharing if share else None,
        )
        with offering(players or ()):
            launch(options, announce)


def _tell_of_sharing(sharing: "Sharing") -> None:
    say(str(Message(f"share.{sharing.state}", address=sharing.url or "")))
    if sharing.said:
        say(f"  {sharing.said}")


def _checked_proxy(address: str) -> str:
    try:
        ip_network(address)
    except ValueError:
        raise InvalidValue(f"A proxy is an IP address or a network, not {quoted(address)}.") from None
    return address


def _has_display() -> bool:
    """Without one, Python would open a text browser over our own output."""
    settings = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return not sys.platform.startswith("linux") or any(map(os.environ.get, settings))
