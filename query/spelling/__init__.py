"""Making a worksheet's puzzles from a class's spelling list.

`make` reads the list and yields the puzzles. `linking` has the words that a child knows, and `steps` the
ways between them. `chains` joins the list's words into ladders, and `boards` hides the rest.
`remake` finds another puzzle for some of the words.
"""
