"""The data that the browser's games are given. Its shape is described in browser/games/data.js."""

from collections.abc import Sequence

from wordladder.db.stored import StoredLexicon
from wordladder.deadline import check_deadline
from wordladder.lexicon import FAMILIAR
from wordladder.query.fitness import polite_rarity
from wordladder.query.ladder.solve import word_cost
from wordladder.query.options import PuzzlesOptions
from wordladder.query.publish import letters
from wordladder.query.publish.catalogue import choose_catalogue
from wordladder.query.publish.kinds import KINDS, read_puzzle_set
from wordladder.query.publish.puzzle_set import Json, PuzzleSet


def read_game_data(lexicon: StoredLexicon, options: PuzzlesOptions) -> Json:
    """Read and solve puzzles, and return their `game_data`."""
    return game_data(read_puzzle_set(lexicon, options))


def game_data(puzzle_set: PuzzleSet) -> Json:
    """Return the puzzles of each game and their words, ready for `json.dumps`."""
    puzzles = puzzle_set.puzzles
    puzzle_set.note_unclued()
    words = sorted(set[str]().union(*(puzzle.game_words() for puzzle in puzzles)))
    places = {word: place for place, word in enumerate(words)}
    games: dict[str, list[Json]] = {kind.game: [] for kind in KINDS.values()}
    for puzzle in puzzles:
        games[puzzle.game].append(puzzle.game_data(places))
    return {"language": _language(puzzle_set, words), "words": _word_table(puzzle_set, words), **games}


def _language(puzzle_set: PuzzleSet, words: Sequence[str]) -> Json:
    lexicon = puzzle_set.class_clues.lexicon
    normalizer = lexicon.normalizer
    typed = set[str]().union(*(puzzle.typed_words() for puzzle in puzzle_set.puzzles))
    keys = letters.keyboard(lexicon, typed)
    tiles = (letters for puzzle in puzzle_set.puzzles for letters in puzzle.tiles)
    alphabet = {*lexicon.letter_counts(), *"".join(keys), *"".join(typed), *"".join(tiles)}
    shown = alphabet.union(*map(lexicon.spelling, words), *puzzle_set.spelling_words)
    return {
        "code": lexicon.locale or "",
        "direction": letters.direction(lexicon),
        "matching": letters.matching(normalizer, alphabet),
        "faces": letters.face_table(normalizer, shown),
        "capitals": choose_catalogue(lexicon).capitals and not puzzle_set.spelling_words,
        "ignores_accents": normalizer.fold_accents,
        "keys": keys,
    }


def _word_table(puzzle_set: PuzzleSet, words: Sequence[str]) -> Json:
    lexicon, unfit = puzzle_set.lexicon, puzzle_set.unfit
    rarity = polite_rarity(lexicon)
    rarities, bases, meanings, spellings = [], [], [], {}
    for word in words:
        check_deadline()
        base = lexicon.base(word)
        rarities.append(rarity(word))
        bases.append("" if base is None or base in unfit else letters.shown(lexicon, lexicon.spelling(base)))
        meanings.append("" if word in unfit else next(puzzle_set.clues.fit_meanings(word), ""))
        if (spelling := lexicon.spelling(word)) != word:
            spellings[word] = spelling
    return {
        "words": words,
        "rarities": rarities,
        "costs": list(map(word_cost(lexicon, unfit), words)),
        "familiar": FAMILIAR,
        "bases": bases,
        "meanings": meanings,
        "spellings": spellings,
        "unfit": [word for word in words if word in unfit],
    }
