"""A game told in lines of plain text."""

from collections import Counter
from collections.abc import Iterable, Iterator

from fournests.cli.language import sentence, t, worded
from fournests.game.dice import Dice
from fournests.game.game import Game
from fournests.game.opening import OpeningThrow
from fournests.game.seats import Seat
from fournests.rules.explanations.describe import describe_losses, describe_step
from fournests.rules.explanations.rulebook import describe_rules
from fournests.rules.notation.places import write_place
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Count
from fournests.rules.state.validity import Pawns
from fournests.rules.switches.declarations import write_setting
from fournests.rules.switches.ruleset import Rules
from fournests.text import colour


def colour_name(rules: Rules, seat: int) -> str:
    """A colour as a name: "Red"."""
    return worded(colour(rules.board.colours[seat]))


def named(rules: Rules, number: int, seat: Seat) -> str:
    """A player as "Ann (Red)", or just the colour if there is no name."""
    own = colour_name(rules, number)
    return t("player.named", name=seat.name, colour=own) if seat.name else own


def who(game: Game, seat: int) -> str:
    """`named`, for a seat of a game."""
    return named(game.rules, seat, game.seats[seat])


def rules_title(rules: Rules) -> str:
    """A short name for the rules: "Classic, home_bonus=10"."""
    changes = (write_setting(*change).removesuffix("=true") for change in rules.changes.items())
    return ", ".join([t(f"preset.{rules.name}"), *changes])


def rules_in_force(rules: Rules) -> list[str]:
    """The rules, a sentence each."""
    sentences = (f"- {worded(rule)}" for rule in describe_rules(rules).values())
    return [t("terminal.rules", title=rules_title(rules)), *sentences]


def introduction(game: Game) -> str:
    """The rules and the players."""
    players = (
        who(game, number)
        if seat.is_human
        else t("terminal.computer", name=who(game, number), level=seat.player)
        for number, seat in game.seats.items()
    )
    return t("terminal.introduction", rules=rules_title(game.rules), players=", ".join(players))


def dice_source(game: Game, *, real_dice: bool) -> str:
    """Where the next throws come from, with what a player should note down."""
    segment = game.segments[-1]
    if not real_dice and segment.commitment is not None:
        return t("terminal.dice.sealed", commitment=segment.commitment)
    if not real_dice and segment.seed is not None:
        return t("terminal.dice.seeded", seed=segment.seed)
    return t("terminal.dice.typed")


def tell_opening(game: Game, throw: OpeningThrow) -> str:
    """One throw for who starts."""
    return t("terminal.opening", name=who(game, throw.seat), dice=_faces(throw.dice))


def tell_start(game: Game) -> str:
    """Who has the first roll."""
    return t("terminal.starts", name=who(game, game.start.turn))


def tell_throw(game: Game, roll: Roll) -> str:
    """What was thrown, what it counts, and whose pawns it moves."""
    thrower, counts = roll.position.turn, roll.position.throw(*roll.dice).unspent
    told = t("terminal.throws", name=who(game, thrower), dice=_faces(roll.dice))
    if roll.mover != thrower:
        told = t("terminal.for_partner", throw=told, colour=colour_name(game.rules, roll.mover))
    if bottoms := tuple(count.value for count in counts if count.kind == "bottom"):
        told = t("terminal.with_bottoms", throw=told, values=_faces(bottoms))
    elif larger := [count.value for count in counts if count.value not in roll.dice]:
        told = t("terminal.counts_as", throw=told, value=larger[0])
    return f"{told}."


def tell_roll(game: Game, roll: Roll) -> Iterator[str]:
    """A roll so far, sentence by sentence: the throw, each step, what was lost, and a place that it takes."""
    yield tell_throw(game, roll)
    so_far = roll.position.throw(*roll.dice)
    for step in roll.played:
        yield sentence(worded(describe_step(so_far, step)))
        so_far = so_far.move(step)
    yield from (f"{worded(loss)}." for loss in describe_losses(roll))
    if game.rules.play_on and not roll.steps():
        after, place = roll.finish(), len(roll.position.places)
        if len(after.places) > place and after.winner is None:
            yield _tell_place(game, after.places, place)


def tell_counts(counts: tuple[Count, ...]) -> str:
    """Counts in a row: "3, 4, bonus 10"."""
    return ", ".join(
        t("terminal.bonus", value=value) if kind == "bonus" else str(value) for value, kind in counts
    )


def pawns_now(game: Game) -> Pawns:
    """Where the pawns stand, in the middle of a roll too."""
    return game.roll.pawns if game.roll else game.position.pawns


def tell_pawns(game: Game) -> list[str]:
    """Where every pawn stands, for those who do not see the board."""
    board, lines = game.rules.board, []
    for seat, row in enumerate(pawns_now(game)):
        if row:
            places = Counter(write_place(board, seat, progress) for progress in row)
            told = (
                t(f"terminal.pawns.{place if place.isalpha() else 'on'}", number=number, place=place)
                for place, number in places.items()
            )
            lines.append(f"{who(game, seat)}: {', '.join(told)}.")
    return lines


def tell_result(game: Game) -> str:
    """How the game ended, or whose turn it is."""
    if winner := game.position.winner:
        places = game.position.places
        won = t("terminal.wins", names=_side(game, winner), count=len(winner))
        return " ".join([won, *(_tell_place(game, places, place) for place in range(1, len(places)))])
    if game.is_over:
        return t("terminal.given_up")
    return t("terminal.to_move" if game.roll else "terminal.to_throw", name=who(game, game.turn))


def _tell_place(game: Game, places: tuple[tuple[int, ...], ...], place: int) -> str:
    return t("terminal.place", names=_side(game, places[place]), place=t(f"terminal.place.{place + 1}"))


def _side(game: Game, seats: Iterable[int]) -> str:
    return _both([who(game, seat) for seat in seats])


def _faces(dice: Dice) -> str:
    return _both(list(map(str, dice)))


def _both(one_or_two: list[str]) -> str:
    first, *second = one_or_two
    return t("join.and", first=first, second=second[0]) if second else first
