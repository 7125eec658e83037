"""The review of a whole game: chances, mistakes, luck and error."""
