"""Reading a board, however it was saved."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from itertools import takewhile
from unicodedata import normalize

from wordladder.arguments import wrong_item
from wordladder.errors import About, InputError, OptionError, located
from wordladder.messages import ADVICE, counted, note, option, quoted
from wordladder.normalize import Normalizer, is_letters
from wordladder.query.boggle.board import (
    BONUSES,
    HOLE,
    MAX_TILE_LETTERS,
    MAX_TILES,
    TILE_LIMIT,
    Board,
    Size,
    read_size,
    size_name,
)
from wordladder.query.boggle.read.cells import (
    Reader,
    Row,
    board_if_any,
    cells_by_row,
    is_affix,
    is_marked,
    is_slashed,
    is_tile,
    split_cells,
    usual_width,
)
from wordladder.query.options import BoardForm, BoardOptions, Limits
from wordladder.reading.fields import HOLE_SIGNS, SEPARATORS, WILDCARD_SIGNS, is_blank, without_fence
from wordladder.reading.file import MEGABYTE, TextFile

# Text, a file, or rows of tiles.
BoardSource = str | os.PathLike[str] | Sequence[Sequence[str]]

_MAX_MEGABYTES = 8  # room for the most tiles in the wordiest form
_MOST_LETTERS = 4 * MAX_TILES  # a first, cheap check: room for the longest tiles and a title
_DIGITS, _GAPS = "0123456789", SEPARATORS + " \u00a0"
_BONUS_CHARACTERS = _GAPS + HOLE_SIGNS + "dltw23/\"'"

_WITHOUT_SYMBOLS = str.maketrans("", "", HOLE_SIGNS + WILDCARD_SIGNS + " ")
_MOST_HEADINGS = 2  # a title and a header
_TALLEST_NARROW_SHAPE = 8  # in rows no wider than a tile; more are the tiles of a board, one a line


class BoardReader:
    """Reads boards in one language, with an optional size and Qu tile."""

    def __init__(
        self,
        normalizer: Normalizer,
        size: int | str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        limits: Limits = BoardForm.limits,
    ) -> None:
        self.size, self.qu = None if size is None else read_size(size), qu
        self._normalizer, self._encoding, self._limits = normalizer, encoding, limits
        if self.size:
            limits.require_few_tiles(self.size, "size")

    def read(self, source: BoardSource) -> Board:
        """Return the board in a text, a file or a list of rows."""
        with About("board"):
            board = self._from_source(source)
        self._limits.require_few_tiles(board.size, "board")
        if self.qu and board.special:
            from wordladder.query.boggle.read.special import with_qu

            return with_qu(board)
        if self.qu:
            board.tiles = ["qu" if tile == "q" else tile for tile in board.tiles]
        elif "q" in board.tiles or any("q" in tile.choices for tile in board.special or ()):
            note(f"The board has a plain q. {ADVICE}If it is the Qu tile, add {option('qu')}.")
        return board

    def _from_source(self, source: BoardSource) -> Board:
        if isinstance(source, str):
            return self._from_text(source)
        if isinstance(source, os.PathLike):
            file = TextFile(source, self._encoding)
            text = file.read(_MAX_MEGABYTES, f"{TILE_LIMIT}, in {_MAX_MEGABYTES} MB", self._normalizer.locale)
            try:
                return self._from_text(text)
            except InputError as error:
                raise located(error, file.name) from None
        if not isinstance(source, Iterable):
            raise wrong_item("A board is text, a Path or a list of rows", source)
        return self._from_data(list(source))

    def _from_text(self, text: str) -> Board:
        text = without_fence(text.replace("\ufeff", ""))
        _require_few(len(text), _MAX_MEGABYTES * MEGABYTE)
        _require_few(sum(map(str.isalpha, text)), _MOST_LETTERS)
        if text.lstrip()[:1] in ("[", "{") and (data := _json_rows(text)) is not None:
            return self._from_data(data)
        lines = text.splitlines()
        if gap := _start_of_bonuses(lines):
            from wordladder.query.boggle.read.bonus_grid import read_with_bonuses

            if board := read_with_bonuses(lines[:gap], lines[gap:], self._from_typed):
                return board
        return self._from_typed(lines)

    def _from_typed(self, lines: list[str]) -> Board:
        return read_with_holes(lines, self._from_page)

    def _from_page(self, lines: list[str]) -> Board:
        """Read rows, with whatever may stand above and between them."""
        lines = [line for line in lines if not is_blank(line) and not _is_rule(line)]
        _require_few(len(lines) - _MOST_HEADINGS)
        lines, size = without_heading(lines, self.size, self._normalizer)
        return self._from_cells(cells_by_row(lines), size)

    def _from_data(self, rows: list[Sequence[str]]) -> Board:
        """Read rows of tiles, rows as text, or all the tiles in one list."""
        if not all(
            isinstance(row, (str, list, tuple)) and all(isinstance(t, str) for t in row) for row in rows
        ):
            raise InputError('A board is a list of rows, each a list of tiles, as in [["c","a"],["t","s"]].')
        if not all(isinstance(row, str) for row in rows):
            is_column = max(map(len, rows)) == 1  # so that a lone "th" is a tile, and not a run
            size = self.size or ((len(rows), 1) if is_column else None)
            no_tiles = ["", ""]  # an empty row is reported as one of empty cells
            return self._from_rows([self._row(list(row) or no_tiles) for row in rows], size)
        return read_with_holes(list(map(str, rows)), self._from_strings)

    def _from_strings(self, texts: list[str]) -> Board:
        """Read strings that are each a row, or each a tile."""
        if any(len(text.strip()) <= 1 for text in texts) or (self.size and len(texts) != self.size[0]):
            return self._from_cells([texts], self.size)
        return self._from_cells(cells_by_row(texts), self.size)

    def _from_cells(self, cells: list[list[str]], size: Size | None) -> Board:
        _require_few(sum(map(len, cells)))
        if not any(cells):
            raise InputError("The board has no tiles.")
        if size and len(cells) == size[0] * size[1] and all(len(row) == 1 for row in cells):  # a tile a line
            cells = [[row[0] for row in cells]]
        if len(cells) > 1:
            return self._from_rows(list(map(self._row, cells)), size)
        line = self._row(cells[0])
        has_marks = any(is_marked(cell, self._normalizer) for cell in line.cells)
        could_be_rows = not line.is_run and min(map(len, line.cells)) > 1 and not has_marks
        if could_be_rows and (size is None or (len(line.cells) == size[0] and size[1] > 1)):
            return self._from_rows([self._row(split_cells(cell)) for cell in cells[0]], size)
        size = size or _square(line)
        return self._board(line.tiles(size[0] * size[1], f"The {size_name(size)} board", size[1]), size)

    def _from_rows(self, rows: list[Row], size: Size | None) -> Board:
        _require_few(sum(row.widths[0] for row in rows))
        if size and len(rows) != size[0]:
            raise InputError(
                f"The {size_name(size)} board has {counted(len(rows), 'row')}, where {size[0]} should be."
            )
        size = size or (len(rows), usual_width(rows) or 1)
        _require_few(size[0] * size[1])
        tiles = [tile for n, row in enumerate(rows, 1) for tile in row.tiles(size[1], f"Row {n}")]
        return self._board(tiles, size)

    def _board(self, tiles: list[str], size: Size) -> Board:
        if all(map(is_tile, set(tiles))):
            return Board(tiles, size)
        from wordladder.query.boggle.read.special import read_tile

        by_text = {text: read_tile(text, self._normalizer) for text in set(tiles)}
        return Board(tiles, size, [by_text[text] for text in tiles])

    def _row(self, cells: list[str]) -> Row:
        return Row(cells, self._normalizer)


def read_board(normalizer: Normalizer, options: BoardOptions) -> Board:
    """Return the board that a question gives."""
    reader = BoardReader(normalizer, options.size, options.qu, options.encoding, options.limits)
    return reader.read(options.board)


def _start_of_bonuses(lines: list[str]) -> int | None:
    """Return where a grid of bonuses may start: at the last blank line, or else among the last rows."""
    filled = [place for place, line in enumerate(lines) if not is_blank(line)]
    tail = list(takewhile(lambda place: not lines[place].lower().strip(_BONUS_CHARACTERS), reversed(filled)))
    if not tail:
        return None
    gap = next((place for place in reversed(range(filled[0], filled[-1])) if is_blank(lines[place])), None)
    marks = {cell for place in tail for cell in split_cells(lines[place].lower())}
    is_grid = not marks.isdisjoint(BONUSES) and not marks.isdisjoint(HOLE_SIGNS)
    return gap or (tail[: max(1, len(filled) // 2)][-1] if is_grid else None)


def _is_rule(line: str) -> bool:
    """Return whether the line only draws a table's border, as `|---|---|` does."""
    return "--" in line and ("|" in line or "+" in line) and not line.strip("-+:= " + SEPARATORS)


def _square(line: Row) -> Size:
    most = line.widths[-1]
    _require_few(line.widths[0])
    side = int(most**0.5)
    if side == 0 or side * side not in line.widths:
        line.tiles(most, "The board")  # a stray symbol is the likelier cause
        raise InputError(
            f"The board has {counted(most, 'tile')}, which make no square. "
            f"Put / between its rows. {ADVICE}Or give its shape with {option('size')}."
        )
    _require_few(side * side)
    return side, side


def _json_rows(text: str) -> list[Sequence[str]] | None:
    """Return the rows in JSON, which an object may wrap, or None if the text was not meant as JSON."""
    import json

    if '"' not in text and "'" not in text:
        return None
    try:
        data = json.loads(text if '"' in text else text.replace("'", '"'))  # as Python prints a list
    except (ValueError, RecursionError) as error:
        raise InputError(f"The board is not valid JSON: {error}.") from None
    if isinstance(data, dict):
        arrays = [value for value in data.values() if isinstance(value, list)]
        data = data.get("board", arrays[0] if len(arrays) == 1 else None)
    return data if isinstance(data, list) else [data]


def _require_few(count: int, most: int = MAX_TILES) -> None:
    """Refuse a board with too many tiles, or with more of something else than the most tiles could need."""
    if count > most:
        raise InputError(f"The board is too large: {TILE_LIMIT}.")


def without_heading(
    lines: list[str], size: Size | None, normalizer: Normalizer
) -> tuple[list[str], Size | None]:
    """Return the lines that hold the tiles, and the size if the header or the caller gave one."""

    def without_title(lines: list[str]) -> list[str]:
        if len(lines) < 2 or not _has_title(lines, size, normalizer):
            return lines
        note(f"The first line, {quoted(lines[0].strip())}, was read as a title.")
        return lines[1:]

    if lines and not _is_header(lines[0]):
        lines = without_title(lines)
    if not lines or not _may_start_with_header(lines):
        return lines, size
    header, rest = _split_header(lines[0])
    if header and size and header != size:
        raise InputError(f"The header says {size_name(header)}, but {option('size')} says {size_name(size)}.")
    size = header or size
    if is_blank(rest):
        return without_title(lines[1:]), size
    return [rest, *lines[1:]], size


def _is_header(line: str) -> bool:
    """Return whether the line is a size and nothing else."""
    numbers = line.translate(str.maketrans(dict.fromkeys(_GAPS + "xX×", " "))).split()
    return 0 < len(numbers) <= 2 and all(number.isdecimal() for number in numbers)


def _may_start_with_header(lines: list[str]) -> bool:
    """Return whether a number at the start may be a size. In a line as long as the next, it is a slip."""
    return len(lines) == 1 or _is_header(lines[0]) or len(split_cells(lines[0])) != len(split_cells(lines[1]))


def _split_header(line: str) -> tuple[Size | None, str]:
    """Return the size at the start of a line, as `4`, `4 4` or `4x4`, and the rest of the line."""
    rows, rest = _split_number(line.lstrip(_GAPS))
    if not rows:
        return None, line
    columns, after = _split_number(rest.lstrip(_GAPS).lstrip("xX×").lstrip(_GAPS))
    rest = after if columns else rest
    if rest[:1] not in _GAPS + ":/":  # a digit among tiles
        return None, line
    try:
        return read_size(f"{rows}x{columns or rows}"), rest.lstrip(_GAPS + ":/")
    except OptionError as error:  # the fault is this board's, and no option's
        raise InputError(str(error)) from None


def _split_number(text: str) -> tuple[str, str]:
    rest = text.lstrip(_DIGITS)
    return text[: len(text) - len(rest)], rest


def _has_title(lines: list[str], size: Size | None, normalizer: Normalizer) -> bool:
    if _is_header(lines[1]):
        return True
    top, rest = cells_by_row(lines[:1]), cells_by_row(lines[1:])
    counts_right = size and len(rest) > 1 and len(top) + len(rest) in (size[0], size[0] * size[1])
    if counts_right or not (top and rest) or _is_row_of_special_tiles(lines, normalizer):
        return False
    first, others = Row(top[0], normalizer), [Row(cells, normalizer) for cells in rest]
    capitalised = lines[0].strip().istitle() and not any(line.strip().istitle() for line in lines[1:])
    if _is_no_row(first, others, capitalised) or (capitalised and size and len(others) == size[0]):
        return True
    if capitalised and len(others) == usual_width(others):
        note(f"{quoted(lines[0].strip())} was read as a row. For a title, add {option('size', len(others))}.")
    return False


def _is_row_of_special_tiles(lines: list[str], normalizer: Normalizer) -> bool:
    """Return whether the first line is a row with special tiles.

    Titles have words like `-ing` and `a/o` too, so a row with only those must be as wide as the next.
    """
    first, second = (Row([cell for cell in split_cells(line) if cell], normalizer) for line in lines[:2])
    odd_tiles = [cell for cell in first.cells if not is_tile(cell)]
    fits = len(first.cells) in second.widths
    if any(is_marked(cell, normalizer) for cell in odd_tiles):
        return fits or len(first.cells) > 1
    if not odd_tiles or first.is_run or not fits:
        return False
    return all(is_affix(cell) or is_slashed(cell) for cell in odd_tiles)


def _is_no_row(first: Row, others: list[Row], capitalised: bool) -> bool:
    """Return whether the first line cannot be a row like the others.

    A row with a slip in it is still a row.
    """
    width = usual_width(others)
    fits = first.is_well_formed and width in first.widths
    rest_is_square = len(others) == width
    if not first.is_run:
        plain_tiles = [cell for cell in first.cells if len(cell) <= 1 or cell == "qu"]
        long_words = [cell for cell in first.cells if len(cell) > MAX_TILE_LETTERS]
        reads_as_words = 2 * len(plain_tiles) <= len(first.cells) + len(long_words)
        return reads_as_words and (not fits or all(row.is_run for row in others))
    if not any(row.is_run for row in others):
        return len(first.cells[0]) > 1 and (capitalised or rest_is_square or not fits)
    slip = abs(len(first.cells[0]) - width)
    rest_is_a_board = rest_is_square and all(width in row.widths for row in others)
    return not fits and (capitalised or slip > 2 or (slip > 0 and rest_is_a_board))


def read_with_holes(lines: list[str], read: Reader) -> Board:
    """Return the board that `read` finds in the lines, once any spaces that give it its shape are holes."""
    typed = [_as_typed(line) for line in _a_row_a_line(lines)]
    filled = [place for place, line in enumerate(typed) if line.strip()]
    for top in filled[: _MOST_HEADINGS + 1]:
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
    """Return the rows of a lone line, such as `ca  /  ro` or `"ca  ", "  ro"`.

    Several lines stay as they are.
    """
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
