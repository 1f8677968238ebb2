"""The kinds of puzzle. To add one, write its class and its template, and list it here."""

import os

from wordladder.db.stored import StoredLexicon
from wordladder.errors import About, InputError, located
from wordladder.query.options import PuzzlesOptions
from wordladder.query.publish.kinds.board import BoardPuzzle
from wordladder.query.publish.kinds.ladder import LadderPuzzle
from wordladder.query.publish.kinds.spelling import CopyRow, GuidedLadder, HiddenWords
from wordladder.query.publish.puzzle_set import PuzzleSet
from wordladder.reading.file import TextFile
from wordladder.reading.puzzles import PuzzleLine, read_puzzles

# A sheet explains them in this order.
KINDS = {each.kind: each for each in (GuidedLadder, HiddenWords, CopyRow, LadderPuzzle, BoardPuzzle)}

_STAR = " A star after any word, as in cat*, makes it a guided ladder, whose steps are freer."


def read_puzzle_set(lexicon: StoredLexicon, options: PuzzlesOptions) -> PuzzleSet:
    """Read and solve puzzles. An error names the line that caused it."""
    lines = puzzle_lines(options)
    puzzle_set = PuzzleSet(lexicon, options, lines)
    for line in lines:
        try:
            puzzle_set.puzzles.append(KINDS[line.kind](puzzle_set, line))
        except InputError as error:
            error.option = "puzzles"
            is_chain = line.kind == "ladder" and len(line.words) > 2
            raise located(error, line.origin, _STAR if is_chain else "") from None
    if not puzzle_set.puzzles:
        where = f" in {TextFile(options.puzzles).name}" if isinstance(options.puzzles, os.PathLike) else ""
        raise InputError(f"There are no puzzles{where}. Give one on each line, such as: cold warm", "puzzles")
    return puzzle_set


def puzzle_lines(options: PuzzlesOptions) -> list[PuzzleLine]:
    """Read all the lines, so that too many are refused before any is solved."""
    with About("puzzles"):
        return list(read_puzzles(options.puzzles, options.encoding, options.limits.puzzles))
