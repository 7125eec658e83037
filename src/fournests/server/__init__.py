"""The browser game's server: tables, their storage, and the HTTP and WebSocket routes."""

USUAL_DATABASE = "fournests.db"
"""Its name in the data folder."""
