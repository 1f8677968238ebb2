"""Replacing one puzzle of a text with another of its kind, which repeats none of the text's puzzles."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wordladder.arguments import require_range
from wordladder.db.lexicon import StoredLexicon
from wordladder.messages import Listening, counted, note
from wordladder.query.boggle.game import Game, GameOptions
from wordladder.query.ladder.guided import OLDEST, YOUNGEST
from wordladder.query.publish.choose import Level, choose_boards, choose_ladders
from wordladder.query.publish.puzzles import (
    BoardPuzzle,
    GuidedLadder,
    HiddenWords,
    LadderPuzzle,
    PuzzleSet,
    read_puzzle_set,
)
from wordladder.query.spelling.make import SpellingBoard, SpellingLadder
from wordladder.query.spelling.remake import other_board, other_ladders
from wordladder.reading.puzzles import with_puzzle_replaced


class Wanted(NamedTuple):
    """The demands on a new puzzle, beside the kind and size that it takes from the old one."""

    level: Level
    theme: str | None
    age: int
    block: Sequence[str]
    seed: int


def replace_puzzle(lexicon: StoredLexicon, text: str, number: int, wanted: Wanted) -> str:
    """Return a text of puzzles with one replaced. They are numbered from 1, as on a sheet."""
    require_range("age", wanted.age, YOUNGEST, OLDEST)
    remade: list[SpellingLadder | SpellingBoard] = []
    with Listening(None):  # the sheet has said all that there is to say about these puzzles
        puzzle_set = read_puzzle_set(text, Game(lexicon, GameOptions()), wanted.block, None)
        require_range("number", number, 1, len(puzzle_set.puzzles))
        match old := puzzle_set.puzzles[number - 1]:
            case LadderPuzzle():
                new = [_other_ladder(puzzle_set, old, wanted)]
            case BoardPuzzle():
                new = [_other_board(puzzle_set, old, wanted)]
            case GuidedLadder() | HiddenWords():
                remade = _other_spelling_puzzles(puzzle_set, old, wanted)
                new = [puzzle.line for puzzle in remade]
        text = with_puzzle_replaced(text, number, new)
    if len(new) > 1:
        note(f"No other puzzle was found for all those words, so they are in {counted(len(new), 'puzzle')}.")
    elif isinstance(old, GuidedLadder) and isinstance(remade[0], SpellingBoard):
        note("No other ladder was found for that word, so it is hidden in a board.")
    return text


def _other_ladder(puzzle_set: PuzzleSet, old: LadderPuzzle, wanted: Wanted) -> str:
    (ladder,) = choose_ladders(
        puzzle_set.lexicon,
        1,
        wanted.level,
        wanted.seed,
        letters=None if wanted.theme else len(old.words[0]),
        theme=wanted.theme,
        block=wanted.block,
        skip=[puzzle.words for puzzle in puzzle_set.ladders],
    )
    return " ".join(ladder.words)


def _other_board(puzzle_set: PuzzleSet, old: BoardPuzzle, wanted: Wanted) -> str:
    skip = [puzzle.board for puzzle in puzzle_set.boards]
    (board,) = choose_boards(
        puzzle_set.lexicon, 1, old.board.size, wanted.level, wanted.seed, block=wanted.block, skip=skip
    )
    return board.text


def _other_spelling_puzzles(
    puzzle_set: PuzzleSet, old: GuidedLadder | HiddenWords, wanted: Wanted
) -> list[SpellingLadder | SpellingBoard]:
    """Return new puzzles for a puzzle's list words. Any that fits no new ladder gets a board."""
    lexicon, unfit, random = puzzle_set.lexicon, puzzle_set.unfit, Random(wanted.seed)
    ladders: list[SpellingLadder] = []
    if isinstance(old, GuidedLadder):
        others = [puzzle.spellings for puzzle in puzzle_set.guided_ladders if puzzle is not old]
        used = {word for words in others for word in words}
        made = SpellingLadder(old.spellings, old.spelling_words)
        ladders = other_ladders(lexicon, made, puzzle_set.spelling_words, used, wanted.age, unfit, random)
    placed = {word for ladder in ladders for word in ladder.spelling_words}
    taken = [puzzle.board for puzzle in puzzle_set.hidden_words]
    left = [word for word in dict.fromkeys(old.spelling_words) if word not in placed]
    boards = [other_board(lexicon, word, taken, unfit, random) for word in left]
    return [*ladders, *boards]
