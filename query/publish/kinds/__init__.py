"""The kinds of puzzle. To add one, write its class and its template, and list it here."""

import os

from wordladder.db.stored import StoredLexicon
from wordladder.errors import About, InputError, located
from wordladder.query.options import PuzzlesOptions
from wordladder.query.publish.kinds.board import BoardPuzzle
from wordladder.query.publish.kinds.ladder import LadderPuzzle
from wordladder.query.publish.kinds.spelling import CopyRow, GuidedLadder, HiddenWords
from wordladder.query.publish.puzzle_set import Puzzle, PuzzleSet
from wordladder.reading.file import TextFile
from wordladder.reading.puzzles import BoardLine, LadderLine, read_puzzles

# The first that takes a line solves it. A sheet explains them in this order.
KINDS: tuple[type[Puzzle], ...] = (GuidedLadder, HiddenWords, CopyRow, LadderPuzzle, BoardPuzzle)

_STAR = " A star after any word, as in cat*, makes it a guided ladder, whose steps are freer."


def read_puzzle_set(lexicon: StoredLexicon, options: PuzzlesOptions) -> PuzzleSet:
    """Read and solve puzzles. An error names the line that caused it."""
    lines = puzzle_lines(options)
    puzzle_set = PuzzleSet(lexicon, options, lines)
    for line in lines:
        try:
            puzzle_set.puzzles.append(next(filter(None, (kind.solve(puzzle_set, line) for kind in KINDS))))
        except InputError as error:
            error.option = "puzzles"
            is_chain = isinstance(line, LadderLine) and len(line.words) > 2 and not line.spelling_words
            raise located(error, line.origin, _STAR if is_chain else "") from None
        puzzle_set.puzzles[-1].origin = line.origin
        if line.date:
            puzzle_set.dates[puzzle_set.puzzles[-1]] = line.date
    if not puzzle_set.puzzles:
        where = f" in {TextFile(options.puzzles).name}" if isinstance(options.puzzles, os.PathLike) else ""
        raise InputError(f"There are no puzzles{where}. Give one on each line, such as: cold warm", "puzzles")
    return puzzle_set


def puzzle_lines(options: PuzzlesOptions) -> list[LadderLine | BoardLine]:
    """Read all the lines, so that too many are refused before any is solved."""
    with About("puzzles"):
        return list(read_puzzles(options.puzzles, options.encoding, options.limits.puzzles))
