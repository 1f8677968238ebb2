"""Choosing ladders and boards for someone who names only a size and a difficulty, in any lexicon."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import cycle, islice
from random import Random
from typing import Literal

from wordladder.db.lexicon import StoredLexicon
from wordladder.errors import GaveUpError, ImpossibleError, InputError
from wordladder.messages import Listening, counted, note, some_of
from wordladder.query.boggle.dice import choose_dice
from wordladder.query.boggle.game import Game, GameOptions
from wordladder.query.boggle.make import BoardMaker, MadeBoard
from wordladder.query.boggle.parse import BoardReader
from wordladder.query.ladder.doublets import doublets
from wordladder.query.ladder.make.request import Request
from wordladder.query.ladder.make.series import make_ladders
from wordladder.query.ladder.results import Ladder
from wordladder.query.words import has_word_lists, unfit_words
from wordladder.ranges import HARDEST
from wordladder.reading.words import spelling_words

Level = Literal["easy", "medium", "hard"]

LEVELS = {"easy": (1, 2), "medium": (3, 5), "hard": (6, 10)}  # the least and the most difficulty
_NEAREST_FIRST: dict[Level, tuple[Level, ...]] = {
    "easy": ("easy", "medium", "hard"),
    "medium": ("medium", "easy", "hard"),
    "hard": ("hard", "medium", "easy"),
}
_MOST_MISGRADED = 60  # so that a level which is scarce soon gives way
_ANY_STEPS, _ANY_LETTERS = "2-8", "2-12"
_DICE = {4: "new", 5: "big"}  # by the side of their board
_SAMPLE = 40
_SHORTEST_WORD = 3
_MOST_NAMED = 8


def choose_ladders(
    lexicon: StoredLexicon,
    n: int,
    level: Level,
    seed: int,
    *,
    letters: int | str | None = None,
    theme: str | None = None,
) -> list[Ladder]:
    """Return up to `n` ladders of a length or a theme. If too few are of the level, the nearest fill in."""
    chosen: list[Ladder] = []
    for nearest in _NEAREST_FIRST[level]:
        request = Request(
            letters=letters, theme=theme, steps=_ANY_STEPS, difficulty=_named(nearest), seed=seed
        )
        more = _ladders(lexicon, request.replace(n=n - len(chosen), skip=[ladder.words for ladder in chosen]))
        if more and nearest != level:
            note(f"Too few of these ladders are {level}, so others fill the gap.")
        chosen += more
    return _require_some(chosen, n)


def daily_ladder(lexicon: StoredLexicon, day: date, letters: int, level: Level) -> Ladder:
    """Return a day's doublet, if it is a puzzle in this lexicon, or else another ladder for that day."""
    pairs = Random(0).sample(list(doublets()), len(doublets()))
    start, end = pairs[day.toordinal() % len(pairs)]
    if lexicon.is_english and lexicon.has(start) and lexicon.has(end):
        for ladder in _ladders(lexicon, Request(start=start, end=end, n=1)):
            return ladder
    return any_ladder(lexicon, letters, level, day.toordinal())


def any_ladder(lexicon: StoredLexicon, letters: int, level: Level, seed: int) -> Ladder:
    """Return one ladder of so many letters, or of another length if the lexicon has none."""
    with suppress(ImpossibleError):
        return choose_ladders(lexicon, 1, level, seed, letters=letters)[0]
    return choose_ladders(lexicon, 1, level, seed, letters=_ANY_LETTERS)[0]


def ladders_from_list(
    lexicon: StoredLexicon, n: int, level: Level, seed: int, spellings: str
) -> list[Ladder]:
    """Return up to `n` ladders that have words of a spelling list at their ends.

    Few words of a real list join each other, so each of the rest starts a ladder of its own.
    """
    words, left_out = _usable_words(lexicon, spellings)
    grades = _named(level)
    chosen = _ladders(lexicon, Request(ends=words, difficulty=grades, n=n, seed=seed)) if words else []
    ends = {end for ladder in chosen for end in (ladder.start, ladder.end)}
    waiting = deque(sorted(Random(seed).sample(words, len(words)), key=ends.__contains__))
    while waiting and len(chosen) < n:
        word = waiting.popleft()
        skip = [(word, end) for end in ends]
        if made := _ladders(lexicon, Request(start=word, difficulty=grades, n=1, seed=seed, skip=skip)):
            chosen += made
            waiting.append(word)
            ends |= {word, made[0].end}
        elif word not in ends:
            left_out.append(word)
    if left_out and chosen:
        note(f"No {level} ladder starts from: {some_of(left_out, _MOST_NAMED)}.")
    return _require_some(chosen, n)


def choose_boards(lexicon: StoredLexicon, n: int, side: int, level: Level, seed: int) -> list[MadeBoard]:
    """Return `n` square boards of a level, or of the nearest grade that the lexicon's boards often have."""
    name = _DICE.get(side) if lexicon.is_english else None
    game, dice = Game(lexicon, GameOptions()), choose_dice(lexicon, name, None if name else side)
    sample = BoardMaker(game, dice, None, None, contains=None, clean=False, block=()).boards(_SAMPLE, 0)
    easiest = min(board.difficulty or HARDEST for board in sample)
    reachable = easiest if easiest == HARDEST else easiest - 2  # by improving on a roll
    least, most = (max(grade, reachable) for grade in LEVELS[level])
    least_words = 1 if easiest == HARDEST else None  # a short list's boards may have no word at all
    maker = BoardMaker(
        game,
        dice,
        least_words,
        None,
        contains=None,
        clean=has_word_lists(lexicon),
        block=(),
        difficulty=f"{least}-{most}",
    )
    return list(maker.boards(n, seed))


def boards_hiding(
    lexicon: StoredLexicon, n: int, side: int, spellings: str, seed: int
) -> Iterator[MadeBoard]:
    """Yield `n` square boards, each of which hides the next few words of a spelling list."""
    usable, left_out = _usable_words(lexicon, spellings)
    words = [word for word in usable if _SHORTEST_WORD <= len(word) <= side * side]
    left_out += [word for word in usable if word not in words]
    if not words:
        raise InputError("None of these words can be hidden in a board.", "ends")
    if left_out:
        note(f"No board can hide: {some_of(left_out, _MOST_NAMED)}.")
    groups = _groups(Random(seed).sample(words, len(words)), side * side * 2 // 3)
    for number, group in enumerate(islice(cycle(groups), n)):
        yield _cleanest_board(lexicon, side, group, seed + number)


def _cleanest_board(lexicon: StoredLexicon, side: int, words: list[str], seed: int) -> MadeBoard:
    """Return a board that hides the words, and spells few unfit ones or none.

    Some innocent words spell an unfit one themselves, as "school" does backwards.
    """
    game, dice = Game(lexicon, GameOptions()), choose_dice(lexicon, None, side)

    def boards(n: int, clean: bool) -> Iterator[MadeBoard]:
        return BoardMaker(game, dice, None, None, contains=words, clean=clean, block=()).boards(n, seed)

    with suppress(ImpossibleError):
        return next(boards(1, clean=has_word_lists(lexicon)))
    unfit = unfit_words(lexicon)

    def unfit_count(made: MadeBoard) -> int:
        return len(unfit.intersection(game.listing(BoardReader(lexicon.normalizer).read(made.board)).words))

    with Listening(None):
        return min(boards(_SAMPLE, clean=False), key=unfit_count)


def _ladders(lexicon: StoredLexicon, request: Request) -> list[Ladder]:
    """Return as many of a request's ladders as exist, without notes, since this may not be the last try."""
    made: list[Ladder] = []
    if request.n:
        try:
            with Listening(None), suppress(ImpossibleError):
                for ladder in make_ladders(lexicon, request.replace(most_misgraded=_MOST_MISGRADED)):
                    made.append(ladder)  # one by one, to keep those before an error
        except GaveUpError as error:
            if error.option != "difficulty":
                raise
    return made


def _named(level: Level) -> str:
    return "{}-{}".format(*LEVELS[level])


def _require_some(ladders: list[Ladder], n: int) -> list[Ladder]:
    if not ladders:
        raise ImpossibleError("No such ladder can be made from these words. Short ones make the most.")
    if len(ladders) < n:
        note(f"Only {counted(len(ladders), 'ladder')} can be made.")
    return ladders


def _usable_words(lexicon: StoredLexicon, spellings: str) -> tuple[list[str], list[str]]:
    """Return the spellings that are listed and fit, and the rest."""
    words = dict.fromkeys(map(lexicon.normalizer.word, spelling_words(spellings)))
    unfit = unfit_words(lexicon)
    usable = {word for word in words if lexicon.has(word) and word not in unfit}
    rest = [word for word in words if word not in usable]
    return [lexicon.spelling(word) for word in words if word in usable], rest


def _groups(words: list[str], most_letters: int) -> list[list[str]]:
    """Split the words, in order, into groups of at most so many letters in all."""
    groups: list[list[str]] = []
    for word in words:
        if groups and len("".join([*groups[-1], word])) <= most_letters:
            groups[-1].append(word)
        else:
            groups.append([word])
    return groups
