"""One game as a run of episodes: how each begins, takes an action and ends. In the kernel's style."""

from typing import NewType

from fournests.compiled import Words
from fournests.kernel.bits import count_bits, lowest_bit, nth_bit, without_lowest, words_from
from fournests.kernel.chance import draw, pick
from fournests.kernel.geometry import MAX_SEATS, PARTNER, SEATS
from fournests.kernel.layout import Layout
from fournests.kernel.position import (
    NOBODY,
    TURN,
    WINNER,
    copy_position,
    is_in_play,
    next_seat,
    position_size,
    set_start,
)
from fournests.kernel.throw import THROW_SIZE
from fournests.kernel.types import PositionBuffer, RulesBuffer, ThrowBuffer
from fournests.lab.envs.actions import ACTIONS, action_of
from fournests.lab.envs.observation import (
    Cells,
    packed_rivals,
    write_action,
    write_pawns,
    write_position,
    write_roll,
)
from fournests.simulate.playout import take_step
from fournests.simulate.run import (
    BETWEEN_ROLLS,
    LOG,
    MOMENT,
    MOST_STEPS_IN_A_ROLL,
    OFFERED,
    PLAYERS,
    THROWS,
    RunBuffer,
    begin_run,
)

PlanBuffer = NewType("PlanBuffer", list[int])
"""What all the games share. The line-up starts with the learner, in order of play."""
SEED, SEATS_IN_PLAY, LEARNERS_SEAT, MOST_ACTIONS, RESTARTS, NEXT_GAME, LINEUP = range(7)
ANY_SEAT = -1

GameBuffer = NewType("GameBuffer", list[int])
"""A game's row. Pickled environments hold it: any field may change in THROW, and none elsewhere."""
_layout = Layout()
EPISODES = _layout.field()
LEARNER = _layout.field()
ACTOR = _layout.field()
ACTIONS_TAKEN = _layout.field()
HAS_FORFEITED = _layout.field()
LEGAL = _layout.field()  # the set of actions
TRAIL_THROW = _layout.field()
TRAIL_LENGTH = _layout.field()
STEP_FOR = _layout.field(ACTIONS)  # by action
TRAIL = _layout.field(MOST_STEPS_IN_A_ROLL)  # the steps that actions took with throw number TRAIL_THROW
RUN = _layout.field(LOG)
THROW = _layout.field(THROW_SIZE)
POSITION = _layout.size  # as long as the board needs

GOES_ON, WON, FORFEITED, TRUNCATED = range(4)

# A game's row of rewards: one for each seat, then the actor's again.
ACTORS_REWARD = MAX_SEATS
REWARDS = MAX_SEATS + 1

DICE_DRAW, CHOICE_DRAW, FIRST_SEAT_DRAW, LEARNER_DRAW, START_DRAW = range(1, 6)


def begin_episode(
    rules: RulesBuffer,
    position: PositionBuffer,
    run: RunBuffer,
    game: GameBuffer,
    plan: PlanBuffer,
    starts: Words,
    number: int,
) -> None:
    """Set out the next episode of the game with this number. It depends on no other game.

    ``starts`` has any positions to draw from, one after another.
    """
    game[EPISODES] += 1
    seed = draw(draw(plan[SEED], number + 1), game[EPISODES])
    if len(starts):
        size = position_size(rules)
        copy_position(rules, words_from(starts, size * pick(seed, START_DRAW, len(starts) // size)), position)
    else:
        # The opening throw favours nobody, so a draw stands for it.
        set_start(rules, position, plan[SEATS_IN_PLAY], any_seat(plan, seed, FIRST_SEAT_DRAW))
    begin_run(run, draw(seed, DICE_DRAW), draw(seed, CHOICE_DRAW))
    seat = any_seat(plan, seed, LEARNER_DRAW) if plan[LEARNERS_SEAT] == ANY_SEAT else plan[LEARNERS_SEAT]
    game[LEARNER] = seat
    game[ACTIONS_TAKEN] = game[HAS_FORFEITED] = game[TRAIL_THROW] = 0
    for place in range(count_bits(plan[SEATS_IN_PLAY])):
        run[PLAYERS + seat] = plan[LINEUP + place]
        seat = next_seat(rules, position, seat)


def any_seat(plan: PlanBuffer, seed: int, number: int) -> int:
    return nth_bit(plan[SEATS_IN_PLAY], pick(seed, number, count_bits(plan[SEATS_IN_PLAY])))


def take_action(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    run: RunBuffer,
    game: GameBuffer,
    action: int,
) -> None:
    game[ACTOR] = position[TURN]
    game[ACTIONS_TAKEN] += 1
    if not game[LEGAL] >> action & 1:
        game[HAS_FORFEITED] = 1
        return
    if game[TRAIL_THROW] != run[THROWS]:
        game[TRAIL_THROW], game[TRAIL_LENGTH] = run[THROWS], 0
    game[TRAIL + game[TRAIL_LENGTH]] = game[STEP_FOR + action]
    game[TRAIL_LENGTH] += 1
    take_step(rules, position, throw, run, game[STEP_FOR + action])


def ending_of(position: PositionBuffer, run: RunBuffer, game: GameBuffer, plan: PlanBuffer) -> int:
    """How the episode stands where `play_on` stopped. With no winner and no steps, it ran out of throws."""
    if game[HAS_FORFEITED]:
        return FORFEITED
    if position[WINNER] != NOBODY:
        return WON
    return TRUNCATED if not run[OFFERED] or game[ACTIONS_TAKEN] >= plan[MOST_ACTIONS] else GOES_ON


def write_rewards(
    rules: RulesBuffer, position: PositionBuffer, game: GameBuffer, ending: int, rewards: Cells
) -> None:
    for seat in range(rules[SEATS]):
        partner = rules[PARTNER + seat]
        if ending == WON and is_in_play(position, seat):
            rewards[seat] = 1 if position[WINNER] in (seat, partner) else -1
        elif ending == FORFEITED and game[ACTOR] in (seat, partner):
            rewards[seat] = -1
    rewards[ACTORS_REWARD] = rewards[game[ACTOR]]


def observe(
    rules: RulesBuffer,
    position: PositionBuffer,
    throw: ThrowBuffer,
    run: RunBuffer,
    game: GameBuffer,
    observer: int,
    cells: Cells,
) -> None:
    """Write an observation, and note in the game's row which actions are legal and the step for each."""
    moment, offered, legal = run[MOMENT], run[OFFERED], 0
    write_position(rules, position, throw, moment, observer, cells)
    if moment != BETWEEN_ROLLS:
        rivals, unwritten = packed_rivals(position, throw, moment), offered
        write_roll(rules, position, throw, moment, cells)
        write_pawns(rules, position, throw, moment, rivals, cells)
        while unwritten:
            step = lowest_bit(unwritten)
            action = action_of(rules, throw, moment, offered, step)
            write_action(rules, position, throw, moment, rivals, step, action, cells)
            game[STEP_FOR + action] = step
            legal |= 1 << action
            unwritten = without_lowest(unwritten)
    game[LEGAL] = legal
