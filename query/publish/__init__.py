"""Puzzles in, a sheet or a page out."""
