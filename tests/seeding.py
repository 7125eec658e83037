"""The same dice and computers' choices at each run of a test. Other processes are out of its reach."""

import os
from random import Random
from types import SimpleNamespace

import pytest

from fournests.game import dice


@pytest.fixture(autouse=True)
def seeded(request):
    """For each folder whose conftest imports it. TEST_SEED gives every test other dice."""
    seed = f"{os.environ.get('TEST_SEED', '')} {request.node.name}"
    secrets, seeds, set_seed = Random(f"dice {seed}"), Random(f"players {seed}"), Random.seed

    def never_from_the_system(chance, given=None, version=2):
        set_seed(chance, seeds.getrandbits(64) if given is None else given, version)

    # Not the test's own `monkeypatch`, which it may undo.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dice, "secrets", SimpleNamespace(token_bytes=secrets.randbytes))
        patch.setattr(Random, "seed", never_from_the_system)
        yield
