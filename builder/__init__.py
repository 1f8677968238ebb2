"""Lists in, rows out."""
