"""The clue for a word: the teacher's, else a shipped one, else a meaning that does not give the word away."""

import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, groupby
from unicodedata import category

from wordladder.arguments import wrong_item
from wordladder.errors import About, InputError
from wordladder.forms import can_be, is_irregular_plural, regular_ending
from wordladder.lexicon import Lexicon
from wordladder.messages import note, quoted, some_of
from wordladder.query.vocabulary import read_vocabulary
from wordladder.reading.file import TextFile
from wordladder.reading.glossary import read_glossary
from wordladder.shipped import columns_for, shipped_list

ClueSource = os.PathLike[str] | Mapping[str, str]

GAP = "___"

_NOUN_OPENINGS = ("a ", "an ", "the ", "someone ", "something ", "what ", "where ")
_LONGEST_MEANING = 100  # three lines beside a rung
_LONGEST_CLUE = 300  # characters
_SHORT_FILE = 100  # clues
_ASIDE = re.compile(r"\([^)]*\)")
_ENDINGS = ("", "s", "es", "d", "ed", "ing", "ly")  # A word with one of these still shows its spelling.


class Clues:
    """The clues for a set of puzzles, with the teacher's `own` before any other.

    A clue that shows one of the `list_words` is a last resort. A child gets none of the shipped meanings,
    whose words are too hard.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        unfit: frozenset[str],
        own: Mapping[str, str],
        list_words: Collection[str] = (),
        for_child: bool = False,
    ) -> None:
        self.lexicon, self.unfit, self.vocabulary = lexicon, unfit, read_vocabulary(lexicon.locale)
        self._own, self._list_words, self._for_child = own, set(list_words), for_child
        self._typed: dict[str, list[str]] = {}
        for typed in own:
            self._typed.setdefault(self._key(typed), []).append(typed)
        # No clue could do without such words as `of`.
        secret = {word for word in map(self._key, list_words) if len(word) > 2} - shipped_list("dull.txt")
        self._secret = {word + ending for word in secret for ending in _ENDINGS}
        # In a list that is typed as `Rain, Train`, a capital marks no name.
        common = [word for word in list_words if (self.vocabulary.entry(word) or word).islower()]
        is_styled = not any(map(str.islower, list_words)) and 2 * len(common) > len(list_words)
        self._has_names = lexicon.is_english and not is_styled

    def clue(self, spelling: str) -> str | None:
        """Return the best clue for a word, or None if it has none."""
        if own := self.own(spelling):
            return own
        clues = list(self._candidates(spelling))
        return next((clue for clue in clues if not self._shows_list_word(clue)), clues[0] if clues else None)

    def own(self, spelling: str) -> str:
        """Return the teacher's clue for a word, or nothing."""
        typed = self._typed_as(spelling)
        return with_gap(self._own[typed].strip(), spelling) if typed else ""

    def has_safe_clue(self, spelling: str) -> bool:
        """Return whether a word has a clue of its own that is fit, and shows no word of the list."""
        clues = self.vocabulary.clues.get(spelling) or self._candidates(spelling)
        return any(self._is_fit(clue) and not self._shows_list_word(clue) for clue in clues)

    def note_unused(self, blanks: Iterable[str]) -> None:
        """Name the teacher's clues that no blank took. A long file is a dictionary, and has many."""
        words = {word for blank in blanks for word in (blank, self.lexicon.base(self._key(blank)) or blank)}
        used = set(map(self._typed_as, words))
        unused = [quoted(word) for word in self._own if word not in used]
        if unused and len(self._own) <= _SHORT_FILE:
            note(f"No blank took the clue for {some_of(unused, 12)}.")

    def is_shipped_meaning(self, spelling: str, clue: str) -> bool:
        """Return whether a word's clue is taken from a shipped meaning, and so needs its credit."""
        word = self._key(spelling)
        is_meaning = any(clue.startswith(text.removesuffix(".")) for text in self._meanings(word))
        is_written = clue in self._shipped_for(self.vocabulary.entry(spelling))
        return is_meaning and not is_written and self._has_shipped_meanings(word)

    def fit_meanings(self, word: str) -> Iterator[str]:
        """Yield a word's meanings that use no unfit word, commonest first."""
        return filter(self._is_fit, (sense.meaning for sense in self.lexicon.meanings(word)))

    def _key(self, spelling: str) -> str:
        return self.lexicon.normalizer.word(spelling).replace("’", "'")

    def _typed_as(self, spelling: str) -> str | None:
        """Return a word as the teacher typed it beside its clue.

        Its capitals may differ and its accents be left off, unless that makes another word, as `ou` is.
        """
        known, written = self.vocabulary.clues, self.lexicon.normalizer.spelling
        alike = [
            typed
            for typed in self._typed.get(self._key(spelling), ())
            if typed not in self._list_words
            and not (typed in known and spelling in known)
            and (typed.isascii() or written(typed).replace("’", "'") == written(spelling).replace("’", "'"))
        ]
        return spelling if spelling in self._own else alike[-1] if alike else None

    def _shows_list_word(self, clue: str) -> bool:
        return not self._secret.isdisjoint(self._words_in(clue))

    def _is_fit(self, text: str) -> bool:
        return self.unfit.isdisjoint(self._words_in(text))

    def _words_in(self, text: str) -> list[str]:
        text = self.lexicon.normalizer.word(text)
        if text.isascii():  # Choosing linking words reads thousands of clues.
            return re.findall("[a-z]+", text)
        return ["".join(run) for is_word, run in groupby(text, _is_letter) if is_word]

    def _candidates(self, spelling: str) -> Iterator[str]:
        """Yield a word's clues, the best first. A name has only those that were written for it."""
        word, entry = self._key(spelling), self.vocabulary.entry(spelling)
        if self._has_names and not spelling.islower() and (not entry or entry.islower()):
            return
        base = self.lexicon.base(word)
        if base:
            yield from self._adapted([self.own(base)], word, base)
        if written := self._shipped_for(entry):
            yield from written
            return
        is_hard = self._for_child and self._has_shipped_meanings(word)
        meanings = [] if is_hard else list(self._meanings(word))
        if base:
            clues = [one for one in self._shipped_for(base) if can_be(word, base, _part_of_speech(base, one))]
            of_base = set(self._meanings(base))
            yield from self._adapted(chain(clues, filter(of_base.__contains__, meanings)), word, base)
        yield from (text for text in meanings if not self._gives_away(text, word))

    def _adapted(self, clues: Iterable[str], form: str, base: str) -> Iterator[str]:
        """Yield a base's clues for one of its forms, each with what the form means. None tells its ending."""
        ending = regular_ending(form, base)
        for clue in clues:
            if not clue or GAP in clue or self._gives_away(clue, form):
                continue
            if is_irregular_plural(form, base) or (ending == "s" and _part_of_speech(base, clue) != "verb"):
                yield f"{clue.removesuffix('.')} (more than one)"
            elif ending in ("ed", "ing"):
                yield f"{clue.removesuffix('.')} ({'in the past' if ending == 'ed' else 'happening now'})"
            elif not self._for_child:
                yield f"{clue.removesuffix('.')} (in another form)"

    def _shipped_for(self, spelling: str | None) -> list[str]:
        return list(filter(self._is_fit, self.vocabulary.clues.get(spelling or "", ())))

    def _meanings(self, word: str) -> Iterator[str]:
        """Yield a word's fit meanings that are short enough, each cut to its first clause."""
        for meaning in self.fit_meanings(word):
            text = " ".join(re.split("[;:]", _ASIDE.sub("", meaning))[0].split())
            if text and len(text) <= _LONGEST_MEANING:
                yield text

    def _has_shipped_meanings(self, word: str) -> bool:
        *_, shipped = columns_for({word, self.lexicon.base(word) or word}, "meanings.tsv", 3)
        return any(sense.meaning in shipped for sense in self.lexicon.meanings(word))

    def _gives_away(self, text: str, word: str) -> bool:
        """Return whether a text holds the word or a relative, as `baking` and `baker` are of `baked`."""
        base = self.lexicon.base(word) or word
        stem = base[:-1] if len(base) > 3 and base.endswith(("e", "y")) else base
        others = self._words_in(text)
        is_inside = any(word in other or other.startswith(stem) or other.endswith(base) for other in others)
        return is_inside or base in map(self.lexicon.base, others)


def with_gap(clue: str, spelling: str) -> str:
    """Return a teacher's clue with a gap for its word. `the train` stays, as it may translate `train`."""
    word = re.sub("['’]", "['’]", re.escape(spelling))
    ending = r"(?!\w)" if len(spelling) < 4 else r"(?=\w{0,3}(?!\w))"  # `rains` becomes `___s`.
    is_sentence = len(clue.split()) > 2 or clue.endswith(tuple(".!?"))
    return re.sub(rf"(?i)(?<!\w){word}{ending}", GAP, clue) if is_sentence else clue


def read_own_clues(source: ClueSource, encoding: str | None, locale: str | None) -> Mapping[str, str]:
    """Return the teacher's clues by word. Where a file has two for a word, the later one stands."""
    with About("clues_from"):
        if isinstance(source, os.PathLike):
            file = source if isinstance(source, TextFile) else TextFile(source, encoding)
            source = {gloss.word: gloss.text for gloss in read_glossary(file, locale)}
        require_clues(source)
    return source


def require_clues(clues: Mapping[str, str]) -> None:
    """Refuse a teacher's clue that is no text, or is too long to print."""
    for word, clue in clues.items():
        if not (isinstance(word, str) and isinstance(clue, str)):
            raise wrong_item("A word and its clue are strings", (word, clue))
        if len(clue) > _LONGEST_CLUE:
            raise InputError(
                f"The clue for {quoted(word)} has {len(clue):,} characters, and the limit is {_LONGEST_CLUE}."
            )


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


@cache
def _is_letter(character: str) -> bool:
    """Return whether a character is a letter or, unlike `isalpha`, a vowel sign."""
    return category(character).startswith(("L", "M"))
