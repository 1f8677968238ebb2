"""The data that the browser's games are given. Its shape is described in web/static/games/data.js."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from itertools import chain, pairwise

from wordladder.deadline import check_deadline
from wordladder.lexicon import FAMILIAR
from wordladder.query.boggle.tiles import faces_of, tiles_of
from wordladder.query.ladder.guided import letters_of, split_spelling
from wordladder.query.ladder.solve import word_cost
from wordladder.query.publish import language
from wordladder.query.publish.catalogue import choose_catalogue
from wordladder.query.publish.clues import Clues, fit_meanings
from wordladder.query.publish.guidance import finding_instruction, instruction, spelling_clues
from wordladder.query.publish.points import points_bands, tile_rules
from wordladder.query.publish.puzzles import BoardPuzzle, GuidedLadder, HiddenWords, LadderPuzzle, PuzzleSet
from wordladder.query.words import polite_rarity

Json = dict[str, object]

_FIRST_CELL = ord("a")


def game_data(puzzle_set: PuzzleSet, own_clues: Mapping[str, str] | None = None) -> Json:
    """Return the puzzles and their words, ready for `json.dumps`."""
    ladder_words = _within_reach(puzzle_set)
    words = sorted(ladder_words.union(*(puzzle.paths for puzzle in puzzle_set.boards)))
    places = {word: place for place, word in enumerate(words)}
    guided = [puzzle for puzzle in puzzle_set.puzzles if isinstance(puzzle, GuidedLadder | HiddenWords)]
    clues = spelling_clues(puzzle_set, Clues(puzzle_set, own_clues or {})) if guided else {}
    blanks = {letters_of(puzzle_set.lexicon.normalizer, spelling) for spelling in clues}
    return {
        "language": _language(puzzle_set, words, ladder_words | blanks),
        "words": _word_table(puzzle_set, words),
        "ladders": [_ladder(puzzle_set, puzzle) for puzzle in puzzle_set.ladders],
        "boards": [_board(puzzle_set, puzzle, places) for puzzle in puzzle_set.boards],
        "guided": [_guided(puzzle_set, puzzle, clues) for puzzle in guided],
    }


def _within_reach(puzzle_set: PuzzleSet) -> set[str]:
    """Return the words that any steps lead to from a ladder's start. No other can be a legal move."""
    neighbors = puzzle_set.lexicon.neighbor_source()
    reached = {puzzle.best[0] for puzzle in puzzle_set.ladders}
    fringe = reached.copy()
    while fringe:
        check_deadline()
        fringe = {other for word in fringe for other in neighbors(word)} - reached
        reached |= fringe
    return reached


def _language(puzzle_set: PuzzleSet, words: Sequence[str], typed: set[str]) -> Json:
    lexicon, normalizer = puzzle_set.lexicon, puzzle_set.lexicon.normalizer
    keys = language.keyboard(lexicon, typed)
    tiles = (text for puzzle in puzzle_set.boards for tile in tiles_of(puzzle.board) for text in tile.choices)
    alphabet = {*lexicon.letter_counts(), *"".join(keys), *"".join(typed), *"".join(tiles)}
    shown = alphabet.union(*map(lexicon.spelling, words), *puzzle_set.spelling_words)
    return {
        "code": language.language_code(lexicon),
        "direction": language.direction(lexicon),
        "matching": language.matching(normalizer, alphabet),
        "faces": language.face_table(normalizer, shown),
        "capitals": choose_catalogue(lexicon).capitals,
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
        bases.append("" if base is None or base in unfit else language.shown(lexicon, lexicon.spelling(base)))
        meanings.append("" if word in unfit else next(fit_meanings(puzzle_set, word), ""))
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


def _ladder(puzzle_set: PuzzleSet, puzzle: LadderPuzzle) -> Json:
    title = puzzle_set.catalogue.text("ladder.setters" if puzzle.is_given else "ladder.familiar")
    return {
        "id": _identity(puzzle_set, puzzle.best[0], puzzle.best[-1]),
        "caption": puzzle.caption,
        "best": puzzle.best,
        "other": None if puzzle.words == puzzle.best else {"title": title, "words": puzzle.words},
    }


def _board(puzzle_set: PuzzleSet, puzzle: BoardPuzzle, places: Mapping[str, int]) -> Json:
    game, rules, board = puzzle_set.game, puzzle_set.game.rules, puzzle.board

    def packed(words: Iterable[str]) -> Json:
        """Return words as gaps and short strings, which cuts a year of large boards to a third."""
        check_deadline()
        words = sorted(words)
        return {
            "gaps": [place - before for before, place in pairwise([0, *(places[word] for word in words)])],
            "points": [puzzle.points[word] for word in words],
            "paths": ["".join(chr(_FIRST_CELL + cell) for cell in puzzle.paths[word]) for word in words],
        }

    faces = chain.from_iterable(faces_of(board, rules)) if board.special or rules.has_values else ()
    scoring = tuple(puzzle.points.values()) if rules.has_values else tuple(rules.by_letters)
    return {
        "id": _identity(puzzle_set, board.text, scoring, game.max_rarity),
        "caption": puzzle.caption,
        "rows": board.in_rows([tile.spelling for tile in tiles_of(board)]),
        "faces": [face.as_dict() for face in faces],
        "min_letters": rules.min_letters,
        "scoring": [band._asdict() for band in points_bands(rules, puzzle_set.catalogue)],
        "tile_rules": tile_rules(rules, [board], puzzle_set.catalogue),
        "targets": [target._asdict() for target in puzzle.targets(puzzle_set.catalogue)],
        "goal": packed(puzzle.goal),
        "bonus": packed(puzzle.paths.keys() - puzzle.goal),
    }


def _guided(puzzle_set: PuzzleSet, puzzle: GuidedLadder | HiddenWords, clues: Mapping[str, str]) -> Json:
    lexicon, catalogue = puzzle_set.lexicon, puzzle_set.catalogue
    normalizer = lexicon.normalizer

    def word(spelling: str, instruction: str = "", path: Sequence[int] = ()) -> Json:
        return {
            "word": letters_of(normalizer, spelling),
            "spelling": spelling,
            "parts": split_spelling(normalizer, language.shown(lexicon, spelling)),
            "is_listed": spelling in puzzle.spelling_words,
            "instruction": instruction,
            "clue": clues[spelling] if instruction else "",
            "path": path,
        }

    if isinstance(puzzle, GuidedLadder):
        first, *blanks = puzzle.spellings
        return {
            "id": _identity(puzzle_set, puzzle.spellings),
            "caption": puzzle.caption,
            "first": word(first),
            "rows": None,
            "blanks": list(map(word, blanks, (instruction(step, catalogue) for step in puzzle.steps))),
        }
    return {
        "id": _identity(puzzle_set, puzzle.board.text, puzzle.spelling_words),
        "caption": puzzle.caption,
        "first": None,
        "rows": puzzle.board.in_rows(puzzle.faces),
        "blanks": [
            word(spelling, finding_instruction(len(letters_of(normalizer, spelling)), catalogue), path)
            for spelling, path in puzzle.paths.items()
        ],
    }


def _identity(puzzle_set: PuzzleSet, *parts: object) -> str:
    """Return the key under which progress is saved. It stays the same when a file is reordered."""
    return sha256(repr((puzzle_set.lexicon.name, *parts)).encode()).hexdigest()[:16]
