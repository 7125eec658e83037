"""The board and a game's state, as immutable values over the kernel's buffers."""
