"""Forms that most lines of a list may share, each with the way to read the word out of such a line."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from unicodedata import category

from wordladder.builder.lists.cells import is_spelt_as_a_word, without_mark
from wordladder.builder.lists.entry import Entry, Reading
from wordladder.builder.lists.sample import numbered_lines
from wordladder.messages import note, quoted
from wordladder.normalize import is_letters
from wordladder.reading.fields import SEPARATORS
from wordladder.reading.table import PARTS_OF_SPEECH, WORD_HEADINGS, most

# From a line to its word and its count, or None if it has no entry. A line of another form is its own word.
Form = Callable[[str], tuple[str, str] | None]

_NO_TAG = re.compile(r"(?<=l)[·.•‧](?=l)|[\u200c\u200d]", re.IGNORECASE)  # Catalan's dot, as typed; joiners
_COUNTED = re.compile(r"(?P<word>[^%#*+ ]+)(?P<mark>[%#*+ ]),*(?P<count>\d*)[\d,]*")
_FIELD = re.compile(r"(?:^|[,;\s])(\w+)=([^,;\t]*?)(?=[,;\t]|\s\w+=|$)")
_LAST_NUMBER = re.compile(r"[\s,;](\d+)$")
_NUMBER_AFTER_WORD = re.compile(r"\S+\W+(\d+) ")
_NO_SIGNS = SEPARATORS + ":="  # they part a table's cells
_INSIDE_WORDS = "-‐‑־'’‘`´׳״་"  # hyphens, apostrophes, and their like in Hebrew and Tibetan


def read_shared_form(text: str, sample: list[str], reading: Reading) -> Iterator[Entry] | None:
    """None if the sample's lines share no form."""
    form = _shared_form([line.strip() for line in sample])
    return None if form is None else _entries(text, form, reading)


def _shared_form(lines: list[str]) -> Form | None:
    if most(map(_FIELD.match, lines)) and (key := _word_key(lines)):
        return partial(_named_fields, key)
    if _have_marks_and_counts(lines):
        return _word_and_counts
    if _mostly_different([word for line in lines if (word := _defined_word(line))], len(lines)):
        return _capitals_and_definition
    if sign := _tag_sign(lines):
        return partial(_word_and_tag, sign)
    return None


def _entries(text: str, form: Form, reading: Reading) -> Iterator[Entry]:
    is_noted = False
    for number, line in numbered_lines(text):
        if found := form(line.strip()):
            word, count = found
            if not is_noted and word != line.strip():
                example = f"{quoted(line.strip())} was read as {quoted(word)}"
                note(f"{reading.name}, line {number}: {example}, and other such lines likewise.")
                is_noted = True
            yield number, without_mark(word), count


def _mostly_different(words: list[str], lines: int) -> bool:
    """Whether most lines gave a word, and not the same few over and over, as a label would be."""
    return 2 * len(words) > lines and 2 * len(set(words)) > len(words)


def _last_number(line: str) -> str:
    return number[1] if (number := _LAST_NUMBER.search(line)) else ""


# word=cat,f=90


def _word_key(lines: list[str]) -> str | None:
    """The name of the field that has the word. In `word=a unit of speech`, it is a word itself."""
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
    """Whether counts follow a mark. Where they do, a space stands for the mark on the other lines."""
    matches = [_COUNTED.fullmatch(line) for line in lines]
    counted = [match for match in matches if match and is_spelt_as_a_word(match["word"])]
    has_marks = any(match["mark"] != " " and match.end("mark") < match.end() for match in counted)
    return has_marks and 2 * len(counted) > len(lines)


def _word_and_counts(line: str) -> tuple[str, str]:
    match = _COUNTED.fullmatch(line)
    return (match["word"], match["count"]) if match and is_spelt_as_a_word(match["word"]) else (line, "")


# CATS <cat=n> [n]


def _defined_word(line: str) -> str | None:
    """The capitals that begin a line, if a space and a definition follow. `ICE CREAM` is kept whole."""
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
    """The sign that stands once in most lines, between a word and its tag."""
    lines = [_NO_TAG.sub("", line) for line in lines]
    signs = Counter(next((c for c in line if not is_letters(c)), " ") for line in lines)
    [(sign, _)] = signs.most_common(1)
    if category(sign)[0] not in "PS" or sign in _NO_SIGNS + _INSIDE_WORDS:
        return None
    halves = [_LAST_NUMBER.sub("", line).split(sign) for line in lines if line.count(sign) == 1]
    tagged = [(word, tag) for word, tag in halves if is_letters(word) and tag]
    uses = Counter(tag for _, tag in tagged)

    def is_tag(word: str, tag: str) -> bool:
        """As against the other half of `and/or`, or the rest of a table's row."""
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
