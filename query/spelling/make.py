"""Turning a spelling list into puzzles: ladders for the words that fit one, and boards or rows to copy."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import compress
from math import inf
from operator import itemgetter
from random import Random
from typing import Any

from wordladder.errors import About, ImpossibleError, InputError
from wordladder.lexicon import Lexicon
from wordladder.messages import note, some_of
from wordladder.query.boggle.make import board_of_line
from wordladder.query.class_list import own_clue
from wordladder.query.clues import Clues, require_clues
from wordladder.query.fitness import note_kept_unfit, unfit_words
from wordladder.query.ladder.guided import letters_of, step_letters
from wordladder.query.options import SpellingOptions
from wordladder.query.spelling import room
from wordladder.query.spelling.boards import WordHider
from wordladder.query.spelling.chains import MEAN_BLANKS, Path, chain_words
from wordladder.query.spelling.linking import linking_words
from wordladder.query.spelling.puzzles import Made, SpellingBoard, SpellingCopy, SpellingLadder
from wordladder.query.spelling.read import note_doubtful, read_in_language
from wordladder.query.spelling.steps import StepGraph
from wordladder.query.vocabulary import read_vocabulary
from wordladder.reading.cell import Entry
from wordladder.reading.puzzles import PuzzleLine

Kept = Sequence[PuzzleLine | None]  # earlier puzzles in their places, with None where a new one is to go

_ABBREVIATION = re.compile(r"(?i).*\..*|[b-df-hj-np-tv-xz]+")  # etc., or Mrs, which has no vowel
_YOUNGEST_FOR_BOARDS = 7
_A_BOARD, _A_COPY = 15, 60  # what a word costs if it is put there for want of room, as `step_cost` counts

_LADDER_TRIES, _BOARD_TRIES = 12, 20


def make_spelling(lexicon: Lexicon, options: SpellingOptions) -> Iterator[Made]:
    """Return the puzzles for a list: its ladders, its boards and its rows to copy, in the list's order."""
    lexicon, listed = read_in_language(lexicon, options)
    return spelling_puzzles(lexicon, listed.entries, options)


def spelling_puzzles(
    lexicon: Lexicon, entries: Sequence[Entry], options: SpellingOptions, kept: Kept = ()
) -> Iterator[Made]:
    """Return the puzzles for the entries that `read_in_language` gave, round any that are `kept`."""
    if not entries:
        raise InputError("The list has no words. Give one on each line, such as: because", "words")
    vocabulary, unfit = read_vocabulary(lexicon.locale), unfit_words(lexicon, options.block)
    entries = [entry._replace(text=vocabulary.with_ligatures(entry.text)) for entry in entries]
    spellings = list(dict.fromkeys(entry.text for entry in entries))
    note_kept_unfit(lexicon, spellings, unfit)
    for spelling in spellings:
        note_doubtful(lexicon, spelling, options.block)
    own = {entry.text: clue for entry in entries if (clue := own_clue(entry))}
    with About("words"):
        require_clues(own)
    clues = Clues(lexicon, unfit, own, spellings, for_child=True)
    maker = Maker(clues, spellings, entries, options.age, Random(options.seed), kept)
    if unclued := [word for word in spellings if maker.is_word(word) and not clues.clue(word)]:
        note(
            f"There is no clue for {some_of(unclued, 8)}. Such a word gets a row to copy. "
            f'Type your own beside a word, such as "{unclued[0]} - what it means".',
            kind="unclued",
        )
    return iter(maker.puzzles())


class Maker:
    """Makes the puzzles for some `entries` of a list, all of whose words are `list_words`."""

    def __init__(
        self,
        clues: Clues,
        list_words: Collection[str],
        entries: Sequence[Entry],
        age: int,
        random: Random,
        kept: Kept = (),
    ) -> None:
        self._clues, self._clue, self._age, self._random = clues, cache(clues.clue), age, random
        self._normalizer = clues.lexicon.normalizer
        self._articles = {entry.text: entry.article for entry in entries}
        self._kept = [line and self._as_kept(line) for line in kept]
        lines = filter(None, compress(kept, self._kept))
        taken = {word for line in lines for word in (*line.spelling_words, *line.words)}
        self._spellings = [spelling for spelling in self._articles if spelling not in taken]
        self._hider, self.alone = WordHider(clues.lexicon, clues.unfit, random), cache(self._alone)
        self._by_letters: dict[str, str] = {}  # Of `its` and `it's`, only the first can be in a ladder.
        for spelling in filter(self._can_be_blank, self._spellings):
            self._by_letters.setdefault(step_letters(self._normalizer, spelling), spelling)
        graph = StepGraph(self._by_letters, linking_words(clues, age, list_words), age)
        self._graph = graph.without({step_letters(self._normalizer, word) for word in taken})

    def puzzles(self) -> list[Made]:
        """Return the best puzzles for all the entries. Those of a short list fit one side."""
        best: tuple[float, list[Made]] = inf, []
        for cost, paths in chain_words(self._graph, self._random):
            if cost < best[0]:
                more, puzzles = self._fitted(self._completed(paths))
                lengths = [len(made.words) - 1 for made in puzzles if isinstance(made, SpellingLadder)]
                more += _A_BOARD * max(0, MEAN_BLANKS * len(lengths) - sum(lengths))
                best = min(best, (cost + more, puzzles), key=itemgetter(0))
        return best[1]

    def _completed(self, paths: list[Path]) -> list[Made]:
        """Return the ladders along these paths, and then a puzzle for each word that is left."""
        places = {spelling: place for place, spelling in enumerate(self._spellings)}
        ladders = sorted(map(self._ladder, paths), key=lambda one: min(places[w] for w in one.spelling_words))
        placed = {spelling for ladder in ladders for spelling in ladder.spelling_words}
        left = [self.alone(spelling) for spelling in self._spellings if spelling not in placed]
        return [*ladders, *sorted(left, key=_kind_order)]

    def _board(self, spelling: str) -> SpellingBoard:
        """Return a new board that hides a word."""
        board = self._hider.hide(letters_of(self._normalizer, spelling), spelling)
        return SpellingBoard(board.rows, board.text, (spelling,), **self._beside([spelling], [spelling]))

    def other_board(self, spelling: str, taken: Collection[str]) -> SpellingBoard:
        """Return a board that hides a word, and whose normalised text is none of those that are taken."""
        for _ in range(_BOARD_TRIES):
            if self._normalizer.word((board := self._board(spelling)).text) not in taken:
                return board
        raise ImpossibleError("No other board hides this word.")

    def other_puzzles(self, links: list[str], used: set[str], most_words: int) -> list[Made]:
        """Return a ladder for the entries that lacks some of the old `links`, and has no `used` word.

        It has `most_words` at most if that can be had, to keep to the old puzzle's room. If no one ladder is
        found, return the fewest that hold the most of those words, and other puzzles for the rest.
        """

        def faults(puzzles: list[Made]) -> tuple[int, int, int]:
            lengths = [len(made.words) for made in puzzles if isinstance(made, SpellingLadder)]
            return len(puzzles) - len(lengths), len(puzzles), max(0, sum(lengths) - most_words)

        tries: list[list[Made]] = []
        for number in range(_LADDER_TRIES):  # It avoids all the links at first, and then fewer, down to one.
            avoided = self._random.sample(links, min(len(links), max(1, len(links) >> number)))
            graph = self._graph.without(used.union(avoided))
            tries += (self._completed(paths) for _, paths in chain_words(graph, self._random))
            if (0, 1, 0) in map(faults, tries):
                break
        return min(tries, key=faults)

    def is_word(self, spelling: str) -> bool:
        """Return whether an entry can be written in boxes, as a phrase or an abbreviation cannot."""
        letters = letters_of(self._normalizer, spelling)
        return bool(letters) and not _ABBREVIATION.fullmatch(spelling)

    def _fitted(self, puzzles: list[Made]) -> tuple[float, list[Made]]:
        """Return what it costs to fit a short list's puzzles on one side, and the puzzles that do fit.

        The shortest ladders give way to boards, and then the last puzzles to rows to copy. None that is kept
        gives way, and if even that leaves too little room, nothing does.
        """

        def saving(made: Made) -> float:
            apart = sum(room.plan(self.alone(word)).height for word in made.spelling_words)
            return room.plan(made).height - apart

        cost, as_made = 0, self._among_kept(puzzles)
        while len(self._articles) <= room.MOST_WORDS:
            if arranged := room.on_one_side(self._among_kept(puzzles)):
                return cost, arranged
            if not any(map(_is_puzzle, puzzles)):
                break
            ladders = [made for made in puzzles if isinstance(made, SpellingLadder) and saving(made) > 0]
            old = min(ladders, key=lambda made: (len(made.spelling_words), len(made.words)), default=None)
            dropped = old or [made for made in puzzles if _is_puzzle(made)][-1]
            new = [self.alone(word) if old else self._copy(word) for word in dropped.spelling_words]
            cost += sum(_A_BOARD if _is_puzzle(made) else _A_COPY for made in new)
            puzzles = sorted([*(made for made in puzzles if made is not dropped), *new], key=_kind_order)
        return cost, as_made

    def _among_kept(self, puzzles: list[Made]) -> list[Made]:
        new = iter(puzzles)
        return [*filter(None, [made or next(new, None) for made in self._kept]), *new]

    def _as_kept(self, line: PuzzleLine) -> Made | None:
        """Return an earlier puzzle with today's clues, or None if one of its list words now has none."""
        words, listed = tuple(line.words), line.spelling_words
        if line.kind == "copy":
            return self._copy(*listed)
        if not all(map(self._clue, listed)):
            return None
        if words:
            return SpellingLadder(words, listed, **self._beside(words, words[1:]))
        rows = board_of_line(self._clues.lexicon, line).rows
        return SpellingBoard(rows, str(line.board), listed, **self._beside(listed, listed))

    def _can_be_blank(self, spelling: str) -> bool:
        return self.is_word(spelling) and bool(self._clue(spelling))

    def _alone(self, spelling: str) -> SpellingBoard | SpellingCopy:
        """Return the puzzle for a word that is in no ladder. Tiles that spell `œ` as oe would miscount it."""
        tiles, letters = letters_of(self._normalizer, spelling), step_letters(self._normalizer, spelling)
        is_hidden = self._age >= _YOUNGEST_FOR_BOARDS and self._can_be_blank(spelling)
        return self._board(spelling) if is_hidden and len(tiles) == len(letters) else self._copy(spelling)

    def _copy(self, spelling: str) -> SpellingCopy:
        blanks = [spelling] if self._clues.own(spelling) else []
        return SpellingCopy((spelling,), **self._beside([spelling], blanks))

    def _ladder(self, path: Path) -> SpellingLadder:
        words = tuple(self._by_letters.get(word) or self._graph.linking[word].spelling for word in path)
        listed = tuple(self._by_letters[word] for word in path if word in self._by_letters)
        return SpellingLadder(words, listed, **self._beside(words, words[1:]))

    def _beside(self, words: Sequence[str], blanks: Sequence[str]) -> dict[str, Any]:
        """Return the fields that every kind of puzzle has for its clues and its articles."""
        articles = {word: self._articles.get(word) or self._clues.vocabulary.article(word) for word in words}
        return {
            "clues": {word: self._clue(word) for word in blanks},
            "own_clue_words": tuple(filter(self._clues.own, blanks)),
            "articles": {word: article for word, article in articles.items() if article},
        }


def _kind_order(made: Made) -> int:
    return [SpellingLadder, SpellingBoard, SpellingCopy].index(type(made))


def _is_puzzle(made: Made) -> bool:
    return not isinstance(made, SpellingCopy)
