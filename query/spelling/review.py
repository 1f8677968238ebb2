"""A spelling list as a teacher checks it: each word as it was read, with its corrections and its notes."""

from collections.abc import Mapping

from wordladder.db.stored import StoredLexicon
from wordladder.errors import About, InputError
from wordladder.lexicon import Lexicon
from wordladder.messages import Listening, Message, note
from wordladder.query.boggle.make import board_of_line
from wordladder.query.boggle.trace import Tracer
from wordladder.query.class_list import own_clue
from wordladder.query.clues import require_clues
from wordladder.query.fitness import blocked_forms
from wordladder.query.options import SpellingListOptions
from wordladder.query.spelling.make import spelling_puzzles
from wordladder.query.spelling.read import read_in_language
from wordladder.query.vocabulary import read_vocabulary
from wordladder.reading.cell import Cell, Entry
from wordladder.reading.puzzles import PuzzleLine, read_puzzles
from wordladder.reading.table import has_letters
from wordladder.records import Record


class ListWord(Record):
    """One word of a list."""

    read: str
    spellings: tuple[str, ...]  # what is practised in its place, which is itself unless it was corrected
    notes: tuple[str, ...]
    article: str = ""  # as it was typed, like the clue
    clue: str = ""


class ReviewedList(Record):
    """A list's puzzles, a line each, and its words."""

    puzzles: str
    words: tuple[ListWord, ...]
    passed_over: tuple[str, ...] = ()  # A correction of one of these texts makes it a word.


def review_spelling(lexicon: StoredLexicon, options: SpellingListOptions) -> ReviewedList:
    """Make the puzzles of a corrected list. A note about one word goes with that word."""
    corrections, clues = options.corrections or {}, options.clues_from or {}
    with About("clues_from"):
        require_clues(clues)
    linked, listed = read_in_language(lexicon, options)
    passed = dict.fromkeys(" ".join(text.lstrip("#").split()) for _, text in listed.passed_over)
    read = {entry.text: entry for entry in listed.entries}
    read |= {text: Entry(text) for text in passed if text in corrections and text not in read}
    read |= {word: read[word]._replace(explanation=clues[word]) for word in read if word in clues}
    corrected = {word: _corrected(linked, entry, corrections.get(word)) for word, entry in read.items()}
    entries = {entry.text: entry for own in corrected.values() for entry in own}
    if (most := options.limits.entries) and len(entries) > most:
        raise InputError(f"The corrected list is too long: the limit is {most:,} entries.", "corrections")
    said: list[Message] = []
    with Listening(said.append):  # A teacher who has no word left still needs the rest shown.
        lines = _lines(linked, entries, options) if entries or not (read or passed) else []
    for message in said:
        if message.word is None:
            note(message)
    words = []
    for word, entry in read.items():
        spellings = tuple(each.text for each in corrected[word])
        notes = tuple(message for message in said if message.word in spellings)
        words.append(ListWord(word, spellings, notes, entry.article or "", own_clue(entry)))
    return ReviewedList("\n".join(lines), tuple(words), tuple(text for text in passed if text not in read))


def _corrected(lexicon: Lexicon, entry: Entry, correction: str | None) -> list[Entry]:
    """Return what is practised in an entry's place, with its article and its clue."""
    typed = [entry] if correction is None else Cell(f"- {correction}", lexicon.locale).entries
    if correction and not typed and has_letters(correction):  # It reads as a heading, but was chosen.
        typed = [Entry(correction.strip())]
    written = read_vocabulary(lexicon.locale).with_ligatures
    return [
        Entry(written(each.text), each.article or entry.article, each.explanation or entry.explanation)
        for each in typed
    ]


def _lines(lexicon: Lexicon, entries: Mapping[str, Entry], options: SpellingListOptions) -> list[str]:
    """Return the lines that can be kept, with today's clues, and new ones in the places of the rest."""
    blocked = blocked_forms(lexicon, options.block)
    with About("keep"):
        earlier = read_puzzles(options.keep, most=options.limits.puzzles)
        kept = [line if _still_suits(lexicon, line, entries, blocked) else None for line in earlier]
    return [made.line for made in spelling_puzzles(lexicon, list(entries.values()), options, kept)]


def _still_suits(
    lexicon: Lexicon, line: PuzzleLine, entries: Mapping[str, Entry], blocked: frozenset[str]
) -> bool:
    """Return whether a puzzle's list words are still listed, and no other word is listed or blocked."""
    is_listed = line.spelling_words and entries.keys() >= set(line.spelling_words)
    if not is_listed or isinstance(line.board, list):  # A board from JSON has no line to keep.
        return False
    matched = lexicon.normalizer.word
    others = blocked.union(map(matched, entries)).difference(map(matched, line.spelling_words))
    if line.kind == "copy":  # It may get a puzzle, once it has a clue.
        return any(line.clues.values()) or not own_clue(entries[line.spelling_words[0]])
    if line.kind == "guided":
        return others.isdisjoint(map(matched, line.words))
    return not any(map(Tracer(board_of_line(lexicon, line)).first_path, blocked & others))
