"""Checking a game's throws against their commitments and seeds."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from fournests.game.dice import Segment, commitment_to, write_dice
from fournests.text import Message

Verdict: TypeAlias = Literal["match", "unchecked", "differ"]
BEST_TO_WORST: tuple[Verdict, ...] = ("match", "unchecked", "differ")


class Finding(NamedTuple):
    """What the check shows about one segment, or about a commitment that the game does not have."""

    verdict: Verdict
    message: Message
    wrong_throw: int | None = None
    """Which of all the game's throws differs, counting from 0."""


def check_dice(segments: Sequence[Segment], noted: Collection[str] = ()) -> list[Finding]:
    """A finding for each segment. ``noted`` are the commitments that a player wrote down beforehand."""
    known = {segment.commitment for segment in segments}
    findings = [
        Finding("differ", Message("dice.other_commitment", hash=each)) for each in noted if each not in known
    ]
    earlier = 0
    for segment in [segment for segment in segments if segment.throws] or segments:
        findings += [_check_segment(segment, noted, earlier), *_check_contributions(segment)]
        earlier += len(segment.throws)
    return findings or [Finding("unchecked", Message("dice.typed", count=0))]


def overall(findings: Collection[Finding]) -> Verdict:
    """The worst of the verdicts."""
    return max((finding.verdict for finding in findings), key=BEST_TO_WORST.index)


def _check_segment(segment: Segment, noted: Collection[str], earlier: int) -> Finding:
    count, commitment = len(segment.throws), segment.commitment or ""
    if segment.kind == "typed":
        return Finding("unchecked", Message("dice.typed", count=count))
    if segment.kind == "committed" and segment.revealed is None:
        return Finding("unchecked", Message("dice.not_revealed", count=count))
    if segment.revealed is not None and commitment_to(segment.revealed) != commitment:
        return Finding("differ", Message("dice.wrong_secret"))
    for index, thrown in enumerate(segment.throws):
        if (expected := (segment.expected(index + 1) or ())[: len(thrown)]) != thrown:
            found = {"thrown": write_dice(thrown), "expected": write_dice(expected)}
            return Finding("differ", Message(f"dice.{segment.kind}_differs", **found), earlier + index)
    if noted and commitment not in noted:
        return Finding("unchecked", Message("dice.not_noted", count=count))
    if segment.seed is not None:
        return Finding("match", Message("dice.seeded_matches", count=count, seed=str(segment.seed)))
    return Finding("match", Message("dice.committed_matches", count=count, hash=commitment))


def _check_contributions(segment: Segment) -> Iterator[Finding]:
    values = {pledge: value for pledge, value in segment.contributions.items() if value}
    if any(commitment_to(value) != pledge for pledge, value in values.items()):
        yield Finding("differ", Message("dice.wrong_contribution"))
    elif values:
        yield Finding("match", Message("dice.contributed", count=len(values)))
    if missing := len(segment.contributions) - len(values):
        yield Finding("match", Message("dice.not_contributed", count=missing))
