"""Results laid out for the terminal. A command imports its report when it runs."""
