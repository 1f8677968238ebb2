"""Working on a text of puzzles: its spelling words and clues, and replacing one puzzle."""

from contextlib import suppress
from random import Random

from wordladder.arguments import require_range
from wordladder.db.stored import StoredLexicon
from wordladder.errors import About, ImpossibleError
from wordladder.messages import Listening, note
from wordladder.query.options import ClueOptions, PuzzlesOptions, ReplaceOptions, SpellingListOptions
from wordladder.query.publish.kinds import puzzle_lines, read_puzzle_set
from wordladder.query.publish.puzzle_set import Puzzle
from wordladder.query.spelling.review import ReviewedList, review_spelling
from wordladder.reading.puzzles import PuzzleSource, read_puzzles, with_puzzle_replaced
from wordladder.records import Record

Identity = frozenset[str] | str  # a ladder's words, or a board's text

_TRIES = 8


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
            kind = {"guided": "ladder", "hidden": "board"}.get(line.kind, line.kind)
            places.setdefault(word, []).append(WordPlace(kind, number))
    return places


def blank_clues(lexicon: StoredLexicon, options: ClueOptions) -> dict[str, str | None]:
    """Return the clue that a sheet gives each blank, or None where it has none."""
    with Listening(None):
        puzzles = read_puzzle_set(lexicon, options).puzzles
        return {word: puzzle.clue(word) for puzzle in puzzles for word in puzzle.blanks}


def replace_puzzle(lexicon: StoredLexicon, options: ReplaceOptions) -> str:
    """Return a text of puzzles with one replaced by another, which is neither on the sheet nor in `skip`."""
    with Listening(None):  # The sheet has said all that there is to say about these puzzles.
        puzzles, taken = read_puzzle_set(lexicon, options).puzzles, _identities(options.puzzles)
    require_range("number", options.number, 1, len(puzzles))
    lines = _replacements(puzzles[options.number - 1], options, taken | _identities(options.skip))
    if len(lines) > 1:
        note(f"No other puzzle holds all those words, so they are in {len(lines)} puzzles.", kind="parted")
    with Listening(None):
        return with_puzzle_replaced(options.puzzles, options.number, lines)


def _replacements(puzzle: Puzzle, options: ReplaceOptions, taken: set[Identity]) -> list[str]:
    """Return the lines of the first try that makes none of the taken puzzles."""
    random = Random(options.seed)
    with suppress(ImpossibleError):
        for seed in [options.seed, *(random.random() for _ in range(_TRIES))]:
            lines = puzzle.replacements(options.replace(seed=seed))
            if taken.isdisjoint(_identities(lines)):
                return lines
    raise ImpossibleError("There is no other puzzle to put in its place.", "number")


def review_without_skipped(lexicon: StoredLexicon, options: SpellingListOptions) -> ReviewedList:
    """Review a list, and replace any of its puzzles that is in `skip`, if there is another."""
    reviewed, skipped = review_spelling(lexicon, options), _identities(options.skip)
    text = reviewed.puzzles
    like = {name: getattr(options, name) for name in ("age", "block", "language", "seed", "skip")}
    for number, line in reversed(list(enumerate(text.splitlines(), 1))):
        if skipped & _identities(line):
            with suppress(ImpossibleError), Listening(None):
                text = replace_puzzle(lexicon, ReplaceOptions(text, number, **like))
    return reviewed.replace(puzzles=text)


def _identities(puzzles: PuzzleSource) -> set[Identity]:
    """Return what tells each ladder or board from any other. A ladder is the same either way up."""
    with About("skip"):
        lines = list(read_puzzles(puzzles))
    boards = {str(line.board).lower() for line in lines if line.board}
    return {*boards, *(frozenset(map(str.lower, line.words)) for line in lines if line.words)}
