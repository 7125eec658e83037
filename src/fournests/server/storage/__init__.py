"""The database: its schema and migrations, and what is kept in it."""
