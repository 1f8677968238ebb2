"""What Hunspell's .aff file says about its .dic file: the encoding, and which flags mean no word."""

import codecs
import re

from wordladder.errors import InputError
from wordladder.messages import option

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
