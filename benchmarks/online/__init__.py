"""Measurements of the server, all on loopback."""
