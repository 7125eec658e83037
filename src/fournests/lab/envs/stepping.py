"""The compiled entry points of all the environments."""

from fournests.compiled import Flags, Floats, Words
from fournests.kernel.bits import lowest_bit, without_lowest, words_from
from fournests.kernel.position import TURN, position_size
from fournests.kernel.search import OVERFLOWED
from fournests.kernel.types import PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.lab.envs import episode
from fournests.lab.envs.actions import ACTIONS
from fournests.lab.envs.episode import (
    GameBuffer,
    PlanBuffer,
    begin_episode,
    ending_of,
    observe,
    take_action,
    write_rewards,
)
from fournests.lab.envs.layout import OBSERVATION_SIZE
from fournests.simulate.learned import play_as_level
from fournests.simulate.playout import play_on
from fournests.simulate.run import OFFERED, RunBuffer, waits_for_a_level


def step_games(
    rules_array: Words,
    search_array: Words,
    plan_array: Words,
    starts: Words,
    games: Words,
    actions: Words,
    observations: Floats,
    masks: Flags,
    seats: Words,
    rewards: Floats,
    endings: Flags,
    final_observations: Floats,
) -> None:
    """Take the action of each game that waits for one, and play on to its next decision.

    ``masks``, ``rewards`` and ``endings`` come as zeros. After an overflow, call again with the same arrays.
    It also stops for an opponent with a network.
    """
    rules: RulesBuffer = words_from(rules_array, 0)
    search: SearchBuffer = words_from(search_array, 0)
    plan: PlanBuffer = words_from(plan_array, 0)
    row_size = episode.POSITION + position_size(rules)
    while plan[episode.NEXT_GAME] < len(actions):
        number = plan[episode.NEXT_GAME]
        game: GameBuffer = words_from(games, number * row_size)
        run: RunBuffer = words_from(game, episode.RUN)
        throw: ThrowBuffer = words_from(game, episode.THROW)
        position: PositionBuffer = words_from(game, episode.POSITION)
        if not game[episode.EPISODES]:
            begin_episode(rules, position, run, game, plan, starts, number)
        elif run[OFFERED]:
            take_action(rules, position, throw, run, game, actions[number])
        run[OFFERED] = 0
        play_on(rules, position, throw, search, run)
        if search[OVERFLOWED]:
            run[OFFERED] = 0  # so that the action is not taken again
            return
        if waits_for_a_level(position, run):
            return
        ending = ending_of(position, run, game, plan)
        is_over = ending != episode.GOES_ON
        if is_over and not game[episode.ACTIONS_TAKEN]:
            begin_episode(
                rules, position, run, game, plan, starts, number
            )  # an episode needs a decision in it
            continue
        cells = words_from(final_observations if is_over else observations, number * OBSERVATION_SIZE)
        for cell in range(OBSERVATION_SIZE):
            cells[cell] = 0
        observe(rules, position, throw, run, game, game[episode.ACTOR] if is_over else position[TURN], cells)
        if is_over:
            endings[number] = ending
            write_rewards(rules, position, game, ending, words_from(rewards, number * episode.REWARDS))
            if plan[episode.RESTARTS]:
                begin_episode(rules, position, run, game, plan, starts, number)
                continue
        legal = 0 if is_over else game[episode.LEGAL]
        while legal:
            masks[number * ACTIONS + lowest_bit(legal)] = 1
            legal = without_lowest(legal)
        seats[number] = position[TURN]
        plan[episode.NEXT_GAME] = number + 1


def step_games_with_levels(
    rules_array: Words,
    search_array: Words,
    plan_array: Words,
    starts: Words,
    games: Words,
    actions: Words,
    observations: Floats,
    masks: Flags,
    seats: Words,
    rewards: Floats,
    endings: Flags,
    final_observations: Floats,
    weights: Floats,
    work: Words,
    numbers: Floats,
) -> None:
    """As `step_games`, with opponents that have networks. It is compiled apart, since that takes longer."""
    rules: RulesBuffer = words_from(rules_array, 0)
    search: SearchBuffer = words_from(search_array, 0)
    while not search[OVERFLOWED]:
        step_games(
            rules_array,
            search_array,
            plan_array,
            starts,
            games,
            actions,
            observations,
            masks,
            seats,
            rewards,
            endings,
            final_observations,
        )
        if search[OVERFLOWED] or plan_array[episode.NEXT_GAME] == len(actions):
            return
        game = words_from(games, plan_array[episode.NEXT_GAME] * (episode.POSITION + position_size(rules)))
        position, throw = words_from(game, episode.POSITION), words_from(game, episode.THROW)
        play_as_level(rules, position, throw, search, words_from(game, episode.RUN), weights, work, numbers)
