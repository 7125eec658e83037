"""The network for Python callers. It runs `at_once`, so nobody waits for the compiler."""

from collections.abc import Callable
from functools import partial

from fournests.compiled import Floats, Words, at_once, machine_code, machine_code_if_ready
from fournests.compiled.arrays import words, zeros
from fournests.compiled.search_buffer import GrowingSearch
from fournests.players.network import scratch
from fournests.players.network.file import Network, nearest_network
from fournests.players.network.levels import EXPERT, MASTER, chosen_end
from fournests.players.network.preparing import prepared
from fournests.players.network.value import rate_ends, rate_position
from fournests.rules.state.buffers import Path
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
    at_once(rate_position)(position.rules._buffer, position._buffer, weights, work, numbers)
    return {seat: float(numbers[scratch.CHANCES + seat]) for seat in position.seats}


def chances_by(network: Network | None, position: Position) -> dict[int, float]:
    """Each seat's chance to win."""
    if places := position.places:
        return {seat: float(seat in places[0]) for seat in position.seats}
    return next_home_chances(position, network)


def ranked(roll: Roll, compiled: Callable[..., None] | None = None) -> list[tuple[Path, float]]:
    """Every play from here with the mover's chance after it, the best first.

    A caller that has `rate_ends` as machine code can give it.
    """
    paths = roll._paths()
    ends, chances = words([path.end for path in paths]), zeros(Floats, len(paths))
    network = network_arrays(roll.position.rules)
    if compiled:
        compiled(*map(words, roll._buffers), *network, ends, chances)
    else:
        at_once(rate_ends)(*roll._buffers, *network, ends.tolist(), chances)
    rated = zip(paths, chances, strict=True)
    return [(path, min(chance, 1.0)) for path, chance in sorted(rated, key=lambda each: -each[1])]


def level_choice(roll: Roll, level: int, seed: int, network: Network | None, *, waits: bool) -> Play:
    """Only ``master`` needs machine code. Unless it ``waits`` for that, it plays as ``expert`` meanwhile."""
    roll = roll._in_order()
    paths = {path.end: path for path in roll._paths()}
    if len(paths) == 1:
        return roll._play_along(*paths.values())
    arguments = *network_arrays(roll.position.rules, network), roll._moment
    choose: Callable[..., int]
    if level == MASTER and (compiled := (machine_code if waits else machine_code_if_ready)(chosen_end)):
        rules, position, throw = map(words, roll._buffers)
        choose = partial(compiled, rules, position, throw)
    else:
        choose, level = partial(at_once(chosen_end), *roll._buffers), min(level, EXPERT)
    end = GrowingSearch().call(lambda search: choose(search, *arguments, level, seed))
    return roll._play_along(paths[end])
