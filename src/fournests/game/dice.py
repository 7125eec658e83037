"""Where throws come from. A game's throws fall into segments, each with one source."""

import hashlib
import hmac
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self, TypeAlias

from fournests.errors import InvalidValue
from fournests.kernel.chance import FACES, LARGEST_SEED, seeded_throw
from fournests.rules.state.validity import is_whole
from fournests.text import Message
from fournests.text.spelling import quoted

Dice: TypeAlias = tuple[int, ...]

SECRET_BYTES = 32
FAIR_BYTES = 252
"""Bytes below this fall evenly on the six faces; the other four values are skipped."""


def write_dice(dice: Sequence[int]) -> str:
    """A throw as ``5-3``."""
    return "-".join(map(str, dice))


def checked_seed(seed: int) -> int:
    """The seed, if it is one."""
    if not is_whole(seed, 0, LARGEST_SEED):
        raise InvalidValue(Message("record.no_seed", most=LARGEST_SEED, text=quoted(seed)))
    return int(seed)


def commitment_to(secret: bytes) -> str:
    """The hash that is published before a secret's first throw."""
    return hashlib.sha256(secret).hexdigest()


def mixed(secret: bytes, contributions: Mapping[str, bytes | None]) -> bytes:
    """What a secret's throws are computed from: itself, hashed with any contributions that were revealed."""
    values = b"".join(filter(None, contributions.values()))
    return hashlib.sha256(secret + values).digest() if values else secret


def committed_throw(secret: bytes, number: int) -> Dice:
    """A secret's throw of this number, of which a game with one die takes the first.

    The odds of too few fair bytes are below 1 in 10**54.
    """
    digest = hmac.digest(secret, str(number).encode(), "sha256")
    return tuple(byte % FACES + 1 for byte in digest if byte < FAIR_BYTES)[:2]


@dataclass
class Segment:
    """A run of throws from one source: a secret that was committed to, a seed, or real dice typed in."""

    kind: Literal["committed", "seeded", "typed"]
    commitment: str | None = None
    seed: int | None = None
    revealed: bytes | None = None
    """The secret, once it is public."""
    throws: list[Dice] = field(default_factory=list)
    contributions: dict[str, bytes | None] = field(default_factory=dict)
    """What players added to the secret, in order, by the hash that each pledged. None if never revealed."""
    _secret: bytes | None = field(default=None, repr=False, compare=False)

    @classmethod
    def committed(cls) -> Self:
        """A segment with a new secret from the operating system."""
        secret = secrets.token_bytes(SECRET_BYTES)
        return cls("committed", commitment=commitment_to(secret), _secret=secret)

    @classmethod
    def seeded(cls, seed: int) -> Self:
        """A segment that throws the same for the same seed."""
        return cls("seeded", seed=checked_seed(seed))

    @property
    def can_throw(self) -> bool:
        """Whether it can give more throws: it has a seed, or a secret that is still a secret."""
        return self.seed is not None or self._secret is not None

    @property
    def lacks_secret(self) -> bool:
        """Whether it was committed to a secret that is neither at hand nor revealed."""
        return self.kind == "committed" and self._secret is None and self.revealed is None

    def expected(self, number: int) -> Dice | None:
        """What the seed or the revealed secret gives for a throw; None if neither is known."""
        if self.seed is not None:
            return seeded_throw(self.seed, number)
        return committed_throw(mixed(self.revealed, self.contributions), number) if self.revealed else None

    def next_throw(self) -> Dice:
        """What the secret or the seed gives for the throw after the last."""
        number = len(self.throws) + 1
        if self._secret is not None:
            return committed_throw(mixed(self._secret, self.contributions), number)
        assert self.seed is not None, "asked only when can_throw"
        return seeded_throw(self.seed, number)

    def unrevealed_secret(self) -> bytes | None:
        """The secret, to be stored where no player sees it."""
        return self._secret

    def restore_secret(self, by_commitment: Mapping[str, bytes]) -> None:
        """Take the secret back from among those that were stored."""
        if self.commitment is not None and self.revealed is None:
            self._secret = by_commitment.get(self.commitment)

    def reveal(self) -> None:
        """Make the secret public, which ends its throws."""
        if self._secret is not None:
            self.revealed, self._secret = self._secret, None
