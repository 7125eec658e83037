"""One module for each command. Each loads what is slow to import only when it runs."""
