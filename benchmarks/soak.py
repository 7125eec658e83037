"""Play many games over random switches: does each end, and how many plays can one roll have?

python benchmarks/soak.py [GAMES]
"""

import sys
from random import Random
from statistics import median

from rich.progress import track

from fournests import Position, Rules
from fournests.compiled import Words, compiled_here
from fournests.compiled.arrays import words
from fournests.compiled.search_buffer import new_search
from fournests.game.record import MOST_THROWS
from fournests.kernel.bits import words_from
from fournests.kernel.chance import draw, seeded_throw
from fournests.kernel.plays import list_plays, play_end
from fournests.kernel.position import NOBODY, WINNER
from fournests.kernel.search import OVERFLOWED
from fournests.kernel.turn import begin_roll, finish_roll
from fournests.kernel.types import PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.rules.state.buffers import new_throw
from fournests.rules.switches.presets import PRESETS
from fournests.rules.switches.random_rules import randomised
from fournests.rules.switches.validation import SWITCHES

GAMES_PER_RULE_SET = 10
NODES = 1 << 20


def play_out(
    rules_array: Words, position_array: Words, throw_array: Words, search_array: Words, most: Words, seed: int
) -> int:
    """Play a game by picking among each roll's plays; returns its rolls, and notes the most plays in one."""
    rules: RulesBuffer = words_from(rules_array, 0)
    position: PositionBuffer = words_from(position_array, 0)
    throw: ThrowBuffer = words_from(throw_array, 0)
    search: SearchBuffer = words_from(search_array, 0)
    rolls = most_plays = 0
    while position[WINNER] == NOBODY and rolls < MOST_THROWS:
        rolls += 1
        first, second = seeded_throw(seed, rolls)
        plays = list_plays(
            rules, position, throw, search, begin_roll(rules, position, throw, search, first, second)
        )
        most_plays = max(most_plays, plays)
        finish_roll(rules, position, throw, play_end(search, draw(seed, -rolls) % plays))
    most[0] = most_plays
    return rolls


def random_start(chance: Random) -> Position:
    """A new game under random switches, for random seats."""
    share = chance.choice((0.1, 0.3, 1))
    changed = [name for name in SWITCHES if chance.random() < share]
    rules = randomised(Rules.preset(chance.choice([*PRESETS])), chance, changed)
    players = rules.seats if rules.teams else chance.randint(2, rules.seats)
    return Position.start(rules, chance.sample(range(rules.seats), players))


def main(games: int) -> None:
    chance, machine_play_out = Random(1), compiled_here(play_out)
    throw, search, most = words(new_throw()), new_search(NODES), words([0])
    lengths, endless = [], []
    longest = widest = (0, "")
    for _ in track(range(games // GAMES_PER_RULE_SET), "Playing"):
        start = random_start(chance)
        rules = words(start.rules._buffer)
        for _ in range(GAMES_PER_RULE_SET):
            position, seed = words(start._buffer), chance.getrandbits(63)
            rolls, plays = machine_play_out(rules, position, throw, search, most, seed), int(most[0])
            lengths.append(rolls)
            longest, widest = max(longest, (rolls, str(start.rules))), max(widest, (plays, str(start.rules)))
            if position[WINNER] == NOBODY:
                endless.append(f"seed {seed} from {start}")
    if search[OVERFLOWED]:
        sys.exit("A roll outgrew the search buffer, so these figures would be too low. Raise NODES.")
    print(f"{len(lengths):,} games, median {median(lengths):.0f} rolls, {len(endless)} without an end")
    print(*endless, f"longest game: {longest[0]:,} rolls, in {longest[1]}", sep="\n")
    print(f"most plays in one roll: {widest[0]:,}, in {widest[1]}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)
