"""Repeatable chance: any draw of any seed can be computed on its own, with no state to share."""

LARGEST_SEED = 2**63 - 1
FACES = 6
WORD = 2**64 - 1
GOLDEN_GAMMA = 0x9E3779B97F4A7C15
FIRST_MULTIPLIER = 0xBF58476D1CE4E5B9
SECOND_MULTIPLIER = 0x94D049BB133111EB


def draw(seed: int, number: int) -> int:
    """The top 63 bits of SplitMix64's output of this number, counting from 1."""
    bits = (seed + number * GOLDEN_GAMMA) & WORD
    bits = (bits ^ bits >> 30) * FIRST_MULTIPLIER & WORD
    bits = (bits ^ bits >> 27) * SECOND_MULTIPLIER & WORD
    return (bits ^ bits >> 31) >> 1


def seeded_throw(seed: int, number: int) -> tuple[int, int]:
    """The two dice of a seed's throw of this number."""
    outcome = draw(seed, number) % (FACES * FACES)
    return outcome // FACES + 1, outcome % FACES + 1


def pick(seed: int, number: int, choices: int) -> int:
    """One of so many choices, from 0, by a seed's draw of this number. Any bias is below 1 in 2**32."""
    return (draw(seed, number) >> 31) * choices >> 32
