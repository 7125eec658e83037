"""Where everything lies on the board, and pictures of it."""
