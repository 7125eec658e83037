"""The network's chances, the facts that it is told, and its files."""

import json
import pickle
from hashlib import sha256
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from fournests import InvalidNetwork, Position, Rules, win_chances
from fournests.players.network import scratch
from fournests.players.network.features import index
from fournests.players.network.features.position import list_features
from fournests.players.network.file import MOST_BYTES, SHIPPED, Network, nearest_network, shipped_networks
from fournests.players.network.format_1 import FORMAT_1
from fournests.players.network.inference import chances_by
from fournests.players.network.layout import CURRENT, Layout
from fournests.players.network.preparing import prepared
from fournests.rules.switches.presets import PRESETS
from tests.support import crowded_rolls

SAMPLE = Path(__file__).parent / "samples" / "format-1.network"
SAMPLE_2 = SAMPLE.with_name("format-2.network")
POSITION = Position.parse("red:nest,20,23,H2 blue:24,30,30 yellow:26,40,nest,nest green:10,60,61 turn:blue")


def stored_as(path, blocks, /, **changes):
    """A file of format 2, written without the product's help."""
    rows, [width] = {name: len(block) for name, block in blocks.items()}, {len(b[0]) for b in blocks.values()}
    heading = {"rules": "classic", "width": width, "blocks": rows, "notes": {}} | changes
    body = json.dumps(heading).encode() + b"\n" + np.concatenate([*blocks.values()]).astype("<f4").tobytes()
    path.write_bytes(b"four nests network 2\n%s\n%s" % (sha256(body).hexdigest().encode(), body))
    return path


def facts_of(position, seat):
    work, numbers = prepared(position.rules, position.rules)
    list_features(position.rules._buffer, position._buffer, work, numbers)
    listed = slice(seat * scratch.LIST_CAPACITY, work[scratch.LIST_END + seat])
    return list(zip(work[listed].tolist(), numbers[listed].tolist(), strict=True))


@pytest.mark.slow
def test_the_sides_chances_add_up_to_one_under_any_rules():
    for roll in crowded_rolls(seed=3, count=150):
        position = roll.position
        chances = win_chances(position)
        by_side = {position.rules.side(seat): chance for seat, chance in chances.items()}
        assert tuple(chances) == position.seats
        assert sum(by_side.values()) == pytest.approx(1, abs=1e-5)
        assert all(chance == by_side[position.rules.side(seat)] for seat, chance in chances.items())


def test_a_long_lead_is_nearly_sure_and_a_win_is_certain():
    assert win_chances(Position.parse("red:H3,H5 yellow:nest,nest,40,45"))[0] > 0.95
    assert win_chances(Position.start(Rules.preset()))[0] == pytest.approx(0.26, abs=0.03)
    assert win_chances(Position.parse("red:home yellow:40")) == {0: 1, 2: 0}


@pytest.mark.parametrize("hunters", ["20", "15", "13,25", "nest,22", "16,20,24"])
def test_the_risk_that_it_is_told_is_the_share_of_throws_that_can_capture(hunters):
    position = Position.parse(f"red:{hunters} yellow:26")
    rolls = (position.throw(*dice) for dice in product(range(1, 7), repeat=2))
    hits = sum(any(0 in play.position.pawns[2] for play in roll.plays()) for roll in rolls)
    told = [amount for row, amount in facts_of(position, 2) if index.RISK_FIRST <= row < index.RISK_LATER]
    assert sum(told) / 2 * 36 == pytest.approx(hits, abs=0.01)


@pytest.mark.parametrize(
    ("line", "throws"),
    [
        ("red:20 yellow:24 rules:ludo", 7),
        ("red:16 yellow:24 rules:ludo", 1),
        ("red:19 yellow:26 rules:parchis", 6),
        ("red:nest blue:5 yellow:5 rules:parchis", 6),
        ("red:nest yellow:5 rules:parchis", 0),
        ("red:90,93,93 yellow:99 rules:american,seats=6", 18),
    ],
)
def test_the_risk_that_it_is_told_follows_the_dice_and_the_board(line, throws):
    """With one die, the 36 are a throw and the one after a six."""
    facts = facts_of(Position.parse(line), 2)
    told = [amount for row, amount in facts if index.RISK_FIRST <= row < index.RISK_LATER]
    assert sum(told) / 2 * 36 == pytest.approx(throws, abs=0.01)


def test_house_rules_get_the_nearest_network():
    assert nearest_network(Rules.preset("classic", home_bonus=10, teams=True)).rules.name == "classic"
    assert nearest_network(Rules.preset("american", third_doubles="play")).rules.name == "american"
    assert nearest_network(Rules.preset("ludo", seats=6, blockade_stops="rivals")).rules.name == "ludo"
    assert nearest_network(Rules.preset("parchis", dice=2, six_counts=6)).rules.name == "parchis2"


def test_each_shipped_network_is_finished_and_names_the_command_that_made_it():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 10_000_000
    assert [network.rules.name for network in shipped_networks()] == sorted(PRESETS)
    for network in shipped_networks():
        assert network.notes["command"].startswith(f"fournests train {network.rules.name}.network")
        assert (network.notes["games"], network.extra) == (network.notes["plan"]["games"], ())


@pytest.mark.parametrize("sample", [SAMPLE, SAMPLE_2], ids=lambda sample: sample.stem)
def test_the_stored_sample_of_each_format_opens_and_gives_the_chances_that_it_did(sample):
    network = Network.load(sample)
    assert list(chances_by(network, POSITION).values()) == pytest.approx(
        [0.26153, 0.25985, 0.15681, 0.32181], abs=1e-4
    )
    assert network.notes["plan"]["games"] == 4000


def test_a_network_is_saved_in_format_2_with_every_block_and_note_that_it_had(tmp_path):
    def parts(path):
        title, _, line, numbers = path.read_bytes().split(b"\n", 3)
        heading = json.loads(line)
        layout = Layout(heading.pop("width"), heading.pop("blocks"))
        blocks = layout.split(np.frombuffer(numbers, "<f4"))
        # Zeros are left out, since a wider network is padded with them.
        filled = {
            name: {at: each for at, each in np.ndenumerate(block) if each} for name, block in blocks.items()
        }
        return title, heading, {name: values for name, values in filled.items() if values}

    Network.load(SAMPLE).save(tmp_path / "again.network")
    assert parts(tmp_path / "again.network") == parts(SAMPLE_2)


def test_blocks_are_found_by_name_and_a_missing_one_is_zeros(tmp_path):
    blocks = CURRENT.split(Network.load(SAMPLE).weights)
    stored = {name: block for name, block in reversed(blocks.items()) if name != "paired"}
    read = CURRENT.split(Network.load(stored_as(tmp_path / "few.network", stored)).weights)
    assert blocks["paired"].any()
    assert not read["paired"].any()
    assert all((read[name] == block).all() for name, block in stored.items())


def test_a_narrower_network_plays_as_if_its_other_units_were_silent(tmp_path):
    silenced = Network.load(SAMPLE)
    blocks = CURRENT.split(silenced.weights)
    narrow = {name: block[: 20 if name[-1].isdigit() else None, :20] for name, block in blocks.items()}
    network = Network.load(stored_as(tmp_path / "narrow.network", narrow))
    for block in blocks.values():
        block[:, 20:] = 0
    assert chances_by(network, POSITION) == pytest.approx(chances_by(silenced, POSITION), abs=1e-6)


@pytest.mark.parametrize(
    ("name", "shape", "changes", "cause"),
    [
        ("weather", (2, 32), {}, "needs a newer Four Nests: it has a block of weights, 'weather'"),
        ("score", (40, 32), {}, "needs a newer Four Nests: its block 'score' has 40 rows"),
        ("score", (4, 512), {}, "needs a newer Four Nests: it is 512 units wide"),
        ("score", (4, 32), {"rules": "classic weather=true"}, "rules that this version does not have"),
        ("score", (4, 32), {"rules": 5}, "damaged"),
        ("score", (4, 32), {"width": 0}, "damaged"),
        ("score", (4, 32), {"width": 1}, "damaged"),
        ("score", (4, 32), {"width": 32.0}, "damaged"),
        ("score", (4, 32), {"blocks": {}}, "damaged"),
        ("score", (4, 32), {"blocks": {"score": 5, "paired": -1}}, "damaged"),
        ("score", (4, 32), {"blocks": {"score": 3}}, "damaged"),
        ("score", (4, 32), {"notes": []}, "damaged"),
    ],
)
def test_a_network_from_a_later_version_is_told_apart_from_a_damaged_one(
    tmp_path, name, shape, changes, cause
):
    with pytest.raises(InvalidNetwork, match=cause):
        Network.load(stored_as(tmp_path / "odd.network", {name: np.ones(shape)}, **changes))


def test_a_pickled_network_that_names_no_layout_has_that_of_format_1(monkeypatch):
    weights = np.frombuffer(SAMPLE.read_bytes().split(b"\n", 3)[3], "<f4")
    assert len(weights) == FORMAT_1.size
    monkeypatch.delattr(Network, "__getstate__")
    unpickled = pickle.loads(pickle.dumps(Network(Rules.preset(), weights)))
    assert unpickled.weights == Network.load(SAMPLE).weights


@pytest.mark.parametrize(
    ("blue", "chances", "within"),
    [
        ("30,31", [0.2585, 0.27153, 0.15388, 0.31609], 1e-4),
        ("30,30", [0.26052, 0.24809, 0.15821, 0.33318], 0.01),
    ],
)
def test_a_network_with_only_the_classic_rows_opens_and_gives_the_chances_that_it_did(blue, chances, within):
    network = Network.load(SAMPLE.with_name("format-1-narrow.network"))
    line = f"red:nest,20,23,H2 blue:24,{blue} yellow:26,40,nest,nest green:10,60,61 turn:blue"
    assert list(chances_by(network, Position.parse(line)).values()) == pytest.approx(chances, abs=within)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda stored: stored[:-1], "cut short or changed"),
        (lambda stored: stored[:5000] + b"?" + stored[5001:], "cut short or changed"),
        (lambda stored: stored.replace(b"\n", b"\r\n"), "cut short or changed"),
        (lambda stored: stored.replace(b"network 1", b"network 3"), "version 3, which is newer"),
        (lambda stored: stored.ljust(MOST_BYTES + 1), "larger than a network can be"),
        (lambda _: b"", "no Four Nests network"),
        (lambda _: b"\x80\x04pickled", "no Four Nests network"),
    ],
)
def test_a_damaged_network_is_refused_in_words(tmp_path, damage, cause):
    (tmp_path / "bad.network").write_bytes(damage(SAMPLE.read_bytes()))
    with pytest.raises(InvalidNetwork, match=cause):
        Network.load(tmp_path / "bad.network")


def test_a_whole_file_with_the_wrong_contents_is_refused_too(tmp_path):
    weights, path = np.array(Network.load(SAMPLE).weights), tmp_path / "odd.network"
    wrongs = (weights[:-1], "not those of a"), (weights * np.nan, "not numbers"), (weights * 1e30, "huge")
    for wrong, cause in wrongs:
        Network(Rules.preset(), wrong).save(path)
        with pytest.raises(InvalidNetwork, match=cause):
            Network.load(path)
