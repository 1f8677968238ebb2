"""Finding the header, the word column and the count column among rows of cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordladder.builder.lists.entry import AmbiguousListError, Entry, Reading
from wordladder.errors import InputError
from wordladder.message import option
from wordladder.normalize import Normalizer, is_letters
from wordladder.notes import note
from wordladder.text.wording import quoted

Row = tuple[int, list[str]]  # a line number and its cells

SAMPLE = 2000  # rows enough to tell a layout by

# Best first, for a header that has several.
_WORD_HEADINGS = (
    *("word", "words", "headword", "spelling", "wordform", "term", "entry", "token", "lemma"),
    *("wordlist", "vocabulary", "mot", "wort", "palabra", "parola", "palavra", "woord", "kelime", "слово"),
)
_COUNT_HEADINGS = ("count", "freq", "occurrences")
_OTHER_HEADINGS = ("definition", "meaning", "description", "rank", "length", "part of speech", "pos")
_NUMBER = re.compile(r"[#+\-−$€£]?[.,]?\d[\d.,'’_ \u00a0\u202f]*(?:[eE][+-]?\d+)? ?[%.):]?")
_NO_NUMBER = re.compile(r"|-|\?|n/?a|nan|null|none|-?inf(inity)?|#(n/a|\S+[!?])", re.IGNORECASE)
_spelling = Normalizer().spelling


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_wordlike(cell: str) -> bool:
    """Whether a cell was meant as a word, even if it is one that will be skipped."""
    return is_letters(re.sub(r"(?<=.)['’\-\u200c\u200d]", "", _spelling(cell)))


def is_word_heading(cell: str) -> bool:
    return _heading(cell) in _WORD_HEADINGS


@dataclass(frozen=True)
class Layout:
    top: int  # how many rows of title and header come before the words
    word: int
    count: int | None
    count_is_rank: bool

    def entries(self, rows: Iterator[Row], reading: Reading) -> Iterator[Entry]:
        for position, (line, cells) in enumerate(rows):
            if position < self.top:
                if line:
                    heading = quoted(" ".join(cells).strip())
                    note(f"{reading.name}, line {line}: {heading} was read as a heading.")
                continue
            count = "" if self.count is None else _cell(cells, self.count)
            # A row without the word column is passed on whole, to be kept or reported.
            word = _cell(cells, self.word) or " ".join(cells).strip()
            yield line, word, f"-{count}" if count and self.count_is_rank else count


def find_layout(sample: Sequence[Row], reading: Reading, has_header: bool = False) -> Layout | None:
    """None if no column holds words."""
    rows = [cells for _, cells in sample]
    top = 1 if has_header else _height_of_headings(rows)
    header = [_heading(cell) for cell in rows[top - 1]] if top else []
    width = min(max(map(len, rows)), 100)
    columns = [[_cell(cells, column) for cells in rows[top:]] for column in range(width)]
    if reading.column:
        if reading.column > width:
            return None
        word = reading.column - 1
    elif named := [header.index(name) for name in _WORD_HEADINGS if name in header]:
        word = named[0]
    else:
        candidates = _word_columns(columns)
        if len(candidates) > 1:
            raise _ambiguous(sample[top], reading)
        if not candidates:
            return None
        word = candidates[0]
    return Layout(top, word, *_count_column(columns, header, word))


def no_such_column(reading: Reading) -> InputError:
    return InputError(
        f"{reading.name} has no column {reading.column}. {option('column')} counts from 1.", "column"
    )


def _height_of_headings(rows: list[list[str]]) -> int:
    """A header names its columns, or has text above numbers. Whatever is above it is a title."""
    body = rows[len(rows) // 2 :]
    width = max(1, min(sum(map(bool, cells)) for cells in body))
    numeric = [c for c in range(min(len(body[0]), 100)) if _mostly_numbers([_cell(r, c) for r in body])]
    top, named = 0, False
    for position, cells in enumerate(rows[: min(6, len(rows) - 1)]):
        filled = [cell for cell in cells if cell]
        if any(is_number(_cell(cells, column)) for column in numeric) and len(filled) <= width:
            break
        above_numbers = not named and any(_could_head_numbers(_cell(cells, c)) for c in numeric)
        if len(filled) > 1 and (above_numbers or _names_columns(filled)):
            top, named = position + 1, _names_columns(filled)
        elif len(filled) >= max(width, 2) and not numeric:
            break
    return top


def _could_head_numbers(cell: str) -> bool:
    return not is_number(cell) and not _NO_NUMBER.fullmatch(cell)


def _names_columns(cells: list[str]) -> bool:
    named = any(is_word_heading(cell) for cell in cells) or _heading(cells[-1]) in _OTHER_HEADINGS
    return named and not any(is_number(cell) or len(cell.split()) > 3 for cell in cells)


def _word_columns(columns: list[list[str]]) -> list[int]:
    filled = [[cell for cell in cells if cell] for cells in columns]
    found = [c for c, cells in enumerate(filled) if 2 * sum(map(is_wordlike, cells)) > len(cells)]
    if any(2 * sum(" " in cell for cell in cells) > len(columns[0]) for cells in filled):
        # Beside definitions, a column that is seldom filled holds their overflow.
        found = [c for c in found if 2 * len(filled[c]) > len(columns[c])]
    # A column of a few values over and over holds tags, such as parts of speech.
    return [c for c in found if len(set(filled[c])) > min(50, len(filled[c]) // 3)] or found


def _count_column(columns: list[list[str]], header: list[str], word: int) -> tuple[int | None, bool]:
    """The column that tells how common a word is, and whether it is a rank."""
    numeric = [c for c, cells in enumerate(columns) if c != word and _mostly_numbers(cells)]
    for column in numeric:
        if any(name in _cell(header, column) for name in _COUNT_HEADINGS):
            return column, "rank" in header[column]

    def is_rank(column: int) -> bool:
        in_turn = all(cell.strip("#.):") == str(n) for n, cell in enumerate(columns[column][:20], 1))
        return "rank" in _cell(header, column) or (in_turn and (column < word or len(numeric) > 1))

    best = min(numeric, key=is_rank, default=None)
    return best, best is not None and is_rank(best)


def _mostly_numbers(cells: list[str]) -> bool:
    return 2 * sum(map(is_number, cells)) > len(cells)


def _heading(cell: str) -> str:
    return cell.lower().strip(" :*").replace("word list", "wordlist")


def _cell(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _ambiguous(row: Row, reading: Reading) -> AmbiguousListError:
    line, cells = row
    return AmbiguousListError(
        f"{reading.name} has several words in a row{f', as on line {line}' if line else ''}: "
        f"{quoted(' '.join(cells))}. "
        f"Add {option('split')} to take them all, or {option('column')} to take one of each row."
    )
