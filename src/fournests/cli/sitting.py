"""One sitting at the terminal: the turns of people and computers, saved after every step."""

import shlex
import sys
import time
from pathlib import Path

import typer

from fournests.cli.options import known_player
from fournests.cli.output import INTERRUPTED, complain, say
from fournests.cli.prompt import Leave, Prompt
from fournests.cli.story import Story
from fournests.cli.view import open_view
from fournests.errors import FileError
from fournests.game.game import Game
from fournests.players import Player, bot, prompt_bot
from fournests.players.roster import seat_seed


class Sitting:
    """Plays a game until it ends or the people leave. With no ``path``, it is not saved."""

    def __init__(self, game: Game, path: Path | None, *, plain: bool, pace: float) -> None:
        self._game, self._path = game, path
        self._pace = pace if sys.stdout.isatty() else 0
        self._computers = _computers(game)
        self._has_people = len(self._computers) < len(game.seats)
        if not game.segments[-1].can_throw:
            game.commit_dice()
        self._save()
        self._view = open_view(game, plain=plain)
        self._story = Story(game, self._view)
        self._prompt = Prompt(game, self._view, self._story)

    def run(self) -> None:
        """Play. Ctrl-C, the end of input and ``quit`` all leave with the game saved."""
        interrupted = False
        try:
            self._play()
        except (KeyboardInterrupt, EOFError):
            interrupted = True
            say("")
        except Leave:
            pass
        self._say_goodbye()
        if interrupted and not self._has_people:
            raise typer.Exit(INTERRUPTED)

    def _play(self) -> None:
        game = self._game
        self._story.begin()
        if self._has_people:
            self._prompt.wait("go on with the game" if game.rolls else "start the game")
        while not game.is_over:
            if game.turn not in self._computers:
                self._prompt.take_turn()
                self._note_change()
            elif not self._may_take_back() or self._prompt.wait("end the turn"):
                self._computer_turn(self._computers[game.turn])
            else:
                self._note_change()
        self._note_change()
        self._view.show()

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
            self._view.warn(f"{error} The game goes on, and saving is tried again at each step.")
        self._story.catch_up()

    def _save(self) -> None:
        if self._path is not None:
            self._game.save(self._path)

    def _say_goodbye(self) -> None:
        if self._path is None:
            return
        try:
            self._save()
        except FileError:
            complain("So that nothing is lost, here is the record. Keep it in a file to resume it.")
            say(self._game.record())
            raise
        file = shlex.quote(str(self._path))
        say(
            f"Saved. To check the dice: fournests verify {file}"
            if self._game.is_over
            else f"Saved. To go on: fournests resume {file}"
        )


def _computers(game: Game) -> dict[int, Player]:
    """A seeded game has to repeat, even if that means waiting for the compiler."""
    seed = game.segments[-1].seed
    names = {number: known_player(seat.player) for number, seat in game.seats.items() if not seat.is_human}
    return {
        number: prompt_bot(name) if seed is None else bot(name, seat_seed(seed, number))
        for number, name in names.items()
    }
