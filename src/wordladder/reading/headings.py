"""The names that headers give to columns, in the languages that lists are most often typed in."""

import re
from collections.abc import Sequence


def _ending_in(names: str) -> re.Pattern[str]:
    """Return the pattern of a short cell that ends in one of these names. `a short word` is a meaning."""
    last = "|".join(names.split())
    return re.compile(rf"^(?!an? |the )(?:.{{0,30}}[\s_])?(?:{last})(?: ?\(.{{0,20}}\))?[\s:*#.]*$", re.I)


WORDS = _ending_in(
    r"words? headword spellings? wordform word\s?list vocabulary vocab mots? wort wörter lernwörter "
    "vocabulaire vocabulario wortschatz palabras? parola palavra woord kelime слово"
)
LIKE_WORDS = _ending_in("term entry token lemma answer front")  # They count if no other names words.
TEXTS = _ending_in(
    "clues? hint meanings? definitions? description gloss translation sentences? example back définition "
    "sens indice bedeutung hinweis definición significado pista definizione significato definição betekenis "
    "anlam значение"
)
PARTS_OF_SPEECH = _ending_in("pos speech")
_OTHERS = _ending_in("count freq frequency rank length no number id reason notes? level group week category")


def is_heading(cell: str) -> bool:
    """Return whether a cell is a known name of a column."""
    return any(name.match(cell) for name in (WORDS, LIKE_WORDS, TEXTS, PARTS_OF_SPEECH, _OTHERS))


def named(header: Sequence[str], *names: re.Pattern[str]) -> list[int]:
    """Return the places of the columns that have the first of these names that any has."""
    found = ([place for place, cell in enumerate(header) if name.search(cell)] for name in names)
    return next(filter(None, found), [])


def word_columns(header: Sequence[str]) -> list[int]:
    """Return the places of the columns that a header names as words."""
    return named(header, WORDS, LIKE_WORDS)
