"""The network for Python callers. It runs in the interpreter, on NumPy, so nobody waits for the compiler."""

from fournests.compiled import Floats, Words, machine_code, machine_code_if_ready
from fournests.compiled.search_buffer import GrowingSearch, words
from fournests.kernel.search import MOMENT
from fournests.kernel.types import Moment, PositionBuffer, RulesBuffer, SearchBuffer, ThrowBuffer
from fournests.players.network import scratch
from fournests.players.network.file import Network, nearest_network
from fournests.players.network.levels import EXPERT, MASTER, chosen_end, level_play
from fournests.players.network.preparing import prepared
from fournests.players.network.value import chance_after, evaluate
from fournests.rules.state.buffers import Path, with_search
from fournests.rules.state.position import Position
from fournests.rules.state.roll import Play, Roll
from fournests.rules.switches.ruleset import Rules


def network_arrays(rules: Rules, network: Network | None = None) -> tuple[Floats, Words, Floats]:
    """``weights``, ``work`` and ``numbers`` for this network, or else for the nearest of ours."""
    network = network or nearest_network(rules)
    return network.weights, *prepared(network.rules, rules)


def next_home_chances(position: Position, network: Network | None = None) -> dict[int, float]:
    """Each seat's chance to be the next side home."""
    weights, work, numbers = network_arrays(position.rules, network)
    evaluate(position.rules._buffer, position._buffer, weights, work, numbers)
    return {seat: float(numbers[scratch.CHANCES + seat]) for seat in position.seats}


def chances_by(network: Network | None, position: Position) -> dict[int, float]:
    """Each seat's chance to win."""
    if places := position.places:
        return {seat: float(seat in places[0]) for seat in position.seats}
    return next_home_chances(position, network)


def ranked(roll: Roll) -> list[tuple[Path, float]]:
    """Every play from here with the mover's chance after it, the best first."""
    arrays = network_arrays(roll.position.rules)
    rated = [(path, chance_after(*roll._buffers, *arrays, path.end)) for path in roll._paths()]
    return [(path, min(chance, 1.0)) for path, chance in sorted(rated, key=lambda each: -each[1])]


def level_choice(roll: Roll, level: int, seed: int, network: Network | None, *, waits: bool) -> Play:
    """Only ``master`` needs machine code. Unless it ``waits`` for that, it plays as ``expert`` meanwhile."""
    roll = roll._in_order()
    paths = {path.end: path for path in roll._paths()}
    if len(paths) == 1:
        return roll._play_along(*paths.values())
    arguments = *network_arrays(roll.position.rules, network), roll._moment
    if level == MASTER and (compiled := (machine_code if waits else machine_code_if_ready)(chosen_end)):
        rules, position, throw = map(words, roll._buffers)
        end = GrowingSearch().call(
            lambda search: compiled(rules, position, throw, search, *arguments, MASTER, seed)
        )
    else:

        def interpreted(
            rules: RulesBuffer, position: PositionBuffer, throw: ThrowBuffer, search: SearchBuffer
        ) -> Moment:
            node = level_play(rules, position, throw, search, *arguments, min(level, EXPERT), seed)
            return search[node + MOMENT]

        end = with_search(interpreted, *roll._buffers)
    return roll._play_along(paths[end])
