"""Publishing puzzles as a printable sheet or a playable page.

`choose` picks puzzles by level, and each of the `kinds` solves, prints, plays and replaces those that are
given. `sheet` lays them out, with `clues`. `page` joins their `game_data` to a `bundle` of the games. Both
take their texts from a `catalogue`.
"""
