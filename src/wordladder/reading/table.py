"""Lines of text as the rows of a table, and the headings that such tables have."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

from wordladder.reading.fields import is_blank, unquote

SPACE, GAP = " ", "  "  # as separators: any white space, and two spaces or more

# Best first, for a header that has several.
WORD_HEADINGS = (
    *("word", "words", "headword", "spelling", "wordform", "term", "entry", "token", "lemma", "answer"),
    *("wordlist", "vocabulary", "mot", "wort", "palabra", "parola", "palavra", "woord", "kelime", "слово"),
)
TEXT_HEADINGS = (
    *("clue", "clues", "hint", "meaning", "meanings", "definition", "definitions", "description", "gloss"),
    *("définition", "sens", "indice", "bedeutung", "hinweis", "definición", "significado", "pista"),
    *("definizione", "significato", "definição", "betekenis", "anlam", "значение", "translation"),
)

PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")

_NUMBERING = r"\(?#?\d{1,9}(?:[.):]+| ?[-–—]+)(?![\d>])|\((?:[a-z]|[ivx]+)\)|(?:[a-z]|[ivx]+)[.)](?=\s)"
_BULLET = r"[^\w\s\x00-\x7f“”‘’„«»，、；]{1,3}|(?:[-*+>~.]{1,3}|\[[ x]?\])(?=\s)|o(?=\t)"
MARKER = re.compile(rf"^ *(?:(?:{_NUMBERING}|{_BULLET})[ \t\u00a0]*){{1,2}}(?=\S)", re.IGNORECASE)

_TALLEST_ROW = 100  # in lines; a quote that is open for longer was never meant to close
_COMMENT = re.compile(r'\s*#|"?sep=.?"?\W*$', re.IGNORECASE)
_RANK_SIGN = re.compile(r"^ *#(?=\d)", re.MULTILINE)
_NUMBER_ONE = re.compile(r"#\d+ +\w")  # `#1 pet,dog`
_SPACED_COMMENT = re.compile(r"\s#(?!\d).*")


class Row(NamedTuple):
    line: int  # where it starts, or 0 in a form that has no lines
    cells: list[str]

    def cell(self, column: int) -> str:
        """The text in a column, counted from 0. A short row has empty cells."""
        return self.cells[column] if column < len(self.cells) else ""


def most(verdicts: Iterable[object]) -> bool:
    """Whether over half are true. A file's layout is told by what most of its lines do."""
    truths = [bool(verdict) for verdict in verdicts]
    return truths.count(True) > truths.count(False)


def heading(cell: str) -> str:
    """A cell of a header, as it is compared with the known headings."""
    return cell.lower().strip(" :*#").replace("word list", "wordlist")


def holds_nothing(line: str) -> bool:
    """Whether a line is blank, a comment, or Excel's hint of the separator."""
    return is_blank(line) or _COMMENT.match(line) is not None


def without_rank_signs(text: str) -> str:
    """Where most lines start as `#1` does, they are no comments, and the sign is dropped."""
    head = [line for line in text[: 1 << 12].split("\n") if not is_blank(line)]
    return _RANK_SIGN.sub("", text) if most(map(_RANK_SIGN.match, head)) else text


def read_rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    """The rows that hold something. A cell in quotes may have separators and line breaks in it."""
    position, width = 0, 0
    while position < len(lines):
        line, height = lines[position], 1
        if not holds_nothing(line) or _is_row_after_all(line, separator, width):
            cells = _split_cells(line, separator)
            if '"' in line and len(separator) == 1 and separator != SPACE:
                cells, height = _quoted_row(lines[position : position + _TALLEST_ROW], separator)
            width = len(cells)
            yield Row(position + 1, [unquote(cell) for cell in cells])
        position += height


def _split_cells(line: str, separator: str) -> list[str]:
    """The cells of one line, with no regard for quotes."""
    if separator == SPACE:
        return _SPACED_COMMENT.sub("", line).split()
    if separator == GAP:
        return re.split(r"\s{2,}", _SPACED_COMMENT.sub("", line).strip())
    return line.split(separator)


def _is_row_after_all(line: str, separator: str, width: int) -> bool:
    """Whether a line that starts with # is no comment. `width` is that of the row above, or 0 for none."""
    cells = line.split(separator)
    filled = list(dropwhile(is_blank, cells))
    if len(filled) < 2 or " " in separator or f"{separator} " in line:  # it reads as prose
        return False
    first, *others = filled
    if width:  # `# of legs,dog`
        return any(map(str.isalpha, first)) and len(cells) == width
    is_header = first == "#" and any(heading(cell) in WORD_HEADINGS for cell in others)
    return is_header or _NUMBER_ONE.match(first) is not None


def _quoted_row(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """The first row of these lines, and how many it takes. A stray quote must not swallow the rows below."""
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return lines[0].split(separator), 1
    if any(_spans_rows(cell, separator) for cell in cells):
        return lines[0].split(separator), 1
    return cells, reader.line_num


def _spans_rows(cell: str, separator: str) -> bool:
    """Whether a cell is what lies between two stray quotes, such as ditto marks."""
    return "\n" in cell and ("\t" in cell or cell.startswith(separator) or cell.endswith(separator))
