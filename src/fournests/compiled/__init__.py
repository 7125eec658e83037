"""The one place that imports Numba. Importing this package does not; its modules do."""
