"""The title and the size that may stand above a board."""

from wordladder.errors import InputError, OptionError
from wordladder.messages import note, option, quoted
from wordladder.normalize import Normalizer
from wordladder.query.boggle.board import MAX_TILE_LETTERS, Size, read_size, size_name
from wordladder.query.boggle.read.cells import (
    Row,
    cells_by_row,
    split_cells,
    starts_with_special_tiles,
    usual_width,
)
from wordladder.reading.fields import SEPARATORS, is_blank

_DIGITS, _GAPS = "0123456789", SEPARATORS + " \u00a0"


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
    widths = [len(split_cells(line)) for line in lines[:2]]
    if not lines or (widths[:1] == widths[1:] and not _is_header(lines[0])):
        return lines, size  # In a line as long as the next, a number is a slip and no size.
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
    if counts_right or not (top and rest) or starts_with_special_tiles(lines, normalizer):
        return False
    first, others = Row(top[0], normalizer), [Row(cells, normalizer) for cells in rest]
    capitalised = lines[0].strip().istitle() and not any(line.strip().istitle() for line in lines[1:])
    if _is_no_row(first, others, capitalised) or (capitalised and size and len(others) == size[0]):
        return True
    if capitalised and len(others) == usual_width(others):
        note(f"{quoted(lines[0].strip())} was read as a row. For a title, add {option('size', len(others))}.")
    return False


def _is_no_row(first: Row, others: list[Row], capitalised: bool) -> bool:
    """Return whether the first line cannot be a row like the others, even one with a slip in it."""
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
