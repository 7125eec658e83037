"""The static app: what carries tables inside a browser, as `fournests.server` does over a network.

The modules here run under Pyodide in a worker, on the standard library alone; `worker` is the way in.
`browser/` has the JavaScript around them, and `site` writes the files that a host serves.
"""
