"""Reading a board from text. `reader` is the way in, and the rest are its parts."""
