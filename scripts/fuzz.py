"""Fuzz one of our parsers with atheris, which needs Linux or macOS: pip install atheris

python scripts/fuzz.py record|position|move|rules|network [SECONDS]

Whatever the input, a parser gives one of our errors, or a value that can be written, read back and played.
An input that does anything else, or takes ten seconds, is saved in the current folder.
"""

import sys
from collections.abc import Callable
from hashlib import sha256
from math import isclose
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["fournests"]):
    from fournests import FourNestsError, Game, Position, Rules
    from fournests.game.verify import check_dice
    from fournests.players.network.file import TITLE, Network
    from fournests.players.network.inference import chances_by
    from fournests.rules.switches.presets import PRESETS
    from fournests.rules.switches.validation import SWITCHES, write_setting

TESTS = Path(__file__).parent.parent / "tests"
POSITIONS = (
    "red:nest,20,23,H2 blue:24,30,30 yellow:26,40,nest turn:red rules:classic,teams=false,home_bonus=10",
    "red:nest,17,66 blue:5 yellow:5,20 doubles:2 last:17 later:blue@5 rules:parchis",
    "red:H3,H4,50 green:1,2,2 purple:home places:purple rules:ludo,seats=6,bounce=true,play_on=true",
    "red:11,11,14 blue:15,15 yellow:home green:20 turn:yellow rules:american,teams=true",
)
ROLLS = [
    position.throw(*dice)
    for position in map(Position.parse, POSITIONS)
    for dice, _ in position.rules.throws[::2]
]
NETWORKS = [path.read_bytes().split(b"\n", 3) for path in sorted(TESTS.glob("players/samples/*.network"))]
"""Each as its title, checksum, heading and numbers."""


def as_text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def record(data: bytes) -> Callable[[], None]:
    game = Game.parse(data)

    def check() -> None:
        assert Game.parse(game.record().encode()).record() == game.record()
        assert all(str(finding.message) for finding in check_dice(game.segments))

    return check


def position(data: bytes) -> Callable[[], None]:
    read = Position.parse(as_text(data))

    def check() -> None:
        assert Position.parse(str(read)) == read
        if read.winner is None:
            throws = read.rules.throws
            for play in read.throw(*throws[len(data) % len(throws)][0]).plays()[:3]:
                assert Position.parse(str(play.position)) == play.position

    return check


def move(data: bytes) -> Callable[[], None]:
    roll = ROLLS[sum(data[:1]) % len(ROLLS)]
    after = roll.move(as_text(data[1:]))

    def check() -> None:
        assert after.played[-1] in roll.steps()
        assert roll.move(str(after.played[-1])) == after

    return check


def rules(data: bytes) -> Callable[[], None]:
    read = Rules.parse(as_text(data))

    def check() -> None:
        assert Rules.parse(str(read)) == read
        assert Position.parse(str(Position.start(read))).throw(*read.throws[-1][0]).plays()

    return check


def network(data: bytes) -> Callable[[], None]:
    """The checksum would stop nearly every input, so JSON is given a true one, and the rest of a sample."""
    if data[1:2] == b"{":
        title, _, _, rest = NETWORKS[data[0] % len(NETWORKS)]
        heading, _, numbers = data[1:].partition(b"\n")
        body = heading + b"\n" + numbers + rest[len(numbers) :]
        data = b"\n".join([title, sha256(body).hexdigest().encode(), body])
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "fuzzed.network").write_bytes(data)
        read = Network.load(path)

    def check() -> None:
        assert isclose(sum(chances_by(read, ROLLS[0].position).values()), 1, abs_tol=1e-4)

    return check


def examples() -> dict[Callable[[bytes], Callable[[], None]], list[bytes]]:
    """By parser, the inputs to start from."""
    records = [file.read_bytes().splitlines(keepends=True) for file in TESTS.glob("game/samples/*.nests")]
    settings = [write_setting(name, switch.values[-1]) for name, switch in SWITCHES.items()]
    networks = [b"%c%s\n%s" % (at, heading, rest[:1024]) for at, (*_, heading, rest) in enumerate(NETWORKS)]
    return {
        record: [b"".join(lines[:length]) for lines in records for length in (12, 20, 30, 60)],
        position: [line.encode() for line in POSITIONS],
        move: [bytes([at]) + str(step).encode() for at, roll in enumerate(ROLLS) for step in roll.steps()],
        rules: [f"{preset} {setting}".encode() for preset in PRESETS for setting in settings],
        network: [*networks, TITLE + b"1\n\n"],
    }


def main(name: str, seconds: str = "60") -> None:
    [(parser, inputs)] = [each for each in examples().items() if each[0].__name__ == name]

    def one_input(data: bytes) -> None:
        try:
            check = parser(data)
        except FourNestsError as error:
            if not str(error).replace("\n", "").isprintable():
                raise AssertionError("An error may not carry control characters to a terminal") from error
        else:
            check()

    with TemporaryDirectory() as corpus:
        for number, example in enumerate(inputs):
            (Path(corpus) / str(number)).write_bytes(example)
        atheris.Setup([sys.argv[0], corpus, f"-max_total_time={seconds}", "-timeout=10"], one_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
