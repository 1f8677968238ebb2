"""A spelling list as a teacher checks it: each word as it was read, with its corrections and its notes."""

from wordladder.db.stored import StoredLexicon
from wordladder.errors import InputError
from wordladder.messages import Listening, Message, note
from wordladder.query.options import SpellingListOptions
from wordladder.query.spelling.language import read_in_language
from wordladder.query.spelling.make import spelling_puzzles
from wordladder.query.words import locale_of
from wordladder.reading.cell import Cell
from wordladder.records import Record


class ListWord(Record):
    """One word of a list."""

    read: str
    spellings: tuple[str, ...]  # what is practised in its place, which is itself unless it was corrected
    notes: tuple[str, ...]


class ReviewedList(Record):
    """A list's puzzles, a line each, and its words."""

    puzzles: str
    words: tuple[ListWord, ...]


def review_spelling(lexicon: StoredLexicon, options: SpellingListOptions) -> ReviewedList:
    """Make the puzzles of a corrected list. A note about one word goes with that word."""
    corrections = options.corrections or {}
    words_lexicon, listed = read_in_language(lexicon, options)
    read = {entry.text: [entry] for entry in listed.entries}
    for word in read.keys() & corrections.keys():
        read[word] = [
            entry._replace(article=entry.article or read[word][0].article).explained(
                read[word][0].explanation or ""
            )
            for entry in Cell(corrections[word], locale_of(words_lexicon)).entries
        ]
    spellings = [entry for entries in read.values() for entry in entries]
    if (most := options.limits.entries) and len(spellings) > most:
        raise InputError(f"The corrected list is too long: the limit is {most:,} entries.", "corrections")
    said: list[Message] = []
    lines = []
    if spellings or not read:  # A teacher who has taken out every word still needs them shown.
        with Listening(said.append):
            lines = [made.line for made in spelling_puzzles(words_lexicon, spellings, options)]
    for message in said:
        if message.word is None:
            note(message)
    words = (
        ListWord(word, tuple(own), tuple(message for message in said if message.word in own))
        for word, own in ((word, [entry.text for entry in entries]) for word, entries in read.items())
    )
    return ReviewedList("\n".join(lines), tuple(words))
