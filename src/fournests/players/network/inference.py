"""The network for Python callers: it runs in the interpreter, on NumPy, so nobody waits for the compiler."""

from fournests.players.network import scratch
from fournests.players.network.file import Network, nearest_network
from fournests.players.network.preparing import prepared
from fournests.players.network.value import evaluate
from fournests.rules.state.position import Position


def chances_by(network: Network | None, position: Position) -> dict[int, float]:
    """Each seat's chance by this network, or else by the nearest of ours."""
    rules, seats = position.rules, position.seats
    if places := position.places:
        return {seat: float(seat in places[0]) for seat in seats}
    network = network or nearest_network(rules)
    work, numbers = prepared(network.rules, rules)
    evaluate(rules._buffer, position._state, network.weights, work, numbers)
    return {seat: float(numbers[scratch.CHANCES + seat]) for seat in seats}
