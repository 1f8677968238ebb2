"""Making ladder puzzles whose par is true, the best first.

A *puzzle* is a pair of ends with a shortest ladder of allowed words. Its *kind* is its letters and steps.
Its par is *disputed* if another default lexicon, its *judge*, gives another. Its *wear* is how often its
ends have been used.

`guess` finds one of the best puzzles in a few small searches. When it fails, `ranked` takes over, which
knows every puzzle from `sweeps`, and so also when there is none.
"""
