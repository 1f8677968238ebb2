"""A plain ladder: both ends are given, and each step changes one letter. Sizes are in millimetres."""

from collections.abc import Collection, Mapping
from itertools import chain, pairwise
from typing import NamedTuple

from wordladder.errors import InputError
from wordladder.lexicon import Lexicon
from wordladder.messages import Listening, lexicon_named, note, quoted
from wordladder.query.fitness import note_kept_unfit
from wordladder.query.ladder.check import check_ladder
from wordladder.query.ladder.difficulty import LadderGrader
from wordladder.query.ladder.doublets import shipped_caption
from wordladder.query.ladder.picture import draw_rungs
from wordladder.query.ladder.search import layers
from wordladder.query.ladder.solve import Rungs, best_ladder_through, require_one_length
from wordladder.query.options import CheckLadderOptions, ReplaceOptions
from wordladder.query.publish.choose import choose_ladders
from wordladder.query.publish.letters import direction, shown
from wordladder.query.publish.paper import GUTTER
from wordladder.query.publish.puzzle_set import Json, Puzzle, PuzzleSet
from wordladder.query.svg import Drawing
from wordladder.query.words import listed_word
from wordladder.reading.puzzles import PuzzleLine

RUNG_PITCH = 1.1  # in boxes

_MOST_RUNGS = 50  # which still fit on a sheet of paper, and down a phone
_BOX, _BOX_BY_A_CLUE = 10, 9
_CLUE_WIDTH, _CLUE_GAP = 30, 2.5
_CLUE_POINTS = 9
_MOST_ACROSS, _SIDE_GAP = 3, 5


class Rung(NamedTuple):
    """One row of boxes in a printed ladder. A box to fill in has an empty face."""

    faces: list[str]
    clue: str | None = None


class LadderPuzzle(Puzzle):
    """A ladder to publish. It shows the setter's words, or else familiar ones. The best one sets the par."""

    kind, game, title = "ladder", "ladders", "title.ladders"
    without_clue = "the sheet says which letter to change"

    def __init__(self, puzzle_set: PuzzleSet, line: PuzzleLine) -> None:
        lexicon, unfit = puzzle_set.lexicon, puzzle_set.unfit
        given = _listed_words(line, lexicon, unfit)
        start, end = given[0], given[-1]
        shipped = shipped_caption(lexicon, start, end)
        super().__init__(puzzle_set, line._replace(caption=shipped) if line.caption is None else line)
        self.has_shipped_caption = bool(shipped) and self.caption == shipped
        self.best = best_ladder_through(lexicon, start, end, lambda word: word not in unfit, unfit)
        if not self.best:
            is_joined = lexicon.may_connect(start, end)
            why = "without an unfit word" if is_joined else f"in the {lexicon_named(lexicon.name)}"
            raise InputError(f"No ladder joins {quoted(line.words[0])} and {quoted(line.words[-1])} {why}.")

        # A maker's ladder was nobody's own choice, so one that is now blocked gives way to another.
        self.is_given = len(given) > 2 and (not line.is_made or unfit.isdisjoint(given[1:-1]))
        self.answers = self.words = given if self.is_given else self._plainest()
        if len(self.words) > _MOST_RUNGS:
            raise InputError(f"The ladder has {len(self.words):,} words, and the limit is {_MOST_RUNGS}.")
        typed = dict(zip(given, line.words, strict=True))
        self.spellings = tuple(as_typed(lexicon, typed.get(word, word)) for word in self.words)
        self.blanks = self.spellings[1:-1] if puzzle_set.is_clued else ()
        note_kept_unfit(lexicon, self.spellings, unfit)

    def _plainest(self) -> Rungs:
        """Return the best ladder of familiar words, even a longer one, or else the best of all.

        A pupil must fill in every rung, so familiar words matter more than a step or two.
        """
        lexicon, best, is_familiar = self.lexicon, self.best, self.set.askable()
        if all(map(is_familiar, best[1:-1])):
            return best
        plain = best_ladder_through(lexicon, best[0], best[-1], is_familiar, self.set.unfit)
        ends = f"{quoted(lexicon.spelling(best[0]))} and {quoted(lexicon.spelling(best[-1]))}"
        if not plain or len(plain) > _MOST_RUNGS:
            rare = ", ".join(lexicon.spelling(word) for word in best[1:-1] if not is_familiar(word))
            note(f"Familiar words alone do not join {ends}, so the ladder uses {rare}.")
            return best
        if len(plain) > len(best):
            note(f"{ends} are {len(plain) - 1} steps apart in familiar words, though par is {len(best) - 1}.")
        return plain

    def find_difficulty(self) -> int:
        return LadderGrader(self.lexicon).difficulty(self.words[0], self.words[-1])

    def heading(self) -> str:
        """Return what stands beside its number."""
        steps = self.set.catalogue.text("count.steps", count=len(self.words) - 1)
        return f"{steps} · {self.grade}" if self.grade else steps

    def solution(self) -> str:
        arrow = " ← " if direction(self.lexicon) == "rtl" else " → "
        return shown(self.lexicon, arrow.join(self.spellings))

    def drawing(self, is_solved: bool) -> Drawing:
        return draw_rungs(self.words, self.spellings, self.lexicon.normalizer, is_solved)

    def under_drawing(self, is_solved: bool) -> list[str]:
        """Return the paragraphs under its picture."""
        return [self.set.catalogue.text("sheet.key_ladders" if is_solved else "sheet.ladder_rules")]

    def rungs(self) -> list[Rung]:
        """Return the rows to print."""
        faces, words = self.lexicon.normalizer.faces, self.words
        blanks = [Rung([""] * len(word), self._clue(before, word)) for before, word in pairwise(words[:-1])]
        return [Rung(faces(words[0], self.spellings[0])), *blanks, Rung(faces(words[-1], self.spellings[-1]))]

    def _clue(self, before: str, word: str) -> str | None:
        """Return a rung's clue, if rungs have them. A word with none is told which letter to change."""
        if not self.blanks:
            return None
        place = next(place for place, letter in enumerate(word) if letter != before[place])
        clue = self.clue(self.spellings[self.words.index(word)])
        return clue or self.set.catalogue.text("clue.place", number=place + 1)

    def layout(self) -> tuple[float, int]:
        """Return the size of a box, and how many such ladders fit side by side."""
        room, letters = self.room, len(self.words[0])
        usual, beside = (_BOX_BY_A_CLUE, _CLUE_WIDTH) if self.set.is_clued else (_BOX, 0)
        abreast = 1 if self.cell else int(room.width / ((letters * usual + beside) * room.scale + _SIDE_GAP))
        clues = [rung.clue or "" for rung in self.rungs()]
        for across in range(min(max(abreast, 1), _MOST_ACROSS), 0, -1):  # A wider clue takes fewer lines.
            width = room.width / across - (GUTTER * room.scale if self.cell else _SIDE_GAP)
            height = self.height_left(width, self.heading())
            box = self.fit(usual, (width - beside * room.scale) / letters, height / len(clues) / RUNG_PITCH)
            clue_width, points = width - letters * box - _CLUE_GAP, min(_CLUE_POINTS, 1.6 * box / room.scale)
            rows = [max(box, room.text_height(clue, clue_width, points)) for clue in clues]
            if sum(rows) <= height:
                return box, across
        raise self.too_large()

    def game_words(self) -> Collection[str]:
        """Return the words that any steps lead to from the start. No other can be a legal move."""
        start, known = self.best[0], self.set.components
        if start not in known:
            component = frozenset(chain.from_iterable(layers(start, self.lexicon.neighbor_source())))
            known |= dict.fromkeys(component, component)
        return known[start]

    def typed_words(self) -> Collection[str]:
        return self.game_words()

    def game_data(self, places: Mapping[str, int]) -> Json:
        title = self.set.catalogue.text("ladder.setters" if self.is_given else "ladder.familiar")
        return {
            "id": self._identity(self.best[0], self.best[-1]),
            "caption": self.caption,
            "best": self.best,
            "other": None if self.words == self.best else {"title": title, "words": self.words},
        }

    def replacements(self, wanted: ReplaceOptions) -> list[str]:
        skip = [other.words for other in self.set.puzzles if isinstance(other, LadderPuzzle)]
        letters = None if wanted.theme else len(self.words[0])
        (ladder,) = choose_ladders(self.lexicon, wanted, 1, letters=letters, theme=wanted.theme, skip=skip)
        return [" ".join(ladder.words)]


def as_typed(lexicon: Lexicon, text: str) -> str:
    """Return a word in lower case, with the setter's accents, or with the lexicon's if none were typed."""
    spelling = lexicon.normalizer.spelling(text)
    return lexicon.spelling(spelling) if lexicon.has(spelling) else spelling


def _listed_words(line: PuzzleLine, lexicon: Lexicon, unfit: frozenset[str]) -> tuple[str, ...]:
    """Return a line's normalised words, once they are known to be two ends or a valid ladder."""
    letters = [lexicon.normalizer.word(text) for text in line.words if len(text) == 1]
    if len(line.words) < 2 or not all(map(lexicon.has, letters)):  # Lone letters are likely to be tiles.
        raise InputError(
            f"{quoted(' '.join(line.words))} is no puzzle. "
            "Give two words, a whole ladder, or a board on one line, with / between its rows."
        )
    block = tuple(unfit)
    words = tuple(listed_word(lexicon, text, "puzzles", block) for text in line.words)
    if words[0] == words[-1]:
        raise InputError(f"The ladder starts and ends on {quoted(line.words[0])}.")
    require_one_length(words[0], words[-1])
    if len(words) > 2:
        with Listening(None):  # Its advice is about options that publishing does not have.
            check = check_ladder(lexicon, CheckLadderOptions(line.words))
        if check.reason:
            raise InputError(check.reason)
    return words
