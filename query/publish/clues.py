"""The clue for a rung: the teacher's, else a shipped one, else a meaning that does not give the word away."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, groupby
from unicodedata import category

from wordladder.arguments import wrong_item
from wordladder.errors import About
from wordladder.query.publish.puzzles import Edition
from wordladder.reading.file import TextFile
from wordladder.reading.glossary import read_glossary
from wordladder.shipped import read_words

ClueSource = os.PathLike[str] | Mapping[str, str]

_ENDINGS = ("ings", "ing", "est", "ed", "er", "s")
_IRREGULAR_PLURALS = (("man", "men"), ("fe", "ves"), ("f", "ves"), ("us", "i"), ("um", "a"), ("a", "ae"))
_LONGEST_MEANING = 100  # three lines beside a rung
_ASIDE = re.compile(r"\([^)]*\)")


class Clues:
    def __init__(self, edition: Edition, own: Mapping[str, str]) -> None:
        self._edition, self._lexicon = edition, edition.lexicon
        self._own = {self._lexicon.normalizer.word(word): clue.strip() for word, clue in own.items()}
        self._shipped = _shipped_clues() if self._lexicon.is_english else {}

    def clue(self, word: str) -> str | None:
        return self._own.get(word) or next(self._candidates(word), None)

    def _candidates(self, word: str) -> Iterator[str]:
        """Best first."""
        base = self._lexicon.base(word)
        if base and self._own.get(base):
            yield from self._adapted([self._own[base]], word, base)
        yield from self._shipped_for(word)
        if base:
            yield from self._adapted(chain(self._shipped_for(base), self._meanings(base)), word, base)
        if not base or self._lexicon.meanings(word) != self._lexicon.meanings(base):
            yield from (text for text in self._meanings(word) if not self._gives_away(text, word))

    def _adapted(self, clues: Iterable[str], form: str, base: str) -> Iterator[str]:
        """A base's clues, each with what to do to its answer."""
        for clue in clues:
            if not self._gives_away(clue, form):
                yield f"{clue.removesuffix('.')} ({_change(base, form)})"

    def _shipped_for(self, word: str) -> Iterator[str]:
        if word in self._shipped and is_fit_text(self._edition, self._shipped[word]):
            yield self._shipped[word]

    def _meanings(self, word: str) -> Iterator[str]:
        """Each cut to its first clause, as a clue."""
        for meaning in fit_meanings(self._edition, word):
            text = " ".join(re.split("[;:]", _ASIDE.sub("", meaning))[0].split())
            if text and len(text) <= _LONGEST_MEANING:
                yield text

    def _gives_away(self, text: str, word: str) -> bool:
        """Whether it holds the word or a relative: `baking` and `baker` both give `baked` away."""
        base = self._lexicon.base(word) or word
        stem = base[:-1] if len(base) > 3 and base.endswith(("e", "y")) else base
        return any(
            word in other
            or other.startswith(stem)
            or other.endswith(base)
            or self._lexicon.base(other) == base
            for other in words_in(self._edition, text)
        )


def read_own_clues(source: ClueSource, encoding: str | None) -> Mapping[str, str]:
    """Where a file has two clues for a word, the later one stands."""
    with About("clues_from"):
        if isinstance(source, os.PathLike):
            return {gloss.word: gloss.text for gloss in read_glossary(TextFile(source, encoding))}
        if isinstance(source, Mapping) and all(isinstance(text, str) for text in chain(*source.items())):
            return source
        raise wrong_item("Clues are a Path or a dictionary of strings", source)


def _change(base: str, form: str) -> str:
    if any(base.endswith(one) and form.endswith(many) for one, many in _IRREGULAR_PLURALS):
        return "more than one"
    is_added_to = form.startswith(base[:-1]) and len(form) > len(base)  # `fed` is not `feed` with -ed
    ending = next((ending for ending in _ENDINGS if form.endswith(ending)), None)
    return f"with -{ending}" if ending and is_added_to else "in another form"


@cache
def _shipped_clues() -> dict[str, str]:
    return dict(line.split("\t") for line in read_words("clues.tsv"))


def words_in(edition: Edition, text: str) -> list[str]:
    """The words of a sentence, normalised."""
    runs = groupby(edition.lexicon.normalizer.word(text), _is_letter)
    return ["".join(letters) for is_word, letters in runs if is_word]


def is_fit_text(edition: Edition, text: str) -> bool:
    return edition.unfit.isdisjoint(words_in(edition, text))


def fit_meanings(edition: Edition, word: str) -> Iterator[str]:
    """Those that use no unfit word, commonest first."""
    meanings = (meaning.meaning for meaning in edition.lexicon.meanings(word))
    return (text for text in meanings if is_fit_text(edition, text))


@cache
def _is_letter(character: str) -> bool:
    """Unlike `isalpha`, it takes vowel signs too."""
    return category(character).startswith(("L", "M"))
