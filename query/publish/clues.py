"""The clue for a rung: the teacher's, else a shipped one, else a meaning that does not give the word away."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import cache
from itertools import chain, groupby
from unicodedata import category

from wordladder.arguments import wrong_item
from wordladder.errors import About, InputError
from wordladder.forms import can_be, is_irregular_plural, regular_ending
from wordladder.lexicon import Lexicon
from wordladder.messages import note, quoted, some_of
from wordladder.query.publish.catalogue import Catalogue
from wordladder.query.spelling.linking import secret_words
from wordladder.query.vocabulary import read_vocabulary
from wordladder.reading.file import TextFile
from wordladder.reading.glossary import read_glossary
from wordladder.shipped import columns_for

ClueSource = os.PathLike[str] | Mapping[str, str]

_NOUN_OPENINGS = ("a ", "an ", "the ", "someone ", "something ", "what ", "where ")
_LONGEST_MEANING = 100  # three lines beside a rung
_LONGEST_CLUE = 300  # characters
_SHORT_FILE = 100  # clues
_ASIDE = re.compile(r"\([^)]*\)")


class Clues:
    """The clues for a set of puzzles, with the teacher's `own` before any other."""

    def __init__(
        self, lexicon: Lexicon, unfit: frozenset[str], catalogue: Catalogue, own: Mapping[str, str]
    ) -> None:
        self._lexicon, self._unfit, self._catalogue = lexicon, unfit, catalogue
        self._own = {self._key(word): clue.strip() for word, clue in own.items()}
        self._typed = list(own)
        self._secret: Set[str] = set()

    def keep_secret(self, spellings: Iterable[str]) -> None:
        """Keep a class's words out of every clue but the teacher's own."""
        self._secret = secret_words(map(self._lexicon.normalizer.word, spellings))

    def clue(self, spelling: str) -> str | None:
        """Return the best clue for a word, or None if it has none.

        Any word of the class's list is cut to its first letter in it, unless the clue is the teacher's.
        """
        word = self._key(spelling)
        best = self._best(word)
        if not (best and self._secret) or self._own.get(word):
            return best
        return "".join(self._masked(text) if is_word else text for text, is_word in _split(best))

    def note_unused(self, blanks: Iterable[str]) -> None:
        """Name the teacher's clues that no blank took. A long file is a dictionary, and has many."""
        words = set(map(self._key, blanks))
        words |= {self._lexicon.base(word) or word for word in words}
        unused = [quoted(word) for word in self._typed if self._key(word) not in words]
        if unused and len(self._typed) <= _SHORT_FILE:
            note(f"No blank took the clue for {some_of(unused, 12)}.")

    def is_shipped_meaning(self, spelling: str) -> bool:
        """Return whether a word's clue is taken from a shipped meaning, and so needs its credit."""
        word = self._key(spelling)
        clue = self._best(word) or ""
        if not any(clue.startswith(text.removesuffix(".")) for text in self._meanings(word)):
            return False
        *_, shipped = columns_for({word, self._lexicon.base(word) or word}, "meanings.tsv", 3)
        return any(sense.meaning in shipped for sense in self._lexicon.meanings(word))

    def fit_meanings(self, word: str) -> Iterator[str]:
        """Yield a word's meanings that use no unfit word, commonest first."""
        return filter(self._is_fit, (sense.meaning for sense in self._lexicon.meanings(word)))

    def _key(self, spelling: str) -> str:
        return self._lexicon.normalizer.word(spelling).replace("’", "'")

    def _is_fit(self, text: str) -> bool:
        return self._unfit.isdisjoint(self._words_in(text))

    def _words_in(self, text: str) -> list[str]:
        return [part for part, is_word in _split(self._lexicon.normalizer.word(text)) if is_word]

    def _best(self, word: str) -> str | None:
        return self._own.get(word) or next(self._candidates(word), None)

    def _candidates(self, word: str) -> Iterator[str]:
        """Yield a word's clues, the best first, after the teacher's own for that very word."""
        base = self._lexicon.base(word)
        if base and self._own.get(base):
            yield from self._adapted([self._own[base]], word, base)
        yield from self._shipped_for(word)
        meanings = list(self._meanings(word))
        if base:
            clues = (
                clue for clue in self._shipped_for(base) if can_be(word, base, _part_of_speech(base, clue))
            )
            of_base = set(self._meanings(base))
            yield from self._adapted(chain(clues, filter(of_base.__contains__, meanings)), word, base)
        yield from (text for text in meanings if not self._gives_away(text, word))

    def _adapted(self, clues: Iterable[str], form: str, base: str) -> Iterator[str]:
        """Yield a base's clues for one of its forms, each with what to do to the answer."""
        for clue in clues:
            if not self._gives_away(clue, form):
                yield _for_form(self._catalogue, clue.removesuffix("."), base, form)

    def _shipped_for(self, word: str) -> Iterator[str]:
        clues = read_vocabulary("en").clues if self._lexicon.is_english else {}
        return filter(self._is_fit, clues.get(word) or clues.get(word.capitalize(), []))

    def _meanings(self, word: str) -> Iterator[str]:
        """Yield a word's fit meanings that are short enough, each cut to its first clause."""
        for meaning in self.fit_meanings(word):
            text = " ".join(re.split("[;:]", _ASIDE.sub("", meaning))[0].split())
            if text and len(text) <= _LONGEST_MEANING:
                yield text

    def _masked(self, text: str) -> str:
        """Return a word of a clue, or `p…` if it spells out a word of the list, as `pieces` does `piece`."""
        word = self._lexicon.normalizer.word(text)
        base = self._lexicon.base(word) or word
        is_secret = word in self._secret or (base in self._secret and word.startswith(base))
        return f"{text[0]}…" if is_secret else text

    def _gives_away(self, text: str, word: str) -> bool:
        """Return whether a text holds the word or a relative, as `baking` and `baker` are of `baked`."""
        base = self._lexicon.base(word) or word
        stem = base[:-1] if len(base) > 3 and base.endswith(("e", "y")) else base
        return any(
            word in other
            or other.startswith(stem)
            or other.endswith(base)
            or self._lexicon.base(other) == base
            for other in self._words_in(text)
        )


def read_own_clues(source: ClueSource, encoding: str | None, locale: str | None) -> Mapping[str, str]:
    """Return the teacher's clues by word. Where a file has two for a word, the later one stands."""
    with About("clues_from"):
        if isinstance(source, os.PathLike):
            file = source if isinstance(source, TextFile) else TextFile(source, encoding)
            source = {gloss.word: gloss.text for gloss in read_glossary(file, locale)}
        for word, clue in source.items():
            if not (isinstance(word, str) and isinstance(clue, str)):
                raise wrong_item("A word and its clue are strings", (word, clue))
            if len(clue) > _LONGEST_CLUE:
                raise InputError(
                    f"The clue for {quoted(word)} has {len(clue):,} characters, "
                    f"and the limit is {_LONGEST_CLUE}."
                )
    return source


def _for_form(catalogue: Catalogue, clue: str, base: str, form: str) -> str:
    """Return a base's clue with how its form is made, such as `(with -ed)`."""
    if ending := regular_ending(form, base):
        return catalogue.text("clue.with_ending", clue=clue, ending=ending)
    return catalogue.text("clue.plural" if is_irregular_plural(form, base) else "clue.other_form", clue=clue)


def _part_of_speech(word: str, clue: str) -> str:
    """Return the part of speech that a shipped clue is for.

    Only a verb's clue starts with "to". If the opening does not tell, the word's first other sense does.
    """
    if clue.startswith("to "):
        return "verb"
    if clue.startswith(_NOUN_OPENINGS):
        return "noun"
    _, parts, _ = columns_for([word], "meanings.tsv", 3)
    return next((part for part in parts if part != "verb"), "noun")


def _split(text: str) -> Iterator[tuple[str, bool]]:
    """Yield a sentence's words and what lies between them, each with whether it is a word."""
    return (("".join(run), is_word) for is_word, run in groupby(text, _is_letter))


@cache
def _is_letter(character: str) -> bool:
    """Return whether a character is a letter or, unlike `isalpha`, a vowel sign."""
    return category(character).startswith(("L", "M"))
