"""Making ladder puzzles whose par is true, the best first.

`request` checks what was asked for, and `candidates` grades the words that a puzzle may use. `sample` usually
finds one of the best puzzles in a few small searches. When it fails, `exhaustive` takes over, which knows
every puzzle, and so also when none is left. `series` picks from what they find, for difficulty and variety.
"""
