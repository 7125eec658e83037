"""The coach at the terminal: hints and danger on the board, and the tutor's second chance."""

from collections.abc import Sequence

from fournests.cli import wording
from fournests.cli.language import sentence, t
from fournests.cli.play.view import Picture, View
from fournests.game.game import Game, history_of
from fournests.rules.state.roll import Play, Roll


def show_hint(game: Game, view: View) -> None:
    """The best plays of the roll that waits."""
    from fournests import coach

    if game.roll is None:
        view.warn(t("terminal.hint.not_thrown"))
        return
    # Not numbered: at the prompt that follows, a number picks from the list of steps.
    view.pictures(
        [picture_of(each.play, wording.advice_text(game.roll, each, game)) for each in coach.hint(game.roll)]
    )


def show_danger(game: Game, view: View) -> None:
    """The pawns that the next throws could capture, those of the player in turn first."""
    from fournests import coach

    dangers = sorted(coach.danger(game.roll or game.position), key=lambda pawn: pawn.seat != game.turn)
    if not dangers:
        view.warn(t("terminal.danger.none"))
        return
    pictures = []
    for seat in dict.fromkeys(pawn.seat for pawn in dangers):
        own = [pawn for pawn in dangers if pawn.seat == seat]
        lines = [sentence(wording.named(game, pawn.message)) for pawn in own]
        pictures.append(Picture(history_of(game).pawns, {(seat, pawn.progress) for pawn in own}, lines))
    view.pictures(pictures)


class Tutor:
    """When it is on, speaks up after a costly play. It does not object to the same play twice."""

    def __init__(self, game: Game, view: View, *, is_on: bool) -> None:
        self._game, self._view, self.is_on = game, view, is_on
        self._seen: set[object] = set()

    def switch(self) -> None:
        """Turn it on or off."""
        self.is_on = not self.is_on
        self._view.warn(t("terminal.tutor.on" if self.is_on else "terminal.tutor.off"))

    def objects(self, roll: Roll) -> bool:
        """Whether a finished roll was costly, and its player wants it back."""
        if not self.is_on or (choice := (roll.position, roll.dice, roll.finish())) in self._seen:
            return False
        from fournests import coach
        from fournests.coach.wording import points

        self._seen.add(choice)
        if (mistake := coach.tutor(roll)) is None:
            return False
        self._view.warn(t("terminal.tutor.costly", loss=points(mistake.loss)))
        while (answer := self._view.ask(t("terminal.tutor.ask")).strip().lower()) not in _words("yes", "no"):
            if answer in _words("why"):
                why = wording.named(self._game, mistake.message)
                self._view.pictures([picture_of(mistake.better.play, why)])
        return answer in _words("yes")


def means_yes(answer: str) -> bool:
    """Whether this is a yes, in English or the chosen language."""
    return answer.strip().lower() in _words("yes")


def _words(*answers: str) -> Sequence[str]:
    return [word for answer in answers for word in (answer, *t(f"terminal.answer.{answer}").split(","))]


def picture_of(play: Play, words: str) -> Picture:
    """The pawns after a play, with those that it moved marked."""
    return Picture(play.position.pawns, {(step.seat, step.target) for step in play.steps}, [words])
