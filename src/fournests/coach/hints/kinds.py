"""What kind of mistake a play was, by how it differs from the better one. Each kind has a lesson."""

from typing import Literal, TypeAlias

from fournests.coach.hints.effects import COMING_OUT, Effects

Kind: TypeAlias = Literal[
    "capture", "needless_capture", "keep_blockade", "blockade", "danger", "chase", "finish", "hurry", "other"
]

NOTICEABLE_SQUARES = 3
"""The least difference in what stands to be lost or won that names a kind."""


def kind_of(better: Effects, played: Effects) -> Kind:
    """The first that applies, from the plainest to see."""
    gain = sum(each.weight for each in better.captures()) - sum(each.weight for each in played.captures())
    lacking = better.after.blockaded - played.after.blockaded
    fewer_blockades = len(played.after.blockaded) < len(better.after.blockaded)
    last_ring = better.play.position.rules.board.last_ring
    if gain > 0:
        return "capture"
    if gain < 0:
        return "needless_capture"
    if fewer_blockades and any(map(better.after.held_by, lacking)):
        return "keep_blockade" if lacking & better.before.blockaded else "blockade"
    if _at_risk(played) - _at_risk(better) >= NOTICEABLE_SQUARES:
        return "danger"
    if _in_reach(better) - _in_reach(played) >= NOTICEABLE_SQUARES:
        return "chase"
    if min(better.after.own_pawns) > last_ring or min(played.after.own_pawns) > last_ring:
        return "finish"
    return "hurry" if played.after.own_pawns[::-1] > better.after.own_pawns[::-1] else "other"


def _at_risk(play: Effects) -> float:
    return sum(play.after.risk(progress) * (progress + COMING_OUT) for progress in play.after.threats)


def _in_reach(play: Effects) -> float:
    return sum(chance * (progress + COMING_OUT) for (_, progress), chance in play.after.targets.items())
