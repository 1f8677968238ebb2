"""The rows of the `meanings` table: the user's own, and for English the shipped ones."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from heapq import merge

from wordladder.builder import english
from wordladder.normalize import Normalizer
from wordladder.reading.file import TextFile

Sense = tuple[str, str | None, str]  # word, part of speech, meaning
MeaningRow = tuple[str, int, str | None, str]  # with its position after the word
Glossary = dict[str, list[Sense]]  # by word


def read_meanings(file: TextFile, normalizer: Normalizer) -> Glossary:
    """Return each word's senses in the file's order, without repeats."""
    from wordladder.reading.glossary import read_glossary

    glossary: Glossary = defaultdict(list)
    senses = (
        (normalizer.word(gloss.word), gloss.part_of_speech, gloss.text)
        for gloss in read_glossary(file, normalizer.locale)
    )
    for word, part_of_speech, meaning in dict.fromkeys(senses):
        glossary[word].append((word, part_of_speech, meaning))
    return dict(glossary)


def meaning_rows(words: Collection[str], own: Glossary, is_english: bool) -> list[MeaningRow]:
    """Return the rows of meanings in order. The user's take the place of the shipped ones."""
    senses: Iterable[Sense] = english.senses(words) if is_english else ()
    if own:
        kept = (sense for sense in senses if _word(sense) not in own)
        senses = merge(kept, (sense for word in sorted(own) for sense in own[word]), key=_word)
    return list(_numbered(senses, words))


def _numbered(senses: Iterable[Sense], words: Collection[str]) -> Iterator[MeaningRow]:
    previous, position = None, 0
    for word, part_of_speech, meaning in senses:
        if word in words:
            position = position + 1 if word == previous else 1
            previous = word
            yield word, position, part_of_speech, meaning


def _word(sense: Sense) -> str:
    word, *_ = sense
    return word
