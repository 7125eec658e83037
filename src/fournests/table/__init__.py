"""All that a table does, on the standard library alone, so that a server or a browser can carry it.

A `table.Table` is a game with the people at it. `commands` change it, and each change is one entry of its
`log`, from which it can be built again. `views` shows it, as a snapshot and then as changes. `registry` is
the way in: it keeps the tables in use, and reaches storage and worker threads through `protocols`.
"""
