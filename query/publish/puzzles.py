"""Solving the puzzles that a setter gives, so that they are ready to publish."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

from wordladder.arguments import require_range
from wordladder.db.lexicon import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.errors import About, InputError, UnknownWordError, located
from wordladder.lexicon import Lexicon
from wordladder.messages import Listening, counted, note, option, quoted
from wordladder.normalize import MAX_LETTERS
from wordladder.query.boggle.board import Board, size_name
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.parse import BoardReader
from wordladder.query.boggle.trace import Tracer
from wordladder.query.ladder.check import check_ladder
from wordladder.query.ladder.doublets import shipped_caption
from wordladder.query.ladder.guided import (
    WORD_RULE,
    Step,
    describe_step,
    letters_of,
    step_letters,
    tiles_as_written,
)
from wordladder.query.ladder.solve import LadderOptions, best_ladder_through
from wordladder.query.publish.catalogue import Catalogue, choose_catalogue
from wordladder.query.words import (
    familiar_test,
    listed_word,
    note_kept_unfit,
    note_unrated,
    unfit_words,
    why_unlisted,
)
from wordladder.reading.file import TextFile
from wordladder.reading.puzzles import BoardLine, LadderLine, PuzzleSource, read_puzzles
from wordladder.reading.words import GivenWords

# A target is a share of the familiar words. But nobody finds most of a rich board's, so it is also held
# to so many times their square root: 15, 30 and 49 of 150.
_TARGETS = (("target.good", 0.25, 1.2), ("target.great", 0.5, 2.4), ("target.expert", 0.75, 4.0))

# What still fits on a sheet of paper, and across a phone.
_MOST_RUNGS, _MOST_GUIDED_RUNGS = 50, 20
_LONGEST_SIDE = 20

_FEW_WORDS = 10  # a board with fewer familiar words is warned of


@dataclass(frozen=True)
class LadderPuzzle:
    """A ladder to publish: the one to show, and the best one, whose steps are the par."""

    words: tuple[str, ...]  # as its setter gave it, or else in familiar words if that can be done
    spellings: tuple[str, ...]  # of those words, with the accents that the setter typed
    is_given: bool
    best: tuple[str, ...]  # a shortest ladder with no unfit word between its ends
    caption: str | None = None


class Target(NamedTuple):
    """A number of words for a player to aim at on a board."""

    name: str
    word_count: int


@dataclass(frozen=True)
class BoardPuzzle:
    """A board to publish, with its words."""

    board: Board
    paths: dict[str, list[int]]  # of every word that counts, in order
    points: dict[str, int]
    goal: tuple[str, ...]  # the familiar words that are fit to show
    caption: str | None = None

    def targets(self, catalogue: Catalogue) -> list[Target]:
        """Return the targets in rising order. Of two that are the same, the higher name stands."""
        count = len(self.goal)
        keys = {ceil(min(share * count, roots * sqrt(count))): key for key, share, roots in _TARGETS}
        return [Target(catalogue.text(key), word_count) for word_count, key in keys.items()]


@dataclass(frozen=True)
class GuidedLadder:
    """A ladder of which only the first word is shown. Each other has a step and a clue to lead to it."""

    spellings: tuple[str, ...]  # a list word's is the teacher's own, such as `Monday` or `don't`
    steps: tuple[Step, ...]  # to each word after the first
    spelling_words: tuple[str, ...]  # the spellings that are on the class's list
    caption: str | None = None


@dataclass(frozen=True)
class HiddenWords:
    """A board in which some of a class's words are to be found from their clues."""

    board: Board
    faces: tuple[str, ...]  # each tile in lower case, or as a hidden word writes it
    paths: dict[str, list[int]]  # by the teacher's spelling
    caption: str | None = None

    @property
    def spelling_words(self) -> tuple[str, ...]:
        return tuple(self.paths)


Puzzle = LadderPuzzle | BoardPuzzle | GuidedLadder | HiddenWords


@dataclass(frozen=True)
class PuzzleSet:
    """Puzzles in their setter's order, with the words and rules that they are played by."""

    puzzles: tuple[Puzzle, ...]
    game: Game
    unfit: frozenset[str]
    catalogue: Catalogue  # of the instructions, which need not be in the words' language

    @property
    def lexicon(self) -> StoredLexicon:
        return self.game.lexicon

    @property
    def ladders(self) -> list[LadderPuzzle]:
        return [puzzle for puzzle in self.puzzles if isinstance(puzzle, LadderPuzzle)]

    @property
    def boards(self) -> list[BoardPuzzle]:
        return [puzzle for puzzle in self.puzzles if isinstance(puzzle, BoardPuzzle)]

    @property
    def guided_ladders(self) -> list[GuidedLadder]:
        return [puzzle for puzzle in self.puzzles if isinstance(puzzle, GuidedLadder)]

    @property
    def hidden_words(self) -> list[HiddenWords]:
        return [puzzle for puzzle in self.puzzles if isinstance(puzzle, HiddenWords)]

    @property
    def spelling_words(self) -> list[str]:
        """The class's words in all the puzzles, each once."""
        puzzles: list[GuidedLadder | HiddenWords] = [*self.guided_ladders, *self.hidden_words]
        return list(dict.fromkeys(word for puzzle in puzzles for word in puzzle.spelling_words))


def read_puzzle_set(
    source: PuzzleSource, game: Game, block: GivenWords, encoding: str | None, language: str | None = None
) -> PuzzleSet:
    """Read and solve puzzles. An error names the line that caused it."""
    require_range("min_letters", game.rules.min_letters, 1, MAX_LETTERS)
    catalogue = choose_catalogue(game.lexicon, language)
    unfit = unfit_words(game.lexicon, block)
    puzzles: list[Puzzle] = []
    with About("puzzles"):
        for line in read_puzzles(source, encoding):
            try:
                puzzles.append(_with_caption(_solve(line, game, unfit), line.caption, game.lexicon))
            except InputError as error:
                error.option = "puzzles"
                raise located(error, line.origin) from None
    if not puzzles:
        where = f" in {TextFile(source).name}" if isinstance(source, os.PathLike) else ""
        raise InputError(f"There are no puzzles{where}. Give one on each line, such as: cold warm", "puzzles")
    return PuzzleSet(tuple(puzzles), game, unfit, catalogue)


def _solve(line: LadderLine | BoardLine, game: Game, unfit: frozenset[str]) -> Puzzle:
    if isinstance(line, LadderLine):
        return (_guided_ladder if line.spelling_words else solve_ladder)(line, game.lexicon, unfit)
    return _hidden_words(line, game.lexicon, unfit) if line.spelling_words else solve_board(line, game, unfit)


def _with_caption(puzzle: Puzzle, own: str | None, lexicon: Lexicon) -> Puzzle:
    """Return a puzzle with its setter's own caption, or else with that of the doublet that it is."""
    if own is None and isinstance(puzzle, LadderPuzzle):
        return replace(puzzle, caption=shipped_caption(lexicon, puzzle.words[0], puzzle.words[-1]))
    return replace(puzzle, caption=own or None)


def solve_ladder(line: LadderLine, lexicon: Lexicon, unfit: frozenset[str]) -> LadderPuzzle:
    """Return the puzzle of a line that gives two ends or a whole ladder."""
    words = _listed_words(line, lexicon, unfit)
    start, end = words[0], words[-1]
    best = best_ladder_through(lexicon, start, end, lambda word: word not in unfit, unfit)
    if not best:
        is_joined = lexicon.may_connect(start, end)
        why = "without an unfit word" if is_joined else f"in the lexicon {quoted(lexicon.name)}"
        raise InputError(f"No ladder joins {quoted(line.words[0])} and {quoted(line.words[-1])} {why}.")

    # A maker's ladder was nobody's own choice, so one that is now blocked gives way to another.
    is_given = len(words) > 2 and (not line.is_made or unfit.isdisjoint(words[1:-1]))
    shown = words if is_given else _plainest(lexicon, best, unfit)
    if len(shown) > _MOST_RUNGS:
        raise InputError(f"The ladder has {len(shown):,} words, and the limit is {_MOST_RUNGS}.")
    typed = dict(zip(words, line.words, strict=True))
    spellings = tuple(_as_typed(lexicon, typed.get(word, word)) for word in shown)
    note_kept_unfit(lexicon, spellings, unfit)
    return LadderPuzzle(shown, spellings, is_given, best)


def solve_board(line: BoardLine, game: Game, unfit: frozenset[str]) -> BoardPuzzle:
    """Return the puzzle of a line that gives a board."""
    board = _read_board(line, game.lexicon)
    listing = game.listing(board)
    paths = listing.paths_by_word()
    fit = tuple(word for word in paths if word not in unfit)
    if not fit:
        raise InputError(f"The board has no word to find in the lexicon {quoted(game.lexicon.name)}.")
    if len(fit) < len(paths):
        note(
            "A board spells unfit words, which are not listed. "
            f"Boards that are made with {option('clean')} have none."
        )
    familiar = tuple(filter(_askable(game.lexicon, unfit), fit))
    if not game.lexicon.rated:
        note_unrated(game.lexicon)
    if (count := len(familiar if game.lexicon.rated else fit)) < _FEW_WORDS:
        note(f"{line.origin}: The board has {counted(count, 'familiar word')}, which is too few.")
    return BoardPuzzle(board, paths, listing.points_by_word(), familiar or fit)


def _guided_ladder(line: LadderLine, lexicon: Lexicon, unfit: frozenset[str]) -> GuidedLadder:
    """Return the puzzle of a line with stars. Only its starred words may be ones that the lexicon lacks."""
    if not 2 <= len(line.words) <= _MOST_GUIDED_RUNGS:
        raise InputError(f"A guided ladder has 2 to {_MOST_GUIDED_RUNGS} words, not {len(line.words):,}.")
    for text in line.spelling_words:
        if text not in line.words:
            raise InputError(f"The spelling word {quoted(text)} is not in its ladder.")
    spellings = tuple(
        text if text in line.spelling_words else _as_typed(lexicon, text) for text in line.words
    )
    for text in line.words:
        if text not in line.spelling_words and not lexicon.has(lexicon.normalizer.word(text)):
            raise UnknownWordError(f"{why_unlisted(lexicon, text, tuple(unfit))} A star would keep it.")
    steps = tuple(_guided_step(lexicon, before, after) for before, after in pairwise(spellings))
    note_kept_unfit(lexicon, spellings, unfit)
    return GuidedLadder(spellings, steps, line.spelling_words)


def _guided_step(lexicon: Lexicon, before: str, after: str) -> Step:
    """Return the step between two spellings. Accents count, unless that leaves no step."""
    matched = _letters(lexicon, before), _letters(lexicon, after)
    written = step_letters(lexicon.normalizer, before), step_letters(lexicon.normalizer, after)
    if step := describe_step(*written) or describe_step(*matched):
        return step
    raise InputError(
        f"No step leads from {quoted(before)} to {quoted(after)}. A step rearranges a word, or changes, "
        "adds or takes away up to three adjacent letters and keeps the rest."
    )


def _hidden_words(line: BoardLine, lexicon: Lexicon, unfit: frozenset[str]) -> HiddenWords:
    """Return the puzzle of a line that gives a board and the words that it hides."""
    board, paths = _read_board(line, lexicon), {}
    if board.special:
        raise InputError("A board that hides words takes only letters, holes and wildcards.")
    for spelling in line.spelling_words:
        if (path := Tracer(board).first_path(_letters(lexicon, spelling))) is None:
            raise InputError(f"The board does not spell {quoted(spelling)}.")
        paths[spelling] = path
    note_kept_unfit(lexicon, paths, unfit)
    return HiddenWords(board, tuple(tiles_as_written(lexicon.normalizer, board.tiles, paths)), paths)


def _letters(lexicon: Lexicon, spelling: str) -> str:
    if letters := letters_of(lexicon.normalizer, spelling):
        return letters
    raise InputError(f"{quoted(spelling)} is not a word: {WORD_RULE}.")


def _as_typed(lexicon: Lexicon, text: str) -> str:
    """Return a word in lower case, with the setter's accents, or with the lexicon's if none were typed."""
    spelling = lexicon.normalizer.spelling(text)
    return lexicon.spelling(spelling) if lexicon.has(spelling) else spelling


def _read_board(line: BoardLine, lexicon: Lexicon) -> Board:
    with Listening(None):  # its advice is about options that publishing does not have
        board = BoardReader(lexicon.normalizer).read(line.source)
    if max(board.size) > _LONGEST_SIDE:
        raise InputError(
            f"The board is {size_name(board.size)}, and the limit is {_LONGEST_SIDE} tiles a side."
        )
    return board


def _listed_words(line: LadderLine, lexicon: Lexicon, unfit: frozenset[str]) -> tuple[str, ...]:
    """Return a line's normalised words, once they are known to be two ends or a valid ladder."""
    is_row_of_tiles = any(
        len(text) == 1 and not lexicon.has(lexicon.normalizer.word(text)) for text in line.words
    )
    if len(line.words) < 2 or is_row_of_tiles:
        raise InputError(
            f"{quoted(' '.join(line.words))} is no puzzle. "
            "Give two words, a whole ladder, or a board on one line, with / between its rows."
        )
    block = tuple(unfit)
    words = tuple(listed_word(lexicon, text, "puzzles", block) for text in line.words)
    if words[0] == words[-1]:
        raise InputError(f"The ladder starts and ends on {quoted(line.words[0])}.")
    if len(words[0]) != len(words[-1]):
        raise InputError(
            f"The ends differ in length: {quoted(line.words[0])} has {counted(len(words[0]), 'letter')} "
            f"and {quoted(line.words[-1])} has {len(words[-1])}."
        )
    if len(words) > 2:
        with Listening(None):  # its advice is about options that publishing does not have
            check = check_ladder(lexicon, line.words, LadderOptions())
        if check.reason:
            raise InputError(check.reason)
    return words


def _plainest(lexicon: Lexicon, best: tuple[str, ...], unfit: frozenset[str]) -> tuple[str, ...]:
    """Return the best ladder of familiar words, even a longer one, or else `best`.

    A pupil must fill in every rung, so familiar words matter more than a step or two.
    """
    is_familiar = _askable(lexicon, unfit)
    if all(map(is_familiar, best[1:-1])):
        return best
    plain = best_ladder_through(lexicon, best[0], best[-1], is_familiar, unfit)
    if not plain or len(plain) > _MOST_RUNGS:
        rare = ", ".join(lexicon.spelling(word) for word in best[1:-1] if not is_familiar(word))
        note(f"Familiar words alone do not join {_ends(lexicon, best)}, so the ladder uses {rare}.")
        return best
    if len(plain) > len(best):
        note(
            f"{_ends(lexicon, best)} are {len(plain) - 1} steps apart in familiar words, "
            f"though par is {len(best) - 1}."
        )
    return plain


def _askable(lexicon: Lexicon, unfit: frozenset[str]) -> Callable[[str], bool]:
    """Return a test for the words that a pupil may be asked for: those that are fit and familiar."""
    is_familiar = familiar_test(lexicon)

    def is_askable(word: str) -> bool:
        check_deadline()  # a board of wildcards asks about every word of the lexicon
        return word not in unfit and is_familiar(word)

    return is_askable


def _ends(lexicon: Lexicon, ladder: tuple[str, ...]) -> str:
    return f"{quoted(lexicon.spelling(ladder[0]))} and {quoted(lexicon.spelling(ladder[-1]))}"
