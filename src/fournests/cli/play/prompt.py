"""What a person can type during a game."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches

from fournests.cli import wording
from fournests.cli.language import sentence, t
from fournests.cli.options import dice_wanted, read_dice
from fournests.cli.play import coaching
from fournests.cli.play.transcript import Transcript
from fournests.cli.play.view import PlainView, View, numbered
from fournests.errors import IllegalStep, InvalidNotation
from fournests.game.game import Game, history_of
from fournests.game.lines import LONGEST_LINE
from fournests.rules.explanations.describe import describe_step
from fournests.rules.notation.typed import plain_steps
from fournests.rules.state.roll import Roll
from fournests.rules.state.step import WRITTEN_STEP
from fournests.text.spelling import quoted
from fournests.text.tidy import tidied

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
ACTIONS = ("undo", "retype", "quit", "give up")
GO_ON = ("", "1", "t", "throw", "roll")


class Quit(Exception):
    """The people want to stop for now."""


def _written_steps(line: str) -> Sequence[str]:
    """One step, or a play as the coach writes it: ``14-19 20-23``, or ``14 to 19, 20 to 23``."""
    steps = (plain_steps(line) or ()) if len(line) <= LONGEST_LINE else ()
    return steps if all(map(WRITTEN_STEP.fullmatch, steps)) else ()


class Prompt:
    """Asks the person at the keyboard until they change the game or let it go on."""

    def __init__(
        self, game: Game, view: View, transcript: Transcript, *, real_dice: bool = False, tutor: bool = False
    ) -> None:
        self._game, self._view, self._transcript = game, view, transcript
        self._real_dice, self._tutor = real_dice, coaching.Tutor(game, view, is_on=tutor)
        self._choices: Sequence[str] = ()
        self._commands: dict[str, Callable[[], None]] = {
            "help": lambda: view.page(self._help()),
            "list": lambda: view.page(numbered(self._choices) or [t("terminal.no_move_waits")]),
            "board": lambda: view.page(wording.pawn_lines(game)),
            "log": lambda: view.page(transcript.log()),
            "rules": lambda: view.page(wording.rules_in_force(game.rules)),
            "dice": lambda: view.page([wording.dice_source(game, real_dice=real_dice)]),
            "hint": lambda: coaching.show_hint(game, view),
            "danger": lambda: coaching.show_danger(game, view),
            "tutor": self._tutor.switch,
        }

    @property
    def can_undo(self) -> bool:
        """Whether the last step can be taken back and was a person's."""
        return self._game.can_undo and self._game.seats[self._game.rolls[-1].position.turn].is_human

    def take_turn(self) -> None:
        """Have the seat whose turn it is throw, or its person take one step."""
        game = self._game
        name = wording.who(game, game.turn)
        if roll := game.roll:
            self._choose_step(roll)
        elif self._real_dice:
            self._type_dice(name)
        elif self.wait("throw_again" if self._throws_again() else "throw", name):
            game.throw()

    def ask_tutor(self) -> bool:
        """If a person has just finished a roll, let the tutor offer it back. True if it is taken back."""
        game = self._game
        if game.roll or not self.can_undo or not self._tutor.objects(game.rolls[-1]):
            return False
        steps = " ".join(map(str, game.rolls[-1].played))
        while game.can_undo:
            game.undo()
        self._transcript.took_back(steps)
        return True

    def wait(self, action: str, name: str = "") -> bool:
        """Wait for Enter. False if the person changed the game instead."""
        to_do = t(f"terminal.action.{action}")
        prompt = t("terminal.enter_or_undo" if self.can_undo else "terminal.enter", action=to_do)
        while (line := self._read(f"{name}: {prompt}" if name else prompt, ())) is not None:
            if line in GO_ON:
                return True
            is_step = _written_steps(line) or line.isdecimal()
            self._view.warn(t("terminal.too_early", action=to_do) if is_step else self._not_understood(line))
        return False

    def offer_retype(self) -> bool:
        """A mistyped throw may have ended the game. True if it is struck out."""
        if not (self._real_dice and history_of(self._game).can_retract):
            return False
        while (line := self._ask(t("terminal.enter_or_retype"), ())) not in ("", "q", "quit", "exit"):
            if line in ("retype", "undo", "u"):
                return self._retype()
            self._view.warn(t("terminal.is_over"))
        return False

    def _ask(self, prompt: str, choices: Sequence[str]) -> str:
        line = tidied(self._view.ask(prompt, choices))
        return line.strip("\"'`>.! ") or line

    def _throws_again(self) -> bool:
        rolls = self._game.rolls
        return bool(self._game.position.doubles or (rolls and rolls[-1].position.turn == self._game.turn))

    def _type_dice(self, name: str) -> None:
        game, how = self._game, dice_wanted(self._game.rules)
        while (line := self._read(f"{name}: {how}", ())) is not None:
            if dice := read_dice(game.rules, line):
                game.throw(*dice)
                return
            is_word = re.fullmatch(r"\D+", line)
            self._view.warn(self._not_understood(line) if is_word else t("terminal.dice.wrong", how=how))

    def _choose_step(self, roll: Roll) -> None:
        game, steps = self._game, roll.steps()
        choices = [wording.named(game, describe_step(roll, step)) for step in steps]
        name, counts = wording.who(game, game.turn), wording.counts_text(roll.unspent)
        prompt = t("terminal.choose", name=name, counts=counts, count=len(steps))
        by_number = {str(number): step for number, step in enumerate(steps, start=1)}
        if len(steps) == 1:
            by_number[""] = steps[0]
        while (line := self._read(prompt, choices)) is not None:
            if wanted := [by_number[line]] if line in by_number else _written_steps(line):
                try:
                    game.move(*wanted)
                except IllegalStep as refusal:
                    self._view.warn(sentence(wording.named(game, refusal.reason)))
                except InvalidNotation as refusal:
                    self._view.warn(str(refusal))
                else:
                    return
            elif line in GO_ON or line.isdecimal():
                self._view.warn(t("terminal.already_thrown", step=str(steps[0])))
            else:
                self._view.warn(self._not_understood(line))

    def _read(self, prompt: str, choices: Sequence[str]) -> str | None:
        """A line that is no command; None once a command has changed the game."""
        self._choices = choices
        while True:
            line = self._ask(prompt, choices)
            command = SHORT_FORMS.get(line, line)
            if command in self._commands:
                self._commands[command]()
            elif command not in ACTIONS:
                return line
            elif self._act(command):
                return None

    def _act(self, command: str) -> bool:
        if command == "quit":
            raise Quit
        if command == "give up":
            if confirmed := coaching.means_yes(self._view.ask(t("terminal.give_up"))):
                self._game.give_up()
            return confirmed
        if command == "retype":
            return self._retype()
        if not self.can_undo:
            self._view.warn(t("terminal.no_undo.real" if self._real_dice else "terminal.no_undo"))
            return False
        self._transcript.took_back(str(self._game.undo()))
        return True

    def _retype(self) -> bool:
        history = history_of(self._game)
        if not (self._real_dice and history.can_retract):
            self._view.warn(t("terminal.no_retype"))
            return False
        self._transcript.struck_out(history.retract_throw())
        return True

    def _help(self) -> list[str]:
        lines = t("terminal.help").splitlines()
        if self._real_dice:
            lines.append(t("terminal.help.retype"))
        return lines if isinstance(self._view, PlainView) else [*lines, "", t("terminal.help.board")]

    def _not_understood(self, line: str) -> str:
        nearest = get_close_matches(line[:20], [*self._commands, *ACTIONS], n=1)
        advice = t("terminal.did_you_mean", word=nearest[0]) if nearest else t("terminal.type_help")
        return t("terminal.puzzled", line=quoted(line), advice=advice)
