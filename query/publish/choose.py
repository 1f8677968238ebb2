"""Choosing ladders and boards for someone who names only a size and a difficulty, in any lexicon."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from random import Random
from typing import Literal

from wordladder.db.lexicon import StoredLexicon
from wordladder.errors import GaveUpError, ImpossibleError
from wordladder.messages import Listening, counted, note
from wordladder.query.boggle.board import Board, Size
from wordladder.query.boggle.dice import choose_dice
from wordladder.query.boggle.game import Game, GameOptions
from wordladder.query.boggle.make import BoardMaker, BoardRequest, MadeBoard
from wordladder.query.ladder.doublets import doublets
from wordladder.query.ladder.make.request import Request
from wordladder.query.ladder.make.series import make_ladders
from wordladder.query.ladder.results import Ladder
from wordladder.query.words import has_word_lists
from wordladder.ranges import HARDEST

Level = Literal["easy", "medium", "hard"]

LEVELS = {"easy": (1, 2), "medium": (3, 5), "hard": (6, 10)}  # the least and the most difficulty
_NEAREST_FIRST: dict[Level, tuple[Level, ...]] = {
    "easy": ("easy", "medium", "hard"),
    "medium": ("medium", "easy", "hard"),
    "hard": ("hard", "medium", "easy"),
}
_MOST_MISGRADED = 60  # so that a level which is scarce soon gives way
_ANY_STEPS, _ANY_LETTERS = "2-8", "2-12"
_DICE = {(4, 4): "new", (5, 5): "big"}
_SAMPLE = 40


def choose_ladders(
    lexicon: StoredLexicon,
    n: int,
    level: Level,
    seed: int,
    *,
    letters: int | str | None = None,
    theme: str | None = None,
    block: Sequence[str] = (),
    skip: Sequence[Sequence[str]] = (),
) -> list[Ladder]:
    """Return up to `n` ladders of a length or a theme. If too few are of the level, the nearest fill in."""
    chosen: list[Ladder] = []
    for nearest in _NEAREST_FIRST[level]:
        request = Request(
            letters=letters, theme=theme, steps=_ANY_STEPS, difficulty=_named(nearest), seed=seed, block=block
        )
        taken = [*skip, *(ladder.words for ladder in chosen)]
        more = _ladders(lexicon, request.replace(n=n - len(chosen), skip=taken))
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


def choose_boards(
    lexicon: StoredLexicon,
    n: int,
    size: Size,
    level: Level,
    seed: int,
    *,
    block: Sequence[str] = (),
    skip: Sequence[Board] = (),
) -> list[MadeBoard]:
    """Return `n` boards of a level, or of the nearest grade that the lexicon's boards often have."""
    name = _DICE.get(size) if lexicon.is_english else None
    game, dice = Game(lexicon, GameOptions()), choose_dice(lexicon, name, None if name else size)
    sample = BoardMaker(game, dice, BoardRequest()).boards(_SAMPLE, 0)
    easiest = min(board.difficulty or HARDEST for board in sample)
    reachable = easiest if easiest == HARDEST else easiest - 2  # by improving on a roll
    least, most = (max(grade, reachable) for grade in LEVELS[level])
    request = BoardRequest(
        min_words=1 if easiest == HARDEST else None,  # a short list's boards may have no word at all
        clean=has_word_lists(lexicon),
        block=block,
        difficulty=f"{least}-{most}",
        skip=skip,
    )
    return list(BoardMaker(game, dice, request).boards(n, seed))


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
