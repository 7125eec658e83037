"""Advice on one roll: its plays in order, each with a reason."""
