"""Whole games at the compiled kernel's speed: one at a time, in batches, and on many workers."""
