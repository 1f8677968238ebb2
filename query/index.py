"""The Python API: an open index, with a method for each command. options.py declares their arguments."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain

from wordladder.deadline import TimeLimit
from wordladder.hints import TYPE_CHECKING, Self, T
from wordladder.lexicon import ALL_WORDS, LADDER_WORDS
from wordladder.messages import Listener
from wordladder.query import options as asked
from wordladder.query.fitness import is_rare, read_block, unfit_words
from wordladder.query.opening import Lexicons, open_lexicons
from wordladder.query.question import Question
from wordladder.query.words import define, listed_word
from wordladder.reading.file import StrPath
from wordladder.signatures import Seconds, checked, takes

if TYPE_CHECKING:
    from typing import TypeVar

    import wordladder
    from wordladder.db.stored import StoredLexicon
    from wordladder.query.boggle.batch import BoardBatch
    from wordladder.query.boggle.board import Place
    from wordladder.query.boggle.overview import BoardOverview, PastedTiles
    from wordladder.query.ladder.lengths import Lengths
    from wordladder.query.publish.editing import WordPlace
    from wordladder.query.spelling.puzzles import Made
    from wordladder.query.spelling.review import ReviewedList

    Asked = TypeVar("Asked", bound=asked.Asking)


@checked
def open_index(
    db: StrPath | None = None,
    *,
    on_note: Callable[[str], object] | None = None,
    on_progress: Callable[[str, float], None] | None = None,
) -> Index:
    """Open `db`, else $WL_DB, else ./words.db, else the index of the shipped lists.

    `on_note` is told each note of each call, as it is made. If the index of the shipped lists has to be
    built, `on_progress` is told what is being done, and the share that is finished.
    """
    return Index(open_lexicons(db, on_note, on_progress), on_note)


class Index:
    """An open index. It is a context manager, can be shared between threads, and pickles as its path.

    Each method imports what it needs, so that no question pays for loading the rest.
    """

    def __init__(
        self, lexicons: Lexicons, on_note: Listener | None, limits: asked.Limits = asked.Asking.limits
    ) -> None:
        """Wrap open lexicons. Programs call `open_index` instead."""
        self._lexicons, self._connection = lexicons, lexicons.connection
        self._on_note, self._limits = on_note, limits

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Callable[[str], Index], tuple[str]]:
        return open_index, (self._connection.path,)

    def close(self) -> None:
        """Close the file, so that other programs can write to it. Results can still be used."""
        self._connection.close()

    # Words

    @checked
    def is_word(self, word: str, *, lexicon: str | None = None) -> bool:
        """Return whether the lexicon lists this word, in any letter case."""
        chosen = self._lexicons.choose(lexicon)
        return chosen.has(chosen.normalizer.word(word))

    @checked
    def is_prefix(self, prefix: str, *, lexicon: str | None = None) -> bool:
        """Return whether a word starts with this, or is this."""
        chosen = self._lexicons.choose(lexicon)
        return chosen.prefix(chosen.normalizer.word(prefix)) is not None

    @checked
    def is_rare(self, word: str, *, lexicon: str | None = None) -> bool:
        """Return whether a word is not familiar. In an unrated lexicon, none is rare."""
        chosen = self._lexicons.choose(lexicon)
        return is_rare(chosen, chosen.normalizer.word(word))

    @takes(asked.WordOptions)
    def define(self, options: asked.WordOptions) -> wordladder.Definition:
        """Return a listed word's meanings, commonest first, and the word that it is a form of."""
        return self._ask(define, options)

    @takes(asked.WordOptions)
    def clue(self, options: asked.WordOptions) -> str | None:
        """Return a clue or a meaning that does not give a word away, as a sheet would print it, or None."""
        from wordladder.query.clues import Clues

        return self._ask(lambda words, _: Clues(words, unfit_words(words), {}).clue(options.word), options)

    @checked
    def neighbors(
        self, word: str, *, insert_delete: bool = False, lexicon: str | None = None
    ) -> tuple[str, ...]:
        """Return the words one step from a listed word, in order."""
        with self._question():
            chosen = self._lexicons.choose(lexicon, LADDER_WORDS)
            neighbors = chosen.neighbor_source(insert_delete)
            return tuple(map(chosen.spelling, neighbors(listed_word(chosen, word, "word"))))

    # The word graph

    @takes(asked.WordOptions)
    def word(self, options: asked.WordOptions) -> wordladder.WordInfo:
        """Describe a listed word's place in the graph: its neighbors, component and farthest words."""
        from wordladder.query.graph import describe_word

        return self._ask(describe_word, options, LADDER_WORDS)

    @takes(asked.StatsOptions)
    def stats(self, options: asked.StatsOptions) -> wordladder.Stats:
        """Return the graph's figures, or those of one length. `diameter` adds the longest shortest ladder.

        With `max_rarity` or `insert_delete`, they are of the graph that `ladders` searches with that option.
        """
        from wordladder.query.graph import graph_stats

        return self._ask(graph_stats, options, LADDER_WORDS)

    @takes(asked.ExportOptions)
    def export(self, options: asked.ExportOptions) -> Iterator[str]:
        """Yield the graph as the lines of a csv, graphml or dot file, or as a list of its `words`.

        The lines have no line ends. With `clean`, or a `block` of your own, unfit words are left out.
        """
        from wordladder.query.graph import export_lines

        return chain.from_iterable(self._ask(export_lines, options, LADDER_WORDS))

    # Ladders

    @takes(asked.LadderOptions)
    def ladder(self, options: asked.LadderOptions) -> wordladder.Ladder | None:
        """Return the best shortest ladder, or None if there is none. The options are those of `ladders`."""
        return self.ladders(**options.given).best

    @takes(asked.LadderOptions)
    def ladders(self, options: asked.LadderOptions) -> wordladder.Ladders:
        """Return all the shortest ladders, to list, count, hint at or draw.

        With `any_start`, the start need not be listed. With `insert_delete`, a step may add or drop a letter.
        `max_rarity` and `avoid` restrict the words between the ends, and `prefer_common` takes the commonest
        words that give a ladder, even a longer one. `clean` goes round unfit words, and `block` round your
        own as well. With `compare`, a note names any other lexicon that has a shorter ladder.
        """
        from wordladder.query.ladder.solve import solve_and_advise

        return self._ask(solve_and_advise, options, LADDER_WORDS)

    @takes(asked.LadderOptions)
    def compare_ladders(
        self, options: asked.LadderOptions
    ) -> tuple[str, wordladder.Ladders, dict[str, int | None]]:
        """Return the lexicon that suits a player, its ladders, and the fewest steps in each with the ends."""
        from wordladder.query.ladder.solve import compare_ladders

        return self._ask(compare_ladders, options, LADDER_WORDS)

    @takes(asked.LadderRules)
    def ladder_lengths(self, options: asked.LadderRules) -> Lengths:
        """Return a measurer of very many ladders, whose `between(start, end)` gives each one's length."""
        from wordladder.query.ladder.lengths import Lengths

        return self._ask(Lengths, options, LADDER_WORDS)

    @takes(asked.CheckLadderOptions)
    def check_ladder(self, options: asked.CheckLadderOptions) -> wordladder.LadderCheck:
        """Judge a ladder, given as its words or as one string: name its first bad step, and its par.

        `start` and `end` are those of the puzzle that it must solve, and `max_rarity` restricts the words
        between them. The par is then that puzzle's, under that limit.
        """
        from wordladder.query.ladder.check import check_ladder

        return self._ask(check_ladder, options)

    @takes(asked.MakeLadderOptions)
    def make_ladder(self, options: asked.MakeLadderOptions) -> Iterator[wordladder.MadeLadder]:
        """Yield puzzles, the best first, each as its solution. An `ImpossibleError` follows too few.

        `letters`, `steps` and `difficulty` are each a number, a range such as "3-8", or a list to take in
        turn; without `n`, each turn gets one puzzle. The ends may be chosen by `start`, `end`, a `theme`, or
        `ends`, which like `block` is words or a `Path`. `skip` is past puzzles, as `sheet` takes them or as
        pairs of words.
        """
        from wordladder.query.ladder.make.series import make_ladders

        return self._ask(make_ladders, options)

    # Spelling lists

    @takes(asked.SpellingOptions)
    def make_spelling(self, options: asked.SpellingOptions) -> Iterator[Made]:
        """Yield guided ladders through a class's spelling list, and a board or a row to copy for the rest.

        `words`, like `block`, is the words themselves or a `Path`. `sheet` and `page` take the puzzles.
        """
        from wordladder.query.spelling.make import make_spelling

        return self._ask(make_spelling, options)

    @takes(asked.SpellingListOptions)
    def review_spelling(self, options: asked.SpellingListOptions) -> ReviewedList:
        """Return the lines of a list's puzzles, with each word as it was read and the notes about it."""
        from wordladder.query.publish.editing import review_without_skipped

        return self._ask(review_without_skipped, options)

    # Boggle

    @takes(asked.BoggleOptions)
    def boggle(self, options: asked.BoggleOptions) -> wordladder.Solution:
        """Find the words on a board. A string is board text, a `Path` a file, and a list holds rows of tiles.

        `size` and `qu` settle how it is read. `rules`, `min_letters` and `max_rarity` say which words count.
        `rules` is a game's name, or the `Path` of a TOML file. A word scores by its best path.
        `through` keeps those that can pass through one tile, named by its row and column.
        With `top`, `words` holds only so many of the best: most points first, then the commonest.
        With `show`, only that word is looked for. `clean` leaves out unfit words, and `block` your own too.
        """
        from wordladder.query.boggle.results import solve_board

        return self._ask(solve_board, options)

    @takes(asked.SolveBoardOptions)
    def board_overview(self, options: asked.SolveBoardOptions) -> BoardOverview:
        """Return all that a solver's screen shows. Its totals include the words that `clean` hides."""
        from wordladder.query.boggle.overview import board_overview

        return self._ask(board_overview, options)

    @takes(asked.BoardOptions)
    def read_tiles(self, options: asked.BoardOptions) -> PastedTiles:
        """Read pasted text as a board of this `size`, else as part of one row of it, else as any board."""
        from wordladder.query.boggle.overview import read_tiles

        return self._ask(read_tiles, options)

    @takes(asked.TraceOptions)
    def trace(self, options: asked.TraceOptions) -> tuple[Place, ...] | None:
        """Return the first path in row order that spells these letters, whether or not they are a word."""
        from wordladder.query.boggle.overview import trace_letters

        return self._ask(trace_letters, options)

    @takes(asked.BoardBatchOptions)
    def board_batch(self, options: asked.BoardBatchOptions) -> BoardBatch:
        """Return a solver of very many boards, which gives their `scores`, `word_lines` or `json_lines`."""
        from wordladder.query.boggle.batch import board_batch

        return self._ask(board_batch, options)

    @takes(asked.ScoresOptions)
    def boggle_scores(self, options: asked.ScoresOptions) -> Iterator[int]:
        """Yield the scores of many boards, fast. A bad board raises, unless `on_error` gives it a number."""
        from wordladder.query.boggle.batch import score_runs

        return chain.from_iterable(self._ask(score_runs, options))

    @takes(asked.CheckBoggleOptions)
    def check_boggle(self, options: asked.CheckBoggleOptions) -> wordladder.BoggleCheck:
        """Judge one player's `words`, or a round whose `answers` are given by player.

        The words of `block` count as any others do, and are only kept out of `best_missed`.
        """
        from wordladder.query.boggle.check import referee

        return self._ask(referee, options)

    @takes(asked.MakeBoardOptions)
    def make_board(self, options: asked.MakeBoardOptions) -> Iterator[wordladder.MadeBoard]:
        """Yield `n` boards, rolled with a set of `dice` or drawn in a `size`, that meet every demand given.

        A board spells each word of `contains`, and no unfit word unless `clean` is False.
        `difficulty` and `skip` are as for `make_ladder`.
        """
        from wordladder.query.boggle.make import make_boards

        return self._ask(make_boards, options)

    @takes(asked.BestBoardOptions)
    def best_board(self, options: asked.BestBoardOptions) -> wordladder.MadeBoard:
        """Search for the highest-scoring board, for some `seconds`, or `rounds`, which a `seed` repeats.

        `on_progress` is told the best so far, and the share of the search that is done.
        """
        from wordladder.query.boggle.anneal import best_board

        return self._ask(best_board, options)

    # Publishing

    @takes(asked.ChoosePuzzlesOptions)
    def choose_puzzles(
        self, options: asked.ChoosePuzzlesOptions
    ) -> list[wordladder.Ladder | wordladder.MadeBoard]:
        """Return so many `ladders` and `boards` of a `level`. If too few are of it, the nearest fill in."""
        from wordladder.query.publish.choose import choose_puzzles

        return self._ask(choose_puzzles, options)

    @takes(asked.ChooseGameOptions)
    def choose_game(self, options: asked.ChooseGameOptions) -> wordladder.Ladder | wordladder.MadeBoard:
        """Return one ladder or board to play: the puzzle of a `day`, or else one of a `size` and `level`."""
        from wordladder.query.publish.choose import choose_game

        return self._ask(choose_game, options)

    @takes(asked.ReplaceOptions)
    def replace_puzzle(self, options: asked.ReplaceOptions) -> str:
        """Return a text of puzzles with one replaced by another of its kind, which repeats none of them."""
        from wordladder.query.publish.editing import replace_puzzle

        return self._ask(replace_puzzle, options)

    @takes(asked.PuzzlesOptions)
    def word_places(self, options: asked.PuzzlesOptions) -> dict[str, list[WordPlace]]:
        """Return each spelling word of some puzzles, with the kind and number of those that hold it."""
        from wordladder.query.publish.editing import word_places

        return self._ask(word_places, options)

    @takes(asked.ClueOptions)
    def blank_clues(self, options: asked.ClueOptions) -> dict[str, str | None]:
        """Return the clue that `sheet` gives each blank of some puzzles, or None where it has none."""
        from wordladder.query.publish.editing import blank_clues

        return self._ask(blank_clues, options)

    @takes(asked.SheetOptions)
    def sheet(self, options: asked.SheetOptions) -> str:
        """Return the HTML of a worksheet, with its `key` on a new page.

        `puzzles` is text with one on each line, a `Path`, or a list of lines and made puzzles. `clues_from`
        is a `Path` or a dictionary: its clues come before those that `clues` alone would give. A guided
        ladder or a hidden word always has clues, and `word_bank` prints their list's words at the top.
        With `daily`, the puzzles are dated as in `page`, and there is no line for a name.
        With `book`, it is a book for a printer, and a note gives its number of pages.
        """
        from wordladder.query.publish.book import write_book
        from wordladder.query.publish.sheet import write_sheet

        return self._ask(write_book if options.book else write_sheet, options)

    @takes(asked.PictureOptions)
    def pictures(self, options: asked.PictureOptions) -> dict[str, str]:
        """Return an SVG of each puzzle and one of its solution, by file name, for a newspaper column."""
        from wordladder.query.publish.column import draw_pictures

        return self._ask(draw_pictures, options)

    @takes(asked.PageOptions)
    def page(self, options: asked.PageOptions) -> str:
        """Return the HTML of a page that plays the puzzles, which are given as for `sheet`.

        With `daily`, each game's first puzzle has that date, and the rest follow a day each. `clues_from`
        gives your own clues for guided ladders and hidden words.
        """
        from wordladder.query.publish.page import write_page

        return self._ask(write_page, options)

    @takes(asked.PuzzlesOptions)
    def game_data(self, options: asked.PuzzlesOptions) -> dict[str, object]:
        """Return what the browser's games need to play the puzzles. Its shape may change with them."""
        from wordladder.query.publish.game_data import read_game_data

        return self._ask(read_game_data, options)

    # The index itself

    @property
    def lexicons(self) -> tuple[str, ...]:
        """The names of the lexicons, in the order they were built."""
        return tuple(self._lexicons.by_name)

    @checked
    def sql(self, statement: str, *, timeout: Seconds | None = None) -> wordladder.Rows:
        """Run one statement, read-only."""
        from wordladder.db.sql import Rows

        return Rows(self._connection, statement, TimeLimit(timeout))

    def schema(self) -> str:
        """Return the text of the tables, with what each column means."""
        from wordladder.db.info import schema_text

        with self._question():
            return schema_text(self._connection)

    def info(self) -> wordladder.Info:
        """Describe the lexicons, what they were built from, and whether those files have changed."""
        from wordladder.db.info import describe

        with self._question() as question:
            return question.answer(describe(self._connection))

    def _question(self, timeout: float | None = None) -> Question:
        return Question(self._connection, self._on_note, timeout)

    def _ask(self, engine: Callable[[StoredLexicon, Asked], T], options: Asked, usual: str = ALL_WORDS) -> T:
        """Call a function of the engine, within one question. A block list is read here, and so only once."""
        with self._question(options.timeout) as question:
            lexicon = self._lexicons.choose(options.lexicon, usual)
            block = read_block(options.block, lexicon) if isinstance(options, asked.Blocking) else ()
            return question.answer(engine(lexicon, options.replace(block=block, limits=self._limits)))
