"""Making a worksheet's puzzles from a class's spelling list.

`read` reads the list, and `make` yields its `puzzles`. `linking` has the words that a child knows, and
`steps` the ways between them. `chains` joins the list's words into ladders, and `boards` hides the rest.
`patterns` finds what the list teaches, and `room` what fits one side.
"""
