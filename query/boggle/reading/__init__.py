"""Text to a board."""
