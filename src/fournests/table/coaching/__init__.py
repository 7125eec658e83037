"""What the coach does for visitors. The coach brings NumPy, so it is imported only inside the work."""
