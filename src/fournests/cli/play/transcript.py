"""Telling a view a game's events, each once."""

from fournests.cli import wording
from fournests.cli.language import t
from fournests.cli.play.view import View
from fournests.game.dice import Dice, write_dice
from fournests.game.events import Event, LostEvent, RollEvent, StepEvent, events_since, last_throw
from fournests.game.game import Game, history_of

ROLLS_IN_LOG = 12


class Transcript:
    """Follows a game from its latest throw on."""

    def __init__(self, game: Game, view: View) -> None:
        self._game, self._view = game, view
        self._throw = last_throw(history_of(game))
        self._told: set[str] = set()
        """The ids of that throw's events which the view has had."""

    def begin(self, *, real_dice: bool) -> None:
        """Say who plays and with what dice, and the last throw if the game is being resumed."""
        self._view.tell(wording.introduction(self._game))
        self._view.tell(wording.dice_source(self._game, real_dice=real_dice))
        self.catch_up()

    def catch_up(self) -> None:
        """Tell whatever is new."""
        for event in events_since(history_of(self._game), self._throw):
            if event.id not in self._told:
                self._tell(event)
        self._mark_all_told()

    def took_back(self, step: str) -> None:
        """Say that a step is undone. Its roll goes on from before it."""
        self._view.tell(t("terminal.taken_back", step=step), same_line=True)
        self._mark_all_told()

    def struck_out(self, dice: Dice) -> None:
        """Say that a mistyped throw is gone, with its steps."""
        self._view.tell(t("terminal.struck_out", dice=write_dice(dice)))
        self._mark_all_told()

    def log(self) -> list[str]:
        """The last rolls, a line each."""
        events = events_since(
            history_of(self._game), max(last_throw(history_of(self._game)) + 1 - ROLLS_IN_LOG, 0)
        )
        rolls = [event for event in events if isinstance(event, RollEvent)]
        return wording.throw_lines(self._game, rolls) or [t("terminal.no_rolls")]

    def _tell(self, event: Event) -> None:
        sentences = wording.event_sentences(self._game, event)
        if isinstance(event, StepEvent | LostEvent):
            for sentence in sentences:
                self._view.tell(sentence, same_line=True)
        else:
            self._view.tell(" ".join(sentences))

    def _mark_all_told(self) -> None:
        self._throw = last_throw(history_of(self._game))
        self._told = {event.id for event in events_since(history_of(self._game), self._throw)}
