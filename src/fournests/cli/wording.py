"""Players, rules, pawns, events and advice as lines of plain text."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING

from fournests.cli.language import sentence, t, worded
from fournests.game.events import Event, events_since, last_throw
from fournests.game.game import Game, history_of
from fournests.rules.explanations.rulebook import describe_rules
from fournests.rules.notation.places import write_place
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import Count
from fournests.rules.switches.ruleset import Rules
from fournests.rules.switches.validation import write_setting
from fournests.text import Message, colour, with_names

if TYPE_CHECKING:
    from fournests.coach import Advice


def colour_name(rules: Rules, seat: int) -> str:
    """A colour as a name: "Red"."""
    return worded(colour(rules.board.colours[seat]))


def who(game: Game, seat: int) -> str:
    """A player as "Ann (Red)", or just the colour if there is no name."""
    name, own = game.seats[seat].name, colour_name(game.rules, seat)
    return t("player.named", name=name, colour=own) if name else own


def named(game: Game, message: Message) -> str:
    """A message about this game, with names in place of colours."""
    colours = game.rules.board.colours
    return worded(with_names(message, {colours[number]: seat.name for number, seat in game.seats.items()}))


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


def event_sentences(game: Game, event: Event) -> list[str]:
    """What happened, with the players called by name."""
    sentences = (named(game, _with_who(game, message)) for message in event.sentences)
    return [
        *(sentence(named(game, part)) for part in event.text),
        *(words if words.endswith((".", "!")) else t("join.full_stop", text=words) for words in sentences),
    ]


def throw_lines(game: Game, events: Iterable[Event]) -> list[str]:
    """A line for each throw, with all that came of it."""
    return [
        " ".join(words for event in same_throw for words in event_sentences(game, event))
        for _, same_throw in groupby(events, lambda event: event.throw)
    ]


def counts_text(counts: tuple[Count, ...]) -> str:
    """Counts in a row: "3, 4, bonus 10"."""
    return ", ".join(
        t("terminal.bonus", value=value) if kind == "bonus" else str(value) for value, kind in counts
    )


def pawn_lines(game: Game) -> list[str]:
    """Where every pawn stands, for those who do not see the board."""
    board, lines = game.rules.board, []
    for seat, row in enumerate(history_of(game).pawns):
        if row:
            places = Counter(write_place(board, seat, progress) for progress in row)
            told = (
                t(f"terminal.pawns.{place if place.isalpha() else 'on'}", number=number, place=place)
                for place, number in places.items()
            )
            lines.append(f"{who(game, seat)}: {', '.join(told)}.")
    return lines


def status(game: Game) -> str:
    """How the game ended, or whose turn it is."""
    if game.is_over:
        return " ".join(
            event_sentences(game, events_since(history_of(game), last_throw(history_of(game)))[-1])
        )
    return t("terminal.to_move" if game.roll else "terminal.to_throw", name=who(game, game.turn))


def advice_text(roll: Roll, advice: "Advice", game: Game | None = None) -> str:
    """A play as it is typed, its chance, and its reason, with the names of any game that it is from."""
    from fournests.coach.wording import points

    play = str(advice.play) if advice.play.steps else worded(advice.moves)
    told = t(
        "terminal.advice.for_a_place" if roll.position.places else "terminal.advice",
        play=play,
        chance=points(advice.chance),
        reason=sentence(named(game, advice.reason) if game else worded(advice.reason)),
    )
    certainty = "coach.exact" if advice.is_exact else "coach.close_call" if advice.is_close_call else None
    return f"{told} ({t(certainty)})" if certainty else told


def _with_who(game: Game, message: Message) -> Message:
    """Whoever acts has both name and colour, which ties the names to the board."""
    parts = dict(message.params)
    for name, part in parts.items():
        if isinstance(part, Message):
            seat = dict(part.params).get("seat")
            parts[name] = who(game, seat) if isinstance(seat, int) else _with_who(game, part)
    return Message(message.key, **parts)
