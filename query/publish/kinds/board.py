"""A board on which to find as many words as one can. Sizes are in millimetres."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from itertools import chain, groupby, pairwise
from math import ceil, sqrt
from typing import NamedTuple

from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.lexicon import Lexicon
from wordladder.messages import counted, lexicon_named, note
from wordladder.query.boggle.board import HOLE, WILDCARD, Board, size_name, tiles_of
from wordladder.query.boggle.difficulty import BoardGrader
from wordladder.query.boggle.make import board_of_line
from wordladder.query.boggle.picture import draw_tiles
from wordladder.query.boggle.scoring import Face
from wordladder.query.fitness import note_unrated
from wordladder.query.options import ReplaceOptions
from wordladder.query.publish.choose import choose_boards
from wordladder.query.publish.letters import direction, shown
from wordladder.query.publish.paper import GUTTER
from wordladder.query.publish.puzzle_set import Json, Puzzle, PuzzleSet
from wordladder.query.svg import Drawing
from wordladder.reading.puzzles import PuzzleLine

PRINTED_SYMBOLS = {HOLE: "", WILDCARD: "★"}
SMALLEST_TILE = 6

# A target is a share of the familiar words. But nobody finds most of a rich board's, so it is also held
# to so many times their square root: 15, 30 and 49 of 150.
_TARGETS = (("target.good", 0.25, 1.2), ("target.great", 0.5, 2.4), ("target.expert", 0.75, 4.0))
_FEW_WORDS = 10  # A board with fewer familiar words is warned of.
_LONGEST_SIDE = 20  # which still fits on a sheet of paper, and across a phone
_TILE, _GRID, _POINTS_WIDTH = 15, 75, 59
_LINE_HEIGHT, _LINE_WIDTH = 8, 27
_MOST_LINE_ROWS = 12  # so that two boards share a page
_LINES_UNDER, _ENOUGH_LINES = 4, 14  # the rows that are worth having under a board; and lines in all
_FOOT = 10  # for the table of points, or the line for a score
_FIRST_CELL = ord("a")

_TABLE_LETTERS = 8  # the table goes at least this far
_MOST_LETTERS = 13  # and no further, so that it fits under a board


class PointsBand(NamedTuple):
    """One column of the table of points."""

    letters: str  # "5", "3–4" or "8+"
    points: str  # "2" or "18+"; where tiles have values, what is done to their sum, as in "+5" or "×1.5"


class Target(NamedTuple):
    """A number of words for a player to aim at on a board."""

    name: str
    word_count: int


class BoardPuzzle(Puzzle):
    """A board to publish. Its `answers`, which are the player's goal, are its fit and familiar words."""

    kind, game, title = "board", "boards", "title.boards"

    def __init__(self, puzzle_set: PuzzleSet, line: PuzzleLine) -> None:
        super().__init__(puzzle_set, line)
        lexicon, self.rules = self.lexicon, puzzle_set.game.rules
        self.board = read_board_line(line, lexicon)
        self.tiles = [letters for tile in tiles_of(self.board) for letters in tile.choices]
        listing = puzzle_set.game.listing(self.board)
        self._paths, self._points = listing.paths_by_word(), listing.points_by_word()
        fit = [word for word in self._paths if word not in puzzle_set.unfit]
        if not fit:
            raise InputError(f"The board has no word to find in the {lexicon_named(lexicon.name)}.")
        if len(fit) < len(self._paths):
            note("A board spells unfit words, which are not listed.")
        familiar = list(filter(puzzle_set.askable(), fit))
        if not lexicon.rated:
            note_unrated(lexicon)
        if (count := len(familiar if lexicon.rated else fit)) < _FEW_WORDS:
            note(f"{line.origin}: The board has {counted(count, 'familiar word')}, which is too few.")
        self.answers = familiar or fit

    def find_difficulty(self) -> int:
        return BoardGrader(self.lexicon).difficulty(self.board)

    def solution(self) -> str:
        return shown(self.lexicon, ", ".join(chain.from_iterable(self.answers_by_letters().values())))

    def drawing(self, is_solved: bool) -> Drawing:
        return draw_tiles([row[::-1] if direction(self.lexicon) == "rtl" else row for row in self.rows()])

    def under_drawing(self, is_solved: bool) -> list[str]:
        """Return the paragraphs under its picture."""
        text = self.set.catalogue.text
        if is_solved:
            return [self.solution(), text("sheet.key_boards")]
        rules = text("sheet.board_rules", count=self.rules.min_letters)
        wildcard = text("sheet.wildcard") if self.has_wildcard else ""
        return [*self._target_texts(), rules, wildcard, self.tile_rules([self])]

    def targets(self) -> list[Target]:
        """Return the targets in rising order. Of two that are the same, the higher name stands."""
        count = len(self.answers)
        keys = {ceil(min(share * count, roots * sqrt(count))): key for key, share, roots in _TARGETS}
        return [Target(self.set.catalogue.text(key), word_count) for word_count, key in keys.items()]

    def points_bands(self) -> list[PointsBand]:
        """Return the table of points, with lengths that score alike joined, and the long ones as one.

        It is empty if a word's length makes no difference to the sum of its tiles.
        """
        rules, catalogue = self.rules, self.set.catalogue
        points, percent, shortest = rules.table.added, rules.table.percent, rules.min_letters

        def shown(letters: int) -> str:
            if not rules.has_values:
                return str(points[letters])
            times = f"×{catalogue.number(percent[letters] / 100)}" if {*percent} != {100} else ""
            return times + (f"+{points[letters]}" if any(points) else "")

        def is_even_from(first: int) -> bool:
            rises = {after - before for before, after in pairwise(points[first:])}
            return len(rises) <= 1 and len({*percent[first:]}) == 1

        last = max(shortest, _TABLE_LETTERS)
        while last < _MOST_LETTERS and not is_even_from(last):
            last += 1
        firsts = [n for n in range(shortest, last + 1) if n == shortest or shown(n) != shown(n - 1)]
        bands = [
            PointsBand(str(first) if after == first + 1 else f"{first}–{after - 1}", shown(first))
            for first, after in pairwise(firsts)
        ]
        longest = firsts[-1]
        more = "" if shown(longest) == shown(len(points) - 1) else "…" if rules.has_values else "+"
        return [*bands, PointsBand(f"{longest}+", shown(longest) + more)] if shown(longest) else []

    def tile_rules(self, puzzles: Iterable[BoardPuzzle]) -> str:
        """Return the sentences that explain the values and special tiles of some boards, if they have any."""
        tiles = [tile for puzzle in puzzles for tile in puzzle.board.special or ()]
        sentences = {
            "rules.either": any(len(tile.choices) > 1 for tile in tiles),
            "rules.only_starts": any(tile.only_starts for tile in tiles),
            "rules.only_ends": any(tile.only_ends for tile in tiles),
            "rules.sum_and_table" if self.points_bands() else "rules.sum": self.rules.has_values,
            "rules.bonuses": self.rules.has_bonuses and any(tile.bonus for tile in tiles),
        }
        return " ".join(self.set.catalogue.text(key) for key, applies in sentences.items() if applies)

    @property
    def has_wildcard(self) -> bool:
        return WILDCARD in self.tiles

    def rows(self) -> list[list[Face]]:
        """Return the faces to print. A hole has no letters."""
        return [
            [face.replace(letters=PRINTED_SYMBOLS.get(face.letters, face.letters)) for face in row]
            for row in self.rules.faces(self.board)
        ]

    def answers_by_letters(self) -> dict[int, list[str]]:
        """Return the spellings for the key."""
        by_letters = groupby(sorted(self.answers, key=len), key=len)
        return {letters: list(map(self.lexicon.spelling, words)) for letters, words in by_letters}

    def layout(self) -> tuple[float, int, int, int]:
        """Return the size of a tile, and the rows, columns and percentage of the width of the lines.

        The lines, which words are written on, go under the board if there is little room beside it.
        """
        room, (rows, columns) = self.room, self.board.size
        line_height, line_width, foot = (size * room.scale for size in (_LINE_HEIGHT, _LINE_WIDTH, _FOOT))
        targets = "   ".join(self._target_texts())
        height = self.height_left(room.width, self.grade or targets) - foot
        if self.grade:  # The targets then have a line of their own.
            height -= room.text_height(targets, room.width)
        usual = min(_TILE, max(_GRID / max(rows, columns), SMALLEST_TILE))
        fit = partial(self.fit, usual, least=SMALLEST_TILE)
        beside = room.width - GUTTER - max(usual * columns, _POINTS_WIDTH) * room.scale
        under = foot + _LINES_UNDER * line_height
        has_room_under = height - under >= usual * room.scale * rows
        if beside >= line_width * (2 if has_room_under else 1):
            tile = fit((room.width - GUTTER - line_width) / columns, height / rows)
            width, fewest = min(beside, room.width - GUTTER - tile * columns), int(tile * rows / line_height)
        else:
            under = under if has_room_under or room.shrink else foot + line_height
            tile = fit((room.width - GUTTER) / columns, (height - under) / rows)
            width, fewest, height = room.width, 1, height - tile * rows - foot
        across = min(4, max(1, int(width / line_width)))
        expert = self.targets()[-1].word_count
        for_expert = min(ceil(expert / across), _MOST_LINE_ROWS)
        line_rows = min(max(for_expert, fewest), int(height / line_height + 0.01))
        is_cramped = room.shrink and line_rows * across < min(expert, _ENOUGH_LINES)
        if is_cramped or room.width < _POINTS_WIDTH * room.scale + (GUTTER if room.shrink else 0):
            raise self.too_large()
        return tile, line_rows, across, round(100 * width / room.width)

    def _target_texts(self) -> list[str]:
        text = self.set.catalogue.text
        return [
            text("sheet.target", target=aim, words=text("count.words", count=n)) for aim, n in self.targets()
        ]

    def game_words(self) -> Collection[str]:
        return self._paths

    def game_data(self, places: Mapping[str, int]) -> Json:
        board, rules = self.board, self.rules
        faces = chain.from_iterable(rules.faces(board)) if board.special or rules.has_values else ()
        scoring = tuple(self._points.values()) if rules.has_values else tuple(rules.by_letters)
        return {
            "id": self._identity(board.text, scoring, self.set.game.max_rarity),
            "caption": self.caption,
            "rows": board.in_rows([tile.spelling for tile in tiles_of(board)]),
            "faces": [face.as_dict() for face in faces],
            "min_letters": rules.min_letters,
            "scoring": [band._asdict() for band in self.points_bands()],
            "tile_rules": self.tile_rules([self]),
            "targets": [target._asdict() for target in self.targets()],
            "goal": self._packed(self.answers, places),
            "bonus": self._packed(self._paths.keys() - self.answers, places),
        }

    def _packed(self, words: Iterable[str], places: Mapping[str, int]) -> Json:
        """Return words as gaps and short strings, which cuts a year of large boards to a third."""
        check_deadline()
        words = sorted(words)
        return {
            "gaps": [place - before for before, place in pairwise([0, *(places[word] for word in words)])],
            "points": [self._points[word] for word in words],
            "paths": ["".join(chr(_FIRST_CELL + cell) for cell in self._paths[word]) for word in words],
        }

    def replacements(self, wanted: ReplaceOptions) -> list[str]:
        skip = [other.board.text for other in self.set.puzzles if isinstance(other, BoardPuzzle)]
        return [made.text for made in choose_boards(self.lexicon, wanted, 1, self.board.size, skip)]


def read_board_line(line: PuzzleLine, lexicon: Lexicon) -> Board:
    """Return the board of a line, if it is small enough to publish."""
    board = board_of_line(lexicon, line)
    if max(board.size) > _LONGEST_SIDE:
        size = size_name(board.size)
        raise InputError(f"The board is {size}, and the limit is {_LONGEST_SIDE} tiles a side.")
    return board
