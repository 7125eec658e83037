"""A game told in lines of plain text."""

from collections import Counter
from collections.abc import Iterator

from fournests.game.dice import Dice
from fournests.game.game import Game
from fournests.game.opening import OpeningThrow
from fournests.rules.describe import describe_losses, describe_rules, describe_step
from fournests.rules.places import write_place
from fournests.rules.roll import Roll
from fournests.rules.ruleset import Rules
from fournests.rules.step import Count
from fournests.rules.switches import write_setting
from fournests.text import Message


def colour_name(game: Game, seat: int) -> str:
    """A colour as a name: "Red"."""
    return game.rules.board.colours[seat].title()


def who(game: Game, seat: int) -> str:
    """A player as "Ann (Red)", or just the colour if there is no name."""
    name = game.seats[seat].name
    return f"{name} ({colour_name(game, seat)})" if name else colour_name(game, seat)


def rules_title(rules: Rules) -> str:
    """A short name for the rules: "Classic, home_bonus=10"."""
    changes = (write_setting(*change).removesuffix("=true") for change in rules.changes.items())
    return ", ".join([str(Message(f"preset.{rules.name}")), *changes])


def rules_in_force(rules: Rules) -> list[str]:
    """The rules, a sentence each."""
    return [f"Rules: {rules_title(rules)}", *(f"- {rule}" for rule in describe_rules(rules).values())]


def introduction(game: Game) -> str:
    """The rules and the players."""
    players = (
        who(game, number) + ("" if seat.is_human else f" by the {seat.player} computer")
        for number, seat in game.seats.items()
    )
    return f"{rules_title(game.rules)}. Playing: {', '.join(players)}."


def dice_source(game: Game) -> str:
    """Where the next throws come from, with what a player should note down."""
    segment = game.segments[-1]
    if segment.commitment is not None:
        return f"The dice are sealed. To check them afterwards, note this commitment: {segment.commitment}"
    return "The dice are typed in." if segment.seed is None else f"The dice follow the seed {segment.seed}."


def tell_opening(game: Game, throw: OpeningThrow) -> str:
    """One throw for who starts."""
    return f"{who(game, throw.seat)} throws {_faces(throw.dice)} for the start."


def tell_start(game: Game) -> str:
    """Who has the first roll."""
    return f"{who(game, game.start.turn)} starts."


def tell_throw(game: Game, roll: Roll) -> str:
    """What was thrown, with its bottom faces and whose pawns it moves."""
    thrower = roll.position.turn
    bottoms = [count.value for count in roll.position.throw(*roll.dice).unspent if count.kind == "bottom"]
    for_partner = "" if roll.mover == thrower else f" for {colour_name(game, roll.mover)}"
    with_bottoms = f", with bottoms {_faces(tuple(bottoms))}" if bottoms else ""
    return f"{who(game, thrower)} throws {_faces(roll.dice)}{for_partner}{with_bottoms}."


def tell_roll(game: Game, roll: Roll) -> Iterator[str]:
    """A roll so far, sentence by sentence: the throw, each step, and what was lost."""
    yield tell_throw(game, roll)
    so_far = roll.position.throw(*roll.dice)
    for step in roll.played:
        told = str(describe_step(so_far, step))
        yield f"{told[0].upper()}{told[1:]}."
        so_far = so_far.move(step)
    yield from (f"{loss}." for loss in describe_losses(roll))


def tell_counts(counts: tuple[Count, ...]) -> str:
    """Counts in a row: "3, 4, bonus 10"."""
    return ", ".join(f"bonus {value}" if kind == "bonus" else str(value) for value, kind in counts)


def tell_pawns(game: Game) -> list[str]:
    """Where every pawn stands, for those who do not see the board."""
    board, lines = game.rules.board, []
    for seat, row in enumerate(game.roll.pawns if game.roll else game.position.pawns):
        if row:
            places = Counter(write_place(board, seat, progress) for progress in row)
            phrases = {"nest": "in the nest", "home": "home"}
            told = (f"{number} {phrases.get(place, f'on {place}')}" for place, number in places.items())
            lines.append(f"{who(game, seat)}: {', '.join(told)}.")
    return lines


def tell_result(game: Game) -> str:
    """How the game ended, or whose turn it is."""
    if winner := game.position.winner:
        return f"{' and '.join(who(game, seat) for seat in winner)} {'win' if len(winner) > 1 else 'wins'}!"
    if game.is_over:
        return "The game was given up."
    return f"The game is not over: {who(game, game.turn)} is to {'move' if game.roll else 'throw'}."


def _faces(dice: Dice) -> str:
    return " and ".join(map(str, dice))
