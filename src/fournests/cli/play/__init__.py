"""The game in the terminal: its setup, its loop, the prompt, and the two views."""
