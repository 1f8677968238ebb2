"""Making another puzzle for some of a list's words, to stand among the puzzles for the rest."""

from collections.abc import Collection, Iterator
from random import Random

from wordladder.db.stored import StoredLexicon
from wordladder.errors import ImpossibleError
from wordladder.query.boggle.board import Board
from wordladder.query.ladder.guided import letters_of, step_letters
from wordladder.query.spelling.boards import WordHider
from wordladder.query.spelling.linking import linking_words
from wordladder.query.spelling.make import SpellingBoard, SpellingLadder, ladders_through
from wordladder.query.spelling.steps import StepGraph

_LADDER_TRIES, _BOARD_TRIES = 12, 20


def other_ladders(
    lexicon: StoredLexicon,
    old: SpellingLadder,
    list_words: Collection[str],
    used: Collection[str],
    age: int,
    unfit: frozenset[str],
    random: Random,
) -> list[SpellingLadder]:
    """Return a new ladder for an old one's list words, linked by no other `list_words` or `used` word.

    If no one ladder is found, return the fewest that hold the most of those words.
    """

    def letters(spelling: str) -> str:
        return step_letters(lexicon.normalizer, spelling)

    linking = linking_words(
        lexicon, age, {letters_of(lexicon.normalizer, word) for word in list_words}, unfit
    )
    taken = set(map(letters, used))
    own = {letters(spelling): spelling for spelling in old.spelling_words}
    old_links = [letters(word) for word in old.words if word not in old.spelling_words]

    def faults(ladders: list[SpellingLadder]) -> tuple[int, int]:
        return len(own) - sum(len(ladder.spelling_words) for ladder in ladders), len(ladders)

    graph, tries = StepGraph(own, linking, age), []
    for avoided in _words_to_avoid(old_links, random):
        tries.append(ladders_through(graph.without(taken.union(avoided)), own, random))
        if faults(tries[-1]) == (0, 1):
            break
    return min(tries, key=faults)


def _words_to_avoid(links: list[str], random: Random) -> Iterator[list[str]]:
    """Yield some of a ladder's linking words for each try: all at first, and then fewer, down to one."""
    for number in range(_LADDER_TRIES):
        yield random.sample(links, min(len(links), max(1, len(links) >> number)))


def other_board(
    lexicon: StoredLexicon, spelling: str, taken: Collection[Board], unfit: frozenset[str], random: Random
) -> SpellingBoard:
    """Return a board that hides a word, and is none of those that are taken."""
    hider, texts = WordHider(lexicon, unfit, random), {board.text for board in taken}
    for _ in range(_BOARD_TRIES):
        board = hider.hide(letters_of(lexicon.normalizer, spelling), spelling)
        if lexicon.normalizer.word(board.text) not in texts:
            return SpellingBoard(board.rows, board.text, (spelling,))
    raise ImpossibleError("No other board hides this word.")
