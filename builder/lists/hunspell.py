"""Hunspell dictionaries: a count, then a stem a line with its affix flags after a slash."""

import os
import re
from collections.abc import Iterator

from wordladder.builder.lists.affixes import Affixes
from wordladder.builder.lists.entry import Entry, Reading
from wordladder.builder.lists.sample import numbered_lines, sample_lines
from wordladder.messages import counted, note, option
from wordladder.reading.table import most

ASPELL_RECIPE = "aspell -d {0} --encoding=utf-8 dump master | aspell -l {0} --encoding=utf-8 expand > {0}.txt"

_COUNT = re.compile(r"\s*(\d{1,9})(?:[ \t]+\d+)?[ \t]*(?:#.*)?\n")
_FLAGGED = re.compile(r"[^\W\d]{2,}/[A-Z\d,]+(?!\S)")
_ENTRY = re.compile(r"(?P<stem>(?:\\/|[^/\t])*?)(?:/(?P<flags>[^ \t]*)|\t| \w\w:|$)")


def is_hunspell(text: str, name: str) -> bool:
    """For a file with no .aff, it takes two of three signs: the name, the count and the flags."""
    is_named, count = name.lower().endswith(".dic"), _COUNT.match(text)
    if not is_named and not count:
        return False
    is_counted = count is not None and 0.5 <= int(count[1]) / text.count("\n") <= 2  # it need not be exact
    lines = sample_lines(text)
    return (is_named and is_counted) or most("/" in line for line in lines) or _have_some_flags(lines)


def _have_some_flags(lines: list[str]) -> bool:
    """As against the few slashes of a plain list: `and/or`, `24/7`, or `AC/DC` among small letters."""
    in_capitals = most(map(str.isupper, lines))
    flagged = [line for line in lines if _FLAGGED.match(line) and (in_capitals or not line.isupper())]
    return len(flagged) > len(lines) // 50


def read_hunspell(text: str, reading: Reading, affixes: Affixes | None) -> Iterator[Entry]:
    """Its stems, but not those whose flags say that they are no words."""
    note(
        f"{reading.name} is a Hunspell dictionary: only its stems were read, not plurals or other forms. "
        f"For every form, install aspell's dictionary of the language, run "
        f"`{ASPELL_RECIPE.format(_language(reading.inner_name))}` and build that file with {option('split')}."
    )
    if affixes is None:
        note(f"{reading.name} has no .aff file beside it, so any misspellings that it lists were kept.")
    left_out = 0
    for number, line in numbered_lines(text):
        is_comment = line[0].isspace()
        if not is_comment and not _COUNT.match(line + "\n") and (entry := _ENTRY.match(line)):
            if affixes and affixes.forbids(entry["flags"] or ""):
                left_out += 1
            else:
                yield number, entry["stem"].replace("\\/", "/"), ""
    if left_out:
        entries = counted(left_out, "entry", "entries")
        note(f"{reading.name}: left out {entries} flagged as misspelt, or as only part of a word.")


def _language(path: str) -> str:
    """The code that a name such as de_DE.dic starts with, or a stand-in for it."""
    code = re.match(r"[a-z]{2}(?=[_.-])", os.path.basename(path))
    return code[0] if code else "LANG"
