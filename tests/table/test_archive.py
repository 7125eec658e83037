import json
import random
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from fournests import Game, Rules
from fournests.game.verify import check_dice, overall
from fournests.table import archive_file, commands
from fournests.table.archive import read_archive, write_archive
from fournests.table.archive_file import INDEX
from fournests.table.refusals import Refusal
from fournests.table.shapes.base import to_json
from fournests.table.shapes.setup import HouseRules
from tests.table.support import WORKERS, Site, done

SAMPLE = Path(__file__).parent / "samples" / "archive-1.zip"
PEOPLE = {"seats": {"red": "human", "yellow": "human"}, "names": {"red": "Zoë", "yellow": "Bo"}}
TEAMS, BONUS = Rules.parse("classic teams=true"), Rules.parse("classic home_bonus=10")


class KeptRules(dict):
    async def all_of(self, _holder):
        return [HouseRules.of(0, name, rules) for name, rules in self.items()]

    async def keep(self, _holder, name, rules):
        self[name] = rules


class Device(Site):
    def __init__(self):
        super().__init__()
        self.rules = KeptRules()

    def save(self, with_secrets=True):
        return done(write_archive(self.registry, self.rules, "ann", WORKERS, with_secrets=with_secrets))

    def load(self, content):
        """Turns to the newest table, as storage has it."""
        imported = done(read_archive(content, self.registry, self.rules, "ann", WORKERS))
        if self.storage.heads:
            self.channel = self.registry.channel([*self.storage.heads][-1])
            self.channel.table = None
        return imported

    def games(self):
        return sorted(done(self.registry.listings("ann", WORKERS)), key=lambda game: game.played_at)

    def end(self):
        self.change(commands.give_up, caller="ann")
        return self


def playing():
    return Device().create(**PEOPLE).play(12, "ann")


def counts(imported):
    return imported.added, imported.updated, imported.present, len(imported.failed)


def verdict(device):
    return overall(check_dice(device.end().table.game.segments))


def files_of(content):
    with zipfile.ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(files, method=zipfile.ZIP_DEFLATED):
    content = BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, stored in files.items():
            archive.writestr(name, stored)
    return content.getvalue()


def with_index(**fields):
    files = files_of(SAMPLE.read_bytes())
    return packed(files | {INDEX: json.dumps(json.loads(files[INDEX]) | fields)})


def test_the_sample_of_version_1_opens_whole():
    device = Device()
    imported = device.load(SAMPLE.read_bytes())
    assert (counts(imported.games), device.rules) == ((3, 0, 0, 0), {"Ours": BONUS})
    online, real_dice, unfinished = games = device.games()
    assert [game.played_at.day for game in games] == [1, 2, 3]
    assert [(seat.name, seat.mine) for seat in online.seats] == [("Zoë", True), ("Bo", False)]
    assert [game.status for game in games] == ["abandoned", "playing", "playing"]
    device.channel = device.registry.channel(real_dice.id)
    assert device.table.has_typed_dice
    device.channel = device.registry.channel(unfinished.id)
    assert verdict(device.play(6, "ann")) == "match"


def test_an_unfinished_game_goes_on_with_new_dice_and_every_throw_can_be_checked():
    first, second = playing(), Device()
    second.time += 5000
    second.load(first.save())
    assert (second.table.played_at, second.table.game.pawns) == (first.time, first.table.game.pawns)
    assert second.table.game.secrets() != first.table.game.secrets()
    assert verdict(second.play(12, "ann")) == "match"


def test_without_secrets_the_file_has_none_and_the_earlier_throws_stay_unchecked():
    first, second = playing(), Device()
    [secret] = first.table.game.secrets()
    content = first.save(with_secrets=False)
    assert not any(secret.hex().encode() in each for each in files_of(content).values())
    second.load(content)
    assert verdict(second.play(12, "ann")) == "unchecked"


def test_the_terminal_goes_on_with_an_unpacked_game_and_its_dice(tmp_path):
    device = playing()
    zipfile.ZipFile(BytesIO(device.save())).extractall(tmp_path)
    [path] = tmp_path.glob("games/*.nests")
    assert Game.load(path).segments[-1].next_throw() == device.table.game.segments[-1].next_throw()


def test_real_dice_stay_real_and_their_last_throw_can_be_taken_back():
    first, second = Device().create(**PEOPLE, options={"dice": "typed"}), Device()
    for dice in ([6, 6], [1, 2], [5, 1]):
        first.do("ann", "throw", dice=dice)
    second.load(first.save())
    second.do("ann", "retract")
    second.do("ann", "throw", dice=[5, 2])
    assert [segment.kind for segment in second.table.game.segments] == ["typed"]


def test_a_guests_seat_is_taken_over_only_to_go_on_and_a_lobby_is_not_saved():
    first, second, third = Device(), Device(), Device()
    first.create(seats={"red": "human", "yellow": "open"})
    assert counts(second.load(first.save()).games) == (0, 0, 0, 0)
    first.do("bob", "sit", seat=2)
    second.load(first.play(6, "ann", "bob").save(False))
    third.load(first.end().save(False))
    assert (second.table.seats_of("ann"), third.table.seats_of("ann")) == ([0, 2], [0])
    done(third.registry.delete(third.channel, WORKERS, "ann"))
    assert not third.storage.heads


def test_importing_twice_or_back_again_adds_no_copies():
    first, second = playing(), Device()
    content = first.save()
    assert counts(second.load(content).games) == (1, 0, 0, 0)
    for device, given in ((second, content), (first, content), (first, second.save())):
        assert counts(device.load(given).games) == (0, 0, 1, 0)
    assert counts(second.play(6, "ann").load(content).games) == (0, 0, 1, 0)
    assert counts(first.load(second.save()).games) == (0, 1, 0, 0)
    assert (len(first.games()), first.table.game.throw_count) == (1, second.table.game.throw_count)
    assert verdict(first) == "match"


@pytest.mark.parametrize("why", ["it went another way", "its secret would be lost"])
def test_a_game_is_kept_beside_its_copy(why):
    first, second = playing(), Device()
    second.load(first.save(with_secrets=why == "it went another way"))
    if why == "it went another way":
        first.end()
    content = second.play(6, "ann").save()
    assert [counts(first.load(content).games) for _ in range(2)] == [(1, 0, 0, 0), (0, 0, 1, 0)]
    assert len(first.games()) == 2


@pytest.mark.parametrize("name", ["Ours", "The longest name allowed"])
def test_house_rules_of_one_name_are_both_kept_and_never_multiply(name):
    first, second = Device(), Device()
    first.rules[name], second.rules[name] = TEAMS, BONUS
    for _ in range(2):
        second.load(first.save())
        first.load(second.save())
    assert [*first.rules.values()] == [TEAMS, BONUS]
    assert second.rules == {name: BONUS, f"{name[:18].strip()} (2)": TEAMS}


def test_a_game_that_is_damaged_in_storage_is_named_and_an_older_file_restores_it():
    first = playing().create(**PEOPLE).play(4, "ann")
    older = first.save()
    first.storage.logs[first.channel.id][1], first.channel.table = "{", None
    games = Device().load(first.save()).games
    assert counts(games) == (1, 0, 0, 1)
    assert games.failed[0].played_at.timestamp() == first.time
    assert counts(first.load(older).games) == (1, 0, 1, 0)


def test_a_damaged_or_missing_record_is_named_and_the_rest_come():
    files = files_of(SAMPLE.read_bytes())
    damaged, missing, _ = (name for name in files if name.endswith(".nests"))
    files[damaged] = files[damaged].replace(b"seat red", b"seat pink")
    del files[missing]
    games = Device().load(packed(files)).games
    assert [(each.name, each.problem.line) for each in games.failed] == [(damaged, 4), (missing, None)]
    assert games.added == 1


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_file_that_was_packed_again_reads_the_same(slash):
    files = {"__MACOSX/My games/._four-nests.json": b"\0\5", "My games/": b"", ".DS_Store": b""}
    for name, content in files_of(SAMPLE.read_bytes()).items():
        files[f"My games/{name}".replace("/", slash)] = b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n")
    device = Device()
    assert counts(device.load(packed(files)).games) == (3, 0, 0, 0)
    assert counts(device.load(SAMPLE.read_bytes()).games) == (0, 0, 3, 0)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: with_index(version=2, games=None), "newer"),
        (lambda: SAMPLE.read_bytes()[:-40], "damaged"),
        (lambda: with_index(games=7), "damaged"),
        (lambda: packed({INDEX: "[" * 100_000}), "damaged"),
        (lambda: packed(files_of(SAMPLE.read_bytes()), zipfile.ZIP_BZIP2), "damaged"),
        (lambda: packed({"word/document.xml": "<w/>"}), "other_kind"),
        (lambda: b"", "other_kind"),
        (lambda: with_index(games=[0] * (archive_file.MOST_GAMES + 1)), "too_large"),
        (lambda: bytes(archive_file.MOST_BYTES + 1), "too_large"),
        (lambda: packed({INDEX: bytes(200_001)}), "too_large"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(make, cause, monkeypatch):
    monkeypatch.setattr(archive_file, "MOST_UNPACKED", 200_000)
    with pytest.raises(Refusal) as refusal:
        Device().load(make())
    assert refusal.value.problem.reason.key == f"archive.{cause}"


def test_nonsense_in_the_index_fails_only_its_own_item():
    good = json.loads(files_of(SAMPLE.read_bytes())[INDEX])["games"][0]
    times = [good | {"played_at": time} for time in (3, "soon", "0001-01-01T00:00+23:00")]
    games = [None, [], "x", {"file": "\ud800"}, good | {"key": "../x"}, *times, good]
    rules = [1, {"name": "\ud800", "rules": ""}, {"name": "a", "rules": "\ud800"}, {"name": "b", "rules": ""}]
    imported = Device().load(with_index(games=games, house_rules=rules))
    assert (counts(imported.games), counts(imported.house_rules)) == ((1, 0, 0, 8), (1, 0, 0, 3))
    assert to_json(imported).encode()


def test_a_changed_byte_never_gives_anything_but_a_refusal_or_a_report():
    draw, refused = random.Random(1), 0
    for _ in range(100):
        content = bytearray(SAMPLE.read_bytes())
        content[draw.choice([draw.randrange(len(content)), -draw.randrange(400)])] = draw.randrange(256)
        try:
            assert sum(counts(Device().load(bytes(content)).games)) == 3
        except Refusal:
            refused += 1
    assert 0 < refused < 100
