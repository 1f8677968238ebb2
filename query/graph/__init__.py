"""The word graph as a whole: its figures and its export."""
