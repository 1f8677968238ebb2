"""Working on a text of puzzles: where its spelling words are, and replacing one puzzle."""

from wordladder.arguments import require_range
from wordladder.db.stored import StoredLexicon
from wordladder.messages import Listening, counted, note
from wordladder.query.options import PuzzlesOptions, ReplaceOptions
from wordladder.query.publish.kinds import puzzle_lines, read_puzzle_set
from wordladder.reading.puzzles import LadderLine, with_puzzle_replaced
from wordladder.records import Record


class WordPlace(Record):
    """A puzzle that holds a word: a ladder, a board or a copy, numbered from 1 as on a sheet."""

    kind: str
    number: int


def word_places(lexicon: StoredLexicon, options: PuzzlesOptions) -> dict[str, list[WordPlace]]:
    """Return the puzzles that hold each starred or hidden word."""
    places: dict[str, list[WordPlace]] = {}
    with Listening(None):  # The sheet makes the same notes.
        lines = puzzle_lines(options)
    for number, line in enumerate(lines, 1):
        for word in line.spelling_words:
            kind = ("ladder" if line.words else "copy") if isinstance(line, LadderLine) else "board"
            places.setdefault(word, []).append(WordPlace(kind, number))
    return places


def replace_puzzle(lexicon: StoredLexicon, options: ReplaceOptions) -> str:
    """Return a text of puzzles with one replaced."""
    with Listening(None):  # The sheet has said all that there is to say about these puzzles.
        puzzles = read_puzzle_set(lexicon, options).puzzles
    require_range("number", options.number, 1, len(puzzles))
    lines = puzzles[options.number - 1].replacements(options)
    if len(lines) > 1:
        note(
            f"No other puzzle was found for all those words, so they are in {counted(len(lines), 'puzzle')}."
        )
    with Listening(None):
        return with_puzzle_replaced(options.puzzles, options.number, lines)
