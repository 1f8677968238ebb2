"""The search for the highest-scoring board: annealing over a pool, started afresh each time it has cooled."""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random
from time import monotonic

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import TimeLimit, check_deadline
from wordladder.errors import GaveUpError, InputError
from wordladder.query.boggle.batch import BoardBatch
from wordladder.query.boggle.board import Board, Size, read_size
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.make import MadeBoard, made_board
from wordladder.query.options import BestBoardOptions, BoardBatchOptions

_DEFAULT_SECONDS = 30
_POOL, _POOL_OF_LARGE_BOARDS, _LARGE = 128, 2, 64
_HOT, _COLD = 1.6, 0.3  # the loss that is often taken, in units of one tile's share of the score
_CULL_EVERY = 3  # rounds

Tiles = list[str]


def best_board(lexicon: StoredLexicon, options: BestBoardOptions) -> MadeBoard:
    """Return the highest-scoring board that is found in so many seconds or rounds."""
    game, rounds, on_progress = Game(lexicon, options), options.rounds, options.on_progress
    seconds = options.seconds or (float("inf") if rounds else _DEFAULT_SECONDS)
    game.rules.require_values(lexicon.letter_counts())
    size, began = read_size(options.size), monotonic()
    batch = BoardBatch(game, BoardBatchOptions(size=size, jobs=options.jobs))
    tries = _anneal(game, size, Random(options.seed), batch)
    time_left = TimeLimit(seconds)
    round_, _, tiles = next(tries)
    best = made_board(game, Board(tiles, size))  # there is one, however short the time
    while True:
        spent = (monotonic() - began) / seconds
        if on_progress:
            on_progress(best, min(1, max(spent, round_ / rounds if rounds else 0)))
        if spent >= 1:
            return best
        try:
            with time_left:  # one large board may take longer than all the time there is
                round_, score, tiles = next(tries)
                if rounds and round_ > rounds:
                    return best
                if score > best.score:
                    best = made_board(game, Board(tiles, size))
        except GaveUpError:
            check_deadline()  # the caller's timeout is still an error


def _anneal(game: Game, size: Size, random: Random, batch: BoardBatch) -> Iterator[tuple[int, int, Tiles]]:
    """Yield for ever the round, with the best score and board among those just tried.

    A round tries one change to each board of the pool. Nothing here depends on the clock or the threads.
    """
    rows, columns = size
    cells = rows * columns
    uses = game.lexicon.letter_counts()
    bag = [letter for letter, used in uses.items() for _ in range(1 + 300 * used // sum(uses.values()))]
    members, cooling = _POOL if cells <= _LARGE else _POOL_OF_LARGE_BOARDS, min(4 * cells**2, 2500)
    for round_ in count():
        if (age := round_ % cooling) == 0:
            pool, scores = [random.choices(bag, k=cells) for _ in range(members)], [0] * members
        heat = _HOT * (_COLD / _HOT) ** (age / cooling) / cells
        tried = [_changed(tiles, bag, random.random) for tiles in pool]
        tried_scores: list[int] = []
        for block in batch.scores(map(" ".join, tried)):
            if isinstance(block, InputError):
                raise block
            yield round_ + 1, max(block), tried[len(tried_scores) + block.index(max(block))]
            tried_scores += block
        for member, score in enumerate(tried_scores):
            if score >= scores[member] * random.random() ** heat:
                pool[member], scores[member] = tried[member], score
        if age % _CULL_EVERY == _CULL_EVERY - 1:  # the worst gives way to one of the better half
            ranked = sorted(range(members), key=scores.__getitem__)
            worst, better = ranked[0], random.choice(ranked[members // 2 :])
            pool[worst], scores[worst] = pool[better], scores[better]


def _changed(tiles: Tiles, bag: list[str], chance: Callable[[], float]) -> Tiles:
    """Return a copy with a letter replaced or two swapped, and now and then more."""
    tiles, cells = tiles.copy(), len(tiles)
    while True:
        a = int(chance() * cells)
        if chance() < 0.5:
            tiles[a] = bag[int(chance() * len(bag))]
        else:
            b = int(chance() * cells)
            tiles[a], tiles[b] = tiles[b], tiles[a]
        if chance() < 0.8:
            return tiles
