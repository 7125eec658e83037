"""Playing a game on, in the kernel's style so that it compiles.

Each stage changes nothing if its search overflows, so after an overflow the caller finds a larger
buffer and calls again, and the game is the same as if it had been large enough all along.
"""

from fournests.kernel import fault
from fournests.kernel.bits import count_bits, nth_bit, words_from
from fournests.kernel.carry_over import sides_in
from fournests.kernel.chance import pick, seeded_throw
from fournests.kernel.geometry import MAX_SEATS, NEST, PARTNER, PAWNS_PER_SEAT, SIDE
from fournests.kernel.plays import (
    begins_a_play,
    list_plays,
    meets_any_demands,
    offered_steps,
    play_node,
    set_demands,
)
from fournests.kernel.position import (
    DOUBLES,
    IN_PLAY,
    LAST_MOVED,
    NOBODY,
    TRIES,
    TURN,
    WINNER,
    next_seat,
    place_pawn,
)
from fournests.kernel.search import MOMENT as NODE_MOMENT
from fournests.kernel.search import NO_NODE, OVERFLOWED, PARENT, STEP
from fournests.kernel.shortcuts import legal_steps
from fournests.kernel.steps import after_step
from fournests.kernel.throw import FIRST_STEPS, FORFEIT
from fournests.kernel.turn import finish_roll, set_out_roll
from fournests.kernel.types import (
    Moment,
    Node,
    PositionBuffer,
    RulesBuffer,
    SearchBuffer,
    StepNumber,
    StepSet,
    ThrowBuffer,
)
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
    # Drawn a roll ahead, so that the processor has the dice by the time it needs them.
    next_dice = seeded_throw(run[DICE_SEED], run[THROWS] + 1)
    while position[WINNER] == NOBODY:
        player = run[PLAYERS + position[TURN]]
        if run[MOMENT] == BETWEEN_ROLLS:
            if run[THROWS] == run[MOST_THROWS] or log_is_full(run):
                return
            first, second = next_dice
            next_dice = seeded_throw(run[DICE_SEED], run[THROWS] + 2)
            moment = set_out_roll(rules, position, throw, first, second)
            if player == RANDOM and play_first_draws(rules, position, throw, run, moment):
                continue
            set_demands(rules, position, throw, search, moment)
            if search[OVERFLOWED]:
                return
            run[THROWS] += 1
            run[MOMENT] = moment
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


def withdraw(rules: RulesBuffer, position: PositionBuffer, run: RunBuffer) -> None:
    """Take the side whose roll it is off the board. If only one is left, it wins."""
    seat = position[TURN]
    for pawn in range(MAX_SEATS * PAWNS_PER_SEAT):
        if rules[SIDE + seat] >> pawn & 1:
            place_pawn(rules, position, pawn, NEST)
    position[IN_PLAY] &= ~(1 << seat | 1 << rules[PARTNER + seat])
    position[TURN] = next_seat(rules, position, seat)
    position[DOUBLES] = position[TRIES] = position[LAST_MOVED] = 0
    if sides_in(rules, position[IN_PLAY]) == 1:
        position[WINNER] = position[TURN]
    run[MOMENT], run[OFFERED] = BETWEEN_ROLLS, 0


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
        step = drawn_step(run, run[STEPS], untried)
        is_offered = begins_a_play(rules, position, throw, search, run[MOMENT], step)
        if search[OVERFLOWED]:
            return
        if is_offered:
            take_step(rules, position, throw, run, step)
            untried = legal_steps(rules, position, throw, run[MOMENT])
        else:
            untried &= ~(1 << step)


def play_first_draws(
    rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, run: RunBuffer, moment: Moment
) -> bool:
    """Play and finish a roll as `play_at_random` would, if it would keep each first draw; else do nothing.

    It mostly would, and the play's end shows that with no search.
    """
    if throw[FORFEIT] != fault.NONE or run[LOG_CAPACITY]:
        return False
    taken, steps = run[STEPS], throw[FIRST_STEPS]
    while steps:
        moment = after_step(rules, position, throw, moment, drawn_step(run, taken, steps))
        taken, steps = taken + 1, legal_steps(rules, position, throw, moment)
    if throw[FIRST_STEPS] and not meets_any_demands(rules, throw, moment):
        return False
    run[THROWS] += 1
    run[STEPS] = taken
    finish_roll(rules, position, throw, moment)
    return True


def drawn_step(run: RunBuffer, number: int, steps: StepSet) -> StepNumber:
    """One of these, for the game's step of this number."""
    choices = count_bits(steps)
    return nth_bit(steps, pick(run[CHOICE_SEED], number * 32 + choices, choices))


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
    if plays == 1:
        take_play(rules, position, throw, search, run, play_node(search, 0))
        return
    threats: ThreatBuffer = words_from(run, THREATS)
    if minds_threats:
        note_threats(rules, position, throw, threats)
    best, top, equals = NO_NODE, LOWEST_SCORE, 0
    for play in range(plays):
        end = play_node(search, play)
        score = play_score(rules, position, throw, threats, search[end + NODE_MOMENT], minds_threats)
        # Ties are rare, so this has no branch that is often mispredicted.
        is_best = score > top
        equals = 1 if is_best else equals
        if score == top:
            equals += 1
            is_best = pick(run[CHOICE_SEED], -(run[THROWS] << 24 | play), equals) == 0
        best, top = end if is_best else best, max(top, score)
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
