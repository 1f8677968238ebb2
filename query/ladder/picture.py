"""Drawing ladders from top to bottom: all the shortest as a layered graph, or a puzzle to fill in."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from itertools import pairwise
from statistics import fmean

from wordladder.columns import width_of
from wordladder.deadline import check_deadline
from wordladder.messages import counted
from wordladder.normalize import Normalizer, Span, is_right_to_left
from wordladder.query import svg

_FONT, _LETTER, _BOX, _ROW, _GAP, _MARGIN, _CAPTION = 18, 11, 30, 62, 16, 20, 28
_SQUARE, _RUNG, _EDGE = 40, 45, 4  # a puzzle's box, the distance from rung to rung, and the space around


def draw_ladders(
    onward: dict[str, list[str]],
    best: list[str],
    count: int,
    spellings: dict[str, str],
    normalizer: Normalizer,
) -> str:
    """Draw all the shortest ladders as a layered graph, with the `best` one stressed."""
    backward = defaultdict(list)
    for word, later in onward.items():
        for other in later:
            backward[other].append(word)
    rows = _rows(best[0], onward, backward)
    caption = f"{counted(len(best) - 1, 'step')}, {counted(count, 'shortest ladder')}"
    box = _LETTER * max(width_of(spellings[word]) for word in onward) + 24
    width = max(max(map(len, rows)) * (box + _GAP) - _GAP, 7 * len(caption)) + 2 * _MARGIN
    height = (len(rows) - 1) * _ROW + _BOX + 2 * _MARGIN + _CAPTION
    centres = {
        word: (width / 2 + offset * (box + _GAP), _MARGIN + _BOX / 2 + depth * _ROW)
        for depth, row in enumerate(rows)
        for word, offset in _offsets(row).items()
    }

    def line(upper: str, lower: str, colour: str, thickness: float) -> str:
        (x1, y1), (x2, y2) = centres[upper], centres[lower]
        y1, y2 = y1 + _BOX / 2, y2 - _BOX / 2
        return svg.element("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour, stroke_width=thickness)

    parts = [line(word, other, svg.FAINT, 1.2) for word, later in onward.items() for other in later]
    parts += [line(word, other, svg.ACCENT, 3) for word, other in pairwise(best)]
    came_from = backward | {other: [word] for word, other in pairwise(best)}
    for word, centre in centres.items():
        check_deadline()
        changed = {normalizer.changed_letter(spellings[last], spellings[word]) for last in came_from[word]}
        parts.append(_word(spellings[word], changed, centre, box, stressed=word in best))
    parts.append(svg.label(caption, width / 2, height - _MARGIN - 2, 12))
    title = f"Word ladders from {spellings[best[0]]} to {spellings[best[-1]]}"
    return svg.document(width, height, title, parts)


def draw_blank_ladder(words: list[str], spellings: dict[str, str], normalizer: Normalizer) -> str:
    """Draw a ladder's two ends, and between them an empty box for each letter of each rung."""
    written = [spellings[word] for word in words]
    width, height, markup = draw_rungs(words, written, normalizer, is_solved=False)
    title = f"A word ladder from {written[0]} to {written[-1]} in {counted(len(words) - 1, 'step')}"
    return svg.document(width, height, title, [markup])


def draw_rungs(
    words: Sequence[str], spellings: Sequence[str], normalizer: Normalizer, is_solved: bool
) -> svg.Drawing:
    """Draw a box for each letter of each rung. Only the ends have their letters, unless it is solved."""
    width, parts = max(map(len, words)) * _SQUARE + 2 * _EDGE, []
    for depth, (word, spelling) in enumerate(zip(words, spellings, strict=True)):
        is_end = depth in (0, len(words) - 1)
        faces = normalizer.faces(word, spelling) if is_end or is_solved else [""] * len(word)
        fill, weight = (svg.GREY, "bold") if is_end else (svg.PAPER, "normal")
        for place, face in enumerate(reversed(faces) if is_right_to_left(spellings[0]) else faces):
            x, y = (width - len(word) * _SQUARE) / 2 + place * _SQUARE, _EDGE + depth * _RUNG
            frame = {"x": x, "y": y, "width": _SQUARE, "height": _SQUARE}
            parts.append(svg.element("rect", **frame, fill=fill, stroke=svg.BLACK, stroke_width=1.5))
            if face:
                parts.append(svg.label(face, x + _SQUARE / 2, y + _SQUARE / 2, 24, font_weight=weight))
    return svg.Drawing(width, (len(words) - 1) * _RUNG + _SQUARE + 2 * _EDGE, "\n".join(parts))


def draw_no_ladder(start: str, end: str) -> str:
    """Draw a line of text that says that there is no ladder."""
    return svg.captioned(svg.Drawing(0, _MARGIN, ""), f"No word ladder from {start} to {end}")


def _rows(start: str, onward: dict[str, list[str]], backward: dict[str, list[str]]) -> list[list[str]]:
    """Return the layers, with each word moved towards those it is joined to, so that few lines cross."""
    rows = [[start]]
    while row := sorted({other for word in rows[-1] for other in onward[word]}):
        rows.append(row)
    down, up = (rows, backward), (rows[::-1], onward)
    for sweep, joined in (down, up, down, up, down):
        for settled, row in pairwise(sweep):
            check_deadline()
            offsets = _offsets(settled)
            pull = {word: fmean(offsets[other] for other in joined[word]) for word in row}
            row.sort(key=pull.__getitem__)
    return rows


def _offsets(row: list[str]) -> dict[str, float]:
    return {word: place - (len(row) - 1) / 2 for place, word in enumerate(row)}


def _word(text: str, changed: set[Span | None], centre: tuple[float, float], box: int, stressed: bool) -> str:
    x, y = centre
    fill, stroke, thickness = (svg.TINT, svg.ACCENT, 2) if stressed else (svg.PAPER, svg.FAINT, 1)
    frame = {"x": x - box / 2, "y": y - _BOX / 2, "width": box, "height": _BOX, "rx": 6}
    letters, done = [], 0
    for start, end in sorted(filter(None, changed)):
        marked = svg.element("tspan", escape(text[start:end]), fill=svg.MARK, font_weight="bold")
        letters += [escape(text[done:start]), marked]
        done = end
    letters.append(escape(text[done:]))
    font = "DejaVu Sans Mono, Menlo, Consolas, monospace"
    return svg.element(
        "g",
        svg.element("title", escape(text)),
        svg.element("rect", **frame, fill=fill, stroke=stroke, stroke_width=thickness),
        svg.element("text", *letters, x=x, y=y + _FONT / 3, font_size=_FONT, font_family=font),
    )
