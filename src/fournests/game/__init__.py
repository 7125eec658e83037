"""A game with its history: the seats, the dice, and the record that holds it all."""
