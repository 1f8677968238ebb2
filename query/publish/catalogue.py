"""The catalogues in data/catalogues/, each of which holds all that a sheet or a game says in one language.

Their texts are in i18next's JSON format. browser/games/text.js fills them in for the browser.
"""

import json
import re
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal

from wordladder.arguments import require_choice
from wordladder.lexicon import Lexicon
from wordladder.shipped import FOLDER

_FOLDER = Path(FOLDER, "catalogues")
_FILLED_IN_HERE = ("book", "clue", "credit", "sheet", "step", "title")  # sections that no browser needs
_FOR_THE_APP = ("home", "file_name", "menu", "note", "place", "print", "source", "support_choice")
_locale = cache(partial(Locale.parse, sep="-"))
_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")


class Catalogue(NamedTuple):
    """One language's texts, and how its words are typed and shown."""

    code: str
    about: str
    locale: str  # for plurals, numbers and dates
    keyboard: list[str]
    capitals: bool  # whether its words are shown in capitals
    ladder_examples: list[str]
    board_examples: list[str]
    texts: dict[str, dict[str, str]]  # by section, and then by name

    def text(self, key: str, /, **values: str | int) -> str:
        """Return the text of a key such as `count.steps`, filled in. A `count` chooses its plural form."""
        return "".join(self.parts(key, **values))

    def parts(self, key: str, /, **values: str | int) -> list[str]:
        """Return a text's own pieces with its values between them, so that a value may be markup."""
        section, name = key.split(".")
        texts, count = self.texts[section], values.get("count")
        if isinstance(count, int):
            wording = texts.get(f"{name}_{_locale(self.locale).plural_form(count)}", texts[f"{name}_other"])
        else:
            wording = texts[name]
        parts = _PLACEHOLDER.split(wording)
        for place in range(1, len(parts), 2):
            value = values[parts[place]]
            parts[place] = value if isinstance(value, str) else self.number(value)
        return parts

    def number(self, value: float) -> str:
        """Return a number as the language writes it."""
        return format_decimal(value, locale=_locale(self.locale))

    def day(self, day: date) -> str:
        """Return a date with its weekday, as the language writes it."""
        return format_date(day, "full", locale=_locale(self.locale))

    def for_browser(self, is_app: bool = False) -> dict[str, object]:
        """Return what the games need, or the whole app, ready for `json.dumps`."""
        unneeded = _FILLED_IN_HERE + (() if is_app else _FOR_THE_APP)
        texts = {section: texts for section, texts in self.texts.items() if section not in unneeded}
        return {"code": self.code, "locale": self.locale, "texts": texts}


@cache
def codes() -> tuple[str, ...]:
    """Return the codes of the languages that have a catalogue."""
    return tuple(sorted(file.stem for file in _FOLDER.glob("*.json")))


@cache
def read_catalogue(code: str) -> Catalogue:
    """Return the catalogue of one of those languages."""
    return Catalogue(code, **json.loads((_FOLDER / f"{code}.json").read_bytes()))


def require_language(language: str | None) -> None:
    """Refuse a language that has no catalogue, naming those that have."""
    if language is not None:
        require_choice("language", language, codes())


def choose_catalogue(lexicon: Lexicon, language: str | None = None) -> Catalogue:
    """Return the catalogue of `language`, or else of the lexicon's locale, or else the English one."""
    require_language(language)
    locale = lexicon.normalizer.locale
    return read_catalogue(language or (locale if locale in codes() else "en"))
