"""Telling a view what has happened in a game since it was last told."""

from fournests.cli import narration
from fournests.cli.language import t
from fournests.cli.view import View
from fournests.game.dice import Dice
from fournests.game.game import Game

ROLLS_IN_LOG = 12


class Story:
    """Follows a game, and tells each thing once."""

    def __init__(self, game: Game, view: View) -> None:
        self._game, self._view = game, view
        self._openings_told = len(game.opening)
        self._rolls_told = len(game.rolls)
        self._sentences_told = 0  # of the last roll
        self._end_told = False

    def begin(self, *, real_dice: bool) -> None:
        """Set the scene, with the last roll if the game is being resumed."""
        self._view.tell(narration.introduction(self._game))
        self._view.tell(narration.dice_source(self._game, real_dice=real_dice))
        self.recap()

    def recap(self) -> None:
        """Tell the last roll from its throw on."""
        self._rolls_told = max(self._rolls_told - 1, 0)
        self.catch_up()

    def catch_up(self) -> None:
        """Tell whatever is new."""
        game, view = self._game, self._view
        for throw in game.opening[self._openings_told :]:
            self._openings_told += 1
            view.tell(narration.tell_opening(game, throw))
            if not game.in_opening:
                view.tell(narration.tell_start(game), same_line=True)
        if rolls := game.rolls:
            if len(rolls) > self._rolls_told:
                self._rolls_told, self._sentences_told = len(rolls), 0
            for sentence in list(narration.tell_roll(game, rolls[-1]))[self._sentences_told :]:
                view.tell(sentence, same_line=self._sentences_told > 0)
                self._sentences_told += 1
        if game.is_over and not self._end_told:
            self._end_told = True
            view.tell(narration.tell_result(game))

    def took_back(self, step: str) -> None:
        """Say that a step is undone; the roll's story goes on from before it."""
        self._view.tell(t("terminal.taken_back", step=step), same_line=True)
        self._sentences_told = len(list(narration.tell_roll(self._game, self._game.rolls[-1])))

    def struck_out(self, dice: Dice) -> None:
        """Say that a mistyped throw is gone with its steps; the roll before it has been told in full."""
        self._view.tell(t("terminal.struck_out", dice="-".join(map(str, dice))))
        rolls = self._game.rolls
        self._rolls_told = len(rolls)
        self._sentences_told = len(list(narration.tell_roll(self._game, rolls[-1]))) if rolls else 0

    def log(self) -> list[str]:
        """The last rolls, a line each."""
        rolls = self._game.rolls[-ROLLS_IN_LOG:]
        return [" ".join(narration.tell_roll(self._game, roll)) for roll in rolls] or [t("terminal.no_rolls")]
