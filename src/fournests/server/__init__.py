"""The browser game's server: tables, their storage, and the HTTP and WebSocket routes."""
