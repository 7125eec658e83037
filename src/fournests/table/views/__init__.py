"""A table as people are shown it."""
