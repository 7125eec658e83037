"""Playing a game on, in the kernel's style so that it compiles.

Each stage changes nothing if its search overflows, so after an overflow the caller finds a larger
buffer and calls again, and the game is the same as if it had been large enough all along.
"""

from fournests.kernel import fault
from fournests.kernel.bits import count_bits, nth_bit, words_from
from fournests.kernel.chance import pick, seeded_throw
from fournests.kernel.plays import begins_a_play, list_plays, offered_steps, play_node
from fournests.kernel.position import NOBODY, TURN, WINNER
from fournests.kernel.search import MOMENT as NODE_MOMENT
from fournests.kernel.search import NO_NODE, OVERFLOWED, PARENT, STEP
from fournests.kernel.shortcuts import legal_steps
from fournests.kernel.steps import after_step
from fournests.kernel.throw import FORFEIT
from fournests.kernel.turn import begin_roll, finish_roll
from fournests.kernel.types import Node, PositionBuffer, RulesBuffer, SearchBuffer, StepNumber, ThrowBuffer
from fournests.players.scores import LOWEST_SCORE, ThreatBuffer, note_threats, play_score
from fournests.simulate.run import (
    BETWEEN_ROLLS,
    CAREFUL,
    CHOICE_SEED,
    DICE_SEED,
    EXTERNAL,
    LOG,
    LOG_CAPACITY,
    LOGGED,
    MOMENT,
    MOST_THROWS,
    OFFERED,
    PLAYERS,
    RANDOM,
    STEPS,
    THREATS,
    THROWS,
    RunBuffer,
    log_entry,
    log_is_full,
)


def play_on(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer, run: RunBuffer
) -> None:
    """Play until the game is won or too long, an external player must choose, or a buffer is full."""
    while position[WINNER] == NOBODY:
        if run[MOMENT] == BETWEEN_ROLLS:
            if run[THROWS] == run[MOST_THROWS] or log_is_full(run):
                return
            first, second = seeded_throw(run[DICE_SEED], run[THROWS] + 1)
            moment = begin_roll(rules, position, throw, search, first, second)
            if search[OVERFLOWED]:
                return
            run[THROWS] += 1
            run[MOMENT] = moment
        player = run[PLAYERS + position[TURN]]
        if player == RANDOM:
            play_at_random(rules, position, throw, search, run)
        elif player >= EXTERNAL:
            run[OFFERED] = offered_steps(rules, position, throw, search, run[MOMENT])
        else:
            play_the_best(rules, position, throw, search, run, player == CAREFUL)
        if run[OFFERED] or search[OVERFLOWED]:
            return
        finish_roll(rules, position, throw, run[MOMENT])
        run[MOMENT] = BETWEEN_ROLLS


def take_step(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, run: RunBuffer, step: StepNumber
) -> None:
    """Take an offered step."""
    if run[LOG_CAPACITY]:
        run[LOG + run[LOGGED]] = log_entry(rules, position, throw, run[MOMENT], step)
        run[LOGGED] += 1
    run[MOMENT] = after_step(rules, position, throw, run[MOMENT], step)
    run[STEPS] += 1


def play_at_random(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer, run: RunBuffer
) -> None:
    """Draw among the legal steps until one is offered: as even as listing them, with less search."""
    if throw[FORFEIT] != fault.NONE:
        return
    untried = legal_steps(rules, position, throw, run[MOMENT])
    while untried:
        choices = count_bits(untried)
        step = nth_bit(untried, pick(run[CHOICE_SEED], run[STEPS] * 32 + choices, choices))
        is_offered = begins_a_play(rules, position, throw, search, run[MOMENT], step)
        if search[OVERFLOWED]:
            return
        if is_offered:
            take_step(rules, position, throw, run, step)
            untried = legal_steps(rules, position, throw, run[MOMENT])
        else:
            untried &= ~(1 << step)


def play_the_best(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    run: RunBuffer,
    minds_threats: bool,
) -> None:
    """List and score every play, and take the best, each of several equals with the same chance."""
    plays = list_plays(rules, position, throw, search, run[MOMENT])
    if search[OVERFLOWED]:
        return
    threats: ThreatBuffer = words_from(run, THREATS)
    if minds_threats:
        note_threats(rules, position, throw, threats)
    best, top, equals = NO_NODE, LOWEST_SCORE, 0
    for play in range(plays):
        end = play_node(search, play)
        score = play_score(rules, position, throw, threats, search[end + NODE_MOMENT], minds_threats)
        if score > top:
            best, top, equals = end, score, 1
        elif score == top:
            equals += 1
            if pick(run[CHOICE_SEED], -(run[THROWS] << 24 | play), equals) == 0:
                best = end
    take_play(rules, position, throw, search, run, best)


def take_play(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    search: SearchBuffer,
    run: RunBuffer,
    end: Node,
) -> None:
    """Take all the steps that lead to a node. They are found, and logged, from the last one back."""
    steps, node = 0, end
    while search[node + PARENT] != NO_NODE:
        steps, node = steps + 1, search[node + PARENT]
    run[MOMENT] = search[end + NODE_MOMENT]
    run[STEPS] += steps
    if run[LOG_CAPACITY]:
        run[LOGGED] += steps
        for back in range(1, steps + 1):
            parent = search[end + PARENT]
            run[LOG + run[LOGGED] - back] = log_entry(
                rules, position, throw, search[parent + NODE_MOMENT], search[end + STEP]
            )
            end = parent
