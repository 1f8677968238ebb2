"""The words of a class's spelling list, without the titles, meanings and sentences among them."""

import re
from functools import cache
from itertools import compress
from unicodedata import category

from wordladder.deadline import check_deadline, within_deadline
from wordladder.messages import counted, note, quoted, some_of
from wordladder.reading.fields import split_words, without_comment
from wordladder.reading.table import (
    CLEAR_WORD_HEADINGS,
    DASH,
    MARKER,
    PARTS,
    PARTS_OF_SPEECH,
    SPACE,
    WORD_HEADINGS,
    Kind,
    Row,
    Table,
    has_letters,
    is_phrase,
    most,
    named_columns,
    plain_text,
    word_columns,
)
from wordladder.reading.words import GivenWords, given_texts
from wordladder.shipped import has_file, shipped_list

_MOST_NAMED = 12
_CAPITAL = "[A-ZÀ-ÖØ-ÞΑ-ΩА-Я]"
_NEXT_NUMBER = re.compile(r"(?<![^\s,;|])(?:\(?\d+[.)]|\d+(?=\s)|\(?[a-z]\)(?=\s))")  # 1. cold  11. warm
_SENTENCE = re.compile(
    rf"(?<![^\s,;|:\"“–—-]){_CAPITAL}[\w'’]*+,?(?= )(?:[^\t|.!? ]| (?! )){{1,300}}+(?<!\d)[.!?]+"
)
_ENDINGS = re.compile(r"(?<!\w)(\w+) ?\(((?:[-–]\w+[, ]*)+)\)")  # equip (-ped, -ment)
_OPTIONAL_PART = re.compile(r"(\w*)\((\w+)\)(\w*)")  # accident(ally), (un)happy
_ASIDE = re.compile(r"(?<=[\w)] )\([^()]{0,80}\)|\([^()]{0,80}[ .][^()]{0,80}\)")  # cold (adjective)
_EXPLAINED = re.compile(rf"\s*([^\s:=]+)\s*(?:{DASH})(.*)")
_ONE_WORD = r"[^\W\d_](?:[\w'’-]*\w)?"
_TWO_WORDS = re.compile(rf"{_ONE_WORD}(?: |\s*(?P<sign>[:=–—]| -+ )\s*){_ONE_WORD}")  # ice cream, cold - icy
_LONGEST_TITLES = 2  # so many lines like `Les animaux` may be titles, and more are nouns


def spelling_words(source: GivenWords, locale: str | None = None) -> list[str]:
    """Return the words of a spelling list, as they are spelt there and in its order, without repeats.

    A note names the lines that were passed over, such as titles, and any text beside the words. In the
    language of `locale`, the article before a noun is passed over too.
    """
    words: list[str] = []
    for file, text in given_texts(source):
        if text.isalpha():
            words.append(text)
        else:
            name = file or "the list"
            words += _SpellingList(_without_articles(plain_text(text), locale, name)).read(name)
    return list(dict.fromkeys(words))


def _without_articles(text: str, locale: str | None, name: str) -> str:
    """Return a text with `chat` for each entry such as `le chat`, and `école` for `l'école`."""
    if not (entry := _entry_with_article(locale)):
        return text
    found = list(within_deadline(entry.finditer(text)))
    if sum(not match["article"].islower() for match in found) <= _LONGEST_TITLES:
        found = [match for match in found if match["article"].islower()]
    if found:
        note(f"Passed over the articles of {name}, as in {quoted(found[0]['article'] + found[0]['noun'])}.")
    kept, done = [], 0
    for match in found:
        kept.append(text[done : match.start("article")])
        done = match.end("article")
    return "".join(kept) + text[done:]


@cache
def _entry_with_article(locale: str | None) -> re.Pattern[str] | None:
    """Return the pattern of an entry that is an article and one word, or None if a language lists none."""
    if not (locale and has_file(locale, "articles.txt")):
        return None
    articles = sorted(shipped_list(locale, "articles.txt"))
    article = "|".join(each.replace("'", "['’]") if "'" in each else f"{each}[ \u00a0]" for each in articles)
    before, after = r"(?:^|[,;|\t]|  )[\W\d]{0,12}?", r" ?(?:$|[^\w\s'’-]|- |\s\s|\t)"
    pattern = rf"{before}(?P<article>{article})(?=(?P<noun>{_ONE_WORD}){after})"
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


class _SpellingList:
    """One text of spellings, which keeps count of what it leaves out."""

    def __init__(self, text: str) -> None:
        self._table = Table(text, CLEAR_WORD_HEADINGS, expect_header=True)
        self._is_in_lower_case = most(row.text[:1].islower() for row in self._table.sample)
        self._beside: list[str] = []  # meanings, sentences and other columns

    def read(self, name: str) -> list[str]:
        """Return the words, and note what was passed over."""
        table, places = self._table, self._word_places()
        in_two: list[Row] = []
        rows, passed_over, words = list(table.rows()), list(table.passed_over), []
        if table.header and self._is_first_row_of_words(table.header):
            rows.insert(0, passed_over.pop())
            places = []
        for row in rows:
            check_deadline()
            found = self._row_words(row, places)
            words += found
            if not found and has_letters(row.text):
                passed_over.append(row)
            elif len(found) == 2 and self._may_be_one_entry(row):
                in_two.append(row)
        if len(rows) == 1 and not words and not table.passed_over:  # a lone line is never a sentence
            return _words_in(rows[0].text)
        if passed_over:
            note(f"Passed over {_named(passed_over, name)}.")
        if in_two:
            note(f"Read two words each in {_named(in_two, name)}.")
        if self._beside:
            note(
                f"Passed over the text beside the words of {name}, such as {quoted(self._beside[0].strip())}."
            )
        return words

    def _may_be_one_entry(self, row: Row) -> bool:
        """Return whether a row may be a word and its meaning, or a phrase among single words."""
        two, table = _TWO_WORDS.fullmatch(row.text.strip()), self._table
        has_single_words = table.separator != SPACE and len(table.sample) > 1
        return bool(two and (two["sign"] or has_single_words))

    def _is_first_row_of_words(self, header: Row) -> bool:
        """Return whether a header such as `word, ward` is typed just like the words under it."""
        columns = self._table.columns
        is_typed = header.text.islower() and (self._table.separator == SPACE or ", " in header.text)
        return is_typed and len(columns) > 1 and all(column.kind is Kind.WORDS for column in columns)

    def _word_places(self) -> list[int]:
        """Return the columns that hold the spellings, or none if any part of a line may."""
        table = self._table
        if table.separator == SPACE and not (table.header and "  " in table.header.text):
            return []
        if named := named_columns(table.columns, WORD_HEADINGS):
            alike = [c for c in word_columns(table.columns) if c.name.rpartition(" ")[2] in WORD_HEADINGS]
            return sorted({column.place for column in named + alike})
        prose = [cell for column in table.columns if column.kind is Kind.PROSE for cell in column.cells]
        labelled = [row.text for row in table.sample if ":" in row.text]
        is_uneven = len(labelled) < len(table.sample) or not any(text[0].islower() for text in labelled)
        has_small_words = any(re.search(r"\b[a-z]{1,2}\b|\.$", cell.rpartition(":")[2]) for cell in prose)
        if 2 * len(labelled) > len(table.sample) and is_uneven and not has_small_words:
            return []  # `Monday: cold warm`, as against `Cold: a bit icy`
        if len(table.sample) == 1:
            return []
        if prose or any(column.kind is Kind.TAGS for column in table.columns):
            return [column.place for column in word_columns(table.columns)]
        return []

    def _row_words(self, row: Row, places: list[int]) -> list[str]:
        table = self._table
        label, _, rest = without_comment(row.text).partition(":")
        is_numbered = (table.is_marked and row.cells[0] != "") or row.text.lstrip()[:1].isdecimal()
        is_whole_row = sum(map(bool, row.cells[table.is_marked :])) > 1
        if places and is_whole_row and not table.is_title(row):
            if table.header and row.cells == table.header.cells:
                return []
            taken = [i in places or MARKER.match(cell) is not None for i, cell in enumerate(row.cells)]
            self._beside += [
                c for c, is_taken in zip(row.cells, taken, strict=True) if not is_taken and has_letters(c)
            ]
            return [word for cell in compress(row.cells, taken) for word in self._line_words(cell)]
        is_pair = label.islower() and _TWO_WORDS.fullmatch(row.text.strip())  # cold: chilly
        has_words = has_letters(rest) and "__" not in rest and not _SENTENCE.search(rest)
        if has_words and not (is_numbered or is_pair):
            is_filled_in = (
                self._is_in_lower_case and not re.search(r",|(?<!\w)[a-z]", rest) and not label.islower()
            )
            self._beside += [] if is_filled_in else [label]
            return [] if is_filled_in else self._line_words(rest)  # `Name: Ann Lee`, or `Monday: cold, warm`
        return [] if table.is_title(row) and not is_numbered else self._line_words(row.text)

    def _line_words(self, line: str) -> list[str]:
        """Return the words of a line or a cell, without its numbers, sentences and meanings."""
        line = MARKER.sub("", without_comment(line))
        if line.isalpha():
            return [line]
        sentences = _SENTENCE.findall(line)
        line = _ASIDE.sub(" ", _ENDINGS.sub(_with_endings, _SENTENCE.sub("\t", line)))
        words, beside = [], sentences
        for item in _NEXT_NUMBER.split(line):
            explained = _EXPLAINED.match(item)
            if explained and is_phrase(re.sub(DASH, ",", explained[2]).strip()):  # cold - not hot
                item = explained[1]
                beside.append(explained[2])
            parts = [part.strip() for part in PARTS.split(item) if has_letters(part)]
            has_lone_word = not all(map(is_phrase, parts))
            for part in parts:
                if has_lone_word and sum(map(has_letters, part.split())) > 2 and "/" not in part:
                    beside.append(part)
                else:
                    words += _words_in(part)
        self._beside += beside if words else []
        return words


def _named(rows: list[Row], name: str) -> str:
    """Return how many lines of a list these are, with the number and text of the first few."""
    lines = [f"{row.line} {quoted(' '.join(row.text.split()))}" for row in rows]
    return f"{counted(len(lines), 'line')} of {name}: {some_of(lines, _MOST_NAMED)}"


def _with_endings(match: re.Match[str]) -> str:
    stem, endings = match.groups()
    return ",".join([stem, *(stem + ending for ending in re.findall(r"\w+", endings))])


def _words_in(text: str) -> list[str]:
    """Return the words of some text: two each for `busy/business` and `accident(ally)`."""
    words = []
    for typed in split_words(re.sub(r"[/:=\\]|_+|\.{2,}|…", " ", text)):
        part = _OPTIONAL_PART.search(typed) if "(" in typed[:80] and len(typed) < 80 else None
        if part and (part[1] or part[3]):
            is_aside = part[2] in (*PARTS_OF_SPEECH, "adj", "adv")
            words += [part[1] + part[3], *([] if is_aside else ["".join(part.groups())])]
        elif has_letters(typed):
            ends = [place for place, sign in enumerate(typed) if category(sign)[0] in "LN"]
            last = next(
                (i for i in range(ends[-1] + 1, len(typed)) if not _ends_a_word(typed[i])), len(typed)
            )
            words.append(typed[ends[0] : last])
    return words


def _ends_a_word(sign: str) -> bool:
    return sign in "'’" or category(sign) in ("Mn", "Mc")
