"""The numbers that the coach works from: chances to win, and exact danger."""
