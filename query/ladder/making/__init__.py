"""Making ladder puzzles whose par is true, the best first.

A *puzzle* is a pair of ends with a shortest ladder of allowed words. Its *kind* is its letters and steps.
Its par is *disputed* if another default lexicon, its *judge*, gives another. Its *wear* is how often its
ends have been used. A word's *grade* is how good an end it makes, and a *plain* word is one that may go
between the ends of the best puzzles.

`make` reads a request into `turns` and `ends`, and asks `finder` for each puzzle. A `workshop` holds the
request's rules and what it has taken; the `stock` of words, and each `graph`, outlast it in `memory`.

`guess` finds one of the best puzzles in a few small searches. When it fails, `ranked` takes over, which
knows every puzzle from `sweeps`, and so also when there is none.
"""
