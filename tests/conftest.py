"""Settings for all the tests."""

import gc
import os

from hypothesis import HealthCheck, settings

# The tests keep every core busy already, and each process would start NumPy's threads for nothing.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(50_000, 20, 100)

# Property tests try the same examples on every run, so that a failure always repeats.
settings.register_profile(
    "quick",
    max_examples=40,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")
