from tests.seeding import seeded  # noqa: F401 (a fixture)
