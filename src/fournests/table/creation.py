"""Making a table: for a new game, an imported or archived one, another try from some roll, or a rematch."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import sha256

from fournests.errors import InvalidRecord, InvalidValue
from fournests.game.dice import Segment
from fournests.game.game import Game, history_of
from fournests.game.history import History
from fournests.game.seats import HUMAN, Seat, checked_name
from fournests.rules.notation.places import read_colour
from fournests.rules.state.position import Position
from fournests.table.archive_file import Entry, key_in
from fournests.table.computers import computers
from fournests.table.shapes.actions import USUAL_HOLD, Branch, NewTable, TableOptions
from fournests.table.table import State, Table
from fournests.text import Message
from fournests.text.spelling import quoted, unknown

OPEN = "open"
ID_BYTES = 12
CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LOOKALIKES = str.maketrans("OIL", "011")
CODE_LENGTH = 9


def new_table(host: str, request: NewTable, now: float) -> Table:
    """A table for a new game."""
    rules, options = request.rules(), request.options
    online = options.lobby or OPEN in request.seats.values()
    if online and (options.dice == "typed" or request.position is not None):
        raise InvalidValue("An online game starts from the beginning, and the server throws its dice.")
    if options.dice == "typed" and options.clock:
        raise InvalidValue("A game with real dice has no turn clock.")
    for colour in request.names.keys() - request.seats.keys():
        raise InvalidValue(f"There is a name for {quoted(colour)}, who has no seat.")
    players = {
        colour: seat_for(player, request.names.get(colour, "")) for colour, player in request.seats.items()
    }
    if request.position is None:
        if request.throw:
            raise InvalidValue("A first throw needs a position.")
        game = Game(rules, players)
    else:
        game = _game_from(Position.parse(request.position, rules), players)
        if request.throw:
            game.throw(*request.throw)
            if options.dice != "typed":
                game.commit_dice()
    holders = {
        read_colour(game.rules.board, colour): host if player == HUMAN else None
        for colour, player in request.seats.items()
        if player not in computers()
    }
    pledges = {host: request.pledge} if request.pledge and online else {}
    state = State(host, holders, new_code() if online else None, options, online, online, pledges=pledges)
    state.rules_name = checked_name(request.rules_name)
    return _table(game, state, now)


def imported_table(
    host: str, record: bytes, clock: Callable[[], float], *, keep_real_dice: bool = False
) -> Table:
    """A table for a record. Its people's seats go to the host, and its dice to a new secret."""
    game = Game.parse(record)
    real_dice = keep_real_dice and history_of(game).has_real_dice
    if not game.is_over:
        _check_computers(game)
        if not real_dice:
            game.commit_dice()
    return _own_table(host, game, clock(), real_dice=real_dice)


def archived_table(
    host: str, record: bytes, dice_secrets: Sequence[bytes], entry: Entry, now: float
) -> Table:
    """A table for a game of an archive. One that goes on is played at this device, with new dice."""
    game = Game.parse(record)
    history, colours = history_of(game), game.rules.board.colours
    history.restore_secrets(dice_secrets)
    if not game.is_over:
        _check_computers(game)
        for segment in history.segments:
            segment.reveal()
        if not entry.real_dice:
            game.commit_dice()
        elif history.segments[-1].kind != "typed":
            history.begin_segment(Segment("typed"))
    holders = {
        number: host if colours[number] in entry.own_seats or not game.is_over else None
        for number, seat in game.seats.items()
        if seat.is_human
    }
    options = TableOptions(dice="typed" if entry.real_dice else "committed")
    state = State(host, holders, options=options, ready_at=now, thrown_at=now, undo_until=now + USUAL_HOLD)
    state.imported_rolls = min(entry.imported_rolls, len(history.rolls))
    state.rules_name = checked_name(entry.rules_name)
    game.record()  # its lines are kept, which saves playing the rolls again once they are compact
    table_id = f"{entry.key}-{secrets.token_urlsafe(ID_BYTES)}"
    return Table(table_id, history, state, played_at=min(entry.played_at.timestamp(), now))


def key_of(table_id: str) -> str:
    """What all copies of a game share. An archived table's id begins with it, and it gives no id away."""
    return key_in(table_id) or sha256(table_id.encode()).hexdigest()[:16]


def branch_of(table: Table, host: str, request: Branch, now: float) -> Table:
    """A table that starts at one of a game's rolls. It shares no dice with that game."""
    rolls = table.game.rolls
    if request.roll >= len(rolls):
        raise InvalidValue(f"The game has {len(rolls)} rolls, which are counted from 0.")
    roll, players = rolls[request.roll], _players(table.game)
    if request.take_seat:
        players = _with_person_at(table.game.rules.board.colours[roll.position.turn], players)
    game, real_dice = _game_from(roll.position, players), request.keep_real_dice and table.has_typed_dice
    _check_computers(game)
    if request.keep_throw:
        game.throw(*roll.dice)
        if not real_dice:
            game.commit_dice()
    branch = _own_table(host, game, now, real_dice=real_dice)
    branch.state.rules_name = table.state.rules_name
    return branch


def rematch_of(table: Table, now: float) -> Table:
    """The same people, seats and code. Online it opens in the lobby, where browsers pledge anew."""
    was, colours = table.state, table.game.rules.board.colours
    free = {colours[seat]: Seat() for seat, holder in was.holders.items() if holder is None and was.online}
    game = Game(table.game.rules, _players(table.game) | free)
    _check_computers(game)
    options = replace(was.options, lobby=was.online)
    code = was.code or (new_code() if was.online else None)  # a deleted rematch took the old one with it
    state = State(was.host, was.holders.copy(), code, options, was.online, was.online, was.removed)
    state.rules_name, state.is_rematch = was.rules_name, True
    state.replaced, state.first_host = was.replaced, was.first_host
    return _table(game, state, now)


def tidy_code(typed: str) -> str:
    """A short code as it is stored, however it was typed."""
    marks = re.sub(r"[^0-9A-Z]", "", typed.upper()).translate(CODE_LOOKALIKES)
    return "-".join(marks[start : start + 3] for start in range(0, len(marks), 3))


def seat_for(player: str, name: str, people: Sequence[str] = (HUMAN, OPEN)) -> Seat:
    """The seat that a request means: one of our computers, or one of these words for a person."""
    if player not in (known := (*people, *computers())):
        raise InvalidValue(unknown("player", player, known))
    return Seat(HUMAN if player == OPEN else player, name)


def _game_from(start: Position, players: dict[str, Seat]) -> Game:
    if start.winner is not None:
        raise InvalidValue(Message("impossible.over"))
    return Game(players=players, start=start)


def _players(game: History) -> dict[str, Seat]:
    return {game.rules.board.colours[number]: seat for number, seat in game.seats.items()}


def _with_person_at(colour: str, players: dict[str, Seat]) -> dict[str, Seat]:
    people = [each for each, seat in players.items() if seat.is_human]
    if colour in people:
        return players
    if len(people) == 1:
        return players | {colour: players[people[0]], people[0]: players[colour]}
    return players | {colour: Seat()}


def _check_computers(game: Game) -> None:
    for seat in game.seats.values():
        if not seat.is_human and seat.player not in computers():
            raise InvalidRecord(
                f"The game cannot go on here. {unknown('player', seat.player, computers())}",
                reason=Message("record.other_computer", name=quoted(seat.player)),
            )


def new_code() -> str:
    """45 random bits, as ``K7Q-M3X-PDA``, to be read out over the telephone."""
    return tidy_code("".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH)))


def _own_table(host: str, game: Game, now: float, *, real_dice: bool) -> Table:
    holders: dict[int, str | None] = {number: host for number, seat in game.seats.items() if seat.is_human}
    state = State(host, holders, options=TableOptions(dice="typed" if real_dice else "committed"))
    state.undo_until, state.imported_rolls = now + USUAL_HOLD, history_of(game).whole_rolls
    return _table(game, state, now)


def _table(game: Game, state: State, now: float) -> Table:
    if state.options.dice == "typed" and game.segments[-1].kind != "typed":
        history_of(game).begin_segment(Segment("typed"))
    state.ready_at = state.thrown_at = now
    return Table(secrets.token_urlsafe(ID_BYTES), history_of(game), state, played_at=now)
