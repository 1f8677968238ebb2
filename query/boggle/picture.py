"""Drawing boards: with a path, as a heat map, or as a sheet to print."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist

from wordladder.deadline import check_deadline
from wordladder.messages import counted
from wordladder.query import svg
from wordladder.query.boggle.board import HOLE, Place
from wordladder.query.boggle.scoring import Face, Faces

_CELL, _GAP, _MARGIN, _CAPTION = 68, 10, 16, 30
_COLD, _HOT = (255, 250, 235), (244, 140, 66)
_BONUS_COLOURS = {"DL": "#1b7f3b", "TL": "#1565c0", "DW": "#b85c00", "TW": "#c62828"}  # as Ruzzle has them
_PAGE, _RULE = 680, 30  # the width of a sheet, and the gap between its lines for answers


def draw_path(rows: Faces, word: str, points: int, path: Sequence[Place]) -> str:
    """Return an SVG of a board with one word's path."""
    parts = [_tile(place, tile, svg.TINT if place in path else svg.PAPER) for place, tile in _tiles(rows)]
    parts += [_link(_centre(a), _centre(b)) for a, b in pairwise(path)]
    for order, place in enumerate(path, 1):
        x, y = _centre(place)
        parts.append(svg.label(str(order), x, y + 20, 11, fill=svg.ACCENT, font_weight="bold"))
    return _captioned(rows, f"{word}: {counted(points, 'point')}", parts)


def draw_heat(rows: Faces, heat: Sequence[Sequence[int]], word_count: int) -> str:
    """Return an SVG of a board with each tile shaded by how many words use it."""
    most, parts = max(map(max, heat)) or 1, []
    for place, tile in _tiles(rows):
        check_deadline()
        (x, y), (row, column) = _centre(place), place
        count = heat[row - 1][column - 1]
        shade = (round(cold + (hot - cold) * count / most) for cold, hot in zip(_COLD, _HOT, strict=True))
        parts += [_tile(place, tile, "#" + bytes(shade).hex()), svg.label(str(count), x, y + 20, 11)]
    return _captioned(rows, f"Words that use each tile, of {word_count:,}", parts)


def draw_sheet(boards: Sequence[tuple[Faces, str]]) -> str:
    """Return an SVG of each board under its heading, with lines for answers beside it."""
    parts, top = [], 0.0
    page = max(_PAGE, *(_extent(rows)[0] + 300 for rows, _ in boards))
    for rows, heading in boards:
        width, height, tiles = draw_tiles(rows)
        height = max(height, 5 * _RULE)
        section = [tiles, svg.label(heading, _MARGIN + _GAP / 2, 0, 15, text_anchor="start")]
        column = (page - width - _MARGIN) / 2
        section += [
            svg.element("line", x1=x + _GAP, y1=y, x2=x + column - _GAP, y2=y, stroke=svg.FAINT)
            for x in (width, width + column)
            for y in range(_MARGIN + _RULE, int(height) - _MARGIN, _RULE)
        ]
        parts.append(svg.element("g", *section, transform=f"translate(0 {top + _CAPTION})"))
        top += height + _CAPTION
    return svg.document(page, top, "Word grids", parts)


def draw_tiles(rows: Sequence[Sequence[Face]]) -> svg.Drawing:
    """Draw a board's tiles, to be printed."""
    tiles = (_tile(place, face, svg.PAPER, svg.BLACK) for place, face in _tiles(rows))
    return svg.Drawing(*_extent(rows), "\n".join(tiles))


def _captioned(rows: Faces, caption: str, parts: list[str]) -> str:
    return svg.captioned(svg.Drawing(*_extent(rows), "".join(parts)), caption)


def _tiles(rows: Sequence[Sequence[Face]]) -> Iterator[tuple[Place, Face]]:
    places = (((r, c), face) for r, row in enumerate(rows, 1) for c, face in enumerate(row, 1))
    return ((place, face) for place, face in places if face.letters not in (HOLE, ""))


def _extent(rows: Sequence[Sequence[Face]]) -> tuple[int, int]:
    return len(rows[0]) * _CELL + 2 * _MARGIN, len(rows) * _CELL + 2 * _MARGIN


def _centre(place: Place) -> tuple[float, float]:
    row, column = place
    return _MARGIN + (column - 0.5) * _CELL, _MARGIN + (row - 0.5) * _CELL


def _tile(place: Place, face: Face, fill: str, edge: str = svg.FAINT) -> str:
    """Return a tile, with any bonus and value above its letters, clear of the arrows at its corners."""
    (x, y), side = _centre(place), _CELL - _GAP
    left, top, colour = x - side / 2, y - side / 2, _BONUS_COLOURS.get(face.bonus)
    frame = {"x": left, "y": top, "width": side, "height": side, "rx": 9}
    size = 26 if len(face.letters) < 3 else min(20, 72 / len(face.letters))
    parts = [
        svg.element("rect", **frame, fill=fill, stroke=colour or edge, stroke_width=2.5 if colour else 1.5),
        svg.label(face.letters, x, y - (0 if face.value else 2), size, font_weight="bold"),
    ]
    if colour:
        parts.append(svg.element("rect", x=x - 19, y=top + 3, width=23, height=13, rx=4, fill=colour))
        parts.append(svg.label(face.bonus, x - 7.5, top + 9.5, 9, fill=svg.PAPER, font_weight="bold"))
    if face.value:
        parts.append(svg.label(face.value, x + 13 if colour else x, top + 9.5, 10))
    return "".join(parts)


def _link(start: tuple[float, float], end: tuple[float, float]) -> str:
    """Return an arrow across the gap between two tiles, clear of their letters."""
    length = dist(start, end)
    along, across = ((b - a) / length for a, b in zip(start, end, strict=True))
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    half = length / 2 - 26 if length > _CELL else 8
    side = [(-half, 2), (half - 9, 2), (half - 9, 6)]  # from the tail to a corner of the head
    outline = [*side, (half, 0), *((u, -v) for u, v in reversed(side))]
    points = (f"{x + u * along - v * across:.1f},{y + u * across + v * along:.1f}" for u, v in outline)
    return svg.element("polygon", points=" ".join(points), fill=svg.ACCENT)
