"""The Python API: an open index, with a method for each command."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping

from wordladder.arguments import checked, require_one_at_most, require_range
from wordladder.deadline import TimeLimit
from wordladder.lexicon import LADDER_WORDS
from wordladder.messages import Listener
from wordladder.query.lexicons import Lexicons, open_lexicons
from wordladder.query.question import Question
from wordladder.query.words import check_max_rarity, define, listed_word, read_block

TYPE_CHECKING = False
if TYPE_CHECKING:
    from datetime import date
    from typing import Self

    from wordladder.arguments import Seed
    from wordladder.db.info import Info
    from wordladder.db.sql import Rows
    from wordladder.errors import InputError
    from wordladder.query.boggle.board import Place, Size
    from wordladder.query.boggle.check import BoggleCheck
    from wordladder.query.boggle.game import Game
    from wordladder.query.boggle.make import MadeBoard
    from wordladder.query.boggle.parse import BoardSource
    from wordladder.query.boggle.results import Solution
    from wordladder.query.graph import Stats, WordInfo
    from wordladder.query.ladder.check import LadderCheck
    from wordladder.query.ladder.results import Ladder, Ladders, MadeLadder
    from wordladder.query.publish.clues import ClueSource
    from wordladder.query.spelling.make import SpellingBoard, SpellingLadder
    from wordladder.query.words import Definition
    from wordladder.reading.file import StrPath
    from wordladder.reading.puzzles import PuzzleSource
    from wordladder.reading.words import GivenWords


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

    def __init__(self, lexicons: Lexicons, on_note: Listener | None) -> None:
        """Wrap open lexicons. Programs call `open_index` instead."""
        self._lexicons, self._connection, self._on_note = lexicons, lexicons.connection, on_note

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
    def define(self, word: str, *, lexicon: str | None = None, timeout: float | None = None) -> Definition:
        """Return a listed word's meanings, commonest first, and the word that it is a form of."""
        with self._question(timeout) as question:
            return question.answer(define(self._lexicons.choose(lexicon), word))

    @checked
    def neighbors(
        self, word: str, *, insert_delete: bool = False, lexicon: str | None = None
    ) -> tuple[str, ...]:
        """Return the words one step from a listed word, in order."""
        with self._question(None):
            chosen = self._lexicons.choose(lexicon, LADDER_WORDS)
            neighbors = chosen.neighbor_source(insert_delete)
            return tuple(map(chosen.spelling, neighbors(listed_word(chosen, word, "word"))))

    # The word graph

    @checked
    def word(self, word: str, *, lexicon: str | None = None, timeout: float | None = None) -> WordInfo:
        """Describe a listed word's place in the graph: its neighbors, component and farthest words."""
        from wordladder.query.graph import describe_word

        with self._question(timeout) as question:
            return question.answer(describe_word(self._lexicons.choose(lexicon, LADDER_WORDS), word))

    @checked
    def stats(
        self,
        *,
        letters: int | None = None,
        diameter: bool = False,
        max_rarity: int | None = None,
        insert_delete: bool = False,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Stats:
        """Return the graph's figures, or those of one length. `diameter` adds the longest shortest ladder.

        With `max_rarity` or `insert_delete`, they are of the graph that `ladders` searches with that option.
        """
        from wordladder.query.graph import Graph, graph_stats

        with self._question(timeout) as question:
            chosen = self._lexicons.choose(lexicon, LADDER_WORDS)
            graph = Graph(chosen, letters=letters, max_rarity=max_rarity, insert_delete=insert_delete)
            return question.answer(graph_stats(graph, diameter))

    @checked
    def export(
        self,
        *,
        format: str = "csv",
        letters: int | None = None,
        around: str | None = None,
        radius: int | None = None,
        max_rarity: int | None = None,
        insert_delete: bool = False,
        clean: bool = False,
        block: GivenWords = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[str]:
        """Yield the graph as the lines of a csv, graphml or dot file, or as a list of its `words`.

        The lines have no line ends. With `clean`, or a `block` of your own, unfit words are left out.
        """
        from wordladder.query.graph import Graph, export_lines

        with self._question(timeout) as question:
            chosen = self._lexicons.choose(lexicon, LADDER_WORDS)
            graph = Graph(
                chosen,
                letters=letters,
                max_rarity=max_rarity,
                insert_delete=insert_delete,
                clean=clean,
                block=read_block(block),
            )
            lines = export_lines(graph, format, around, radius)
        return question.answers(lines)

    # Ladders

    @checked
    def ladder(
        self,
        start: str,
        end: str,
        *,
        any_start: bool = False,
        insert_delete: bool = False,
        max_rarity: int | None = None,
        avoid: str | Iterable[str] = (),
        prefer_common: bool = False,
        clean: bool = False,
        block: GivenWords = (),
        compare: bool = False,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Ladder | None:
        """Return the best shortest ladder, or None if there is none. The options are those of `ladders`."""
        return self.ladders(
            start,
            end,
            any_start=any_start,
            insert_delete=insert_delete,
            max_rarity=max_rarity,
            avoid=avoid,
            prefer_common=prefer_common,
            clean=clean,
            block=block,
            compare=compare,
            lexicon=lexicon,
            timeout=timeout,
        ).best

    @checked
    def ladders(
        self,
        start: str,
        end: str,
        *,
        any_start: bool = False,
        insert_delete: bool = False,
        max_rarity: int | None = None,
        avoid: str | Iterable[str] = (),
        prefer_common: bool = False,
        clean: bool = False,
        block: GivenWords = (),
        compare: bool = False,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Ladders:
        """Return all the shortest ladders, to list, count, hint at or draw.

        With `any_start`, the start need not be listed. With `insert_delete`, a step may add or drop a letter.
        `max_rarity` and `avoid` restrict the words between the ends, and `prefer_common` takes the commonest
        words that give a ladder, even a longer one. `clean` goes round unfit words, to which `block` adds
        your own. With `compare`, a note names any other lexicon that has a shorter ladder.
        """
        from wordladder.query.ladder.solve import LadderOptions, solve_and_advise

        with self._question(timeout) as question:
            options = LadderOptions(
                any_start=any_start,
                insert_delete=insert_delete,
                max_rarity=max_rarity,
                avoid=avoid,
                prefer_common=prefer_common,
                clean=clean,
                block=read_block(block),
                compare=compare,
            )
            chosen = self._lexicons.choose(lexicon, LADDER_WORDS)
            return question.answer(solve_and_advise(chosen, start, end, options))

    @checked
    def check_ladder(
        self,
        words: str | Iterable[str],
        *,
        start: str | None = None,
        end: str | None = None,
        insert_delete: bool = False,
        max_rarity: int | None = None,
        block: GivenWords = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> LadderCheck:
        """Judge a ladder, given as its words or as one string: name its first bad step, and its par.

        `start` and `end` are those of the puzzle that it must solve, and `max_rarity` restricts the words
        between them. The par is then that puzzle's, under that limit.
        """
        from wordladder.query.ladder.check import check_ladder
        from wordladder.query.ladder.solve import LadderOptions

        with self._question(timeout) as question:
            chosen = self._lexicons.choose(lexicon)
            options = LadderOptions(
                insert_delete=insert_delete, max_rarity=max_rarity, block=read_block(block)
            )
            return question.answer(check_ladder(chosen, words, options, start, end))

    @checked
    def make_ladder(
        self,
        *,
        letters: int | str | Iterable[int | str] | None = None,
        steps: int | str | Iterable[int | str] | None = None,
        difficulty: int | str | Iterable[int | str] | None = None,
        start: str | None = None,
        end: str | None = None,
        theme: str | None = None,
        ends: GivenWords | None = None,
        n: int | None = None,
        seed: Seed | None = None,
        max_rarity: int | None = None,
        unique: bool = False,
        skip: PuzzleSource = (),
        block: GivenWords = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[MadeLadder]:
        """Yield puzzles, the best first, each as its solution. An `ImpossibleError` follows too few.

        `letters`, `steps` and `difficulty` are each a number, a range such as "3-8", or a list to take in
        turn; without `n`, each turn gets one puzzle. The ends may be chosen by `start`, `end`, a `theme`, or
        `ends`, which like `block` is words or a `Path`. `skip` is past puzzles, as `sheet` takes them or as
        pairs of words.
        """
        from wordladder.query.ladder.make.request import Request
        from wordladder.query.ladder.make.series import make_ladders

        with self._question(timeout) as question:
            request = Request(
                letters=letters,
                steps=steps,
                difficulty=difficulty,
                start=start,
                end=end,
                theme=theme,
                ends=ends,
                n=n,
                seed=seed,
                max_rarity=max_rarity,
                unique=unique,
                skip=skip,
                block=read_block(block),
            )
            chosen = self._lexicons.choose(lexicon)
            check_max_rarity(chosen, max_rarity)
            puzzles = make_ladders(chosen, request)
        return question.answers(puzzles)

    @checked
    def make_spelling(
        self,
        words: GivenWords,
        *,
        age: int = 8,
        seed: Seed | None = None,
        block: GivenWords = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[SpellingLadder | SpellingBoard]:
        """Yield guided ladders through a class's spelling list, and then a board for each word left over.

        `words`, like `block`, is the words themselves or a `Path`. `sheet` and `page` take the puzzles.
        """
        from wordladder.query.spelling.make import make_spelling

        with self._question(timeout) as question:
            puzzles = make_spelling(self._lexicons.choose(lexicon), words, age, seed, read_block(block))
        return question.answers(puzzles)

    # Boggle

    @checked
    def boggle(
        self,
        board: BoardSource,
        *,
        size: int | str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        rules: StrPath = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        through: str | Place | None = None,
        top: int | None = None,
        clean: bool = False,
        block: GivenWords = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Solution:
        """Find the words on a board. A string is board text, a `Path` a file, and a list holds rows of tiles.

        `size` and `qu` settle how it is read. `rules`, `min_letters` and `max_rarity` say which words count.
        `rules` is a game's name, or the `Path` of a TOML file. A word scores by its best path.
        `through` keeps those that can pass through one tile, named by its row and column.
        With `top`, `words` holds only so many of the best: most points first, then the commonest.
        `clean` leaves out unfit words, to which `block` adds your own.
        """
        from wordladder.query.boggle.board import read_place
        from wordladder.query.boggle.parse import BoardReader
        from wordladder.query.boggle.results import Solution

        require_range("top", top, 1)
        place = None if through is None else read_place(through)
        with self._question(timeout) as question:
            game = self._game(lexicon, rules, min_letters, max_rarity, clean=clean, block=block)
            reader = BoardReader(game.lexicon.normalizer, size, qu, encoding)
            return question.answer(Solution(game, reader.read(board), place, top))

    @checked
    def trace(
        self,
        board: BoardSource,
        word: str,
        *,
        size: int | str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> tuple[Place, ...] | None:
        """Return the first path in row order that spells these letters, whether or not they are a word."""
        from wordladder.query.boggle.best_path import trace
        from wordladder.query.boggle.parse import BoardReader

        with self._question(timeout):
            normalizer = self._lexicons.choose(lexicon).normalizer
            return trace(BoardReader(normalizer, size, qu, encoding).read(board), normalizer.word(word))

    @checked
    def boggle_scores(
        self,
        boards: Iterable[BoardSource],
        *,
        size: int | str | Size | None = None,
        qu: bool = False,
        rules: StrPath = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        clean: bool = False,
        block: GivenWords = (),
        jobs: int | None = None,
        on_error: Callable[[InputError], int] | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[int]:
        """Yield the scores of many boards, fast. A bad board raises, unless `on_error` gives it a number."""
        from itertools import chain

        from wordladder.query.boggle.batch import BoardBatch, with_errors_scored
        from wordladder.query.boggle.parse import BoardReader

        with self._question(timeout) as question:
            game = self._game(lexicon, rules, min_letters, max_rarity, clean=clean, block=block)
            batch = BoardBatch(game, BoardReader(game.lexicon.normalizer, size, qu), jobs)
        scores = batch.scores([boards] if isinstance(boards, str) else boards)
        return chain.from_iterable(question.answers(with_errors_scored(scores, on_error)))

    @checked
    def check_boggle(
        self,
        board: BoardSource,
        words: str | Iterable[str] | None = None,
        *,
        answers: Mapping[str, str | Iterable[str]] | None = None,
        size: int | str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        rules: StrPath = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        block: GivenWords = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> BoggleCheck:
        """Judge one player's `words`, or a round whose `answers` are given by player.

        The words of `block` count as any others do, and are only kept out of `best_missed`.
        """
        from wordladder.query.boggle.check import referee
        from wordladder.query.boggle.parse import BoardReader

        require_one_at_most(WORDS=words, answers=answers)
        given: dict[str | None, str | Iterable[str]]
        given = {None: words or ()} if answers is None else dict(answers.items())
        with self._question(timeout) as question:
            game = self._game(lexicon, rules, min_letters, max_rarity)
            reader = BoardReader(game.lexicon.normalizer, size, qu, encoding)
            return question.answer(referee(game, reader.read(board), given, read_block(block)))

    @checked
    def make_board(
        self,
        *,
        dice: str | None = None,
        size: int | str | Size | None = None,
        n: int | None = None,
        seed: Seed | None = None,
        min_words: int | None = None,
        max_words: int | None = None,
        difficulty: int | str | Iterable[int | str] | None = None,
        skip: PuzzleSource = (),
        contains: str | Iterable[str] | None = None,
        clean: bool = False,
        block: GivenWords = (),
        rules: StrPath = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[MadeBoard]:
        """Yield `n` boards, rolled with a set of `dice` or drawn in a `size`, that meet every demand given.

        A board spells each word of `contains`. With `clean`, or a `block` of your own, no unfit word.
        `difficulty` and `skip` are as for `make_ladder`.
        """
        from wordladder.query.boggle.dice import choose_dice
        from wordladder.query.boggle.make import BoardMaker, BoardRequest
        from wordladder.query.boggle.parse import BoardReader
        from wordladder.reading.puzzles import boards_to_skip

        require_range("n", n, 1)
        with self._question(timeout) as question:
            game = self._game(lexicon, rules, min_letters, max_rarity)
            rolled = choose_dice(game.lexicon, dice, size)
            request = BoardRequest(
                min_words=min_words,
                max_words=max_words,
                contains=contains,
                clean=clean,
                block=read_block(block),
                difficulty=difficulty,
                skip=boards_to_skip(skip, BoardReader(game.lexicon.normalizer).read),
            )
            maker = BoardMaker(game, rolled, request)
        return question.answers(maker.boards(n, seed))

    @checked
    def best_board(
        self,
        *,
        size: int | str | Size = "4x4",
        seconds: float | None = None,
        rounds: int | None = None,
        seed: Seed | None = None,
        rules: StrPath = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        jobs: int | None = None,
        on_progress: Callable[[MadeBoard, float], None] | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> MadeBoard:
        """Search for the highest-scoring board, for some `seconds`, or `rounds`, which a `seed` repeats.

        `on_progress` is told the best so far, and the share of the search that is done.
        """
        from wordladder.query.boggle.anneal import best_board

        with self._question(timeout) as question:
            game = self._game(lexicon, rules, min_letters, max_rarity)
            return question.answer(best_board(game, size, seconds, rounds, seed, jobs, on_progress))

    # Publishing

    @checked
    def sheet(
        self,
        puzzles: PuzzleSource,
        *,
        title: str | None = None,
        language: str | None = None,
        daily: str | date | None = None,
        paper: str = "a4",
        clues: bool = False,
        clues_from: ClueSource | None = None,
        word_bank: bool = False,
        key: bool = True,
        block: GivenWords = (),
        encoding: str | None = None,
        rules: StrPath = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> str:
        """Return the HTML of a worksheet, with its `key` on a new page.

        `puzzles` is text with one on each line, a `Path`, or a list of lines and made puzzles. `clues_from`
        is a `Path` or a dictionary: its clues come before those that `clues` alone would give. A guided
        ladder or a hidden word always has clues, and `word_bank` prints their list's words at the top.
        With `daily`, the puzzles are dated as in `page`, and there is no line for a name.
        """
        from wordladder.query.publish.clues import Clues, read_own_clues
        from wordladder.query.publish.days import read_day
        from wordladder.query.publish.puzzles import read_puzzle_set
        from wordladder.query.publish.sheet import SheetOptions, write_sheet

        first_day = None if daily is None else read_day(daily)
        with self._question(timeout):
            own = {} if clues_from is None else read_own_clues(clues_from, encoding)
            game = self._game(lexicon, rules, min_letters, max_rarity)
            puzzle_set = read_puzzle_set(puzzles, game, block, encoding, language)
            options = SheetOptions(
                title=title,
                paper=paper,
                clues=clues or clues_from is not None,
                word_bank=word_bank,
                key=key,
                daily=first_day,
            )
            return write_sheet(puzzle_set, Clues(puzzle_set, own), options)

    @checked
    def page(
        self,
        puzzles: PuzzleSource,
        *,
        title: str | None = None,
        language: str | None = None,
        daily: str | date | None = None,
        clues_from: ClueSource | None = None,
        block: GivenWords = (),
        encoding: str | None = None,
        rules: StrPath = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> str:
        """Return the HTML of a page that plays the puzzles, which are given as for `sheet`.

        With `daily`, each game's first puzzle has that date, and the rest follow a day each. `clues_from`
        gives your own clues for guided ladders and hidden words.
        """
        from wordladder.query.publish.clues import read_own_clues
        from wordladder.query.publish.days import read_day
        from wordladder.query.publish.page import write_page
        from wordladder.query.publish.puzzles import read_puzzle_set

        first_day = None if daily is None else read_day(daily)
        with self._question(timeout):
            own = {} if clues_from is None else read_own_clues(clues_from, encoding)
            game = self._game(lexicon, rules, min_letters, max_rarity)
            return write_page(
                read_puzzle_set(puzzles, game, block, encoding, language), own, title, first_day
            )

    # The index itself

    @property
    def lexicons(self) -> tuple[str, ...]:
        """The names of the lexicons, in the order they were built."""
        return tuple(self._lexicons.by_name)

    @checked
    def sql(self, statement: str, *, timeout: float | None = None) -> Rows:
        """Run one statement, read-only."""
        from wordladder.db.sql import Rows

        return Rows(self._connection, statement, TimeLimit(timeout))

    def schema(self) -> str:
        """Return the text of the tables, with what each column means."""
        from wordladder.db.info import schema_text

        with self._question(None):
            return schema_text(self._connection)

    def info(self) -> Info:
        """Describe the lexicons, what they were built from, and whether those files have changed."""
        from wordladder.db.info import describe

        with self._question(None) as question:
            return question.answer(describe(self._connection))

    def _question(self, timeout: float | None) -> Question:
        return Question(self._connection, self._on_note, timeout)

    def _game(
        self,
        lexicon: str | None,
        rules: StrPath,
        min_letters: int | None,
        max_rarity: int | None,
        *,
        clean: bool = False,
        block: GivenWords = (),
    ) -> Game:
        from wordladder.query.boggle.game import Game, GameOptions

        options = GameOptions(
            rules=rules, min_letters=min_letters, max_rarity=max_rarity, clean=clean, block=read_block(block)
        )
        return Game(self._lexicons.choose(lexicon), options)
