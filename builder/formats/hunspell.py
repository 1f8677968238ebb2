"""Hunspell dictionaries: a count, then a stem a line with its affix flags after a slash."""

import codecs
import os
import re
from collections.abc import Iterator

from wordladder.builder.lists.entry import Entry, Reading
from wordladder.builder.lists.sample import numbered_lines, sample_lines
from wordladder.errors import InputError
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


def read_hunspell(text: str, reading: Reading, affixes: "Affixes | None") -> Iterator[Entry]:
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


# A misspelling, a stem that needs an affix (under its new name and its old), and a piece of a compound.
_NO_WORD = ("FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND")
_SETTING = re.compile(rf"^[ \t]*(SET|FLAG|AF|{'|'.join(_NO_WORD)})[ \t]+([^ \t\r\n]+)", re.MULTILINE)
_PYTHON_NAMES = {"TIS620-2533": "tis-620", "MICROSOFT-CP1251": "cp1251"}


class Affixes:
    """The settings in an .aff file's bytes. `encoding` is the user's, which overrides the file's own."""

    def __init__(self, data: bytes, name: str, encoding: str | None) -> None:
        data = data.removeprefix(codecs.BOM_UTF8).replace(b"\r", b"\n")
        self.encoding = encoding or _declared_encoding(data, name)
        settings = _SETTING.findall(_decoded(data, self.encoding))
        self._flag_type = dict(settings).get("FLAG", "").lower()
        # An entry may have a number in place of its flags. The first AF line only counts the others.
        aliases = [value for setting, value in settings if setting == "AF"]
        self._aliases = {str(number): flags for number, flags in enumerate(aliases[1:], 1)}
        self._no_word = {flag for key, value in settings if key in _NO_WORD for flag in self._split(value)}

    def forbids(self, flags: str) -> bool:
        """Whether an entry with these flags is no word by itself."""
        return not self._no_word.isdisjoint(self._split(self._aliases.get(flags, flags)))

    def _split(self, flags: str) -> set[str]:
        if self._flag_type == "num":
            return {flag.lstrip("0") for flag in flags.split(",") if flag}
        if self._flag_type == "long":
            return {flags[start : start + 2] for start in range(0, len(flags), 2)}
        return set(flags)


def _declared_encoding(data: bytes, name: str) -> str | None:
    declared = dict(_SETTING.findall(data.decode("latin-1"))).get("SET")
    try:
        return codecs.lookup(_PYTHON_NAMES.get(declared.upper(), declared)).name if declared else None
    except (LookupError, ValueError):
        raise InputError(
            f"The .aff file of {name} says that it is in {declared}, an unknown encoding. "
            f"Name the right one with {option('encoding')}."
        ) from None


def _decoded(data: bytes, encoding: str | None) -> str:
    """Some files have flags that are no text in their own encoding. Latin-1 keeps those apart."""
    try:
        return data.decode(encoding or "utf-8")
    except (LookupError, ValueError):
        return data.decode("latin-1")
