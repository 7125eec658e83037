"""Running a server: its start, addresses, owner, limits, logs and metrics."""
