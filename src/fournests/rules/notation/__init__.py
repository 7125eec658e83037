"""Places, steps and positions as people write them."""
