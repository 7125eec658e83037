"""The game loop: the turns of people and computers, saved after every step."""

import os
import shutil
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

import typer

from fournests.cli import INTERRUPTED, wording
from fournests.cli.files import as_argument
from fournests.cli.language import t
from fournests.cli.output import complain, say
from fournests.cli.play.prompt import Prompt, Quit
from fournests.cli.play.setup import computers_of
from fournests.cli.play.transcript import Transcript
from fournests.cli.play.view import SCREEN_HEIGHT, SCREEN_WIDTH, PlainView, View
from fournests.errors import FileError
from fournests.game.game import Game, history_of
from fournests.game.history import usual_pawns
from fournests.players import Player

if TYPE_CHECKING:
    from fournests.simulate.entrants import Entrant


class GameLoop:
    """Plays a game until it ends or the people leave. With no ``path``, it is not saved.

    With ``real_dice`` every throw is typed in, the computers' too. ``own`` are the user's own players.
    """

    def __init__(
        self,
        game: Game,
        path: Path | None,
        *,
        plain: bool,
        pace: float,
        real_dice: bool = False,
        tutor: bool = False,
        own: Sequence["Entrant"] = (),
    ) -> None:
        self._game, self._path, self._real_dice, self._own = game, path, real_dice, own
        self._pace = pace if sys.stdout.isatty() else 0
        self._computers = computers_of(game, own)
        self._has_people = real_dice or len(self._computers) < len(game.seats)
        if not real_dice and not game.segments[-1].can_throw:
            game.commit_dice()
        self._save()
        self._view = open_view(game, plain=plain)
        self._transcript = Transcript(game, self._view)
        self._prompt = Prompt(game, self._view, self._transcript, real_dice=real_dice, tutor=tutor)

    def run(self) -> None:
        """Play. Ctrl-C, the end of input and ``quit`` all leave with the game saved."""
        interrupted = False
        try:
            self._play()
        except (KeyboardInterrupt, EOFError):
            interrupted = True
            say("")
        except Quit:
            pass
        self._say_goodbye()
        if interrupted and not self._has_people:
            raise typer.Exit(INTERRUPTED)

    def _play(self) -> None:
        game = self._game
        if self._has_people and sys.stdout.isatty():
            Thread(target=_warm_up_coach, daemon=True).start()
        self._transcript.begin(real_dice=self._real_dice)
        if self._has_people and isinstance(self._view, PlainView):
            self._describe_board()
        if self._has_people and not self._real_dice:
            self._prompt.wait("go_on" if game.rolls else "start")
        self._play_to_end()
        while self._prompt.offer_retype():
            self._note_change()
            self._play_to_end()

    def _play_to_end(self) -> None:
        game = self._game
        while not game.is_over:
            if self._has_people and history_of(game).is_endless:
                game.give_up()
            elif game.turn not in self._computers or (self._real_dice and game.roll is None):
                self._person_acts()
            elif not self._may_take_back() or self._prompt.wait("end_turn"):
                self._computer_turn(self._computers[game.turn])
            else:
                self._note_change()
        self._note_change()
        self._view.show()

    def _describe_board(self) -> None:
        """What the drawn board shows at a glance: the pawns of a game under way, and that there is help."""
        game = self._game
        if history_of(game).pawns != usual_pawns(game.rules, game.start.seats):
            self._view.page(wording.pawn_lines(game))
        self._view.page([t("terminal.type_help")])

    def _person_acts(self) -> None:
        was_moving = self._game.roll is not None
        self._prompt.take_turn()
        self._note_change()
        if was_moving and self._prompt.ask_tutor():
            self._note_change()

    def _may_take_back(self) -> bool:
        """Whether a person has just made a real choice, which the computer's throw would make final."""
        if not self._prompt.can_undo:
            return False
        roll = self._game.rolls[-1]
        return len(roll.position.throw(*roll.dice).plays()) > 1

    def _computer_turn(self, computer: Player) -> None:
        game = self._game
        if game.roll is None:
            self._pause()
            game.throw()
            self._note_change()
        for step in computer.choose(game.roll).steps if game.roll else ():
            self._pause()
            game.move(step)
            self._note_change()

    def _pause(self) -> None:
        self._view.show()
        time.sleep(self._pace)

    def _note_change(self) -> None:
        try:
            self._save()
        except FileError as error:
            self._view.warn(t("terminal.not_saved", error=str(error)))
        self._transcript.catch_up()

    def _save(self) -> None:
        if self._path is not None:
            self._game.save(self._path)

    def _say_goodbye(self) -> None:
        if self._path is None:
            return
        try:
            self._save()
        except FileError:
            complain(t("terminal.keep_record"))
            say(*self._game.record().splitlines())
            raise
        file = as_argument(self._path)
        if not self._game.is_over:
            own = "".join(f" --computer {as_argument(str(player.source))}" for player in self._own)
            say(t("terminal.saved.go_on", file=file + " --real-dice" * self._real_dice + own))
            return
        say(t("terminal.saved.review", file=file))
        if not self._real_dice:
            say(t("terminal.saved.verify", file=file))


def open_view(game: Game, *, plain: bool) -> View:
    """The board where there is a terminal with space for it, and otherwise lines."""
    if plain or not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return PlainView()
    width, height = shutil.get_terminal_size()
    if width < SCREEN_WIDTH or height < SCREEN_HEIGHT:
        say(t("terminal.too_small", needed=f"{SCREEN_WIDTH}x{SCREEN_HEIGHT}", size=f"{width}x{height}"))
        return PlainView()
    from fournests.cli.play.screen import ScreenView

    return ScreenView(game)


def _warm_up_coach() -> None:
    """So that the first review does not wait. Even the import is too slow to come before the prompt."""
    from fournests import coach

    coach.warm_up()
