"""The options of each method of `Index`, and of the server, with their types, defaults and help.

A method's signature, its command's flags and its route's parameters are all made from its record here, and
the engine is given that same record.
"""

from __future__ import annotations

from wordladder.errors import InputError
from wordladder.hints import TYPE_CHECKING, ClassVar
from wordladder.lexicon import EVERYDAY, OBSCURE
from wordladder.shipped import DEFAULT_RULES, rule_names, theme_names
from wordladder.signatures import Options, argument, option

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sized
    from datetime import date

    from wordladder.query.boggle.board import Place, Size
    from wordladder.query.boggle.make import MadeBoard
    from wordladder.query.boggle.read.reader import BoardSource
    from wordladder.query.clues import ClueSource
    from wordladder.ranges import Numbers
    from wordladder.reading.file import StrPath
    from wordladder.reading.given import GivenWords
    from wordladder.reading.puzzles import PuzzleSource
    from wordladder.signatures import Seconds, Seed, Words

YOUNGEST, OLDEST = 5, 11
_POSITIVE, _RARITIES, _SIDES = (1, None), (EVERYDAY, OBSCURE), (3, 6)


class Limits:
    """The most that one question may ask for. Each is passed to the reader or the maker that meets it."""

    def __init__(self, tiles: int | None = None, puzzles: int | None = None, entries: int | None = None):
        self.tiles, self.puzzles, self.entries = tiles, puzzles, entries

    def require_few_tiles(self, size: Size, name: str) -> None:
        """Refuse a board that is too large, as a fault of the option of this name."""
        rows, columns = size
        if self.tiles and rows * columns > self.tiles:
            fault = f"A board of {rows}x{columns} is too large: the limit is {self.tiles} tiles."
            raise InputError(fault, name)

    def require_few_puzzles(self, count: int, name: str) -> None:
        """Refuse too many puzzles, as a fault of the option of this name."""
        if self.puzzles and count > self.puzzles:
            raise InputError(f"That is {count:,} puzzles, and the limit is {self.puzzles}.", name)


# Options that several methods share


class Timed(Options):
    timeout: Seconds | None = option("Give up after this many seconds.", "SECONDS")


class Asking(Timed):
    lexicon: str | None = option("The lexicon to use. `info` lists them.", "NAME")

    limits: ClassVar[Limits] = Limits()  # `Index` puts its own here


class Encoded(Options):
    encoding: str | None = option("The files' encoding, such as cp1251.", "NAME", fronts=("commands",))


class Rated(Asking):
    max_rarity: int | None = option("Leave out rarer words: 1 is everyday, 5 is obscure.", within=_RARITIES)


class Blocking(Asking):
    block: GivenWords = option("More words to treat as unfit.", default=(), files="many")


class Cleaning(Blocking):
    clean: bool = option("Leave out words that are unfit for a class. Blocking implies it.")

    @property
    def is_clean(self) -> bool:
        """Whether unfit words are left out."""
        return self.clean or bool(self.block)


class Stepping(Rated):
    insert_delete: bool = option("A step may also add or drop a letter.")


class Seeded(Options):
    seed: Seed | None = option("The same seed gives the same answer.")


class Making(Seeded, Blocking):
    n: int | None = option("How many to make. Default: one, or one for each turn.", within=_POSITIVE)
    difficulty: Numbers | None = option("From 1 to 10: 5, any of 3-6, or 2,4,6 in turn.")
    skip: PuzzleSource = option("Past puzzles to leave out.", default=(), files="many")

    def puzzle_count(self, **turns: Sized) -> int:
        """Return how many to make: `n`, or else one for each turn of the option that has the most."""
        name = "n" if self.n else max(turns, key=lambda name: len(turns[name]))
        count = self.n or len(turns[name])
        self.limits.require_few_puzzles(count, name)
        return count


# Words, and the word graph


class WordOptions(Asking):
    word: str = argument("One word.", "WORD", kw_only=False)


class GraphOptions(Stepping):
    letters: int | None = option("Only the words with this many letters.", within=_POSITIVE)


class StatsOptions(GraphOptions):
    diameter: bool = option("Add the longest shortest ladder.")


class ExportOptions(GraphOptions, Cleaning):
    format: str = option("csv, graphml or dot for the graph, or words for a list.", "NAME", default="csv")
    around: str | None = option("Only the words near this one.", "WORD")
    radius: int | None = option("How many steps is near. Default: 1.", within=(0, None))


# Ladders


class LadderRules(Stepping, Cleaning):
    any_start: bool = option("The first word need not be listed.")
    avoid: Words = option("Go round these words.", "WORD,WORD", default=())
    prefer_common: bool = option("Use the commonest words, even if the ladder is longer.")
    compare: bool = option("Add a note if another lexicon has a shorter ladder.", fronts=("http",))


class LadderOptions(LadderRules):
    start: str = argument("The first word.", kw_only=False)
    end: str = argument("The last word.", kw_only=False)


class LadderView(Options):
    """The options that go with a view of some ladders. Python has `islice` and `svg` instead."""

    limit: int | None = option("When every ladder is listed, stop after this many.", within=_POSITIVE)
    blank: bool = option("Draw the puzzle, with empty boxes between the ends.")


class CheckLadderOptions(Stepping, Blocking):
    words: Words = argument("The words, with commas or spaces between them.", kw_only=False)
    start: str | None = option("The word that the ladder must start with.", "WORD")
    end: str | None = option("The word that it must end with.", "WORD")


class ListForm(Asking):
    column: int | None = option("Take the list's words from column N.", within=_POSITIVE)
    split: bool = option("Spaces part the list's words, so that it has no phrase.")


class MakeLadderOptions(Making, ListForm):
    letters: Numbers | None = option("The letters in a word: 4, any of 3-5, or 3,4,5 in turn.")
    steps: Numbers | None = option("The par, which no ladder beats: 5, any of 3-8, or 4,4,5 in turn.", "K")
    start: str | None = option("Start each puzzle with this word.", "WORD")
    end: str | None = option("End each puzzle with this word.", "WORD")
    theme: str | None = option("Take the ends from a theme.", "NAME", choices=theme_names)
    ends: GivenWords | None = option("Take the ends from a list, such as a class's spellings.", files="one")
    max_rarity: int | None = option("The rarest word needed, from 1 to 5. Default: 2.", within=_RARITIES)
    unique: bool = option("Only puzzles with one shortest ladder.")


# Spelling lists


class Aged(Seeded, Blocking):
    age: int = option("The children's age, from 5 to 11.", default=8, within=(YOUNGEST, OLDEST))


class SpellingOptions(Aged, ListForm):
    words: GivenWords = argument("A class's spelling words.", "LIST", kw_only=False, files="one")
    language: str | None = option("The list's language, such as fr. By default, the lexicon's.", "CODE")


class SpellingListOptions(SpellingOptions):
    corrections: Mapping[str, str] | None = option(
        "What to practise in place of a word as it was read. Nothing leaves it out."
    )
    clues_from: Mapping[str, str] | None = option("Your own clue for a word as it was read.")
    keep: str = option("The lines of earlier puzzles. Each that still suits stays in its place.", default="")
    skip: PuzzleSource = option("Puzzles that must not be made, nor a ladder's reverse.", default=())


# Boggle


class GameOptions(Rated):
    rules: StrPath = option(
        "The points and the shortest word. A command also takes FILE.toml.",
        "NAME",
        default=DEFAULT_RULES,
        choices=rule_names,
    )
    min_letters: int | None = option("The shortest word, in place of the rules' own.", within=_POSITIVE)


class BoardForm(Asking):
    size: str | int | Size | None = option("The board's rows and columns, such as 3x4.", "RxC")
    qu: bool = option("Read every bare q as the tile Qu.")


class BoardOptions(BoardForm, Encoded):
    board: BoardSource = argument(
        "The tiles, with / between rows, * for any letter and . for a hole.", kw_only=False
    )


class TraceOptions(BoardOptions):
    word: str = argument("The letters to spell.", kw_only=False)


class Solving(GameOptions, BoardForm, Cleaning):
    through: str | Place | None = option("Keep the words that can use this tile.", "ROW,COLUMN")
    top: int | None = option("Only this many of the best words, with their paths.", within=_POSITIVE)


class SolveBoardOptions(Solving, BoardOptions):
    """The options of a board that is solved whole."""


class BoggleOptions(SolveBoardOptions):
    show: str | None = option("Answer with this word alone, and its path.", "WORD")


class Threaded(Options):
    jobs: int | None = option("Threads that score boards. Default: every core.", within=_POSITIVE)


class BoardBatchOptions(Solving, Threaded):
    """The options of many boards."""


class ScoresOptions(BoardBatchOptions):
    boards: Iterable[BoardSource] = argument("The boards.", kw_only=False)
    on_error: Callable[[InputError], int] | None = option("Gives a bad board's number.")


class CheckBoggleOptions(BoardOptions, GameOptions, Blocking):
    words: Words | None = argument("One player's words.", default=None, kw_only=False)
    answers: Mapping[str, Words] | None = option("The words of each player of a round.", files="many")


class MakeBoardOptions(Making, GameOptions):
    dice: str | None = option(
        "Roll these dice: new (the default for English), classic, big or super-big.", "NAME"
    )
    size: str | int | Size | None = option("Roll no dice, but draw letters by their frequency.", "RxC")
    min_words: int | None = option("The fewest words on a board.", within=(0, None))
    max_words: int | None = option("The most words on a board.", within=(0, None))
    contains: Words | None = option("Lay these words on the board.", "WORD")
    clean: bool | None = option("Keep unfit words off, which is the default, or else roll fairly.")


class BestBoardOptions(Seeded, GameOptions, Threaded):
    size: str | int | Size = option("The board's rows and columns.", "RxC", default="4x4")
    seconds: Seconds | None = option("How long to search. Default: 30.")
    rounds: int | None = option("Search this many rounds instead, which a seed repeats.", within=_POSITIVE)
    on_progress: Callable[[MadeBoard, float], None] | None = option(
        "Is told the best so far, and the share of the search that is done.", fronts=()
    )


# Publishing


class Translated(Options):
    language: str | None = option("The instructions' language, such as fr. Default: the words'.", "CODE")


class PuzzlesOptions(Translated, GameOptions, Blocking, Encoded):
    puzzles: PuzzleSource = argument(
        "A puzzle a line: two words, a whole ladder or a board.", "FILE", kw_only=False, files="one"
    )
    clues_from: ClueSource | None = option("Words with your own clues, which come first.", files="one")


class PageOptions(PuzzlesOptions):
    title: str | None = option("The heading.", "TEXT")
    daily: str | date | None = option("A puzzle a day, from this date, such as 2027-01-04.", "DATE")


class PictureOptions(PageOptions):
    key: bool = option("Give the answers too. A sheet has them on a new page.", default=True)


class ClueOptions(PuzzlesOptions):
    clues: bool = option("Put a clue beside each blank rung.")


class SheetOptions(ClueOptions, PictureOptions):
    paper: str = option("a4, a5, letter, or a size such as 6x9in or 148x210mm.", "SIZE", default="a4")
    large: bool = option("Large print: type of 16 pt, and boxes to match.")
    book: bool = option("Lay out a book for a printer, with chapters by difficulty.")
    author: str | None = option("The name on a book's title page.", "TEXT")
    per_page: int | None = option("The puzzles on a book's page. Default: all that fit.", within=(1, 12))
    word_bank: bool = option("Print the spelling list's words at the top.")
    support: str = option(
        "How much help spelling puzzles give. `all` prints a side of each.",
        "NAME",
        default="some",
        choices=lambda: ("most", "some", "least", "all"),
    )
    link: str | None = option("An address to print as a QR code, such as the game's.", "URL")


class Levelled(Seeded, Blocking):
    level: str = option("easy, medium or hard.", default="medium")
    skip: PuzzleSource = option("Puzzles that must not be chosen, nor a ladder's reverse.", default=())


class Themed(Levelled):
    theme: str | None = option("Take the ladders' ends from a theme.")


class ChoosePuzzlesOptions(Themed):
    keep: PuzzleSource = option("Earlier puzzles. Each that still suits stays in its place.", default=())
    ladders: int = option("How many ladders.", default=0, within=(0, None))
    boards: int = option("How many boards.", default=0, within=(0, None))
    letters: int = option("The letters in a ladder's words, if it has no theme.", default=4, within=_SIDES)
    size: int = option("The tiles along a board's side.", default=4, within=_SIDES)


class ChooseGameOptions(Levelled):
    game: str = argument("ladder or board.", kw_only=False)
    size: int = option("The letters in a word, or the tiles along a side.", default=4, within=_SIDES)
    day: str | date | None = option("Choose this day's puzzle, which is the same for everyone.")


class ReplaceOptions(PuzzlesOptions, Themed, Aged):
    puzzles: str = argument("The text of the puzzles.", kw_only=False)
    number: int = argument("The puzzle to replace, counted from 1 as on a sheet.", kw_only=False)


# The server


class ServerOptions(Translated):
    timeout: Seconds = option("The longest that a request may take.", "SECONDS", default=5.0)
    allow_host: Words = option("Answer for this host name too.", "NAME", default=())
    cors: Words = option("Answer pages of this origin too.", "ORIGIN", default=())


class AppOptions(ServerOptions):
    db: StrPath | None = argument("The index, as for `open_index`.", default=None, kw_only=False)


class ListenOptions(ServerOptions):
    host: str = option("Listen here. 0.0.0.0 is every network.", "ADDRESS", default="127.0.0.1")
    port: int = option("The port, or 0 for any free one.", default=8000, within=(0, 65535))
    workers: int = option("How many processes answer.", default=1, within=(1, 64))
