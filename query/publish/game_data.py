"""All that the browser's games are told. Its shape is described in web/static/games/data.js."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import chain, pairwise

from wordladder.deadline import check_deadline
from wordladder.lexicon import FAMILIAR
from wordladder.query.ladder.solve import word_cost
from wordladder.query.publish import language
from wordladder.query.publish.clues import fit_meanings
from wordladder.query.publish.puzzles import BoardPuzzle, Edition, LadderPuzzle

Json = dict[str, object]

_FIRST_CELL = ord("a")


def game_data(edition: Edition) -> Json:
    """Ready for `json.dumps`."""
    ladder_words = _within_reach(edition)
    words = sorted(ladder_words.union(*(puzzle.paths for puzzle in edition.boards)))
    places = {word: place for place, word in enumerate(words)}
    return {
        "language": _language(edition, words, ladder_words),
        "words": _word_table(edition, words),
        "ladders": [_ladder(edition, puzzle) for puzzle in edition.ladders],
        "boards": [_board(edition, puzzle, places) for puzzle in edition.boards],
    }


def _within_reach(edition: Edition) -> set[str]:
    """The words that any number of steps lead to from a ladder's start. No other can be a legal move."""
    neighbors = edition.lexicon.neighbor_source()
    reached = {puzzle.best[0] for puzzle in edition.ladders}
    fringe = reached.copy()
    while fringe:
        check_deadline()
        fringe = {other for word in fringe for other in neighbors(word)} - reached
        reached |= fringe
    return reached


def _language(edition: Edition, words: Sequence[str], ladder_words: set[str]) -> Json:
    lexicon, normalizer = edition.lexicon, edition.lexicon.normalizer
    keys = language.keyboard(normalizer, ladder_words)
    tiles = chain.from_iterable(puzzle.board.tiles for puzzle in edition.boards)
    alphabet = {*lexicon.letter_counts(), *"".join(keys), *"".join(tiles)}
    shown = alphabet.union(*map(lexicon.spelling, words))
    return {
        "code": language.language_code(lexicon),
        "direction": language.direction(lexicon),
        "matching": language.matching(normalizer, alphabet),
        "faces": language.face_table(normalizer, shown),
        "keys": keys,
    }


def _word_table(edition: Edition, words: Sequence[str]) -> Json:
    lexicon, unfit = edition.lexicon, edition.unfit
    rarities, bases, meanings, spellings = [], [], [], {}
    for word in words:
        check_deadline()
        base = lexicon.base(word)
        rarities.append(lexicon.rarity(word))
        bases.append("" if base is None or base in unfit else lexicon.spelling(base))
        meanings.append("" if word in unfit else next(fit_meanings(edition, word), ""))
        if (spelling := lexicon.spelling(word)) != word:
            spellings[word] = spelling
    return {
        "words": words,
        "rarities": rarities,
        "costs": [word_cost(lexicon.rarity, unfit, word) for word in words],
        "familiar": FAMILIAR,
        "bases": bases,
        "meanings": meanings,
        "spellings": spellings,
        "unfit": [word for word in words if word in unfit],
    }


def _ladder(edition: Edition, puzzle: LadderPuzzle) -> Json:
    title = "The setter’s ladder" if puzzle.is_given else "In familiar words"
    return {
        "id": _identity(edition, puzzle.best[0], puzzle.best[-1]),
        "best": puzzle.best,
        "other": None if puzzle.words == puzzle.best else {"title": title, "words": puzzle.words},
    }


def _board(edition: Edition, puzzle: BoardPuzzle, places: Mapping[str, int]) -> Json:
    game = edition.game

    def packed(words: Iterable[str]) -> Json:
        """As gaps and short strings, which keeps a year of large boards to a third of the size."""
        words = sorted(words)
        return {
            "gaps": [place - before for before, place in pairwise([0, *(places[word] for word in words)])],
            "points": [game.points(word) for word in words],
            "paths": ["".join(chr(_FIRST_CELL + cell) for cell in puzzle.paths[word]) for word in words],
        }

    return {
        "id": _identity(edition, puzzle.board.text, tuple(game.rules.by_letters), game.max_rarity),
        "rows": puzzle.board.rows,
        "min_letters": game.rules.min_letters,
        "scoring": [band._asdict() for band in edition.points_bands()],
        "targets": [target._asdict() for target in puzzle.targets],
        "goal": packed(puzzle.goal),
        "bonus": packed(puzzle.paths.keys() - puzzle.goal),
    }


def _identity(edition: Edition, *parts: object) -> str:
    """What progress is kept under. It stays the same when a file is reordered and published again."""
    return sha256(repr((edition.lexicon.name, *parts)).encode()).hexdigest()[:16]
