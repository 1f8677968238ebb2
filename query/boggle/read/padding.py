"""Telling the spaces that are a board's holes from those that only line its rows up."""

from unicodedata import normalize

from wordladder.messages import note
from wordladder.normalize import is_letters
from wordladder.query.boggle.board import HOLE, Board
from wordladder.query.boggle.read.cells import Reader, board_if_any
from wordladder.reading.fields import HOLE_SIGNS, WILDCARD_SIGNS

_WITHOUT_SYMBOLS = str.maketrans("", "", HOLE_SIGNS + WILDCARD_SIGNS + " ")
MOST_HEADINGS = 2  # a title and a header
_TALLEST_NARROW_SHAPE = 8  # in rows no wider than a tile; more are the tiles of a board, one a line


def read_with_holes(lines: list[str], read: Reader) -> Board:
    """Return the board that `read` finds in the lines, once any spaces that give it its shape are holes."""
    typed = [_as_typed(line) for line in _a_row_a_line(lines)]
    filled = [place for place, line in enumerate(typed) if line.strip()]
    for top in filled[: MOST_HEADINGS + 1]:
        if rows := _padded_rows(typed[top : filled[-1] + 1]):
            plain = board_if_any(lines, read)
            if _has_padded_title(rows, plain):
                continue
            with_holes = typed[:top] + [row.replace(" ", HOLE) for row in rows]
            if _are_tiles(rows, plain):
                note(f"Each row was read as one tile, and its spaces were ignored. Write {HOLE} for a hole.")
            elif not plain or (_are_run_together(rows) and board_if_any(with_holes, read)):
                note(f"The spaces in the rows were read as holes. A hole can also be written {HOLE}.")
                return read(with_holes)
            return read(lines)
        if len({len(typed[place].strip()) for place in filled}) == 1:
            break  # this line is a row like the others, and no title above a padded board
    if _are_indented_unevenly(lines):
        note(f"The rows are indented unevenly, and the spaces were ignored. Write {HOLE} for a hole.")
    return read(lines)


def _a_row_a_line(lines: list[str]) -> list[str]:
    """Return the rows of a lone line, such as `ca  /  ro` or `"ca  ", "  ro"`. Several stay as they are."""
    filled = [line for line in lines if line.strip()]
    if len(filled) != 1:
        return lines
    [line] = filled
    if line.count('"') > 2:
        return line.split('"')[1::2]
    line = _as_typed(line)
    return line.split("/") if " " in line.strip() and not _spaces_only_set_slashes_off(line) else lines


def _spaces_only_set_slashes_off(line: str) -> bool:
    """Return whether the spaces only surround slashes, as in `co / ta`, or are equal margins."""
    margins = {(row.startswith(" "), row.endswith(" ")) for row in line.split(" / ")}
    return " / " in line and (len(margins) == 1 or "  " not in line.strip())


def _as_typed(line: str) -> str:
    """Return a row with a character for each place, and no quotes or bars around it."""
    line = normalize("NFC", line).replace("\u00a0", " ")
    framed = line.strip().removesuffix(",")
    return framed[1:-1] if framed[:1] == framed[-1:] and framed[:1] in ('"', "'", "|") else line


def _padded_rows(lines: list[str]) -> list[str] | None:
    """Return the rows without the margins that all share, or None unless their spaces may be holes."""
    rows = [line for line in lines if line.strip()]
    if len({len(row) for row in rows}) != 1 or not is_letters("".join(rows).translate(_WITHOUT_SYMBOLS)):
        return None
    length = len(rows[0])
    inside = slice(min(length - len(row.lstrip()) for row in rows), max(len(row.rstrip()) for row in rows))
    rows = [row[inside] for row in rows]
    has_runs = _long_runs(rows) or _are_run_together(rows)
    if not has_runs or " " not in "".join(rows) or _are_lined_up_for_qu(rows):
        return None
    return [line[inside] for line in lines if len(line) == length]  # a row of spaces is a row of holes


def _has_padded_title(rows: list[str], plain: Board | None) -> bool:
    """Return whether the first row is a title that happens to be as long: it alone has such capitals."""
    first, rest = rows[0], "".join(rows[1:])
    if plain and len(plain.rows) == len(rows):
        return False
    if rest.replace("Qu", "QU").isupper():
        return any(map(str.islower, first.replace("Qu", "QU")))
    return rest.replace("Qu", "qu").islower() and any(map(str.isupper, first))


def _are_tiles(rows: list[str], plain: Board | None) -> bool:
    """Return whether the spaces only line up tiles of different lengths, such as `th` and `a `."""
    is_a_tile_a_row = plain is not None and len(plain.tiles) == len(rows)
    return is_a_tile_a_row and (_are_flush(rows) or len(rows) > _TALLEST_NARROW_SHAPE)


def _are_run_together(rows: list[str]) -> bool:
    """Return whether the rows have no spaces between their tiles, allowing for a title."""
    runs = _long_runs(rows)
    return all(len(row.split()) <= 1 for row in rows) or len(runs) > 1 or any(r.startswith(" ") for r in runs)


def _long_runs(rows: list[str]) -> list[str]:
    return [row for row in rows if len(row.split()) == 1 and len(row.strip()) > 1]


def _are_lined_up_for_qu(rows: list[str]) -> bool:
    """Return whether the spaces only make up for the second letter of a Qu tile, so that no row shifts."""
    widths = {len("".join(row.lower().split()).replace("qu", "q")) for row in rows}
    return _are_flush(rows) and len(widths) == 1


def _are_flush(rows: list[str]) -> bool:
    return not any(row.startswith(" ") for row in rows) or not any(row.endswith(" ") for row in rows)


def _are_indented_unevenly(lines: list[str]) -> bool:
    """Return whether the indents differ, as when padded rows have lost the spaces at their ends."""
    runs = [line for line in lines if len(line.strip()) > 1 and line.strip().isalpha()]
    indents = {len(run) - len(run.lstrip()) for run in runs}
    return len(indents) > 1 and not any("qu" in run.lower() or run.istitle() for run in runs)
