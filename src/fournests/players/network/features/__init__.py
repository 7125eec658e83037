"""A position as the network's input: a sparse list of features for each seat."""
