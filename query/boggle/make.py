"""Making boards to order: by rolling dice, and then by improving the best roll."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, combinations, cycle, islice
from random import Random
from time import monotonic
from typing import NamedTuple

from wordladder.arguments import must_be, wrong_item
from wordladder.db.stored import StoredLexicon
from wordladder.errors import About, GaveUpError, ImpossibleError, InputError, located
from wordladder.lexicon import Lexicon, prefixes_in_memory
from wordladder.messages import Listening, counted, note, option, quoted
from wordladder.normalize import MAX_LETTERS, Normalizer
from wordladder.query.boggle.board import Board, Rows, Size, size_name, touching
from wordladder.query.boggle.dice import Dice, Layout, choose_dice, letters_needed
from wordladder.query.boggle.difficulty import ANY_COUNT, BoardGrader
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.read.reader import BoardReader
from wordladder.query.boggle.scoring import Rules
from wordladder.query.boggle.search import first_paths
from wordladder.query.fitness import has_word_lists, unfit_words
from wordladder.query.options import MakeBoardOptions
from wordladder.query.words import listed_word
from wordladder.ranges import read_difficulty
from wordladder.reading.fields import words_of
from wordladder.reading.puzzles import PuzzleLine, PuzzleSource, read_puzzles
from wordladder.records import Record
from wordladder.shipped import DEFAULT_RULES

_ROLLED_TILES = 3200  # 200 rolls of a 4x4 board, so that a modest request gets a fair roll
_STALE_CHANGES = 150  # for each tile, without a gain, before a climb starts afresh
_MOST_TRIES, _MOST_SECONDS = 150_000, 20
# A clean board of so many tiles should have so many familiar words, if 2,000 tries at 4x4 can find one.
_PLAYABLE_TILES, _PLAYABLE_WORDS, _PLAYABLE_TRIED_TILES = 16, 20, 32_000


class MadeBoard(Record):
    """A board from `Index.make_board` or `Index.best_board`. `text` is one line that reads back as it."""

    board: Rows
    text: str
    word_count: int
    score: int
    difficulty: int | None = None  # from 1 to 10. The best board is not graded

    _rules = Rules(DEFAULT_RULES, None, Normalizer())  # these give the tiles their faces

    def svg(self, *others: MadeBoard) -> str:
        """Return a picture of this board and any others, each with lines for its words."""
        from wordladder.query.boggle.picture import draw_sheet

        sections = []
        for made in (self, *others):
            if not isinstance(made, MadeBoard):
                raise wrong_item("A picture takes boards that were made", made)
            board = Board([*chain.from_iterable(made.board)], (len(made.board), len(made.board[0])))
            heading = f"{counted(made.word_count, 'word')} to find, for {counted(made.score, 'point')}"
            sections.append((made._rules.faces(board), heading))
        return draw_sheet(sections)


def board_of_line(lexicon: Lexicon, line: PuzzleLine) -> Board:
    """Return the board of a puzzle's line."""
    with Listening(None):  # Its advice is about options that do not apply to such a line.
        return BoardReader(lexicon.normalizer).read(line.board or "")


def boards_to_skip(lexicon: Lexicon, skip: PuzzleSource) -> Iterator[Board]:
    """Yield each board among the puzzles to skip. Other puzzles are passed over."""
    with About("skip"):
        lines = [line for line in read_puzzles(skip or ()) if line.board is not None]
    for line in lines:
        try:
            yield board_of_line(lexicon, line)
        except InputError as error:
            error.option = "skip"
            raise located(error, line.origin) from None


def made_board(game: Game, board: Board, difficulty: int | None = None) -> MadeBoard:
    """Return a board with its word count and score."""
    return MadeBoard(board.rows, board.text, *game.tally(board), difficulty).replace(_rules=game.rules)


def make_boards(lexicon: StoredLexicon, request: MakeBoardOptions) -> Iterator[MadeBoard]:
    """Check a request at once, and return a lazy iterator of its boards."""
    return BoardMaker(lexicon, request).boards(Random(request.seed))


class _Attempt(NamedTuple):
    miss: int  # by how many words it fails the request
    layout: Layout
    board: Board


class BoardMaker:
    """Makes boards that have so many words, contain some words, and spell no unfit one."""

    def __init__(self, lexicon: StoredLexicon, request: MakeBoardOptions) -> None:
        self._game = game = Game(lexicon, request)
        self._dice = dice = choose_dice(lexicon, request.dice, request.size)
        request.limits.require_few_tiles(dice.size, "size")
        game.rules.require_values(dice.faces)
        with About("contains"):
            texts = [] if request.contains is None else words_of(request.contains)
        if isinstance(request.contains, str) and not texts:
            raise must_be("contains", "a word", quoted(request.contains))
        self._words = list(dict.fromkeys(listed_word(lexicon, t, "contains", request.block) for t in texts))
        self._least, self._most = request.min_words or 0, request.max_words
        unfit = _words_to_keep_off(lexicon, request, self._words)
        self._unfit_prefixes = prefixes_in_memory(unfit) if unfit else None
        self._grader = BoardGrader(lexicon)
        self._skip = {board.text for board in boards_to_skip(lexicon, request.skip)}
        turns = read_difficulty(request.difficulty)
        self._count = request.puzzle_count(difficulty=turns)
        self._turns = [self._grader.familiar_counts(dice.size, grades) for grades in turns]
        has_no_bound = request.min_words is None and request.max_words is None
        is_for_players = unfit and has_no_bound and lexicon.rated and len(dice.dice) >= _PLAYABLE_TILES
        self._playable = _PLAYABLE_WORDS if is_for_players else 0
        if obstacle := _find_obstacle(game, dice, self._least, self._most, self._words, unfit):
            raise ImpossibleError(f"No such board can be made: {obstacle}.")

    def boards(self, random: Random) -> Iterator[MadeBoard]:
        """Yield the boards, each found when it is asked for."""
        for _, familiar in zip(range(self._count), cycle(self._turns)):
            board = self._find_playable(familiar, random) or self._find(familiar, random)
            if self._playable and self._grader.familiar_count(board) < self._playable:
                note(f"A board with {self._playable} familiar words was not soon found, so some have fewer.")
                self._playable = 0
            yield made_board(self._game, board, self._grader.difficulty(board))

    def _find_playable(self, familiar: range, random: Random) -> Board | None:
        """Return a board with enough familiar words to play, if that is wanted and one is soon found."""
        enough = range(max(familiar.start, self._playable), familiar.stop)
        if not self._playable or not enough:
            return None
        tries = islice(self._attempts(enough, random), _PLAYABLE_TRIED_TILES // len(self._dice.dice))
        return next((attempt.board for attempt in tries if attempt and not attempt.miss), None)

    def _find(self, familiar: range, random: Random) -> Board:
        give_up_at = monotonic() + _MOST_SECONDS
        for tries, attempt in enumerate(self._attempts(familiar, random), 1):
            if attempt and not attempt.miss:
                return attempt.board
            if tries == _MOST_TRIES or monotonic() > give_up_at:
                break
        raise GaveUpError(f"Gave up after {counted(tries, 'board')}, none of which fits. Ask for less.")

    def _attempts(self, familiar: range, random: Random) -> Iterator[_Attempt | None]:
        """Yield rolls and their improvements for ever, with None for each failure to place the words."""
        while True:
            best = None
            for _ in range(max(1, _ROLLED_TILES // len(self._dice.dice))):
                layout = self._dice.roll(self._words, random)
                attempt = self._judged(layout, familiar, best) if layout else None
                yield attempt
                if attempt and (not best or attempt.miss < best.miss):
                    best = attempt
            if best:
                yield from self._climb(best, familiar, random)

    def _climb(self, best: _Attempt, familiar: range, random: Random) -> Iterator[_Attempt]:
        stale = 0
        while stale < _STALE_CHANGES * len(self._dice.dice):
            attempt = self._judged(best.layout.changed(random), familiar, best)
            yield attempt
            stale = 0 if attempt.miss < best.miss else stale + 1
            if attempt.miss <= best.miss:
                best = attempt

    def _judged(self, layout: Layout, familiar: range, best: _Attempt | None) -> _Attempt:
        """Return how far a layout misses. One that is worse than `best` is not searched for unfit words."""
        board = layout.board
        miss = 1 if self._skip and board.text in self._skip else 0
        if familiar != ANY_COUNT:
            count = self._grader.familiar_count(board)
            miss += max(0, familiar.start - count, count - familiar[-1])
        if self._least or self._most is not None:
            count = self._game.word_count(board)
            miss += max(0, self._least - count, 0 if self._most is None else count - self._most)
        if self._unfit_prefixes and (not best or miss <= best.miss):
            weight = 1 + max(self._least, familiar.start) // 10  # so that a climb avoids them
            miss += weight * len(first_paths(board, self._unfit_prefixes))
        return _Attempt(miss, layout, board)


def _words_to_keep_off(lexicon: Lexicon, request: MakeBoardOptions, chosen: list[str]) -> frozenset[str]:
    """Return the unfit words. Unless a clean board was asked for outright, a chosen word may spell some."""
    if request.clean or request.block:
        return unfit_words(lexicon, request.block)
    if request.clean is False or not has_word_lists(lexicon):
        return frozenset()
    unfit = unfit_words(lexicon)
    for word in chosen:
        if not unfit.isdisjoint(_parts(word)):
            note(f"{quoted(lexicon.spelling(word))} itself spells an unfit word, so the board may too.")
    return unfit.difference(*map(_parts, chosen))


def _find_obstacle(
    game: Game, dice: Dice, least: int, most: int | None, words: list[str], unfit: frozenset[str]
) -> str | None:
    """Return what plainly stands in the way, if anything."""
    if most is not None and least > most:
        return f"{option('min_words', least)} is more than {option('max_words', most)}"
    shown = {word: quoted(game.lexicon.spelling(word)) for word in words}
    parts: set[str] = set()
    for word in words:
        if not dice.can_spell(word):
            return f"the {len(dice.dice)} tiles cannot spell {shown[word]}"
        # A word's own path spells all its parts, unless a tile of several letters may be in it.
        parts |= {word} if any(len(face) > 1 and face in word for face in dice.faces) else _parts(word)
        if word in unfit:
            return f"{shown[word]} is a word that {option('clean')} forbids"
        if parts & unfit:
            return f"{shown[word]} spells a word that {option('clean')} forbids"
    all_shown = " and ".join(shown.values())
    if not dice.can_spell(_sure_tiles(words, dice)):
        return f"the {len(dice.dice)} tiles cannot spell {all_shown} together"
    count = sum(1 for part in parts if game.lexicon.has(part) and game.counts(part))
    if most is not None and count > most:
        return f"{all_shown} alone {'spells' if len(words) == 1 else 'spell'} {counted(count, 'word')}"
    if least and (bound := _most_words(game, dice, least)) < least:
        return f"a {size_name(dice.size)} board holds at most {counted(bound, 'word')} of this list"
    return None


def _sure_tiles(words: list[str], dice: Dice) -> str:
    """Return the letters that need a tile each, however the words share them."""
    long_faces = [face for face in dice.faces if len(face) > 1 and any(face in word for word in words)]
    return "".join(letter for letter in letters_needed(words).elements() if letter not in "".join(long_faces))


def _parts(word: str) -> set[str]:
    """Return each run of a word's letters, forwards and backwards."""
    parts = {word[start:end] for start, end in combinations(range(len(word) + 1), 2)}
    return parts | {part[::-1] for part in parts}


def _most_words(game: Game, dice: Dice, enough: int) -> int:
    """Return a bound on any board's words, by the words that fit and the paths that could spell them."""
    longest_face = max(map(len, dice.faces))
    most_letters, count = len(dice.dice) * longest_face, 0
    for word, *_ in game.lexicon.words():
        if len(word) <= most_letters and game.counts(word):
            count += 1
        if count == enough:
            return sum(1 for _ in islice(_paths(dice.size, game.rules.min_letters // longest_face), enough))
    return count


def _paths(size: Size, shortest: int) -> Iterator[list[int]]:
    """Yield every path on a board of this size that has enough tiles."""
    around = touching(size)
    pending = [[cell] for cell in range(len(around))]
    while pending:
        path = pending.pop()
        if len(path) >= shortest:
            yield path
        if len(path) < MAX_LETTERS:
            pending += [[*path, cell] for cell in around[path[-1]] if cell not in path]
