"""Many boards at once, and the search for the best, by the kernel and by Python alike."""

import json
from itertools import chain, count
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordladder
from tests.helpers import ROOT, index_of, run, start
from tests.obvious import random_board, random_words
from tests.searches import by_both, forbidden, only
from wordladder import GaveUpError, InputError
from wordladder.query.boggle.batch import Threads
from wordladder.query.boggle.read.reader import BoardReader

BAD = -1  # what a test has stand for a bad board's score
VIEWS = ["", "--json", "--score", "--score --json"]


def scores(index, lines, **options):
    return list(index.boggle_scores(lines, on_error=lambda error: BAD, **options))


def batch(lines, options, status=0):
    done = run(f"wl-query boggle --batch - {options}", "\n".join(lines), status)
    return done.stdout, done.stderr


@pytest.mark.parametrize("alphabet", ["abq", "aςß", "ıiş", "猫犬鳥", "कमा"])
def test_scores_are_the_same_by_both_searches(alphabet):
    random = Random(1)
    words = random_words(random, alphabet + "u", (2, 3, 4, 5), share=0.15)
    index = index_of(words, locale="tr" if "ı" in alphabet else None)
    tiles = [*alphabet * 3, *alphabet.upper()[:2], "u", "qu", alphabet, "#", "z"]
    boards = [random_board(random, tiles, most=random.choice([3, 3, 8])) for _ in range(30)]
    lines = ["/".join(map(joint.join, board)) for board in [*boards, [["*", "u"]] * 2] for joint in ("", " ")]
    assert max(by_both(lambda: scores(index, lines, jobs=3))) > 0
    assert max(by_both(lambda: scores(index, lines, qu=True, rules="word-hunt", min_letters=2))) > 0


def test_any_line_is_read_the_same_by_both_searches():
    index = index_of(random_words(Random(2), "aqu", (1, 2, 3, 4), share=0.7))
    parts = [*"aaquQ  /#*?-.", "qu", "aq ", ",", "2", "\0", "é", "x"]
    line = st.lists(st.sampled_from(parts), max_size=14).map("".join)

    @given(
        st.lists(line, min_size=6, max_size=6), st.sampled_from([None, "2x2", "1x3", "3x1"]), st.booleans()
    )
    def compare(lines, size, qu):
        by_both(lambda: scores(index, lines, size=size, qu=qu, min_letters=1))

    compare()


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(
    ("alphabet", "options"),
    [("abq", "--qu --rules word-hunt"), ("aéς", "--through 2,1 --min-letters 2"), ("مین", "--jobs 3")],
)
def test_the_kernel_reads_and_prints_a_batch_as_python_does(alphabet, options, view, monkeypatch):
    random = Random(4)
    words = random_words(random, alphabet + "u", (2, 3, 4), share=0.3)
    # A Persian joiner is in the spelling and not the word, and JSON writes it out.
    index_of([word.replace("من", "م\u200cن") for word in words], fold_accents="é" in alphabet)
    tiles = [*alphabet.replace("é", "e").replace("ς", "σ") * 4, "u", "qu", "#", "*", "Z"]
    shapes = [(random.randint(2, 4), random.randint(2, 4)) for _ in range(35)] + [(11, 2), (2, 35)]
    lines = ["/".join(" ".join(random.choices(tiles, k=n)) for _ in range(rows)) for rows, n in shapes]
    with only("python"):
        wanted, _ = batch(lines, f"{options} {view}")
    monkeypatch.setattr(BoardReader, "read", forbidden)
    with only("kernel"):
        assert batch(lines, f"{options} {view}") == (wanted, "")
    assert len(set(wanted.splitlines())) > 10
    assert ("\\u200c" in wanted) == (view == "--json" and alphabet == "مین")


@pytest.mark.parametrize("view", [*VIEWS, "--through 3,3"])
def test_a_batch_keeps_its_order_and_goes_on_after_a_bad_line(view):
    index_of(["cat", "act", "coat"])
    lines = ["cota", "xxxxxxxxx", "c,o/t,a"] * 20 + ["", "co/t\r", "caxtxxxxx"]
    printed, errors = by_both(lambda: batch(lines, f"{view} --jobs 2", status=2))
    assert len(printed.splitlines()) == 62
    assert "line 62" in errors
    if view == "--score":
        assert printed == "3\n0\n3\n" * 20 + "?\n2\n"


def test_a_batch_answers_each_line_as_it_comes(either_search):
    index_of(["cat", "act", "coat"])
    with start("wl-query boggle --batch -") as process:
        for board, words in [("co/ta", "act cat coat"), ("xxxx", ""), ("ca/xt", "act cat")] * 3:
            print(board, file=process.stdin, flush=True)
            assert process.stdout.readline() == f"{words}\n"


def test_more_letters_than_the_quick_search_has_room_for():
    letters = [*"abcdefghijklmnopqrstuvwxyzαβγδεζηθικλμ"]
    random = Random(3)
    index = index_of({"".join(random.choices(letters, k=3)) for _ in range(9000)})
    lines = ["".join(random.choices(letters, k=9)) for _ in range(30)]
    assert min(by_both(lambda: scores(index, lines))) > 0


def test_boards_of_one_letter_and_the_longest_word(either_search):
    index = index_of("a" * n for n in range(3, 65))
    assert scores(index, ["a" * 64] * 6 + ["a" * 4], jobs=1) == [12 + 57 * 11] * 6 + [2]


def test_answers_keep_their_order_when_a_call_comes_back_early():
    lines = tuple(range(1500))
    for jobs in (1, 3):
        answers = Threads(jobs).answers(lambda part: list(part[: 1 + part[0] % 300]), lines)
        assert tuple(chain.from_iterable(answers)) == lines


def test_a_board_with_endless_paths_keeps_its_place():
    index = index_of(["a" * n + "b" for n in range(3, 60)] + ["aaa"])
    lines = ["aaaa", "/".join(["a" * 32] * 32), "aaab"]
    with only("kernel"):
        assert scores(index, lines * 2) == [1, 1, 2] * 2


def test_rarity_and_a_bad_board(shipped):
    def ask():
        answers = shipped.boggle_scores(["shit/eras/dlpo", "abc", "streaedlp"], max_rarity=2)
        first = next(answers)
        with pytest.raises(InputError, match="no square"):
            next(answers)
        return first

    assert 0 < by_both(ask) < shipped.boggle("shit/eras/dlpo").score


def test_boards_that_are_not_text(either_search):
    index = index_of(["cat", "act", "coat"])
    Path("board.txt").write_text("co\nta")
    assert scores(index, [[["c", "o"], ["t", "a"]], Path("board.txt"), None, "cota"]) == [3, 3, BAD, 3]


def test_best_board_finds_the_best_and_repeats():
    index = index_of(["cat", "act", "coat", "taco", "cot", "dog"])
    best = by_both(lambda: index.best_board(size="2x2", rounds=20, seed=1, jobs=1))
    assert (best.score, best.word_count, index.boggle(best.text).score) == (5, 5, 5)
    assert index.best_board(size="2x2", rounds=20, seed=1, jobs=3) == best


def test_best_board_stops_when_its_time_is_up(either_search, monkeypatch):
    index = index_of(["cat", "act", "coat"])
    clock, told = count(), []  # it moves a second each time that it is looked at
    for module in ("deadline", "query.boggle.anneal"):
        monkeypatch.setattr(f"wordladder.{module}.monotonic", lambda: next(clock))
    best = index.best_board(size="40x40", seconds=1, seed=1, on_progress=lambda *news: told.append(news))
    assert told == [(best, 1)]
    began = next(clock)
    assert index.best_board(size="40x40", seconds=200, seed=1).score >= best.score
    assert next(clock) - began < 210
    with pytest.raises(GaveUpError):
        index.best_board(size="40x40", seconds=10_000, timeout=200)


@pytest.mark.parametrize("rules", ["classic", "boggle-with-friends", "wordament"])
def test_a_batch_scores_and_ranks_as_single_boards_do(db_of, monkeypatch, either_search, rules):
    monkeypatch.setenv("WL_DB", db_of(ROOT / "data" / "words.4"))
    boards = ["str/eae/dlp", "qu i t/e a z", "q u i/qu a t", "qui/tes", "th e/a r", "c*/at", "a#/ts", "zz/zz"]

    def batch(view):
        return run(
            f"wl-query boggle --batch - --rules {rules} {view}", "\n".join(boards * 2)
        ).stdout.splitlines()

    with wordladder.open_index() as index:
        for view, options in {
            "": {},
            "--top 3": {"top": 3},
            "--top 99 --through 2,2": {"top": 99, "through": "2,2"},
        }.items():
            alone = [index.boggle(board, rules=rules, **options) for board in boards * 2]
            assert batch(view) == [" ".join(each.spellings) for each in alone]
            assert list(map(json.loads, batch(f"{view} --json"))) == [each.as_dict() for each in alone]
        assert batch("--score") == [str(index.boggle(board, rules=rules).score) for board in boards * 2]


def test_a_long_batch_ranks_as_single_boards_do(shipped, shipped_db):
    random = Random(6)
    boards = ["".join(random.choices("aeeiorstlnd", k=9)) for _ in range(40)]
    with only("kernel"):  # So many lines make it read every word's rating at once.
        printed, _ = batch(boards * 50, f"--top 5 --db {shipped_db}")
    assert printed.splitlines()[-40:] == [
        " ".join(shipped.boggle(board, top=5).spellings) for board in boards
    ]


def test_a_letter_with_no_value_spoils_only_its_own_board(either_search):
    index_of(["cat", "café"]).close()
    done = run("wl-query boggle --batch - --score --rules ruzzle", "ca/tx\nca/fé\nca/tx", status=2)
    assert (done.stdout, "has no value" in done.stderr) == ("6\n?\n6\n", True)
