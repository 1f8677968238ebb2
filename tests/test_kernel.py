"""The kernel beside the Python search on hard boards, when it is loaded, and how it behaves in a program."""

import gc
import json
import os
import signal
import sqlite3
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordladder
from tests.helpers import index_of
from tests.obvious import random_words
from tests.searches import by_both, compiled, forbidden, only
from wordladder import GaveUpError, InputError
from wordladder.db.stored import StoredLexicon
from wordladder.deadline import TimeLimit
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.kernel.load import Kernel
from wordladder.records import json_line

POINTS = [1] * 65
READINGS = "".join(c.lower() if c.isalpha() or c in "#*" else "\0" for c in map(chr, range(128)))
MANY_WORDS = "\n".join(
    f"{number:06}".translate(str.maketrans("0123456789", "abcdefghij")) for number in range(99_999)
)


@pytest.fixture(autouse=True)
def _compiled(monkeypatch):
    compiled()
    monkeypatch.delenv("WL_KERNEL", raising=False)


@pytest.fixture
def loads(monkeypatch):
    """The rarity of each kernel that is loaded from an index."""
    loads, word_pages = [], StoredLexicon.word_pages
    monkeypatch.setattr(
        StoredLexicon, "word_pages", lambda self, rarity: loads.append(rarity) or word_pages(self, rarity)
    )
    return loads


def views(index, board, through):
    solution = index.boggle(board, min_letters=1)
    return solution.words, solution.heat(), index.boggle(board, min_letters=1, through=through).words


def grid(random, tiles, rows, columns):
    return [random.choices(tiles, k=columns) for _ in range(rows)]


def go_on():
    pass


@pytest.mark.parametrize(
    ("alphabet", "extra_tiles", "size"),
    [
        ("abcdefgh", ["ab", "cde", "#"], (9, 13)),
        ("abcdefgh", ["*"], (1, 90)),
        ("abcdefgh", ["*"], (70, 1)),
        ("".join(map(chr, range(0x4E00, 0x4E30))), ["*", "\u4e00\u4e01"], (6, 6)),
        ("abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμ𐐨𐐩", ["*", "*", "#", "aμ", "𐐨a"], (6, 7)),
    ],
    ids=["large", "row", "column", "all rare", "some rare"],
)
def test_any_size_and_alphabet(alphabet, extra_tiles, size):
    random = Random(1)
    index = index_of({"".join(random.choices(alphabet, k=random.randint(1, 5))) for _ in range(2500)})
    for _ in range(2):
        board = grid(random, [*alphabet, *extra_tiles], *size)
        through = random.randint(1, size[0]), random.randint(1, size[1])
        words, *_ = by_both(lambda board=board, through=through: views(index, board, through))
        assert len(words) > 30


@pytest.mark.parametrize("seed", range(6))
def test_words_with_too_many_paths_are_traced(seed):
    random = Random(seed)
    index = index_of(
        {"".join(random.choices("aaaaabbc", k=random.randint(5, 12))) for _ in range(40)} | {"a" * 7}
    )
    board = grid(random, [*"aaaaaaa**b", "aa", "ab", "#"], 4, 4)
    words, *_ = by_both(lambda: views(index, board, (4, 4) if board[3][3] != "#" else (1, 1)))
    assert words


def test_unresolved_words_are_left_to_python():
    # The left side is too small for the long words, which only trace.py sees without trying every path.
    rows, words = ["aaaabaaaaa"] * 5, ["a" * 5, "a" * 21, "a" * 26]
    tiles = list("".join(rows))
    *_, unresolved = Kernel(["\n".join(words)]).trie.paths(tiles, (5, 10), go_on, POINTS, None)
    assert unresolved == words[1:]
    index = index_of(words)
    found, heat, _ = by_both(lambda: views(index, rows, (1, 6)))
    assert ([word.word for word in found], heat[0][3:6]) == (words[:2], (1, 0, 2))
    assert by_both(lambda: list(index.boggle_scores(["/".join(rows)]))) == [13]


def test_no_word_is_longer_than_its_room():
    words, tiles = ["a" * 20, "b" * 21], list("****#****" * 5)
    found, *_, unresolved = Kernel(["\n".join(words)]).trie.paths(tiles, (5, 9), go_on, POINTS, None)
    assert (found, unresolved) == (words[:1], [])


@pytest.mark.parametrize("size", [(2, 2), (4, 4), (40, 40)])
def test_a_board_of_wildcards_has_every_word_that_is_short_enough(shipped, size):
    rows, columns = size
    ((wanted,),) = shipped.sql(
        f"SELECT count(*) FROM words WHERE lexicon = 'words' AND length BETWEEN 3 AND {rows * columns}"
    )
    with only("kernel"):
        assert len(shipped.boggle(["*" * columns] * rows, lexicon="words").spellings) == wanted


def test_it_is_loaded_once_the_work_outgrows_the_cost(shipped_db, loads):
    with wordladder.open_index() as index:
        first = index.boggle("pers/latg/sine/ters")
        assert next(index.make_board(seed=1)).word_count > 0
        assert loads == []
        assert all(index.boggle("pers/latg/sine/ters").spellings == first.spellings for _ in range(40))
        assert loads == [5]
    for board in ("pers/l**g/s**e/ters", "abcd" * 100):
        loads.clear()
        with wordladder.open_index() as index:
            index.boggle(board, max_rarity=1)
        assert loads == [1]


def test_few_are_kept_and_they_go_with_their_index(monkeypatch):
    index, kernels, load = index_of(["cat", "act", "coat"]), [], Kernel.__init__
    monkeypatch.setattr(
        Kernel, "__init__", lambda self, *words: kernels.append(weakref.ref(self)) or load(self, *words)
    )
    with only("kernel"):
        for blocked in ["a", "b", "c", "d", "e", "e", "b"]:
            index.boggle("co/ta", clean=True, block=[blocked])
    assert [kernel() is not None for kernel in kernels] == [False, True, True, True, True]
    del index
    gc.collect()
    assert {kernel() for kernel in kernels} == {None}


def test_threads_share_one(loads):
    random = Random(1)
    index = index_of(random_words(random, "abcd", (3, 4, 5), share=0.3))
    boards = [grid(random, "abcd#", 5, 5) for _ in range(24)]

    def ask():
        with ThreadPoolExecutor(6) as pool:
            return list(pool.map(lambda board: index.boggle(board).words, boards))

    assert all(by_both(ask))
    assert len(loads) == 1


def test_a_child_forked_during_a_load_loads_its_own(monkeypatch):
    index, word_pages = index_of(["cat", "act"]), StoredLexicon.word_pages
    loading, forked = threading.Event(), threading.Event()

    def held_up(self, rarity):
        if threading.current_thread() is not threading.main_thread():
            loading.set()
            forked.wait()
        return word_pages(self, rarity)

    monkeypatch.setattr(StoredLexicon, "word_pages", held_up)
    with only("kernel"), ThreadPoolExecutor(1) as pool:
        other = pool.submit(index.boggle, "ca/tx")
        loading.wait()
        try:
            with pytest.raises(GaveUpError):  # waiting for another's load obeys the timeout
                index.boggle("ca/tx", timeout=0.01)
            if (child := os.fork()) == 0:
                try:
                    os._exit(index.boggle("ca/tx", timeout=30).score)
                finally:
                    os._exit(99)
        finally:
            forked.set()
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == other.result().score == 2


LONG_WORK = {
    "load": lambda kernel, board: Kernel([MANY_WORDS]),
    "paths": lambda kernel, board: kernel.listing(board, POINTS, None, str),
    "through": lambda kernel, board: kernel.listing(board, POINTS, 0, str),
    "tally": lambda kernel, board: kernel.tally(board, POINTS),
    "heat": lambda kernel, board: kernel.heat(board),
}


@pytest.mark.parametrize("work", LONG_WORK)
def test_long_work_obeys_the_timeout_and_leaves_the_kernel_sound(work):
    kernel = Kernel([MANY_WORDS])
    board = Board(Random(1).choices("*" if work == "through" else "abc", k=90_000), (300, 300))
    small = Board(list("aaab*j"), (2, 3))
    wanted = kernel.listing(small, POINTS, None, str).paths_by_word()
    with pytest.raises(GaveUpError), TimeLimit(1e-9):
        LONG_WORK[work](kernel, board)
    assert kernel.listing(small, POINTS, None, str).paths_by_word() == wanted != {}


def test_other_threads_run_during_a_search_and_ctrl_c_ends_it():
    trie, begun = Kernel([MANY_WORDS]).trie, threading.Event()
    interrupter = threading.Thread(target=lambda: begun.wait() and os.kill(os.getpid(), signal.SIGINT))
    interval, handler = sys.getswitchinterval(), signal.signal(signal.SIGINT, signal.default_int_handler)
    interrupter.start()
    sys.setswitchinterval(1000)  # so the other thread runs only if the kernel lets go of the GIL
    try:
        with pytest.raises(KeyboardInterrupt):  # noqa: PT012
            begun.set()
            trie.heat(
                ["*"] * 90_000, (300, 300), int
            )  # hours of work. `int` runs no Python, so sees no signal
    finally:
        sys.setswitchinterval(interval)
        signal.signal(signal.SIGINT, handler)
        interrupter.join()


def test_a_batch_declines_a_slow_board_and_comes_back():
    trie = Kernel(["\n".join("".join(start) + "z" for start in product("ab", repeat=13))]).trie
    lines = ("abab", "".join(Random(1).choices("ab", k=1024)), "abab")
    assert trie.scores(lines, READINGS, (0, 0), False, POINTS, None) == [0, None]


def test_any_spelling_is_printed_as_python_prints_it():
    spelling = 'a"b\\c é猫𐐨\x7f\u200c\U000e0001' * 3
    trie = Kernel([f"ab\t{spelling}"]).trie
    question = ("ab/#x",), READINGS, (0, 0), False, POINTS, None
    words = [{"word": spelling, "points": 1, "path": [[1, 1], [1, 2]]}]
    assert trie.word_lines(*question) == [spelling]
    assert trie.json_lines(*question) == [
        json_line({"board": [["a", "b"], ["#", "x"]], "score": 1, "words": words})
    ]


def test_the_order_of_a_page_does_not_matter():
    kernel = Kernel(["cat\nact\tàct\nca", "", "taco\ncoat"], left_out=["taco", "a", "zzz"])
    listing = kernel.listing(Board(list("cota"), (2, 2)), POINTS, None, str)
    assert (listing.words, listing.spellings) == (["act", "ca", "cat", "coat"], ["àct", "ca", "cat", "coat"])


@pytest.mark.parametrize(
    "pages",
    [
        ["a\na"],
        ["b", "a"],
        ["a", "a"],
        ["a\n"],
        ["\ta"],
        ["a" * 65],
        ["a\0b"],
        ["a\tb\tc"],
        ["a\t" + "b" * 70_000],
    ],
    ids=range(9),
)
def test_a_damaged_list_is_refused(pages):
    with pytest.raises(ValueError, match="damaged"):
        Kernel(pages)


@given(
    st.lists(st.text('aab\n\n\t*#é猫𐐨"\\\0\x7f', max_size=12), max_size=3),
    st.lists(
        st.sampled_from(["a", "b", "é", "猫", "𐐨", "*", "#", "ab", "", "a*", "aaaa"]), min_size=4, max_size=4
    ),
)
def test_any_list_and_board_end_in_an_answer_or_an_error(pages, tiles):
    with suppress(ValueError):
        trie = Kernel(pages).trie
        words, *_ = trie.paths(tiles, (2, 2), go_on, POINTS, None)
        assert words == sorted(set(words))
        assert trie.tally(tiles, (2, 2), go_on, POINTS) == (len(words), len(words))
        assert max(trie.heat(tiles, (2, 2), go_on)[0]) <= len(words)
        (line,) = trie.json_lines(("****",), "*" * 128, (0, 0), False, POINTS, None)
        assert json.loads(line)["score"] >= len(words)


def test_python_answers_for_a_list_that_the_kernel_refuses(monkeypatch, loads):
    index_of(["cat", "act"]).close()
    with closing(sqlite3.connect("words.db")) as db, db:
        db.execute("UPDATE words SET word = 'a' || char(1) WHERE word = 'act'")
    with wordladder.open_index() as index:
        assert [list(index.boggle_scores(["ca/tx"] * 9)) for _ in range(2)] == [[2] * 9] * 2
    assert len(loads) == 1
    monkeypatch.setenv("WL_KERNEL", "require")
    with wordladder.open_index() as index, pytest.raises(InputError, match="did not load"):
        list(index.boggle_scores(["ca/tx"]))


def test_without_a_compiler_the_answers_are_the_same(monkeypatch):
    index = index_of(["cat", "act"])
    monkeypatch.setitem(sys.modules, compiled().__name__, None)
    monkeypatch.setattr(StoredLexicon, "word_pages", forbidden)
    assert index.boggle("ca/t*").heat() == ((2, 2), (2, 2))
    assert list(index.boggle_scores(["ca/tx"] * 9)) == [2] * 9


def test_the_kernel_reads_the_plain_forms_of_a_line():
    plain = ("streaedlp", "STR/EAE/DLP", "s t/qu e", "s t qu #", "e" * 81, "st*e")
    others = ("st ae", "s,t/e,a", "st/e", "e" * 33**2, "", None)
    answers = Kernel(["set"]).trie.scores(plain + others, READINGS, (0, 0), False, POINTS, None)
    assert answers == [1, 1, 1, 0, 0, 1] + [None] * len(others)
