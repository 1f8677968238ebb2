"""What a board's tiles show when they are drawn."""

from wordladder.query.boggle.board import Board, Tile, tiles_of
from wordladder.query.boggle.scoring import Rules
from wordladder.records import Record


class Face(Record):
    """The text on a drawn tile. The value and the bonus are empty unless the rules use them."""

    letters: str
    value: str
    bonus: str  # DL, TL, DW or TW


Faces = tuple[tuple[Face, ...], ...]  # a board's, row by row


def faces_of(board: Board, rules: Rules) -> Faces:
    """Return what a board's tiles show under some rules, row by row."""

    def face(tile: Tile) -> Face:
        values = dict.fromkeys(str(rules.value(tile, letters)) for letters in tile.choices)
        bonus = tile.bonus.upper() if rules.has_bonuses else ""
        return Face(tile.face(rules.normalizer), "/".join(values) if rules.has_values else "", bonus)

    faces = {text: face(tile) for text, tile in dict(zip(board.tiles, tiles_of(board), strict=True)).items()}
    return board.in_rows([faces[text] for text in board.tiles])
