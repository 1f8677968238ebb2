"""From what a line asks for to a puzzle that can be published, or the reason why it cannot."""

from collections.abc import Callable

from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.lexicon import FAMILIAR, Lexicon
from wordladder.message import option
from wordladder.notes import Listening, note
from wordladder.query.boggle.board import size_name
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.reading.reader import BoardReader
from wordladder.query.ladder.check import check_ladder
from wordladder.query.ladder.ladders import Ladders
from wordladder.query.ladder.solve import narrowed
from wordladder.query.publish.puzzles import BoardPuzzle, LadderPuzzle
from wordladder.query.publish.reading import BoardLine, LadderLine
from wordladder.query.words.lookup import listed_word
from wordladder.text.wording import counted, quoted

# What still fits on a sheet of paper, and across a phone.
_MOST_RUNGS = 50
_LONGEST_SIDE = 20


def solve_ladder(line: LadderLine, lexicon: Lexicon, unfit: frozenset[str]) -> LadderPuzzle:
    words = _listed_words(line, lexicon, unfit)
    start, end = words[0], words[-1]
    best = _shortest(lexicon, start, end, lambda word: word not in unfit)
    if best is None:
        is_joined = _shortest(lexicon, start, end, lambda word: True) is not None
        why = "without an unfit word" if is_joined else f"in the lexicon {quoted(lexicon.name)}"
        raise InputError(f"No ladder joins {quoted(line.words[0])} and {quoted(line.words[-1])} {why}.")

    # A maker's ladder was nobody's own choice, so one that is now blocked gives way to another.
    is_given = len(words) > 2 and (not line.is_made or unfit.isdisjoint(words[1:-1]))
    shown = words if is_given else _plainest(lexicon, best, unfit)
    if len(shown) > _MOST_RUNGS:
        raise InputError(f"The ladder has {len(shown):,} words, and the limit is {_MOST_RUNGS}.")
    for word in filter(unfit.__contains__, shown):
        note(f"{quoted(lexicon.spelling(word))} is an unfit word. It is kept, as it was written.")
    return LadderPuzzle(shown, is_given, best)


def solve_board(line: BoardLine, game: Game, unfit: frozenset[str]) -> BoardPuzzle:
    with Listening(None):  # its advice is about options that publishing does not have
        board = BoardReader(game.lexicon.normalizer).read(line.source)
    if max(board.size) > _LONGEST_SIDE:
        raise InputError(
            f"The board is {size_name(board.size)}, and the limit is {_LONGEST_SIDE} tiles a side."
        )
    paths = game.paths(board)
    fit = tuple(word for word in paths if word not in unfit)
    if not fit:
        raise InputError(f"The board has no word to find in the lexicon {quoted(game.lexicon.name)}.")
    if len(fit) < len(paths):
        note(
            "A board spells unfit words, which are not listed. "
            f"Boards that are made with {option('clean')} have none."
        )
    familiar = tuple(word for word in fit if _is_familiar(game.lexicon, word))
    if not game.lexicon.rated:
        note(f"The lexicon {quoted(game.lexicon.name)} is unrated, so all its words are taken as familiar.")
    return BoardPuzzle(board, paths, familiar or fit)


def _listed_words(line: LadderLine, lexicon: Lexicon, unfit: frozenset[str]) -> tuple[str, ...]:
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
            check = check_ladder(lexicon, line.words, insert_delete=False)
        if check.reason:
            raise InputError(check.reason)
    return words


def _plainest(lexicon: Lexicon, best: tuple[str, ...], unfit: frozenset[str]) -> tuple[str, ...]:
    """A pupil must fill in every rung, so familiar words matter more than a step or two."""

    def is_familiar(word: str) -> bool:
        return word not in unfit and _is_familiar(lexicon, word)

    if not lexicon.rated or all(map(is_familiar, best[1:-1])):
        return best
    plain = _shortest(lexicon, best[0], best[-1], is_familiar)
    if plain is None or len(plain) > _MOST_RUNGS:
        rare = ", ".join(lexicon.spelling(word) for word in best[1:-1] if not is_familiar(word))
        note(f"Familiar words alone do not join {_ends(lexicon, best)}, so the ladder uses {rare}.")
        return best
    if len(plain) > len(best):
        note(
            f"{_ends(lexicon, best)} are {len(plain) - 1} steps apart in familiar words, "
            f"though par is {len(best) - 1}."
        )
    return plain


def _is_familiar(lexicon: Lexicon, word: str) -> bool:
    check_deadline()  # a board of wildcards asks about every word of the lexicon
    return lexicon.rarity(word) <= FAMILIAR


def _shortest(
    lexicon: Lexicon, start: str, end: str, allows: Callable[[str], bool]
) -> tuple[str, ...] | None:
    if not lexicon.may_connect(start, end):
        return None
    neighbors = narrowed(lexicon.neighbor_source(), (start, end), allows)
    # Steep, so that several familiar words beat one that nobody knows.
    best = Ladders(lexicon, start, end, neighbors, lambda word: 4 ** lexicon.rarity(word)).best
    return None if best is None else tuple(map(lexicon.normalizer.word, best.words))


def _ends(lexicon: Lexicon, ladder: tuple[str, ...]) -> str:
    return f"{quoted(lexicon.spelling(ladder[0]))} and {quoted(lexicon.spelling(ladder[-1]))}"
