"""The Python API: one method for each command. Each imports what it needs, so that none pays for the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain

from wordladder.db.locate import path_to_read
from wordladder.db.store import Store
from wordladder.db.stored import StoredLexicon, stored_lexicons
from wordladder.deadline import TimeLimit
from wordladder.errors import InputError, OptionError, quoted, require_one_at_most, require_range
from wordladder.lexicon import EVERYDAY, OBSCURE
from wordladder.textfile import Note, StrPath, ignore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordladder.db.provenance import Info
    from wordladder.db.statement import Rows
    from wordladder.query.boggle.board import Place, Size
    from wordladder.query.boggle.check import BoggleCheck
    from wordladder.query.boggle.game import Game
    from wordladder.query.boggle.made import MadeBoard
    from wordladder.query.boggle.read import BoardReader, BoardSource
    from wordladder.query.boggle.solution import Solution
    from wordladder.query.graph.stats import Stats
    from wordladder.query.graph.word import WordInfo
    from wordladder.query.ladder.check import LadderCheck
    from wordladder.query.ladder.ladders import Ladder, Ladders

_LADDER_WORDS, _ALL_WORDS = "words", "dictionary"  # the default lexicons


def open_index(db: StrPath | None = None, *, on_note: Note | None = None) -> Index:
    """Open `db`, else $WL_DB, else ./words.db, else the shipped lists, which are built on first use.

    `on_note` is told what the commands print as notes.
    """
    note = on_note or ignore
    if (path := path_to_read(db)) is not None:
        return Index(Store(path), note)
    from wordladder.query.first_use import open_first_use

    return Index(open_first_use(note), note)


class Index:
    """An open index. It is a context manager, and can be shared between threads."""

    def __init__(self, store: Store, note: Note) -> None:
        """Made by `open_index`."""
        self._store, self._note = store, note
        self._lexicons = {lexicon.name: lexicon for lexicon in stored_lexicons(store)}
        self._noted_unrated: set[str] = set()

    def __enter__(self) -> Index:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._store.close()

    @property
    def lexicons(self) -> tuple[str, ...]:
        """Their names, in the order they were built."""
        return tuple(self._lexicons)

    def is_word(self, word: str, *, lexicon: str | None = None) -> bool:
        chosen = self._lexicon(lexicon, _ALL_WORDS)
        return chosen.has(chosen.normalizer.word(word))

    def is_prefix(self, prefix: str, *, lexicon: str | None = None) -> bool:
        """Whether a word starts with this, or is this."""
        chosen = self._lexicon(lexicon, _ALL_WORDS)
        return chosen.prefix(chosen.normalizer.word(prefix)) is not None

    def neighbors(
        self, word: str, *, insert_delete: bool = False, lexicon: str | None = None
    ) -> tuple[str, ...]:
        """The words one step from a listed word, in order."""
        from wordladder.query.lookup import listed_word

        chosen = self._lexicon(lexicon, _LADDER_WORDS)
        return tuple(map(chosen.spelling, chosen.neighbor_source(insert_delete)(listed_word(chosen, word))))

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
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Ladder | None:
        """The best of the shortest ladders, if there is one."""
        with TimeLimit(timeout):
            return self.ladders(
                start,
                end,
                any_start=any_start,
                insert_delete=insert_delete,
                max_rarity=max_rarity,
                avoid=avoid,
                prefer_common=prefer_common,
                lexicon=lexicon,
            ).best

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
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Ladders:
        """All the shortest ladders, to list, count, hint at or draw."""
        from wordladder.query.ladder.solve import solve

        with TimeLimit(timeout):
            return solve(
                self._lexicon(lexicon, _LADDER_WORDS, max_rarity),
                start,
                end,
                any_start=any_start,
                insert_delete=insert_delete,
                max_rarity=max_rarity,
                avoid=avoid,
                prefer_common=prefer_common,
            )

    def check_ladder(
        self,
        words: str | Iterable[str],
        *,
        insert_delete: bool = False,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> LadderCheck:
        from wordladder.query.ladder.check import check_ladder

        with TimeLimit(timeout):
            return check_ladder(self._lexicon(lexicon, _ALL_WORDS), words, insert_delete)

    def make_ladder(
        self,
        *,
        letters: int,
        steps: int,
        n: int = 1,
        seed: int | None = None,
        max_rarity: int | None = None,
        unique: bool = False,
        skip: Iterable[tuple[str, str]] = (),
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[Ladder]:
        """Puzzles, each as its solution. If fewer than `n` exist, an `ImpossibleError` follows the last."""
        from wordladder.query.ladder.make import make_ladders

        for option, value in {"--letters": letters, "--steps": steps, "-n": n}.items():
            require_range(option, value, 1)
        chosen = self._lexicon(lexicon, _ALL_WORDS, max_rarity)
        puzzles = make_ladders(
            chosen,
            letters=letters,
            steps=steps,
            n=n,
            seed=seed,
            max_rarity=max_rarity,
            unique=unique,
            skip=skip,
        )
        return TimeLimit(timeout).over(puzzles)

    def word(self, word: str, *, lexicon: str | None = None, timeout: float | None = None) -> WordInfo:
        from wordladder.query.graph.word import describe_word

        with TimeLimit(timeout):
            return describe_word(self._lexicon(lexicon, _LADDER_WORDS), word)

    def stats(
        self,
        *,
        letters: int | None = None,
        diameter: bool = False,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Stats:
        from wordladder.query.graph.stats import graph_stats

        require_range("--letters", letters, 1)
        with TimeLimit(timeout):
            return graph_stats(self._lexicon(lexicon, _LADDER_WORDS), letters, diameter)

    def export(
        self,
        *,
        format: str = "csv",
        letters: int | None = None,
        around: str | None = None,
        radius: int | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[str]:
        """The lines of the file, without their line ends."""
        from wordladder.query.graph.export import export_lines

        require_range("--letters", letters, 1)
        with (limit := TimeLimit(timeout)):
            lines = export_lines(self._lexicon(lexicon, _LADDER_WORDS), format, letters, around, radius)
        return limit.over(lines)

    def boggle(
        self,
        board: BoardSource,
        *,
        size: str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        through: Place | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Solution:
        """A string is board text, a `Path` is a file, and a list holds rows of tiles."""
        from wordladder.query.boggle.solution import Solution

        game = self._game(lexicon, rules, min_letters, max_rarity)
        with TimeLimit(timeout):
            return Solution(game, self._reader(game.lexicon, size, qu, encoding).read(board), through)

    def boggle_scores(
        self,
        boards: Iterable[BoardSource],
        *,
        size: str | Size | None = None,
        qu: bool = False,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        jobs: int | None = None,
        on_error: Callable[[InputError], int] | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[int]:
        """The scores of many boards, fast. A bad board raises, unless `on_error` gives a number for it."""
        from wordladder.query.boggle.scorer import Scorer

        game = self._game(lexicon, rules, min_letters, max_rarity)
        boards = [boards] if isinstance(boards, str) else boards
        blocks = Scorer(game, jobs).blocks(boards, self._reader(game.lexicon, size, qu), on_error)
        return chain.from_iterable(TimeLimit(timeout).over(blocks))

    def trace(
        self,
        board: BoardSource,
        word: str,
        *,
        size: str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> tuple[Place, ...] | None:
        """The first path in row order that spells these letters, whether or not they are a word."""
        from wordladder.query.boggle.trace import trace

        chosen = self._lexicon(lexicon, _ALL_WORDS)
        with TimeLimit(timeout):
            return trace(self._reader(chosen, size, qu, encoding).read(board), chosen.normalizer.word(word))

    def check_boggle(
        self,
        board: BoardSource,
        words: str | Iterable[str] | None = None,
        *,
        answers: Mapping[str, str | Iterable[str]] | None = None,
        size: str | Size | None = None,
        qu: bool = False,
        encoding: str | None = None,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> BoggleCheck:
        """Judge one player's `words`, or a round whose `answers` are given by player."""
        from wordladder.query.boggle.check import referee

        require_one_at_most({"Words to check": words, "--answers": answers})
        game = self._game(lexicon, rules, min_letters, max_rarity)
        with TimeLimit(timeout):
            read = self._reader(game.lexicon, size, qu, encoding).read(board)
            return referee(game, read, {None: words or ()} if answers is None else dict(answers.items()))

    def make_board(
        self,
        *,
        dice: str | None = None,
        size: str | Size | None = None,
        n: int = 1,
        seed: int | None = None,
        min_words: int | None = None,
        max_words: int | None = None,
        contains: str | None = None,
        clean: bool = False,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> Iterator[MadeBoard]:
        from wordladder.query.boggle.dice import choose_dice
        from wordladder.query.boggle.make import BoardMaker

        require_range("-n", n, 1)
        game = self._game(lexicon, rules, min_letters, max_rarity)
        with (limit := TimeLimit(timeout)):
            maker = BoardMaker(
                game, choose_dice(game.lexicon, dice, size), min_words, max_words, contains, clean
            )
        return limit.over(maker.boards(n, seed))

    def best_board(
        self,
        *,
        size: str | Size = "4x4",
        seconds: float | None = None,
        rounds: int | None = None,
        seed: int | None = None,
        rules: str = "classic",
        min_letters: int | None = None,
        max_rarity: int | None = None,
        jobs: int | None = None,
        on_progress: Callable[[MadeBoard, float], None] | None = None,
        lexicon: str | None = None,
        timeout: float | None = None,
    ) -> MadeBoard:
        """The best board found. `on_progress` is told the best so far, and the share of the search done."""
        from wordladder.query.boggle.best import best_board

        game = self._game(lexicon, rules, min_letters, max_rarity)
        with TimeLimit(timeout):
            return best_board(game, size, seconds, rounds, seed, jobs, on_progress)

    def sql(self, statement: str, *, timeout: float | None = None) -> Rows:
        """Run one statement, read-only."""
        from wordladder.db.statement import Rows

        return Rows(self._store, statement, TimeLimit(timeout))

    def schema(self) -> str:
        """The tables, with what each column means."""
        from wordladder.db.provenance import schema_text

        return schema_text(self._store)

    def info(self) -> Info:
        from wordladder.db.provenance import describe

        return describe(self._store)

    def _lexicon(self, name: str | None, default: str, max_rarity: int | None = None) -> StoredLexicon:
        lexicons, wanted = self._lexicons, default if name is None else name
        alike = (lexicon for known, lexicon in lexicons.items() if known.casefold() == wanted.casefold())
        chosen = lexicons.get(wanted) or next(alike, None)
        if chosen is None and name is not None:
            raise OptionError(f"There is no lexicon {quoted(name)}. This index has: {', '.join(lexicons)}.")
        chosen = chosen or next(iter(lexicons.values()))
        require_range("--max-rarity", max_rarity, EVERYDAY, OBSCURE)
        if (max_rarity or OBSCURE) < OBSCURE and not chosen.rated and chosen.name not in self._noted_unrated:
            self._noted_unrated.add(chosen.name)
            self._note(
                f"The lexicon {quoted(chosen.name)} is unrated: every word has rarity {OBSCURE}. "
                "wl-build --frequencies rates it."
            )
        return chosen

    def _game(self, lexicon: str | None, rules: str, min_letters: int | None, max_rarity: int | None) -> Game:
        from wordladder.query.boggle.game import Game

        return Game(self._lexicon(lexicon, _ALL_WORDS, max_rarity), rules, min_letters, max_rarity)

    def _reader(
        self, lexicon: StoredLexicon, size: str | Size | None, qu: bool, encoding: str | None = None
    ) -> BoardReader:
        from wordladder.query.boggle.read import BoardReader

        return BoardReader(lexicon.normalizer, size, qu, encoding, self._note)
