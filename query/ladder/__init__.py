"""Word ladders: one search, and the views, checks and puzzles made from it."""
