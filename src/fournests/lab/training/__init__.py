"""Teaching a value network by self-play."""
