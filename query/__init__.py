"""The games, and wl-query."""
