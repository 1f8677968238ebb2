"""The one reader of users' lists: it turns text into rows of cells, under any titles and a header.

The layout is told by structure, from what most lines of a sample do. What a cell means is for the caller.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import chain, dropwhile, islice, pairwise, tee
from statistics import median
from typing import NamedTuple

from wordladder.deadline import check_deadline
from wordladder.normalize import Normalizer, is_letters
from wordladder.reading.fields import (
    SEPARATORS,
    is_blank,
    unquote,
    without_comment,
    without_fence,
    without_formula_guard,
)

# The names that headers give to columns. Each is in order of preference, for a header that has several.
WORD_HEADINGS = (
    *("word", "words", "headword", "spelling", "spellings", "wordform", "term", "entry", "token", "lemma"),
    *("answer", "wordlist", "vocabulary", "mot", "wort", "palabra", "parola", "palavra", "woord", "kelime"),
    "слово",
)
TEXT_HEADINGS = (
    *("clue", "clues", "hint", "meaning", "meanings", "definition", "definitions", "description", "gloss"),
    *("définition", "sens", "indice", "bedeutung", "hinweis", "definición", "significado", "pista"),
    *("definizione", "significato", "definição", "betekenis", "anlam", "значение", "translation"),
)
PART_OF_SPEECH_HEADINGS = ("part_of_speech", "part of speech", "pos")
COUNT_HEADINGS = ("count", "freq", "occurrences", "million")  # each may be part of a longer name
OTHER_HEADINGS = (
    *(*TEXT_HEADINGS, *PART_OF_SPEECH_HEADINGS, *COUNT_HEADINGS, "frequency", "rank", "length"),
    *("no", "number", "sentence", "example", "reason", "notes"),
)
# In a class's own list, the others are as likely to be its first word.
CLEAR_WORD_HEADINGS = frozenset(WORD_HEADINGS) - {"term", "entry", "token", "answer"}
PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")

# Besides the single characters of SEPARATORS, cells may be split at these patterns.
DASH, GAP, SPACE = r"[:=–—\t]| -+ |- | -(?!\d)", r"\s{2,}|\t", r"\s+"
PARTS = re.compile(rf"[{SEPARATORS}]|\s{{2,}}")  # splits a line whose separator is not known

_NUMBERING = (
    r"\(?#?\d{1,9}(?:[.):]+| ?[-–—]+)(?![\d>])|\d{1,9}(?= +[^\W\d])"  # 1. or 1- or 1
    r"|\((?:[a-z]|[ivx]+)\)|(?:[a-z]|[ivx]+)[.)](?=\s)"  # (a) or iv.
)
_BULLET = r"[^\w\s\x00-\x7f“”‘’„«»，、；]{1,3}|(?:[-*+>~.]{1,3}|\[[ x]?\])(?=\s)|o(?=\t)"
MARKER = re.compile(rf"^ *(?:(?:{_NUMBERING}|{_BULLET})[ \t\u00a0]*){{1,2}}(?=[^\s,;|])", re.IGNORECASE)

_SEPARATOR_HINT = re.compile(r'"?sep=.?"?\W*$', re.IGNORECASE)  # Excel's
_COMMENT = re.compile(rf"\s*#|{_SEPARATOR_HINT.pattern}", re.IGNORECASE)
_SPACED_COMMENT = re.compile(r"\s#(?!\d).*")
_RULE = re.compile(r"[\s|:+]*+[-=_*~─═]{2}[-=_*~─═\s|:+]*$")
_RANK_SIGN = re.compile(r"^ *#(?=\d)", re.MULTILINE)
_QUOTED_CELL = re.compile(r'(?<![^,;|\t\n]) ?"(?:[^"]|""){1,10000}+"(?![^,;|\t\n])')
_NUMBER = re.compile(r"[#+\-−$€£(]?[.,]?\d[\d.,'’_ \u00a0\u202f]{0,40}(?:[eE][+-]?\d+)? ?[%.):-]?(?: #.*)?")
_MISSING_NUMBER = re.compile(r"|-|\?|n/?a|nan|null|none|-?inf(inity)?|#(n/a|\S+[!?])", re.IGNORECASE)
_SIGN_IN_WORD = re.compile(r"(?<=.)['’·\-\u200c\u200d]")
_MARKED_WORD = re.compile(r"([^%#*+]+)[%#*+][\d, \t]*")
_PHRASE = re.compile(r"[^\W\d_][^\s,;]{0,3} +[^\s,;]{0,3}[^\W\d_]")

_BLOCK = 1 << 16  # characters that are split into lines at a time
_SAMPLE_PIECES, _SAMPLE_PIECE = 32, 1 << 10  # so many runs of lines, of about so many characters
_TALLEST_ROW = 100  # lines; a quote that is open for longer was never meant to close
_TALLEST_TOP = 10  # rows of titles and header
_WIDEST = 100  # columns that are looked at

Line = tuple[int, str]  # its number and its text
_spelling = Normalizer().spelling


def most(verdicts: Iterable[object]) -> bool:
    """Return whether over half are true."""
    truths = [bool(verdict) for verdict in verdicts]
    return truths.count(True) > truths.count(False)


# Cells


def is_word(cell: str) -> bool:
    """Return whether a cell was meant as one word, even if it has a hyphen, a mark or a comment."""
    return cell.isalpha() or is_spelt_as_a_word(_spelling(without_mark(without_comment(cell).strip())))


def is_spelt_as_a_word(text: str) -> bool:
    """Return whether text is letters, but for signs that the words of some language have in them."""
    return is_letters(_SIGN_IN_WORD.sub("", text))


def without_mark(cell: str) -> str:
    """Return a word without one trailing mark and any counts after it, as in `cot%` and `abbey*7,,1`."""
    marked = None if cell.isalpha() else _MARKED_WORD.fullmatch(cell)
    return marked[1] if marked and is_spelt_as_a_word(marked[1]) else cell


def is_number(cell: str) -> bool:
    """Return whether a cell is a count or a rank, however it is written."""
    return _NUMBER.fullmatch(cell) is not None


def is_phrase(cell: str) -> bool:
    """Return whether a cell has words with only spaces between them."""
    return _PHRASE.search(cell) is not None


def has_letters(text: str) -> bool:
    """Return whether there is any letter in the text."""
    return any(map(str.isalpha, text))


def heading(cell: str) -> str:
    """Return a cell of a header as it is compared with the known names."""
    return cell.lower().strip(" :*#.").replace("word list", "wordlist")


# Lines


def plain_text(text: str) -> str:
    """Return text with line feeds for its line ends, and without a code fence or the signs of `#1`, `#2`."""
    text = without_fence(text)
    for line_end in ("\r\n", *"\r\v\f\x85\u2028\u2029"):
        text = text.replace(line_end, "\n")
    head = [line for line in text[:_SAMPLE_PIECE].split("\n") if not is_blank(line)]
    return _RANK_SIGN.sub("", text) if most(map(_RANK_SIGN.match, head)) else text


def blocks(text: str) -> Iterator[str]:
    """Yield text in blocks of whole lines, so that a long list is never split all at once."""
    start = 0
    while (end := text.find("\n", start + _BLOCK)) >= 0:
        check_deadline()
        yield text[start:end]
        start = end + 1
    yield text[start:]


def numbered_lines(text: str) -> Iterator[Line]:
    """Yield the lines that hold something, without their comments."""
    for number, line in _all_lines(text):
        if line.isalpha():  # most are, and need no more work
            yield number, line
        elif not holds_nothing(line):
            yield number, without_comment(line)


def sample_lines(text: str) -> list[str]:
    """Return enough lines to tell a layout by, with quoted cells emptied so that their signs do not count."""
    sample = re.sub(r"(?<=\S) #(?=\d.*[,;|\t])", " ", _QUOTED_CELL.sub('""', _sample(text)))  # the #1 pet,dog
    return [line for _, line in numbered_lines(sample)]


def holds_nothing(line: str) -> bool:
    """Return whether a line is blank, a comment or a rule."""
    return is_blank(line) or bool(_COMMENT.match(line) or _RULE.match(line))


def _all_lines(text: str) -> Iterator[Line]:
    return enumerate(chain.from_iterable(block.split("\n") for block in blocks(text)), 1)


def _sample(text: str) -> str:
    """Return the head of a text, then runs of lines from all over it, as a head may be unlike the rest."""
    stride, start = len(text) // _SAMPLE_PIECES, 0
    pieces: list[str] = []
    while (end := text.find("\n", start + _SAMPLE_PIECE * (1 if pieces else 4))) >= 0:
        pieces.append(text[start:end])
        start = text.find("\n", max(end, start + stride)) + 1 or len(text)
    return "\n".join([*pieces, text[start:]])


# Rows and columns


class Row(NamedTuple):
    """A row of cells. In a numbered or bulleted list, the first cell is the number or bullet."""

    line: int  # where it starts, or 0 in a form that has no lines
    cells: list[str]
    text: str = ""  # its first line as typed, after any number or bullet

    def cell(self, column: int) -> str:
        """Return the text in a column, counted from 0. A short row has empty cells."""
        return self.cells[column] if column < len(self.cells) else ""


class Kind(Enum):
    """The kind of text in most of a column's cells."""

    NUMBERS = auto()
    WORDS = auto()
    TAGS = auto()  # a few words over and over, such as parts of speech
    PROSE = auto()
    BLANK = auto()  # no letters at all: empty cells, bullets, or lines to write on
    OTHER = auto()


class Column(NamedTuple):
    """A column of a table, as a sample of its rows shows it."""

    place: int  # from 0
    name: str  # in the header, or ""
    kind: Kind
    cells: list[str]


def columns_of(rows: Sequence[Row], header: Sequence[str] = ()) -> list[Column]:
    """Return the columns of some rows, each with its name and its kind."""
    names = Row(0, [heading(cell) for cell in header])
    width = min(max(len(row.cells) for row in (names, *rows)), _WIDEST)
    columns = [[row.cell(place) for row in rows] for place in range(width)]
    return [Column(place, names.cell(place), _kind(cells), cells) for place, cells in enumerate(columns)]


def named_columns(columns: Sequence[Column], names: Iterable[str]) -> list[Column]:
    """Return the columns of text that have one of these names, in the order of the names."""
    with_text = [column for column in columns if any(map(has_letters, column.cells))]
    return [column for name in names for column in with_text if column.name == name]


def word_columns(columns: Sequence[Column]) -> list[Column]:
    """Return the columns that hold single words. Tags count only if there is nothing else."""
    if any(column.kind is Kind.PROSE for column in columns):  # a seldom filled column holds its overflow
        columns = [column for column in columns if most(column.cells)]
    words = [column for column in columns if column.kind is Kind.WORDS]
    return words or [column for column in columns if column.kind is Kind.TAGS]


def _kind(cells: list[str]) -> Kind:
    filled = [cell for cell in cells if cell]
    if most(map(is_number, cells)):
        return Kind.NUMBERS
    if not any(map(has_letters, filled)):
        return Kind.BLANK
    if most(is_word(MARKER.sub("", cell)) for cell in filled):
        return Kind.TAGS if len(set(filled)) <= min(50, len(filled) // 3) else Kind.WORDS
    return Kind.PROSE if 3 * sum(map(is_phrase, cells)) > len(cells) else Kind.OTHER


class Table:
    """A text as rows of cells. A list with no separator is a table of one column.

    A first row that has one of `names` is a header. A name alone on a line and in lower case may be a word of
    the list, and is a header only with `expect_header`. With `insist`, the user has named a column, so some
    separator is always found, and no row is taken for a title by its looks.
    """

    def __init__(
        self,
        text: str,
        names: Collection[str] = WORD_HEADINGS,
        *,
        expect_header: bool = False,
        insist: bool = False,
    ) -> None:
        self._text, self._names, self._expect_header, self._insist = text, names, expect_header, insist
        self.separator: str | None = None
        self.header: Row | None = None
        self.passed_over: list[Row] = []  # the titles and the header
        lines = sample_lines(text)
        marked = [line[marker.end() :] for line in lines if (marker := MARKER.match(line))]
        self.is_marked = 2 * len(marked) > len(lines) or most(map(MARKER.match, lines[len(lines) // 2 :]))
        for separator in (*_likely_separators(marked if self.is_marked else lines, insist), None):
            self.separator = separator
            self._read_top(list(self._rows(_sample(text))))
            if insist or word_columns(self.columns) or named_columns(self.columns, names):
                break

    def rows(self) -> Iterator[Row]:
        """Yield the rows under the titles and the header."""
        return islice(self._rows(self._text), len(self.passed_over), None)

    def lines(self) -> Iterator[Line]:
        """Yield the lines under the titles and the header, unsplit. This is quicker than `rows`."""
        return islice(numbered_lines(self._text), len(self.passed_over), None)

    def text_from(self, row: Row, column: int) -> str:
        """Return a row's text as typed, from a column to the end of the line, separators and all."""
        skipped = column - self.is_marked
        if not (skipped and self.separator):
            return row.text
        pattern = re.escape(self.separator) if len(self.separator) == 1 else self.separator
        return re.split(pattern, row.text.strip(" "), maxsplit=skipped)[-1]

    def is_title(self, row: Row) -> bool:
        """Return whether a row is a title or a heading: it reads like one, and most rows do not."""
        if (self.is_marked and row.cells[0]) or re.search(r":[^:]*\w[,;] ?\w", row.text):
            return False
        shape = self._shape(row)
        if self._is_one_column and shape.case != "lower" and _count_texts(row) > 2 and ", " not in row.text:
            return True  # Look, Say, Cover, Write and Check, over columns to fill in
        if self._fits(row):
            return False
        if self.is_marked and (shape.is_phrase or shape.case != "lower"):
            return True
        is_usual = 2 * self._shapes[shape] > self._shapes.total()
        has_own_blank = shape.has_blank and not self._has_blanks
        if shape.case == "lower":
            return not is_usual and (shape.ending == ":" or (shape.is_phrase and shape.names_a_list))
        return not is_usual and (shape.ending == ":" or shape.is_phrase or has_own_blank)

    # Splitting

    def _rows(self, text: str) -> Iterator[Row]:
        separator, width = self.separator, 0
        is_csv = separator is not None and len(separator) == 1
        (lines,) = tee(_all_lines(text), 1)
        for number, line in lines:
            if not line[:1].isalpha() and holds_nothing(line) and not self._is_row_after_all(line, width):
                continue
            if line.startswith(("sep=", "SEP=")) and holds_nothing(line):
                continue
            marker = MARKER.match(line) if self.is_marked else None
            line = line[marker.end() :] if marker else line
            cells = _split(line, separator)
            if separator and is_csv and '"' in line:
                _, ahead = tee(lines)
                below = (text for _, text in islice(ahead, _TALLEST_ROW))
                cells, height = _quoted_row(chain([line], below), separator) or (cells, 1)
                list(islice(lines, height - 1))
            width = len(cells)
            cells = [cell if cell.isalnum() else unquote(cell) for cell in cells]
            yield Row(
                number, [marker[0].strip() if marker else "", *cells] if self.is_marked else cells, line
            )

    def _is_row_after_all(self, line: str, width: int) -> bool:
        """Return whether a line that starts with # is a row. `width` is that of the row above, or 0."""
        if not self.separator or len(self.separator) > 1 or f"{self.separator} " in line:
            return False
        cells = line.split(self.separator)
        first, *others = list(dropwhile(is_blank, cells)) or [""]
        if not others or not first.lstrip().startswith("#"):
            return False
        if width:  # `# of legs,dog`
            return has_letters(first) and len(cells) == width
        is_header = first == "#" and any(heading(cell) in WORD_HEADINGS for cell in others)
        return is_header or re.match(r"#\d+ +\w", first) is not None

    # Titles and the header

    def _read_top(self, rows: list[Row]) -> None:
        """Find the titles and the header among the first rows, by comparing them with the later ones."""
        self.columns = columns_of(rows[len(rows) // 2 :])
        self._shapes = Counter(map(self._shape, rows[:200]))
        self._has_blanks = most("__" in row.text for row in rows)
        self._is_one_column = most(_count_texts(row) == 1 for row in rows[len(rows) // 2 :])
        top, self.header, is_named = 0, None, False
        for height, row in enumerate(rows[: min(_TALLEST_TOP, len(rows) - 1)], 1):
            if self.is_marked and row.cells[0]:
                break
            is_next, is_lone = height == top + 1, sum(map(bool, row.cells)) == 1
            names_markers = self.is_marked and len(row.cells) == len(self.columns) + 1  # No., Word
            header = row._replace(cells=row.cells[1:]) if names_markers else row
            is_clear = not CLEAR_WORD_HEADINGS.isdisjoint(map(heading, row.cells))
            may_be_header = (is_clear or not is_named) and (
                is_next or not (is_lone or self._is_page_of_words())
            )
            if may_be_header and self._is_header(header):
                top, self.header = height, None if is_lone and self._is_wide() else header
                is_named = not is_lone and any(heading(cell) in self._names for cell in row.cells)
            elif is_next and not self._insist and (self.is_title(row) or self._is_set_off(row, rows)):
                top = height
            elif is_named or self._fits(row) or not self._is_wide() or height > top + 2:
                break  # but a row or two, such as a title of one word, may yet stand above a header
        self.passed_over, self.sample = rows[:top], rows[top:]
        self.columns = columns_of(self.sample, self.header.cells if self.header else ())

    def _is_wide(self) -> bool:
        return len(self.columns) > 1 + self.is_marked

    def _is_page_of_words(self) -> bool:
        return self.separator == SPACE and all(column.kind is not Kind.NUMBERS for column in self.columns)

    def _fits(self, row: Row) -> bool:
        """Return whether a row has a word and a number wherever the rows below do, and more than one cell."""
        tests = {Kind.NUMBERS: is_number, Kind.WORDS: is_word}
        tested = [column for column in self.columns if column.kind in tests and most(column.cells)]
        if self._is_page_of_words():
            return False  # any phrase would
        return (
            bool(tested)
            and sum(map(bool, row.cells)) > 1
            and all(tests[c.kind](row.cell(c.place)) for c in tested)
        )

    def _is_header(self, row: Row) -> bool:
        """Return whether a row names the columns, or has text where the rows below have numbers or blanks."""
        columns = self.columns[self.is_marked :]
        above = [(row.cell(column.place), column) for column in columns if row.cell(column.place)]
        above = [(cell, column) for cell, column in above if not _is_label(cell, column)]
        if not above:
            return False
        if sum(map(bool, row.cells)) == 1:
            cell, column = above[0]
            stands_out = not cell.islower() and _case(cell) not in map(_case, column.cells)
            return heading(cell) in self._names and (self._expect_header or stands_out)
        over_numbers = [cell for cell, column in above if column.kind is Kind.NUMBERS]
        if any(map(is_number, over_numbers)):
            return False
        if not all(map(_MISSING_NUMBER.fullmatch, over_numbers)):
            return self.separator != SPACE or len(row.cells) < 4 or len(columns[0].cells) > 2
        if any(is_number(cell) or len(cell.split()) > 3 for cell, _ in above):
            return False
        if any(column.kind is Kind.PROSE and re.match(r"[a-z]{1,2} ", cell) for cell, column in above):
            return False  # `word, a unit`
        if any(heading(cell) in self._names for cell, _ in above):
            has_text = any(column.kind is Kind.PROSE and is_phrase(cell) for cell, column in above)
            return not has_text or any(heading(cell) in CLEAR_WORD_HEADINGS for cell, _ in above)
        if all(any(heading(cell) in names for cell, _ in above) for names in (WORD_HEADINGS, TEXT_HEADINGS)):
            return True
        named = [column for cell, column in above if heading(cell) in OTHER_HEADINGS]
        could_be_words = all(c.kind is Kind.WORDS for c in named) and row.text.islower() and not self._insist
        return bool(named) and named[-1] is above[-1][1] and not could_be_words and len(above) > 1

    def _is_set_off(self, row: Row, rows: list[Row]) -> bool:
        """Return whether the first row is underlined, or is in its own case and above the only gap."""
        first, second, last = rows[0], rows[1], rows[-1]
        if (
            row is not first
            or second.line == first.line + 1
            or most(b.line > a.line + 1 for a, b in pairwise(rows[1:]))
        ):
            return False
        if any(_RULE.match(line) for _, line in islice(_all_lines(self._text), row.line, row.line + 1)):
            return True
        has_own_case = _case(row.text) not in {"lower", *(_case(other.text) for other in rows[1:])}
        return has_own_case and last.line - second.line == len(rows) - 2 and not self._fits(row)

    def _shape(self, row: Row) -> "_Shape":
        cells = row.cells if self.separator not in (None, SPACE) else PARTS.split(row.text)
        lead = re.sub(r"\(.{0,80}?\)|_+", " ", next(filter(has_letters, cells), "")).strip()
        lead = "".join(dropwhile(lambda sign: not sign.isalpha(), lead))
        last = row.text.rstrip(SEPARATORS + " ")[-1:]
        ending = "0" if last.isdecimal() else last if last in ".:" else ""
        names_a_list = ending == "0" or any(word != "word" and word in self._names for word in lead.split())
        has_several = is_phrase(lead) or (ending == "0" and " " in lead)
        return _Shape(_case(lead), has_several, ending, "__" in row.text, names_a_list)


def under_headers(
    lines: Iterable[Line], is_header: Callable[[dict[str, str]], bool]
) -> Iterator[tuple[Line, dict[str, str]]]:
    """Yield each line that is no header, with its cells by the names in the nearest header above it.

    This reads tables that were joined to each other, or to plain lines, which have no cells. `is_header` is
    asked about each way to split a line, and is given its names with the cells that would stand under them.
    """
    names: list[str] = []
    separator = ""
    (lines,) = tee(lines, 1)
    for number, line in lines:
        _, ahead = tee(lines)
        below = (text for _, text in islice(ahead, _TALLEST_ROW))
        if header := _as_header(line, below, is_header):
            names, separator = header
        elif names and (separator in line or len(names) == 1):
            _, ahead = tee(lines)
            cells, height = _csv_row(chain([line], (text for _, text in ahead)), separator)
            text = "\n".join([line, *(text for _, text in islice(lines, height - 1))])
            yield (number, text), _by_name(names, cells)
        elif not _SEPARATOR_HINT.fullmatch(line):
            yield (number, line), {}


def _as_header(
    line: str, below: Iterable[str], is_header: Callable[[dict[str, str]], bool]
) -> tuple[list[str], str] | None:
    """Return the names in a line and the separator between them, or None if it is no header."""
    first_row = next((text for text in below if not is_blank(text)), "")
    for separator in [sign for sign in SEPARATORS if sign in line] or ",":
        names, _ = _csv_row([line], separator)
        names = [heading(name.strip()) for name in names]
        cells, _ = _csv_row([first_row], separator)
        if is_header(_by_name(names, cells if len(cells) == len(names) else [])):
            return names, separator
    return None


def _by_name(names: list[str], cells: list[str]) -> dict[str, str]:
    """Return the cell under each name. Of columns that are named alike, the first counts."""
    row = Row(0, cells)
    return {name: without_formula_guard(row.cell(place).strip()) for place, name in [*enumerate(names)][::-1]}


def _csv_row(lines: Iterable[str], separator: str) -> tuple[list[str], int]:
    """Return the cells of the first row of some lines, and how many lines it takes."""
    first = next(lines := iter(lines))
    quoted = '"' in first and _quoted_row(chain([first], islice(lines, _TALLEST_ROW)), separator)
    return quoted or (first.split(separator), 1)


class _Shape(NamedTuple):
    """The looks of a row, by which a title is told from the rest."""

    case: str  # of its first cell of text
    is_phrase: bool  # whether that cell has several words
    ending: str  # a full stop, a colon, "0" for any digit, or ""
    has_blank: bool  # to write on
    names_a_list: bool  # as `spelling words` and `week 3` do


def _case(text: str) -> str:
    """Return "lower" unless the first letter is a capital; then "upper", "title" or "sentence"."""
    if not next(filter(str.isalpha, text), "").isupper():
        return "lower"
    return "upper" if text.isupper() else "sentence" if any(map(str.islower, text.split())) else "title"


def _count_texts(row: Row) -> int:
    """Count the parts of a row that have letters, whatever separates them."""
    return sum(map(has_letters, PARTS.split(row.text)))


def _is_label(cell: str, column: Column) -> bool:
    """Return whether a cell is repeated down its column, as in `word: cat`, and so is no header."""
    return len(column.cells) > 2 and most(cell == other for other in column.cells)


def _likely_separators(lines: list[str], insist: bool) -> list[str]:
    """Return the separators that most lines or a header have: a tab first, then the soonest, then spaces."""
    lines = [line.strip(" ").replace("\u00a0", " ") for line in lines]
    places = {sign: [line.index(sign) for line in lines if sign in line] for sign in SEPARATORS}
    for pattern in (DASH, GAP, SPACE):
        places[pattern] = [found.start() for found in map(re.compile(pattern).search, lines) if found]
    if most(re.split(GAP, line.strip()) == line.split() for line in lines):
        places[GAP] = []  # gaps only line the columns up, and a long word may leave a single space
    in_header = {
        sign
        for line in lines[:3]
        for sign in SEPARATORS
        if heading(line.split(sign)[0]) in WORD_HEADINGS
        if sign in line
    }
    present = [sign for sign in places if places[sign]]
    usual = [sign for sign in present if 2 * len(places[sign]) > len(lines) or sign in in_header]
    ranks = {"\t": 0, GAP: 2, SPACE: 3}
    chosen = sorted(usual or present * insist, key=lambda sign: (ranks.get(sign, 1), median(places[sign])))
    return chosen or [SPACE] * insist


def _split(line: str, separator: str | None) -> list[str]:
    """Return the cells of one line, with no regard for quotes."""
    if separator is None:
        return [without_comment(line).strip().strip(SEPARATORS)]
    if len(separator) == 1:
        return line.split(separator)
    if separator == DASH:
        return re.split(DASH, line)
    line = _SPACED_COMMENT.sub("", line) if "#" in line else line
    return line.split() if separator == SPACE else re.split(GAP, line.strip())


def _quoted_row(lines: Iterable[str], separator: str) -> tuple[list[str], int] | None:
    """Return the first CSV row of some lines and how many it takes, or None if its quotes are strays."""
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        cells = next(reader)
    except csv.Error:
        return None
    tall = [cell for cell in cells if "\n" in cell]
    if any("\t" in cell or cell.startswith(separator) or cell.endswith(separator) for cell in tall):
        return None  # what lies between two ditto marks
    return cells, reader.line_num
