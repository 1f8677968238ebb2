"""Hunspell dictionaries.

A .dic file has a count, then a stem a line with its flags after a slash. The .aff file beside it gives the
encoding, and says what each flag means. See hunspell(5).
"""

import codecs
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from wordladder.builder.entries import Entry
from wordladder.errors import InputError
from wordladder.messages import counted, note, option
from wordladder.reading.file import TextFile
from wordladder.reading.table import most, numbered_lines, sample_lines

ASPELL_RECIPE = "aspell -d {0} --encoding=utf-8 dump master | aspell -l {0} --encoding=utf-8 expand > {0}.txt"

_COUNT = re.compile(r"\s*(\d{1,9})(?:[ \t]+\d+)?[ \t]*(?:#.*)?\n")
_FLAGGED = re.compile(r"[^\W\d]{2,}/[A-Z\d,]+(?!\S)")
_ENTRY = re.compile(r"(?P<stem>(?:\\/|[^/\t])*?)(?:/(?P<flags>[^ \t]*)|\t| \w\w:|$)")

_SETTING = re.compile(r"^[ \t]*([A-Z]+)[ \t]+(\S+)", re.MULTILINE | re.ASCII)
_ZERO_AFFIX = re.compile(
    r"^[ \t]*(?P<kind>PFX|SFX) [ \t]+(?P<flag>\S+) [ \t]+(?P<strip>\S+) [ \t]+(?P=strip)"
    r"(?:/(?P<continuation>\S*))? (?:[ \t]+(?P<condition>\S+))? (?!\S)",
    re.MULTILINE | re.ASCII | re.VERBOSE,
)
_PYTHON_NAMES = {"TIS620-2533": "tis-620", "MICROSOFT-CP1251": "cp1251"}


class _ZeroAffix(NamedTuple):
    """An affix that leaves a stem as it is, since it adds just what it strips, or nothing."""

    stems: re.Pattern[str]  # those that it applies to
    continuation: set[str]  # the flags of the result


class Affixes:
    """The settings in an .aff file's bytes. `encoding` is the user's, which overrides the file's own."""

    def __init__(self, data: bytes, name: str, encoding: str | None) -> None:
        data = data.removeprefix(codecs.BOM_UTF8).replace(b"\r", b"\n")
        self.encoding = encoding or _declared_encoding(data, name)
        text = _decoded(data, self.encoding)
        settings = _SETTING.findall(text)
        self._flag_type = dict(settings).get("FLAG", "").lower()
        # A number may stand for a set of flags. The first AF line only counts the others.
        aliases = [value for setting, value in settings if setting == "AF"]
        self._aliases = {str(number): flags for number, flags in enumerate(aliases[1:], 1)}

        def flags_of(*names: str) -> set[str]:
            return {flag for setting, value in settings if setting in names for flag in self._split(value)}

        self._no_word = flags_of("FORBIDDENWORD", "ONLYINCOMPOUND")
        self._needs_affix = flags_of("NEEDAFFIX", "PSEUDOROOT")  # the second is its old name
        circumfix = flags_of("CIRCUMFIX")
        self._zero_affixes: dict[str, list[_ZeroAffix]] = {}
        for rule in _ZERO_AFFIX.finditer(text):
            affix = _ZeroAffix(_stem_pattern(rule), self._flags(rule["continuation"] or ""))
            if affix.continuation.isdisjoint(self._no_word | circumfix):
                for flag in self._split(rule["flag"]):
                    self._zero_affixes.setdefault(flag, []).append(affix)

    def is_word(self, stem: str, flags: str) -> bool:
        """Return whether an entry is a word as it stands."""
        its_flags = self._flags(flags)
        return its_flags.isdisjoint(self._no_word) and self._is_complete(stem, its_flags)

    def _is_complete(self, stem: str, flags: set[str], affixes_left: int = 2) -> bool:
        """Return whether a stem needs no affix, or only zero affixes. Hunspell chains two at most."""
        if flags.isdisjoint(self._needs_affix):
            return True
        return affixes_left > 0 and any(
            affix.stems.search(stem) and self._is_complete(stem, affix.continuation, affixes_left - 1)
            for flag in flags
            for affix in self._zero_affixes.get(flag, ())
        )

    def _flags(self, flags_or_alias: str) -> set[str]:
        return self._split(self._aliases.get(flags_or_alias, flags_or_alias))

    def _split(self, flags: str) -> set[str]:
        if self._flag_type == "num":
            return {flag.lstrip("0") for flag in flags.split(",") if flag}
        if self._flag_type == "long":
            return {flags[start : start + 2] for start in range(0, len(flags), 2)}
        return set(flags)


def is_hunspell(text: str, suffix: str) -> bool:
    """Return whether a file with no .aff has two of three signs: the name, the count and the flags."""
    is_named, count = suffix == ".dic", _COUNT.match(text)
    if not is_named and not count:
        return False
    is_counted = count is not None and 0.5 <= int(count[1]) / text.count("\n") <= 2  # it need not be exact
    lines = sample_lines(text)
    return (is_named and is_counted) or most("/" in line for line in lines) or _have_some_flags(lines)


def _have_some_flags(lines: list[str]) -> bool:
    """Return whether some lines have flags, and not just a plain list's `and/or`, `24/7` or `AC/DC`."""
    in_capitals = most(map(str.isupper, lines))
    flagged = [line for line in lines if _FLAGGED.match(line) and (in_capitals or not line.isupper())]
    return len(flagged) > len(lines) // 50


def read_hunspell(text: str, file: TextFile, affixes: Affixes | None) -> Iterator[Entry]:
    """Yield the stems that are words as they stand."""
    note(
        f"{file.name} is a Hunspell dictionary: only its stems were read, not plurals or other forms. "
        f"For every form, install aspell's dictionary of the language, run "
        f"`{ASPELL_RECIPE.format(_language(file.inner_name))}` and build that file with {option('split')}."
    )
    if affixes is None:
        note(f"{file.name} has no .aff file beside it, so any misspellings that it lists were kept.")
    left_out = 0
    for number, line in numbered_lines(text):
        is_comment = line[0].isspace()
        if not is_comment and not _COUNT.match(line + "\n") and (entry := _ENTRY.match(line)):
            stem = entry["stem"].replace("\\/", "/")
            if affixes is None or affixes.is_word(stem, entry["flags"] or ""):
                yield number, stem, ""
            else:
                left_out += 1
    if left_out:
        entries = counted(left_out, "entry", "entries")
        note(f"{file.name}: left out {entries} flagged as misspelt, or as only part of a word.")


def _language(path: str) -> str:
    """Return the code that a name such as de_DE.dic starts with, or a stand-in for it."""
    code = re.match(r"[a-z]{2}(?=[_.-])", os.path.basename(path))
    return code[0] if code else "LANG"


def _stem_pattern(rule: re.Match[str]) -> re.Pattern[str]:
    """Compile what an affix asks of a stem's start or end: its condition, and the letters that it strips."""
    condition = "".join(
        f"[{negation}{re.escape(letters)}]" if letters else letter if letter == "." else re.escape(letter)
        for negation, letters, letter in re.findall(r"\[(\^?)([^]]+)]|(.)", rule["condition"] or "")
    )
    strip = "" if rule["strip"] == "0" else re.escape(rule["strip"])
    return re.compile(f"^(?={strip}){condition}" if rule["kind"] == "PFX" else f"{condition}$(?<={strip})")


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
    """Return an .aff file's text, as Latin-1 if it has flags that are not text in its own encoding."""
    try:
        return data.decode(encoding or "utf-8")
    except (LookupError, ValueError):
        return data.decode("latin-1")
