"""What a person can type during a game."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches

from fournests.cli import help_text, narration
from fournests.cli.story import Story
from fournests.cli.view import Lines, View, numbered
from fournests.errors import IllegalStep, InvalidNotation
from fournests.game.game import Game
from fournests.rules.describe import describe_step
from fournests.rules.roll import Roll
from fournests.rules.step import WRITTEN_STEP
from fournests.text.spelling import quoted

SHORT_FORMS = {
    "?": "help",
    "h": "help",
    "u": "undo",
    "q": "quit",
    "exit": "quit",
    "r": "rules",
    "b": "board",
    "l": "list",
}
ACTIONS = ("undo", "quit", "give up")
GO_ON = ("", "1", "t", "throw", "roll")


class Leave(Exception):
    """The people want to stop for now."""


class Prompt:
    """Asks the person at the keyboard until they change the game or let it go on."""

    def __init__(self, game: Game, view: View, story: Story) -> None:
        self._game, self._view = game, view
        self._story = story
        self._choices: Sequence[str] = ()
        self._pages: dict[str, Callable[[], Sequence[str]]] = {
            "help": lambda: help_text.COMMANDS + ([] if isinstance(view, Lines) else help_text.BOARD_KEY),
            "list": lambda: numbered(self._choices) or ["No move is waiting."],
            "board": lambda: narration.tell_pawns(game),
            "log": story.log,
            "rules": lambda: narration.rules_in_force(game.rules),
            "dice": lambda: [narration.dice_source(game)],
        }

    @property
    def can_undo(self) -> bool:
        """Whether the last step can be taken back and was a person's."""
        return self._game.can_undo and self._game.seats[self._game.rolls[-1].position.turn].is_human

    def take_turn(self) -> None:
        """Have the person whose turn it is throw, or take one step."""
        game = self._game
        if roll := game.roll:
            self._choose_step(roll)
        elif self.wait(f"throw{' again' if game.position.doubles else ''}", narration.who(game, game.turn)):
            game.throw()

    def wait(self, action: str, name: str = "") -> bool:
        """Wait for Enter. False if the person changed the game instead."""
        prompt = f"{name}: Enter to {action}" if name else f"Enter to {action}"
        while (line := self._read(prompt + (", or undo" if self.can_undo else ""), ())) is not None:
            if line in GO_ON:
                return True
            is_step = WRITTEN_STEP.fullmatch(line) or line.isdecimal()
            self._view.warn(
                f"Nothing can move yet. Press Enter to {action}." if is_step else self._puzzled(line)
            )
        return False

    def _choose_step(self, roll: Roll) -> None:
        game, steps = self._game, roll.steps()
        choices = [str(describe_step(roll, step)) for step in steps]
        how = "Enter to take the only move" if len(steps) == 1 else f"choose 1 to {len(steps)}"
        prompt = f"{narration.who(game, game.turn)} has {narration.tell_counts(roll.unspent)}: {how}"
        by_number = {str(number): step for number, step in enumerate(steps, start=1)}
        if len(steps) == 1:
            by_number[""] = steps[0]
        while (line := self._read(prompt, choices)) is not None:
            if line.rstrip(".") in by_number or WRITTEN_STEP.fullmatch(line):
                try:
                    game.move(by_number.get(line.rstrip("."), line))
                except (IllegalStep, InvalidNotation) as refusal:
                    self._view.warn(f"{str(refusal).rstrip('.')}.")
                else:
                    return
            elif line in GO_ON or line.isdecimal():
                self._view.warn(
                    f"The dice are thrown. Type a number from the list, or a move such as {steps[0]}."
                )
            else:
                self._view.warn(self._puzzled(line))

    def _read(self, prompt: str, choices: Sequence[str]) -> str | None:
        """A line that is no command; None once a command has changed the game."""
        self._choices = choices
        while True:
            line = " ".join(self._view.ask(prompt, choices).lower().split())
            command = SHORT_FORMS.get(line, line)
            if command in self._pages:
                self._view.page(self._pages[command]())
            elif command not in ACTIONS:
                return line
            elif self._act(command):
                return None

    def _act(self, command: str) -> bool:
        if command == "quit":
            raise Leave
        if command == "give up":
            if confirmed := self._view.ask("End the game for everyone? yes or no").strip().lower() in (
                "y",
                "yes",
            ):
                self._game.give_up()
            return confirmed
        if not self.can_undo:
            self._view.warn("There is no step of yours to take back, and a throw cannot be undone.")
            return False
        self._story.took_back(str(self._game.undo()))
        return True

    def _puzzled(self, line: str) -> str:
        nearest = get_close_matches(line[:20], [*self._pages, *ACTIONS], n=1)
        return f"{quoted(line)} is no move or command. " + (
            f"Did you mean {nearest[0]}?" if nearest else "Type help."
        )
