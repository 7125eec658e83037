"""One game as a run of episodes: how each begins, takes an action and ends. In the kernel's style."""

from fournests.kernel import field
from fournests.kernel.bits import Buffer, count_bits, lowest_bit, nth_bit, without_lowest
from fournests.kernel.chance import draw, pick
from fournests.kernel.geometry import MAX_SEATS, PARTNER, SEATS
from fournests.kernel.position import is_in_play, next_seat, set_start
from fournests.lab.envs.action_features import write_action, write_pawns
from fournests.lab.envs.actions import ACTIONS, action_of
from fournests.lab.envs.exposure import hunters_of
from fournests.lab.envs.observation import Cells, write_position, write_roll
from fournests.simulate.playout import take_step
from fournests.simulate.run import (
    BETWEEN_ROLLS,
    LOG,
    MOMENT,
    MOST_STEPS_IN_A_ROLL,
    OFFERED,
    PLAYERS,
    THROWS,
    begin_run,
)

# The ``plan`` buffer, which all the games share. The line-up starts with the learner, in order of play.
SEED, IN_PLAY, LEARNERS_SEAT, MOST_ACTIONS, RESTARTS, NEXT_GAME, LINEUP = range(7)
ANY_SEAT = -1

# A game's row. Its ``run`` and ``state`` buffers come last.
EPISODES, LEARNER, ACTOR, ACTIONS_TAKEN, HAS_FORFEITED, LEGAL, TRAIL_THROW, TRAIL_LENGTH, STEP_FOR = range(9)
TRAIL = STEP_FOR + ACTIONS  # the steps that actions took with throw number TRAIL_THROW
RUN = TRAIL + MOST_STEPS_IN_A_ROLL
STATE = RUN + LOG

GOES_ON, WON, FORFEITED, TRUNCATED = range(4)

# A game's row of rewards: one for each seat, then the actor's again.
ACTORS_REWARD = MAX_SEATS
REWARDS = MAX_SEATS + 1

DICE_DRAW, CHOICE_DRAW, FIRST_SEAT_DRAW, LEARNER_DRAW = range(1, 5)


def begin_episode(rules: Buffer, state: Buffer, run: Buffer, game: Buffer, plan: Buffer, number: int) -> None:
    """Set out the next episode of the game with this number. It depends on no other game."""
    game[EPISODES] += 1
    seed = draw(draw(plan[SEED], number + 1), game[EPISODES])
    # The opening throw favours nobody, so a draw stands for it.
    set_start(rules, state, plan[IN_PLAY], any_seat(plan, seed, FIRST_SEAT_DRAW))
    begin_run(run, draw(seed, DICE_DRAW), draw(seed, CHOICE_DRAW))
    seat = any_seat(plan, seed, LEARNER_DRAW) if plan[LEARNERS_SEAT] == ANY_SEAT else plan[LEARNERS_SEAT]
    game[LEARNER] = seat
    game[ACTIONS_TAKEN] = game[HAS_FORFEITED] = game[TRAIL_THROW] = 0
    for place in range(count_bits(plan[IN_PLAY])):
        run[PLAYERS + seat] = plan[LINEUP + place]
        seat = next_seat(rules, state, seat)


def any_seat(plan: Buffer, seed: int, number: int) -> int:
    return nth_bit(plan[IN_PLAY], pick(seed, number, count_bits(plan[IN_PLAY])))


def take_action(rules: Buffer, state: Buffer, run: Buffer, game: Buffer, action: int) -> None:
    game[ACTOR] = state[field.TURN]
    game[ACTIONS_TAKEN] += 1
    if not game[LEGAL] >> action & 1:
        game[HAS_FORFEITED] = 1
        return
    if game[TRAIL_THROW] != run[THROWS]:
        game[TRAIL_THROW], game[TRAIL_LENGTH] = run[THROWS], 0
    game[TRAIL + game[TRAIL_LENGTH]] = game[STEP_FOR + action]
    game[TRAIL_LENGTH] += 1
    take_step(rules, state, run, game[STEP_FOR + action])


def ending_of(state: Buffer, run: Buffer, game: Buffer, plan: Buffer) -> int:
    """How the episode stands where `play_on` stopped. With no winner and no steps, it ran out of throws."""
    if game[HAS_FORFEITED]:
        return FORFEITED
    if state[field.WINNER] != field.NOBODY:
        return WON
    return TRUNCATED if not run[OFFERED] or game[ACTIONS_TAKEN] >= plan[MOST_ACTIONS] else GOES_ON


def write_rewards(rules: Buffer, state: Buffer, game: Buffer, ending: int, rewards: Cells) -> None:
    for seat in range(rules[SEATS]):
        partner = rules[PARTNER + seat]
        if ending == WON and is_in_play(state, seat):
            rewards[seat] = 1 if state[field.WINNER] in (seat, partner) else -1
        elif ending == FORFEITED and game[ACTOR] in (seat, partner):
            rewards[seat] = -1
    rewards[ACTORS_REWARD] = rewards[game[ACTOR]]


def observe(rules: Buffer, state: Buffer, run: Buffer, game: Buffer, observer: int, cells: Cells) -> None:
    """Write an observation, and note in the game's row which actions are legal and the step for each."""
    moment, offered, legal = run[MOMENT], run[OFFERED], 0
    write_position(rules, state, moment, observer, cells)
    if moment != BETWEEN_ROLLS:
        hunters, unwritten = hunters_of(state, moment), offered
        write_roll(rules, state, moment, cells)
        write_pawns(rules, state, moment, hunters, cells)
        while unwritten:
            step = lowest_bit(unwritten)
            action = action_of(rules, state, moment, offered, step)
            write_action(rules, state, moment, hunters, step, action, cells)
            game[STEP_FOR + action] = step
            legal |= 1 << action
            unwritten = without_lowest(unwritten)
    game[LEGAL] = legal
