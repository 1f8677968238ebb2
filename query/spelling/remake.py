"""Making another puzzle for some of a list's words, to stand among the puzzles for the rest."""

from collections.abc import Collection, Iterator
from random import Random

from wordladder.errors import ImpossibleError
from wordladder.normalize import Normalizer
from wordladder.query.spelling.chains import chain_words
from wordladder.query.spelling.make import Maker
from wordladder.query.spelling.puzzles import Made, SpellingBoard, SpellingLadder

_LADDER_TRIES, _BOARD_TRIES = 12, 20


def other_puzzles(maker: Maker, links: list[str], used: set[str], most_words: int) -> list[Made]:
    """Return a ladder for a maker's words that lacks some of the old `links`, and has no `used` word.

    It has `most_words` at most if that can be had, to keep to the old puzzle's room. If no one ladder is
    found, return the fewest that hold the most of those words, and other puzzles for the rest.
    """

    def faults(puzzles: list[Made]) -> tuple[int, int, int]:
        lengths = [len(made.words) for made in puzzles if isinstance(made, SpellingLadder)]
        return len(puzzles) - len(lengths), len(puzzles), max(0, sum(lengths) - most_words)

    tries: list[list[Made]] = []
    for avoided in _words_to_avoid(links, maker.random):
        graph = maker.graph.without(used.union(avoided))
        tries += (maker.completed(paths) for _, paths in chain_words(graph, maker.random))
        if (0, 1, 0) in map(faults, tries):
            break
    return min(tries, key=faults)


def _words_to_avoid(links: list[str], random: Random) -> Iterator[list[str]]:
    """Yield some of a ladder's linking words for each try: all at first, and then fewer, down to one."""
    for number in range(_LADDER_TRIES):
        yield random.sample(links, min(len(links), max(1, len(links) >> number)))


def other_board(maker: Maker, spelling: str, taken: Collection[str], normalizer: Normalizer) -> SpellingBoard:
    """Return a board that hides a word, and whose normalised text is none of those that are taken."""
    for _ in range(_BOARD_TRIES):
        if normalizer.word((board := maker.board(spelling)).text) not in taken:
            return board
    raise ImpossibleError("No other board hides this word.")
