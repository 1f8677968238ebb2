"""The API as real programs use it: with notes, deadlines, pickles, threads, forks and wrong types."""

import ast
import copy
import inspect
import multiprocessing
import os
import pickle
import re
import sqlite3
import subprocess
import sys
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path
from random import Random

import pytest

import wordladder
from tests.helpers import ROOT, index_of
from tests.obvious import random_words
from wordladder import GaveUpError, ImpossibleError, InputError, build, open_index

WORDS = ["cat", "cot", "cog", "dog", "act", "coat"]
VACUUM = "import sqlite3; sqlite3.connect('words.db', timeout=0).execute('VACUUM')"


def test_results_outlive_their_index():
    with index_of(WORDS) as index:
        results = [
            index.boggle("co/ta"),
            index.ladders("cat", "dog"),
            index.ladders("cat", "act"),
            next(index.make_board(size=2, contains="coat")),
            index.best_board(size=2, rounds=5, seed=1),
            index.check_boggle("co/ta", "cat"),
            index.stats(diameter=True),
        ]
    for copies in (results, pickle.loads(pickle.dumps(results)), copy.deepcopy(results)):
        assert (copies, repr(copies)) == (results, repr(results))
        solution, ladders, none, made, *_ = copies
        assert (solution.find("CAT").points, solution.heat()) == (1, ((4, 2), (4, 3)))
        assert (ladders.count, ladders.hint.next_word, list(ladders), bool(none)) == (
            1,
            "cot",
            [ladders.best],
            False,
        )
        assert all(picture.startswith("<svg") for picture in (solution.svg(), ladders.svg(), made.svg()))
        with pytest.raises(ImpossibleError):
            solution.find("dog")


def test_an_error_pickles_whole():
    with pytest.raises(InputError) as raised:
        index_of(WORDS).ladder("cat", "dog", max_rarity=9)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (str(error), error.option) == ("`max_rarity` must be from 1 to 5, not 9.", "max_rarity")


def test_a_pool_shares_out_an_index():
    with index_of(WORDS) as index, multiprocessing.get_context("spawn").Pool(1) as pool:
        assert [ladder.steps for ladder in pool.starmap(index.ladder, [("cat", "dog"), ("cat", "cot")])] == [
            3,
            1,
        ]


def test_threads_share_an_index(monkeypatch):
    """Nothing is remembered, so that every lookup reaches SQLite."""
    monkeypatch.setattr("wordladder.db.stored._CACHE_SIZE", 1)
    random = Random(1)
    words = random_words(random, "abcde", (4,), share=0.3)
    questions = [(*random.sample(words, 2), "".join(random.choices("abcde", k=9))) for _ in range(40)]
    with index_of(words) as index, ThreadPoolExecutor(4) as pool:

        def ask(question):
            start, end, board = question
            return index.ladder(start, end), index.boggle(board)

        assert list(pool.map(ask, questions)) == list(map(ask, questions))
    with pytest.raises(InputError, match="closed"):
        index.is_word(words[0])


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_while_a_thread_queries():
    index, done = index_of(WORDS), threading.Event()

    def query():
        for number in range(sys.maxsize):
            if done.is_set():
                return
            index.is_word(f"w{number}")
            list(index.sql("SELECT count(*) FROM edges"))

    def child():
        assert (index.ladder("cat", "dog").steps, next(index.sql("SELECT 1"))) == (3, (1,))

    with ThreadPoolExecutor(1) as pool:
        querying = pool.submit(query)
        try:
            for _ in range(15):
                process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
                process.start()
                process.join(30)
                assert process.exitcode == 0
        finally:
            done.set()
        querying.result()


def test_an_open_index_holds_off_writers_whatever_else_the_program_does():
    def can_vacuum():
        return subprocess.run([sys.executable, "-c", VACUUM], capture_output=True).returncode == 0

    with index_of(WORDS) as index:
        list(index.sql("SELECT 1"))
        open_index().close()
        Path("empty.txt").touch()
        with pytest.raises(InputError, match="no words"):
            build("empty.txt")  # which first looks at the old index
        assert not can_vacuum()
    assert can_vacuum()


def test_a_vacuum_changes_no_answer_even_after_the_program_has_dropped_the_lock():
    words = random_words(Random(1), "abcdef", (4, 5), share=0.3)
    with index_of(words) as index:
        assert (index.is_word(words[0]), next(index.sql("SELECT count(*) FROM words"))) == (
            True,
            (len(words),),
        )
        Path("words.db").read_bytes()  # as a backup does
        subprocess.run([sys.executable, "-c", VACUUM], check=True)
        assert all(map(index.is_word, words))
        assert [word for (word,) in index.sql("SELECT word FROM words ORDER BY word")] == sorted(words)
        with pytest.raises(InputError, match="read-only"):
            index.sql("COMMIT")


def test_a_users_own_sql_index_changes_no_score(either_search):
    index_of(WORDS).close()
    with closing(sqlite3.connect("words.db")) as connection:
        connection.execute("CREATE INDEX mine ON prefixes(lexicon, is_word, next_letters)")
        connection.execute("CREATE INDEX backwards ON words(lexicon, word DESC)")
    assert list(open_index().boggle_scores(["co/ta"])) == [4]


def test_long_strings_are_not_remembered():
    index = index_of(WORDS)
    tracemalloc.start()
    assert not any(index.is_word(f"{number}" + "x" * 100_000) for number in range(100))
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 1_000_000


def test_each_call_has_its_own_notes():
    Path("small.txt").write_text("cat\ndog\n")
    Path("coined.txt").write_text("cat\ncxt\ncxg\ndxg\ndog\n")
    heard = []
    index = open_index(build(["small.txt", "coined.txt"]).db, on_note=heard.append)
    advice = "Another lexicon has a ladder of 4 steps: try `lexicon='coined'`."
    for _ in range(2):
        assert index.ladders("cat", "dog").notes == (advice,)
        assert "unrated" in index.boggle("ca/tx", max_rarity=2, lexicon="coined").notes[0]
    assert (
        index.ladders("cat", "dog", max_rarity=2).notes == ()
    )  # nothing about the lexicon that was not asked
    assert index.boggle("ca/tq").notes == ("The board has a plain q. If it is the Qu tile, add `qu`.",)
    assert (len(heard), heard[0]) == (5, advice)


def test_views_have_the_time_that_the_call_left(monkeypatch):
    now, tick = 0.0, 0.0

    def clock():
        nonlocal now
        now += tick
        return now

    monkeypatch.setattr("wordladder.deadline.monotonic", clock)
    monkeypatch.setenv("WL_KERNEL", "off")  # which would finish so small a board without a look at the clock
    index = index_of(map("".join, product("ab", repeat=4)))
    solution, ladders = index.boggle("ab/ba", timeout=5), index.ladders("aaaa", "bbbb", timeout=5)
    views = (solution.heat, solution.svg, ladders.svg, lambda: list(ladders))
    now += 1000  # waiting is not work
    assert all(view() for view in views)
    tick = 6
    for view in views:
        with pytest.raises(GaveUpError):
            view()


def test_a_size_and_a_tile_are_taken_as_the_command_takes_them():
    index = index_of(WORDS)
    assert len(next(index.make_board(size=3)).board) == 3
    assert index.boggle("cota", size=2, through="1,2") == index.boggle("co/ta", through=(1, 2))


RIGHT = {"start": "cat", "end": "dog", "word": "cat", "prefix": "c", "words": "cat", "board": "co/ta"}
RIGHT |= {"boards": ["co/ta"], "statement": "SELECT 1", "puzzles": "cat dog", "game": "ladder", "number": 1}
METHODS = [name for name, _ in inspect.getmembers(wordladder.Index, inspect.isfunction) if name[0] != "_"]


@pytest.mark.parametrize("name", METHODS)
def test_any_wrong_type_is_an_input_error(name):
    method = getattr(index_of(WORDS), name)
    parameters = inspect.signature(method).parameters
    right = {
        name: RIGHT[name]
        for name, given in parameters.items()
        if given.default is given.empty and name in RIGHT
    }
    right |= {name: 3 for name in ("letters", "steps", "rounds", "ladders") if name in parameters}
    for argument, wrong in product(parameters, (object(), [object()], b"cat", 1j)):
        if (argument, wrong) == ("seed", b"cat"):
            continue
        with pytest.raises(InputError):  # noqa: PT012
            answer = method(**right | {argument: wrong})
            list(answer) if hasattr(answer, "__next__") else None
            pytest.fail(f"{argument}={wrong!r} was taken")


@pytest.mark.parametrize(
    ("option", "wrong"),
    [("key", "false"), ("key", 0), ("max_rarity", 2.0), ("min_letters", True), ("block", None)],
)
def test_an_argument_is_never_converted(option, wrong):
    with pytest.raises(InputError, match=f"`{option}` must be") as raised:
        index_of(WORDS).sheet("cat dog", **{option: wrong})
    assert raised.value.option == option


def test_a_wrong_name_is_a_type_error():
    index = index_of(WORDS)
    for arguments, named in [(["cat"], {}), (["cat", "dog"], {"clen": True}), (["cat", "dog", True], {})]:
        with pytest.raises(TypeError):
            index.ladder(*arguments, **named)


def test_wrong_types_for_the_functions():
    for call in (
        lambda: open_index(4),
        lambda: build([4]),
        lambda: build("list.txt", column="2"),
        lambda: wordladder.ladder_length("a", "b", [1]),
    ):
        with pytest.raises(InputError):
            call()


def test_everything_public_has_a_docstring():
    public = {name: getattr(wordladder, name) for name in wordladder.__all__}
    for name, value in list(public.items()):
        for member, attribute in inspect.getmembers(value) if inspect.isclass(value) else ():
            if member[0] != "_" and (inspect.isfunction(attribute) or isinstance(attribute, property)):
                public[f"{name}.{member}"] = attribute
    assert [name for name, value in public.items() if not value.__doc__] == []


def test_the_library_names_no_flags():
    fronts = ("cli", "cli.py", "__main__.py", "terminal.py", "typer_app.py", "server")
    named = []
    for folder in ("builder", "db", "query", "src/wordladder"):
        for folder_path, _, names in os.walk(ROOT / folder):
            for path in (Path(folder_path, name) for name in names if name.endswith(".py")):
                if not set(fronts) & set(path.relative_to(ROOT).parts):
                    texts = [
                        node.value
                        for node in ast.walk(ast.parse(path.read_text()))
                        if isinstance(node, ast.Constant)
                    ]
                    named += [(path.name, text) for text in texts if _names_a_flag(str(text))]
    assert named == []


def _names_a_flag(text):
    """A whole command line, ours or aspell's, has its flags."""
    return re.search(r"(?<![\w-])--[a-z]", text) and not re.search(r"aspell |`wl-query ", text)


def test_a_nul_in_a_path_is_an_input_error():
    index, path = index_of(WORDS), Path("a\0b")
    for call in (
        lambda: build(path),
        lambda: build("name=a\0b"),
        lambda: index.boggle(path),
        lambda: index.sheet(path),
        *(
            partial(build, "list.txt", **{name: path})
            for name in ("db", "exclude", "frequencies", "meanings")
        ),
    ):
        with pytest.raises(InputError, match="NUL"):
            call()
