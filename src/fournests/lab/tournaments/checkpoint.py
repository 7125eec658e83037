"""The finished parts of an interrupted tournament, in the cache folder: a line of JSON for each."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256

import cloudpickle

from fournests.compiled.sources import short_hash
from fournests.compiled.store import cache_folder
from fournests.lab.tournaments.games import Played
from fournests.lab.tournaments.schedule import Schedule
from fournests.simulate.entrants import Entrant

CLASS_ID = re.compile(rb"[0-9a-f]{12}4[0-9a-f]{19}")
"""The UUID that cloudpickle gives a script's class, anew in each process."""


class Checkpoint:
    """Its file is named by all that the games depend on, so any other tournament starts afresh."""

    def __init__(self, schedule: Schedule, given_seed: int | None, file_hashes: Sequence[str]) -> None:
        entrants = [_identity(entrant) for entrant in schedule.entrants]
        plan = str(schedule.rules), schedule.sides, schedule.games, schedule.seconds_a_roll, schedule.sources
        self._path = (
            cache_folder() / f"tournament-{short_hash(entrants, file_hashes, plan, given_seed)}.jsonl"
        )

    def read(self) -> tuple[int | None, dict[int, Played]]:
        """The seed of the run that was interrupted, and its parts. A line that was cut off is left out."""
        first_seed, parts = None, {}
        with suppress(OSError):
            for line in self._path.read_bytes().splitlines():
                with suppress(ValueError, TypeError):
                    seed, *values = json.loads(line)
                    played = Played(*values)
                    first_seed = seed if first_seed is None else first_seed
                    if seed == first_seed:
                        parts[played.part] = played
        return first_seed, parts

    def add(self, seed: int, played: Played) -> None:
        """A full disk costs only the chance to resume."""
        with suppress(OSError), self._path.open("a", encoding="ascii") as file:
            file.write(f"\n{json.dumps([seed, *played])}")

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()


def _identity(entrant: Entrant) -> tuple[str, str]:
    if entrant.network:
        return entrant.name, sha256(entrant.network.weights.tobytes()).hexdigest()
    return entrant.name, sha256(CLASS_ID.sub(b"", cloudpickle.dumps(entrant.source))).hexdigest()
