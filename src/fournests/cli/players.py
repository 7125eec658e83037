"""Who plays in the terminal: reading ``--players`` and ``--names``, and making the computers."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from fournests.cli import narration
from fournests.errors import InvalidValue
from fournests.game.game import Game
from fournests.game.seats import HUMAN, Players, Seat
from fournests.players import BOTS, USUAL_COMPUTER, Player, bot, prompt_bot
from fournests.players.roster import seat_seed
from fournests.rules.state.position import Position
from fournests.text.spelling import unknown


def usual_players(names: str | None, start: Position | None, seats: int) -> str:
    """A seat for each person who is named, from the one whose turn it is, and computers in the rest."""
    people = 1 if names is None else len(names.split(","))
    entries = [HUMAN] * people + [USUAL_COMPUTER] * ((len(start.seats) if start else seats) - people)
    shift = start.seats.index(start.turn) if start else 0
    return ",".join(entries[-shift:] + entries[:-shift])


def chosen_players(players: str, names: str | None) -> tuple[Players, list[str]]:
    """The seats for ``human,careful`` or ``blue=human,green=careful``; and the user's own among them."""
    entries = [entry.rpartition("=") for entry in players.split(",")]
    colours = [colour.strip().lower() for colour, _, _ in entries]
    typed = [player.strip() for _, _, player in entries]
    seats, own = list(map(_seat, typed)), list(dict.fromkeys(filter(_is_own, typed)))
    if names is not None:
        seats = _named(seats, names.split(","))
    if not any(colours):
        return seats, own
    if not all(colours) or len(set(colours)) < len(colours):
        raise InvalidValue(
            "Give each player a colour of their own, as in blue=human,green=careful, or give none."
        )
    return dict(zip(colours, seats, strict=True)), own


def computers_of(game: Game, own: Sequence[str]) -> dict[int, Player]:
    """By seat. A record is only data, so a player of the user's ``own`` must be named on the command line."""
    seed, sources = game.segments[-1].seed, {_seat(source).player: source for source in own}
    computers: dict[int, Player] = {}
    for number, seat in game.seats.items():
        if seat.player in BOTS:
            # A seeded game has to repeat, even if that means waiting for the compiler.
            computers[number] = (
                prompt_bot(seat.player) if seed is None else bot(seat.player, seat_seed(seed, number))
            )
        elif seat.player in sources and not seat.is_human:
            computers[number] = _own_player(sources[seat.player], seed, number)
        elif not seat.is_human:
            raise InvalidValue(
                f"{narration.who(game, number)} is played by {seat.player}, which is not one of ours. "
                "Add --computer with its module:Class or its .network file."
            )
    return computers


def _is_own(player: str) -> bool:
    return ":" in player or "." in player


def _seat(player: str) -> Seat:
    if _is_own(player):
        from fournests.simulate.entrants import Entrant

        return Entrant.checked(player).seat
    if player.lower() not in (HUMAN, *BOTS):
        raise InvalidValue(unknown("player", player, [HUMAN, *BOTS]))
    return Seat(player)


def _own_player(source: str, seed: int | None, seat: int) -> Player:
    from fournests.simulate.entrants import Entrant

    return Entrant.checked(source).make(secrets.randbits(56) if seed is None else seat_seed(seed, seat))


def _named(seats: list[Seat], names: list[str]) -> list[Seat]:
    people = [index for index, seat in enumerate(seats) if seat.is_human]
    if len(names) not in (len(seats), len(people)):
        raise InvalidValue(
            f"Give a name for each person ({len(people)}) or each player ({len(seats)}), not {len(names)}."
        )
    given = dict(zip(range(len(seats)) if len(names) == len(seats) else people, names, strict=True))
    return [replace(seat, name=given.get(index, "")) for index, seat in enumerate(seats)]
