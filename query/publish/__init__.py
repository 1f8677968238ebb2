"""Publishing puzzles as a printable sheet or a playable page.

`choose` picks puzzles by level, `puzzles` solves those that are given, and `replace` swaps one for another.
`sheet` lays them out, with `clues`. `page` joins their `game_data` to a `bundle` of the games. Both take
their texts from a `catalogue`.
"""
