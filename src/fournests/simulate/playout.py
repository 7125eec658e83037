"""Playing a game on, in the kernel's style so that it compiles.

Each stage changes nothing unless its search had room, so after an overflow the caller finds a larger
buffer and calls again, and the game is the same as if there had been room all along.
"""

from fournests.kernel import fault, field
from fournests.kernel.bits import Buffer, count_bits, nth_bit, words_from
from fournests.kernel.chance import pick, seeded_throw
from fournests.kernel.plays import begins_a_play, list_plays, offered_steps, play_end
from fournests.kernel.search import MOMENT as NODE_MOMENT
from fournests.kernel.search import NO_NODE, OVERFLOWED, PARENT, STEP
from fournests.kernel.steps import after_step, legal_steps
from fournests.kernel.turn import begin_roll, finish_roll
from fournests.players.scores import LOWEST_SCORE, note_threats, play_score
from fournests.simulate.run import (
    BETWEEN_ROLLS,
    CAREFUL,
    CHOICE_SEED,
    DICE_SEED,
    LOG,
    LOG_ROOM,
    LOGGED,
    MOMENT,
    MOST_THROWS,
    NOTES,
    OFFERED,
    OUTSIDE,
    PLAYERS,
    RANDOM,
    STEPS,
    THROWS,
    log_entry,
    log_is_full,
)


def play_on(rules: Buffer, state: Buffer, search: Buffer, run: Buffer) -> None:
    """Play until the game is won or too long, an outside player must choose, or a buffer is full."""
    while state[field.WINNER] == field.NOBODY:
        if run[MOMENT] == BETWEEN_ROLLS:
            if run[THROWS] == run[MOST_THROWS] or log_is_full(run):
                return
            first, second = seeded_throw(run[DICE_SEED], run[THROWS] + 1)
            moment = begin_roll(rules, state, search, first, second)
            if search[OVERFLOWED]:
                return
            run[THROWS] += 1
            run[MOMENT] = moment
        player = run[PLAYERS + state[field.TURN]]
        if player == RANDOM:
            play_at_random(rules, state, search, run)
        elif player >= OUTSIDE:
            run[OFFERED] = offered_steps(rules, state, search, run[MOMENT])
        else:
            play_the_best(rules, state, search, run, player == CAREFUL)
        if run[OFFERED] or search[OVERFLOWED]:
            return
        finish_roll(rules, state, run[MOMENT])
        run[MOMENT] = BETWEEN_ROLLS


def take_step(rules: Buffer, state: Buffer, run: Buffer, step: int) -> None:
    """Take an offered step."""
    if run[LOG_ROOM]:
        run[LOG + run[LOGGED]] = log_entry(rules, state, run[MOMENT], step)
        run[LOGGED] += 1
    run[MOMENT] = after_step(rules, state, run[MOMENT], step)
    run[STEPS] += 1


def play_at_random(rules: Buffer, state: Buffer, search: Buffer, run: Buffer) -> None:
    """Draw among the legal steps until one is offered: as even as listing them, with less search."""
    if state[field.FORFEIT] != fault.NONE:
        return
    untried = legal_steps(rules, state, run[MOMENT])
    while untried:
        choices = count_bits(untried)
        step = nth_bit(untried, pick(run[CHOICE_SEED], run[STEPS] * 32 + choices, choices))
        is_offered = begins_a_play(rules, state, search, run[MOMENT], step)
        if search[OVERFLOWED]:
            return
        if is_offered:
            take_step(rules, state, run, step)
            untried = legal_steps(rules, state, run[MOMENT])
        else:
            untried &= ~(1 << step)


def play_the_best(rules: Buffer, state: Buffer, search: Buffer, run: Buffer, minds_threats: bool) -> None:
    """List and score every play, and take the best, each of several equals with the same chance."""
    plays = list_plays(rules, state, search, run[MOMENT])
    if search[OVERFLOWED]:
        return
    notes = words_from(run, NOTES)
    if minds_threats:
        note_threats(rules, state, notes)
    best, top, equals = NO_NODE, LOWEST_SCORE, 0
    for play in range(plays):
        end = play_end(search, play)
        score = play_score(rules, state, notes, search[end + NODE_MOMENT], minds_threats)
        if score > top:
            best, top, equals = end, score, 1
        elif score == top:
            equals += 1
            if pick(run[CHOICE_SEED], -(run[THROWS] << 24 | play), equals) == 0:
                best = end
    take_play(rules, state, search, run, best)


def take_play(rules: Buffer, state: Buffer, search: Buffer, run: Buffer, end: int) -> None:
    """Take all the steps that lead to a node. They are found, and logged, from the last one back."""
    steps, node = 0, end
    while search[node + PARENT] != NO_NODE:
        steps, node = steps + 1, search[node + PARENT]
    run[MOMENT] = search[end + NODE_MOMENT]
    run[STEPS] += steps
    if run[LOG_ROOM]:
        run[LOGGED] += steps
        for back in range(1, steps + 1):
            parent = search[end + PARENT]
            run[LOG + run[LOGGED] - back] = log_entry(
                rules, state, search[parent + NODE_MOMENT], search[end + STEP]
            )
            end = parent
