"""A level's play of a `Roll`."""

from fournests.compiled import machine_code, machine_code_if_ready
from fournests.compiled.search_buffer import SearchRoom, words
from fournests.kernel.bits import Buffer
from fournests.kernel.search import MOMENT
from fournests.players.network.file import Network, nearest_network
from fournests.players.network.levels import EXPERT, MASTER, chosen_end, level_play
from fournests.players.network.preparing import prepared
from fournests.rules.state.buffers import with_room
from fournests.rules.state.roll import Play, Roll


def level_choice(roll: Roll, level: int, seed: int, network: Network | None, *, waits: bool) -> Play:
    """Only ``master`` needs machine code. Unless it ``waits`` for that, it plays as ``expert`` meanwhile."""
    roll = roll._in_order()
    paths = {path.end: path for path in roll._paths()}
    if len(paths) == 1:
        return roll._play_along(*paths.values())
    rules = roll.position.rules
    network = network or nearest_network(rules)
    work, numbers = prepared(network.rules, rules)
    arguments = network.weights, work, numbers, roll._moment
    if level == MASTER and (compiled := (machine_code if waits else machine_code_if_ready)(chosen_end)):
        rules_array, state_array = words(rules._buffer), words(roll._state)
        end = SearchRoom().call(
            lambda search: compiled(rules_array, state_array, search, *arguments, MASTER, seed)
        )
    else:

        def interpreted(rules: Buffer, state: Buffer, search: Buffer) -> int:
            return search[level_play(rules, state, search, *arguments, min(level, EXPERT), seed) + MOMENT]

        end = with_room(interpreted, rules._buffer, roll._state)
    return roll._play_along(paths[end])
