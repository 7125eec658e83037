"""What runs beside the routes: sockets, presence, due work, and worker threads."""
