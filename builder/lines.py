"""Word lists that are made of lines: a word a line, a table, one long line, or a word with a tag."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice, takewhile
from statistics import mode
from unicodedata import category

from wordladder.builder.entries import Entries, Entry, Reading, table_entries, word_column
from wordladder.messages import note, quoted
from wordladder.normalize import is_letters
from wordladder.reading.fields import SEPARATORS, split_words, unquote, unquote_whole
from wordladder.reading.table import (
    MARKER,
    OTHER_HEADINGS,
    PARTS_OF_SPEECH,
    SPACE,
    WORD_HEADINGS,
    Column,
    Kind,
    Line,
    Row,
    Table,
    heading,
    is_number,
    is_spelt_as_a_word,
    most,
    numbered_lines,
    sample_lines,
    without_mark,
)

# From a line to its word and its count, or None if it has no entry. A line of another form is its own word.
Form = Callable[[str], tuple[str, str] | None]

_NO_TAG = re.compile(r"(?<=l)[·.•‧](?=l)|[\u200c\u200d]", re.IGNORECASE)  # Catalan's dot, as typed; joiners
_COUNTED = re.compile(r"(?P<word>[^%#*+ ]+)(?P<mark>[%#*+ ]),*(?P<count>\d*)[\d,]*")
_FIELD = re.compile(r"(?:^|[,;\s])(\w+)=([^,;\t]*?)(?=[,;\t]|\s\w+=|$)")
_LAST_NUMBER = re.compile(r"[\s,;](\d+)$")
_NUMBER_AFTER_WORD = re.compile(r"\S+\W+(\d+) ")
_NO_SIGNS = SEPARATORS + ":="  # they part a table's cells
_INSIDE_WORDS = "-‐‑־'’‘`´׳״་"  # hyphens, apostrophes, and their like in Hebrew and Tibetan
_LONGEST_COUNT = 20  # digits


def read_lines(text: str, reading: Reading) -> Entries:
    """Return the entries of a text that is neither JSON, source code nor a Hunspell dictionary."""
    lines = numbered_lines(text)
    if reading.split:
        return ((number, without_mark(word), "") for number, line in lines for word in split_words(line))
    sample = [line.strip() for line in sample_lines(text)]
    if not sample or (len(sample) == 1 and _is_header(sample[0])):
        return ()
    if not reading.column and _is_one_line(sample) and len(list(islice(lines, 3))) == len(sample):
        return _one_line(list(numbered_lines(text)))
    is_marked = most(map(MARKER.match, sample))
    unmarked = partial(MARKER.sub, "") if is_marked else str
    if reading.column in (None, 1) and (form := _shared_form(list(map(unmarked, sample)))):
        return _in_form(((number, unmarked(line)) for number, line in numbered_lines(text)), form, reading)
    is_sheet = reading.inner_name.lower().endswith((".csv", ".tsv", ".xlsx"))
    return _in_table(Table(text, expect_header=is_sheet, insist=bool(reading.column)), reading)


# All on one line


def _is_header(line: str) -> bool:
    """Return whether a line only names columns, as `word,count` does."""
    names = {heading(cell) for cell in split_words(line)}
    others = names.difference(WORD_HEADINGS)
    return others != names and bool(others) and others.issubset(OTHER_HEADINGS)


def _is_one_line(lines: list[str]) -> bool:
    """Return whether one line holds all the words, perhaps under a title."""
    if len(lines) != 2:
        return len(lines) == 1
    first, second = lines
    return any(second.strip(mark).count(mark) > first.count(mark) + 1 for mark in SEPARATORS)


def _one_line(lines: list[Line]) -> Iterator[Entry]:
    *titles, (number, line) = lines
    yield from ((number, title, "") for number, title in titles)
    line = unquote_whole(line.strip("[]{}() "))
    cells = [unquote(cell) for cell in re.split(f"[{SEPARATORS}]", line) if cell.strip()]
    if len(cells) == 1:
        cells = split_words(line)
    if len(cells) == 2 and is_number(cells[1]):
        yield number, without_mark(cells[0]), cells[1]
    else:
        yield from ((number, without_mark(cell), "") for cell in cells)


# A table, of one column or more


def _in_table(table: Table, reading: Reading) -> Entries:
    word = word_column(table.columns, table.sample, reading)
    for row in table.passed_over:
        note(f"{reading.name}, line {row.line}: {quoted(row.text.strip())} was read as a heading.")
    if word is None or (table.separator is None and not table.is_marked):
        return ((number, line if line.isalpha() else _only_cell(line), "") for number, line in table.lines())
    rows = (
        _with_phrases_joined(table, word) if table.separator == SPACE and not reading.column else table.rows()
    )
    return _without_total(table_entries(rows, table.columns, word, reading), reading)


def _only_cell(line: str) -> str:
    return without_mark(unquote(line.strip().strip(SEPARATORS)))


def _with_phrases_joined(table: Table, word: Column) -> Iterator[Row]:
    """Yield the rows of a table that is split at spaces, with `new york` of `new york 120` as one cell."""
    width, place = mode(len(row.cells) for row in table.sample), word.place
    is_regular = place == width - 1 or any(column.kind is Kind.NUMBERS for column in table.columns)
    for row in table.rows():
        extra = len(row.cells) - width
        if is_regular and extra > 0 and place < width and not is_number(row.cell(place + 1)):
            phrase = slice(place, place + extra + 1)
            row.cells[phrase] = [" ".join(row.cells[phrase])]
        yield row


def _without_total(entries: Entries, reading: Reading) -> Iterator[Entry]:
    """Yield the entries but for a spreadsheet's row of totals, which is told from the word by its sum."""
    total = 0
    for position, (line, word, count) in enumerate(entries):
        digits = count.replace(",", "")
        if word in ("Total", "TOTAL") and position > 1 and digits == str(total):
            note(f"{reading.name}, line {line}: {quoted(word)} was read as a sum, and no word.")
            continue
        if digits.isdecimal() and len(digits) < _LONGEST_COUNT:
            total += int(digits)
        yield line, word, count


# A form that most lines share


def _shared_form(lines: list[str]) -> Form | None:
    if most(map(str.isalpha, lines)):
        return None
    if most(map(_FIELD.match, lines)) and (key := _word_key(lines)):
        return partial(_named_fields, key)
    if _have_marks_and_counts(lines):
        return _word_and_counts
    if _mostly_different([word for line in lines if (word := _defined_word(line))], len(lines)):
        return _capitals_and_definition
    if sign := _tag_sign(lines):
        return partial(_word_and_tag, sign)
    return None


def _in_form(lines: Iterable[Line], form: Form, reading: Reading) -> Iterator[Entry]:
    is_noted = False
    for number, line in lines:
        if found := form(line.strip()):
            word, count = found
            if not is_noted and word != line.strip():
                example = f"{quoted(line.strip())} was read as {quoted(word)}"
                note(f"{reading.name}, line {number}: {example}, and other such lines likewise.")
                is_noted = True
            yield number, without_mark(word), count


def _mostly_different(words: list[str], lines: int) -> bool:
    """Return whether most lines gave a word, and not the same few over and over, as a label would be."""
    return 2 * len(words) > lines and 2 * len(set(words)) > len(words)


def _last_number(line: str) -> str:
    return number[1] if (number := _LAST_NUMBER.search(line)) else ""


# word=cat,f=90


def _word_key(lines: list[str]) -> str | None:
    """Return the name of the field that has the word. In `word=a unit of speech`, it is a word itself."""
    keys = Counter(key for line in lines for key, _ in _FIELD.findall(line))
    return next((key for key in (*WORD_HEADINGS, "w") if keys[key] > max(1, len(lines) // 100)), None)


def _named_fields(key: str, line: str) -> tuple[str, str] | None:
    fields = {name: value.strip('" ') for name, value in _FIELD.findall(line)}
    if not fields:
        return line, ""
    if key not in fields or fields.get("not_a_word") == "true":  # a heading, a word pair or a shortcut
        return None
    return fields[key], next((fields[name] for name in ("f", "freq", "count") if name in fields), "")


# abbey*7,,1


def _have_marks_and_counts(lines: list[str]) -> bool:
    """Return whether counts follow a mark. Where they do, a space stands for the mark on the other lines."""
    matches = [_COUNTED.fullmatch(line) for line in lines]
    counted = [match for match in matches if match and is_spelt_as_a_word(match["word"])]
    has_marks = any(match["mark"] != " " and match.end("mark") < match.end() for match in counted)
    return has_marks and 2 * len(counted) > len(lines)


def _word_and_counts(line: str) -> tuple[str, str]:
    match = _COUNTED.fullmatch(line)
    return (match["word"], match["count"]) if match and is_spelt_as_a_word(match["word"]) else (line, "")


# CATS <cat=n> [n]


def _defined_word(line: str) -> str | None:
    """Return the capitals that begin a line, if a definition follows. `ICE CREAM` is kept whole."""
    first, *rest = re.split("[ \u00a0]", line)
    is_definition = any(map(str.islower, "".join(rest))) or "".join(rest).startswith(tuple("<[({"))
    if not (first.isupper() and is_spelt_as_a_word(without_mark(first)) and is_definition):
        return None
    more = takewhile(lambda part: len(part) > 1 and part.isalpha() and part.isupper(), rest)
    return " ".join([first, *more])


def _capitals_and_definition(line: str) -> tuple[str, str]:
    count = _NUMBER_AFTER_WORD.match(line)
    return _defined_word(line) or line, count[1] if count else _last_number(line)


# cat×N


def _tag_sign(lines: list[str]) -> str | None:
    """Return the sign that stands once in most lines, between a word and its tag."""
    lines = [_NO_TAG.sub("", line) for line in lines]
    signs = Counter(next((c for c in line if not is_letters(c)), " ") for line in lines)
    [(sign, _)] = signs.most_common(1)
    if category(sign)[0] not in "PS" or sign in _NO_SIGNS + _INSIDE_WORDS:
        return None
    halves = [_LAST_NUMBER.sub("", line).split(sign) for line in lines if line.count(sign) == 1]
    tagged = [(word, tag) for word, tag in halves if is_letters(word) and tag]
    uses = Counter(tag for _, tag in tagged)

    def is_tag(word: str, tag: str) -> bool:
        """Return whether text is a tag, and not the other half of `and/or` or the rest of a row."""
        if not tag.isalpha():
            return category(sign)[0] == "S" or not any(mark in tag for mark in SEPARATORS)
        is_usual = uses[tag] > max(1, len(tagged) // 20) or tag.lower() in PARTS_OF_SPEECH
        return is_usual or len(tag) == 1 or tag.islower() != word.islower()

    words = [word for word, tag in tagged if is_tag(word, tag)]
    return sign if 2 * len(words) > len(lines) and 3 * len(set(words)) > len(words) else None


def _word_and_tag(sign: str, line: str) -> tuple[str, str]:
    word, _, tag = line.partition(sign)
    is_tagged = tag and not tag.startswith(sign)
    return word if is_tagged else line, _last_number(line)
