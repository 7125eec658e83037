"""Learning environments, with one encoding for all.

`BatchedEnv` needs only NumPy. With the ``rl`` extra, importing this package registers ``FourNests-v0`` with
Gymnasium, and the module ``fournests_v0`` has the PettingZoo environment. Importing ``open_spiel`` registers
our games there.
"""

from contextlib import suppress

from fournests.lab.envs.actions import ACTIONS
from fournests.lab.envs.batched import BatchedEnv, TimeStep, random_actions
from fournests.lab.envs.layout import OBSERVATION_SIZE, split_observation
from fournests.lab.envs.policy import PolicyPlayer

__all__ = [
    "ACTIONS",
    "OBSERVATION_SIZE",
    "BatchedEnv",
    "PolicyPlayer",
    "TimeStep",
    "random_actions",
    "split_observation",
]

with suppress(ModuleNotFoundError):
    from gymnasium import register as _register

    _register("FourNests-v0", entry_point="fournests.lab.envs.gym_env:FourNestsEnv")
