import json
import pickle
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from tests.helpers import index_of, reference, run
from tests.obvious import all_paths, random_board, random_words
from tests.searches import forbidden, only
from wordladder import GaveUpError, ImpossibleError
from wordladder.lexicon import prefixes_in_memory
from wordladder.query.boggle.board import Board
from wordladder.query.boggle.game import Game
from wordladder.query.boggle.search import first_paths

RECORD = "pers/latg/sine/ters"


@pytest.mark.parametrize("search", ["python", "kernel", "traced"])
@pytest.mark.parametrize("seed", range(4))
def test_every_view_agrees_with_an_obvious_solver(seed, search, monkeypatch):
    if search == "traced":
        monkeypatch.setattr("wordladder.query.boggle.search._VISITS_PER_TILE", 0)
    with only("kernel" if search == "kernel" else "python"):
        compare_every_view(seed)


@cache
def obviously_solved(seed):
    """Some words, and some boards with every path of each word. All the searches are held to the same."""
    random = Random(seed)
    words = random_words(random, "abc", (2, 3, 4, 5), share=0.2)
    boards = [random_board(random) for _ in range(12)]
    return words, [(board, {word: all_paths(board, word) for word in sorted(words)}) for board in boards]


def compare_every_view(seed):
    words, solved = obviously_solved(seed)
    index = index_of(words)
    for board, every in solved:
        paths = {word: found for word, found in every.items() if found and len(word) >= 3}
        solution = index.boggle(board)
        assert [(found.word, found.path) for found in solution.words] == [(w, p[0]) for w, p in paths.items()]
        assert [index.trace(board, word) for word in every] == [next(iter(p), None) for p in every.values()]
        heat, starts = solution.heat(), solution.hint().by_start
        for place in product(range(1, len(board) + 1), range(1, len(board[0]) + 1)):
            through = {w: passing[0] for w, p in paths.items() if (passing := [x for x in p if place in x])}
            assert {found.word: found.path for found in index.boggle(board, through=place).words} == through
            assert heat[place[0] - 1][place[1] - 1] == len(through)
            assert starts[place[0] - 1][place[1] - 1] == sum(p[0][0] == place for p in paths.values())


def test_each_prefix_is_asked_about_once():
    asked, prefixes = [], prefixes_in_memory(["quit", "quite", "tie", "tit"])
    found = first_paths(
        Board(["qu", "q", "u", "i", "t", "e"], (2, 3)), lambda p: asked.append(p) or prefixes(p)
    )
    assert set(found) == {"quit", "quite"}
    assert len(asked) == len(set(asked))


@pytest.mark.parametrize(
    ("rows", "most"),
    [
        (["a" * 6] * 6, 36),
        (["a" * 8] * 8, 64),
        (["a" * 40] * 39 + ["a" * 39 + "b"], 64),
        (["aaaa#aaaa"] * 5, 20),
        (["*" * 5] * 5, 25),
    ],
)
def test_a_board_of_one_letter_ends(rows, most, either_search):
    index = index_of(["a" * n for n in range(3, 65)] + ["a" * 24 + "bb", "a" * 30 + "z"])
    assert index.boggle("/".join(rows), timeout=60).spellings == tuple("a" * n for n in range(3, most + 1))


def test_a_far_letter_is_found_among_many_alike(either_search):
    index = index_of(["a" * 20 + "b"])
    assert index.boggle(["a" * 40] * 39 + ["a" * 39 + "b"], timeout=60).words[0].path[-1] == (40, 40)


@pytest.mark.parametrize("rows", [["*"], ["****"], ["**", "**"], ["***", "***"]])
def test_the_heat_of_nothing_but_wildcards_takes_no_search(rows, monkeypatch):
    words = ["cat", "cats", "scats", "scatter"]
    board = [list(row) for row in rows]
    solution = index_of(words).boggle(board)
    monkeypatch.setattr("wordladder.query.boggle.engine._is_kernel_usable", forbidden)
    places = [{place for path in all_paths(board, word) for place in path} for word in words]
    for row, column in product(range(len(board)), range(len(board[0]))):
        assert solution.heat()[row][column] == sum((row + 1, column + 1) in used for used in places)


def test_timeout(shipped):
    with only("python"), pytest.raises(GaveUpError):
        shipped.boggle("*" * 400, timeout=0.05)


def test_no_prefix_grows_longer_than_the_board():
    asked, prefixes = [], prefixes_in_memory(["cats", "catsup"])
    found = first_paths(Board(["*"] * 4, (2, 2)), lambda p: asked.append(p) or prefixes(p))
    assert (set(found), max(asked, key=len)) == ({"cats"}, "cats")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["4x4", "5x5", "10x10"])
def test_the_instructors_output(published, name, either_search):
    found = published("course-boggle/dictionary.txt").boggle(reference(f"course-boggle/{name}-board.txt"))
    assert list(found.spellings) == reference(f"course-boggle/{name}-board-output.txt").read_text().split()


def test_published_scores(published, either_search):
    boards = [reference("princeton/board4x4.txt"), reference("princeton/board-q.txt")]
    assert list(published("princeton/dictionary-algs4.txt").boggle_scores(boards)) == [33, 84]


@pytest.mark.slow
def test_published_scores_of_large_lists(published, either_search):
    scores = [0, 1, 100, 777, 1000, 4540, 13464, 26539]
    boards = [reference(f"princeton/board-points{score}.txt") for score in scores]
    assert list(published("princeton/dictionary-yawl.txt").boggle_scores(boards)) == scores
    records = ["str/eae/dlp", "pers/late/sind", RECORD, "ligdr/manes/ietil/dsrac/sepes"]
    assert list(published("lists/enable2k.txt").boggle_scores(records)) == [545, 1651, 3625, 10406]


@pytest.mark.parametrize(
    ("rules", "min_letters", "points"),
    [
        ("classic", None, [1, 1, 2, 3, 5, 11, 11, 11]),
        ("big", None, [1, 2, 3, 5, 11, 11, 11]),
        ("super-big", None, [1, 2, 3, 5, 11, 18, 20]),
        ("word-hunt", None, [100, 400, 800, 1400, 1800, 2200, 2600, 3000]),
        ("stanford", None, [1, 2, 3, 4, 5, 6, 7]),
        ("big", 2, [1, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("stanford", 9, [6, 7]),
    ],
)
def test_points_go_by_letters(rules, min_letters, points):
    index = index_of("quabcdefgh"[:n] for n in range(2, 11))
    solution = index.boggle("1x9 qu a b c d e f g h", rules=rules, min_letters=min_letters)
    assert [found.points for found in solution.words] == points
    assert solution.score == sum(points)


def test_the_referee_tries_its_reasons_in_order(shipped):
    check = shipped.check_boggle(RECORD, "zq ptn zebra zebra PAT pat tael", max_rarity=2)
    reasons = [
        "too short",
        "not a word",
        "not on the board",
        "not on the board",
        None,
        "repeated",
        "too rare",
    ]
    assert [verdict.reason for verdict in check.words] == reasons
    assert (check.valid, check.score) == (False, 1)


def test_the_referee_agrees_with_the_solver(shipped):
    solution = shipped.boggle(RECORD, rules="big", max_rarity=3)
    check = shipped.check_boggle(RECORD, shipped.boggle(RECORD).spellings, rules="big", max_rarity=3)
    assert tuple(verdict.word for verdict in check.words if verdict.points) == solution.spellings
    assert (check.score, check.possible, check.missed) == (solution.score, solution.score, ())


def test_a_shared_word_counts_for_neither(shipped):
    check = shipped.check_boggle(RECORD, answers={"one": ["pat", "plastering"], "two": "PAT late"})
    assert [(player.player, player.score) for player in check.players] == [("one", 11), ("two", 1)]
    assert check.valid
    assert "pat" not in check.missed


def test_find_says_why_not():
    solution = index_of(["cat", "cot", "dog"]).boggle("co/ta", through=(1, 2))
    for word, why in {
        "dog": "not on the board",
        "cat": "not through 1,2",
        "ct": "too short",
        "tca": "Not a",
    }.items():
        with pytest.raises(ImpossibleError, match=why):
            solution.find(word)


def test_pictures_show_the_tiles_and_the_order():
    Path("board.txt").write_text("qu a\nt #")
    solution = index_of(["quat"]).boggle(Path("board.txt"))

    def texts(picture):
        return [text.text for text in ElementTree.fromstring(picture).findall(".//{*}text")]

    assert texts(solution.svg("quat")) == ["Qu", "A", "T", "1", "2", "3", "quat: 1 point"]
    assert texts(solution.svg())[:6] == ["Qu", "1", "A", "1", "T", "1"]


def test_a_solution_outlives_its_index():
    with index_of(["mère"], fold_accents=True) as index:
        solution = index.boggle("me/er")
    assert (solution.score, solution.words[0].word) == (1, "mère")
    with pytest.raises(AttributeError, match="frozen"):
        solution.score = 2


def test_a_solution_is_whole_once_pickled_and_closed(either_search):
    with index_of(["mère", "mer", "ère"], fold_accents=True) as index:
        solution = index.boggle("me/er")
        views = solution.words, solution.hint(), solution.heat(), solution.svg(), solution.svg("mer")
    for kept in (solution, pickle.loads(pickle.dumps(solution))):
        assert (kept.words, kept.hint(), kept.heat(), kept.svg(), kept.svg("mer")) == views
    assert (solution.spellings, solution.heat()) == (("ère", "mer", "mère"), ((2, 3), (3, 3)))


def test_unfit_words_are_left_out(either_search):
    index = index_of(["cat", "act", "coat", "taco"])
    options = {"clean": True, "block": ["ACT", "taco", "no such", "x" * 70]}
    solution = index.boggle("co/ta", **options)
    assert solution.spellings == ("cat", "coat")
    assert list(index.boggle_scores(["co/ta"], **options)) == [2]
    assert index.boggle("co/ta").score == 4
    with pytest.raises(ImpossibleError, match="left out as unfit"):
        solution.find("act")


@pytest.mark.parametrize("through", [None, (1, 2)])
def test_one_word_is_shown_without_a_search(through, monkeypatch):
    index = index_of(["cat", "cot", "coat", "dog", "at"])

    def found_or_why(solution, word):
        try:
            return solution.find(word), solution.svg(word)
        except ImpossibleError as error:
            return str(error)

    words = ["CAT", "cot", "coat", "dog", "at", "tca", "", "c t", "c" * 70]
    wanted = [found_or_why(index.boggle("co/ta", through=through), word) for word in words]
    monkeypatch.setattr(Game, "listing", forbidden)
    tile = "" if through is None else "--through {},{}".format(*through)
    for word, found in zip(words, wanted, strict=True):
        done = run(f"wl-query boggle --tiles co/ta --show '{word}' --json {tile}", status=None)
        if isinstance(found, str):
            assert (done.returncode, done.stderr) == (1, f"error: {found}\n")
        else:
            assert json.loads(done.stdout) == found[0].as_dict()


def test_every_picture_gives_turkish_tiles_their_own_capitals():
    index = index_of(["ilık"], locale="tr")
    solution, made = index.boggle("il/kı"), next(index.make_board(size="2x2", contains="ilık", seed=1))
    for picture in (solution.svg(), solution.svg("ilık"), made.svg()):
        assert (picture.count(">İ<"), picture.count(">I<")) == (1, 1)
