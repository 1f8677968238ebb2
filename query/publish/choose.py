"""Choosing ladders and boards for someone who names only a size and a level, in any lexicon."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from itertools import chain, islice, repeat
from random import Random

from wordladder.arguments import require_choice
from wordladder.db.stored import StoredLexicon
from wordladder.errors import GaveUpError, ImpossibleError, InputError
from wordladder.hints import T
from wordladder.messages import Listening, counted, note
from wordladder.query import options as asked
from wordladder.query.boggle.board import Board, Size
from wordladder.query.boggle.dice import choose_dice
from wordladder.query.boggle.difficulty import BoardGrader
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.make import MadeBoard, boards_to_skip, made_board, make_boards
from wordladder.query.boggle.trace import Tracer
from wordladder.query.fitness import blocked_forms
from wordladder.query.ladder.doublets import doublets
from wordladder.query.ladder.make.request import Ends
from wordladder.query.ladder.make.series import make_ladders
from wordladder.query.ladder.results import Ladder, ladder_of
from wordladder.query.publish.days import read_day
from wordladder.ranges import HARDEST
from wordladder.reading.puzzles import ladders_to_skip

_LEVELS = {"easy": (1, 2), "medium": (3, 5), "hard": (6, 10)}  # the least and the most difficulty
_MOST_MISGRADED = 60  # so that a level which is scarce soon gives way
_ANY_STEPS, _ANY_LETTERS = "2-8", "2-12"
_DICE = {(4, 4): "new", (5, 5): "big"}
_SAMPLE = 40


def level_of(difficulty: int) -> str:
    """Return easy, medium or hard."""
    return next(level for level, (_, most) in _LEVELS.items() if difficulty <= most)


def choose_puzzles(lexicon: StoredLexicon, wanted: asked.ChoosePuzzlesOptions) -> list[Ladder | MadeBoard]:
    """Return the ladders, and then the boards. A new one takes the place of each that cannot be kept."""
    if wanted.ladders + wanted.boards == 0:
        raise InputError("Ask for at least one puzzle.", "ladders")
    wanted.limits.require_few_puzzles(wanted.ladders + wanted.boards, "ladders")
    blocked, size = blocked_forms(lexicon, wanted.block), (wanted.size, wanted.size)
    pool = Ends(lexicon, asked.MakeLadderOptions(theme=wanted.theme)).pool

    def kept_ladder(spellings: Sequence[str]) -> Ladder | None:
        start, *_, end = words = list(map(lexicon.normalizer.word, spellings))
        suits = {start, end} <= set(pool) if pool else len(start) == wanted.letters
        is_usable = blocked.isdisjoint(words) and all(map(lexicon.has, words))
        return ladder_of(spellings, lexicon.normalizer) if suits and is_usable else None

    def kept_board(board: Board) -> MadeBoard | None:
        suits = board.size == size and not any(map(Tracer(board).first_path, blocked))
        return made_board(Game(lexicon, asked.GameOptions()), board) if suits else None

    def new_ladders(kept: list[Ladder], count: int) -> list[Ladder]:
        letters, n = None if wanted.theme else wanted.letters, len(kept) + count
        return choose_ladders(lexicon, wanted, n, letters=letters, theme=wanted.theme, kept=kept)[len(kept) :]

    def new_boards(kept: list[MadeBoard], count: int) -> list[MadeBoard]:
        return choose_boards(lexicon, wanted, count, size, [board.text for board in kept])

    ladders = _filled(map(kept_ladder, ladders_to_skip(wanted.keep)), wanted.ladders, new_ladders)
    boards = _filled(map(kept_board, boards_to_skip(lexicon, wanted.keep)), wanted.boards, new_boards)
    return [*ladders, *boards]


def _filled(earlier: Iterable[T | None], count: int, make: Callable[[list[T], int], list[T]]) -> list[T]:
    """Return so many puzzles: the earlier ones in their places, and in the gaps as many as can be made."""
    places = list(islice(chain(earlier, repeat(None)), count))
    new = iter(make(list(filter(None, places)), places.count(None)) if None in places else [])
    return list(filter(None, (puzzle or next(new, None) for puzzle in places)))


def choose_game(lexicon: StoredLexicon, wanted: asked.ChooseGameOptions) -> Ladder | MadeBoard:
    """Return one puzzle. A day's ladder is a doublet, where that is a puzzle in this lexicon."""
    require_choice("game", wanted.game, ("ladder", "board"))
    day = None if wanted.day is None else read_day(wanted.day, "day")
    if wanted.game == "board":
        wanted = wanted.replace(seed=int(f"{day:%Y%m%d}")) if day else wanted
        return choose_boards(lexicon, wanted, 1, (wanted.size, wanted.size))[0]
    if day and (ladders := _doublet_of(lexicon, day)):
        return ladders[0]
    wanted = wanted.replace(seed=day.toordinal()) if day else wanted
    with suppress(ImpossibleError):
        return choose_ladders(lexicon, wanted, 1, letters=wanted.size)[0]
    return choose_ladders(lexicon, wanted, 1, letters=_ANY_LETTERS)[0]


def choose_ladders(
    lexicon: StoredLexicon,
    wanted: asked.Levelled,
    n: int,
    *,
    letters: int | str | None = None,
    theme: str | None = None,
    skip: Sequence[Sequence[str]] = (),
    kept: Sequence[Ladder] = (),
) -> list[Ladder]:
    """Return up to `n` ladders, the `kept` first. If too few are of the level, the nearest fill in."""
    require_choice("level", wanted.level, _LEVELS)
    request = asked.MakeLadderOptions(letters=letters, theme=theme, steps=_ANY_STEPS)
    request, chosen = request.replace(seed=wanted.seed, block=wanted.block), list(kept)
    for level in sorted(_LEVELS, key=lambda level: abs(_LEVELS[level][0] - _LEVELS[wanted.level][0])):
        taken = [*skip, *ladders_to_skip(wanted.skip), *(ladder.words for ladder in chosen)]
        difficulty = "{}-{}".format(*_LEVELS[level])
        more = _ladders(lexicon, request.replace(n=n - len(chosen), difficulty=difficulty, skip=taken))
        if more and level != wanted.level:
            note(f"Too few of these ladders are {wanted.level}, so others fill the gap.", kind="other_levels")
        chosen += more
    if not chosen:
        raise ImpossibleError("No such ladder can be made from these words. Short ones make the most.")
    if len(chosen) < n:
        note(f"Only {counted(len(chosen), 'ladder')} can be made.", kind="few", count=len(chosen))
    return chosen


def choose_boards(
    lexicon: StoredLexicon, wanted: asked.Levelled, n: int, size: Size, skip: Sequence[str] = ()
) -> list[MadeBoard]:
    """Return `n` boards of a level, or of the nearest grade that the lexicon's boards often have."""
    require_choice("level", wanted.level, _LEVELS)
    dice = _DICE.get(size) if lexicon.is_english else None
    rolls = asked.MakeBoardOptions(dice=dice, size=None if dice else size)
    easiest = reachable = HARDEST
    grader, sampled, random = BoardGrader(lexicon), choose_dice(lexicon, rolls.dice, rolls.size), Random(0)
    for layout in filter(None, (sampled.roll([], random) for _ in range(_SAMPLE))):
        easiest = min(easiest, grader.difficulty(layout.board))
        reachable = easiest if easiest == HARDEST else easiest - 2  # by improving on a roll
        if reachable <= min(_LEVELS[wanted.level]):
            break
    least, most = (max(grade, reachable) for grade in _LEVELS[wanted.level])
    request = rolls.replace(
        n=n,
        seed=wanted.seed,
        min_words=1 if easiest == HARDEST else None,  # A short list's boards may have no word at all.
        block=wanted.block,
        difficulty=f"{least}-{most}",
        skip=[*skip, *(board.text for board in boards_to_skip(lexicon, wanted.skip))],
    )
    return list(make_boards(lexicon, request))


def _doublet_of(lexicon: StoredLexicon, day: date) -> list[Ladder]:
    pairs = Random(0).sample(list(doublets()), len(doublets()))
    start, end = pairs[day.toordinal() % len(pairs)]
    is_listed = lexicon.is_english and lexicon.has(start) and lexicon.has(end)
    return _ladders(lexicon, asked.MakeLadderOptions(start=start, end=end, n=1)) if is_listed else []


def _ladders(lexicon: StoredLexicon, request: asked.MakeLadderOptions) -> list[Ladder]:
    """Return as many of a request's ladders as exist, without notes, since this may not be the last try."""
    made: list[Ladder] = []
    if request.n:
        try:
            with Listening(None), suppress(ImpossibleError):
                for ladder in make_ladders(lexicon, request, _MOST_MISGRADED):
                    made.append(ladder)  # one by one, to keep those before an error
        except GaveUpError as error:
            if error.option != "difficulty":
                raise
    return made
