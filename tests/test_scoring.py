"""Letter values, bonuses, special tiles and best paths, and rules from a file."""

import json
import pickle
import re
import tomllib
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from tests.helpers import index_of, run
from tests.obvious import random_words
from tests.searches import by_both, only
from wordladder import InputError
from wordladder.query.boggle import scoring
from wordladder.shipped import FOLDER

GAMES = tomllib.loads(Path(FOLDER, "rules.toml").read_text())
TILE = re.compile(r"(-?)\(?([a-z/*#]+)\)?(-?)(?:=(\d+))?(?::(\w\w))?")
RUZZLE = "o:dw s:tl e:tw s/s h e m:dl/a:dw y a r:tw/t:tl n:tl n s"


def obvious_points(game, word, steps):
    """What a word scores on a path of (tile, letters), worked out from the game's table."""
    values = {tile: int(n) for n, tiles in game.get("letter_values", {}).items() for tile in tiles.split()}

    def value(tile, letters):
        _, choices, _, own, _ = TILE.fullmatch(tile).groups()
        if own or letters == "*":
            return int(own or 0)
        if "/" in choices and "either_or_value" in game:
            return game["either_or_value"]
        return values.get(letters) or sum(map(values.get, letters)) + game.get("long_tile_extra", 0)

    def bonus(tile, kind):
        return {f"d{kind}": 2, f"t{kind}": 3}.get(tile.partition(":")[2], 1) if game.get("bonuses") else 1

    def entry(key, default):
        return [default, *(v for n, v in game.get(key, {}).items() if int(n) <= len(word))][-1]

    total = sum(value(tile, letters) * bonus(tile, "l") for tile, letters in steps) if values else 0
    total *= prod(bonus(tile, "w") for tile, _ in steps) * Fraction(entry("length_factors", 1))
    further = max(0, len(word) - max(map(int, game.get("length_points", [0]))))
    return int(total) + entry("length_points", 0) + further * game.get("each_further_letter", 0)


def every_path(board, rest, path=(), steps=()):
    """Every path that spells a word, with each tile and the letters that it was read as."""
    if not rest:
        yield path, steps
        return
    for row, column in product(range(1, len(board) + 1), range(1, len(board[0]) + 1)):
        if (row, column) in path or (path and max(abs(row - path[-1][0]), abs(column - path[-1][1])) > 1):
            continue
        tile = board[row - 1][column - 1]
        ends, choices, starts, _, _ = TILE.fullmatch(tile).groups()
        for letters in choices.split("/"):
            left = rest[len(letters) :]
            if (letters == "*" or rest.startswith(letters)) and not (starts and path) and not (ends and left):
                yield from every_path(board, left, (*path, (row, column)), (*steps, (tile, letters)))


def random_tile(random, kinds):
    tile = random.choice(kinds)
    value = f"={random.randint(0, 9)}" if random.random() < 0.15 else ""
    return tile if tile == "#" else tile + value + random.choice([""] * 7 + [":dl", ":tl", ":dw", ":tw"])


@cache
def obviously_solved(seed):
    """Some words, and some boards with every path of each word."""
    random = Random(seed)
    words = sorted({*random_words(random, "abd", (2, 3, 4, 5), share=0.12), "aaaaa", "aaaaaa", "aquab"})
    plain = [*"aabbd", "ab", "qu", "*", "#"]
    special = [*plain, "(a/b)", "(a/ab)", "(bd/d/a)", "a-", "ba-", "-d", "-ab"]
    boards = [
        [[random_tile(random, kinds) for _ in range(columns)] for _ in range(rows)]
        for kinds, rows, columns in [(plain, 2, 4), (special, 3, 3), (special, 2, 4), ("aaaa*", 2, 4)]
    ]
    boards += [[random.choices(kinds, k=3) for _ in range(3)] for kinds in (plain, "abd")]
    return words, [(board, {word: list(every_path(board, word)) for word in words}) for board in boards]


def obvious_best(game, every, through=None):
    best = []
    for word, found in every.items():
        scored = [(-obvious_points(game, word, s), p) for p, s in found if not through or through in p]
        if scored and len(word) >= game["min_letters"]:
            best.append((word, -min(scored)[0], min(scored)[1]))
    return best


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("search", ["python", "kernel", "bounded"])
def test_every_view_agrees_with_a_solver_that_tries_every_path(rules, search, monkeypatch):
    if search == "bounded":
        monkeypatch.setattr("wordladder.query.boggle.best_path._UNBOUNDED_STEPS", -99)
    words, solved = obviously_solved(list(GAMES).index(rules) % 3)
    index = index_of(words)
    with only("kernel" if search == "kernel" else "python"):
        for board, every in solved:
            for through in ((2, 2), None):
                best = obvious_best(GAMES[rules], every, through)
                solution = index.boggle(board, rules=rules, through=through)
                assert [(found.word, found.points, found.path) for found in solution.words] == best
            points = [points for _, points, _ in best]
            check = index.check_boggle(board, solution.spellings, rules=rules)
            assert [verdict.points for verdict in check.words] == points
            [in_bulk] = index.boggle_scores(["/".join(map(" ".join, board))], rules=rules)
            assert solution.score == check.possible == in_bulk == sum(points)


def test_heat_and_trace_know_special_tiles():
    words, solved = obviously_solved(0)
    index = index_of(words)
    for board, every in solved:
        paths = {word: [path for path, _ in found] for word, found in every.items()}
        assert [index.trace(board, word) for word in words] == [min(p, default=None) for p in paths.values()]
        heat = index.boggle(board, min_letters=2).heat()
        for row, column in product(range(len(board)), range(len(board[0]))):
            assert heat[row][column] == sum(
                any((row + 1, column + 1) in p for p in ps) for ps in paths.values()
            )


@pytest.mark.parametrize(
    ("board", "rules", "score"),
    [
        (RUZZLE, "ruzzle", 8620),
        ("a b e f\ng k u o\nl e m d\nr a f o", "wordament", 1305),
        ("-ing i/s e r/p\nrea- d/e y/u fe-\nla e/s m/o -ed\nr/t a/t h o/b", "wordament", 62393),
        ("s:tl t a/r e:dw qu/d i t:dl", "boggle-with-friends", 1456),
        ("str/eae/dlp", "squaredle", 1871),
    ],
)
@pytest.mark.slow
def test_known_scores(published, board, rules, score):
    assert published("lists/enable2k.txt").boggle(board, rules=rules).score == score


@pytest.mark.parametrize(
    ("rules", "word", "board", "points"),
    [
        ("ruzzle", "quiz", "qu i:tl/z:dw x", (12 + 3 + 8) * 2),
        ("ruzzle", "quizzes", "1x6 qu i z * e:tw s:dw", (12 + 1 + 8 + 0 + 1 + 1) * 6 + 15),
        ("boggle-with-friends", "quizzes", "1x6 qu:dl i z z e s", 20 + 1 + 10 + 10 + 1 + 1 + 10),
        ("wordament", "quizzes", "1x6 qu (i/o) z z=2 e s", (17 + 20 + 8 + 2 + 1 + 2) * 2),
        ("wordament", "bikes", "1x5 b i k e s=3", 25),
        ("lexica", "quiz", "qu i/z x", 1),
        ("lexica", "planets", "pla/ten/sxx", 5),
        ("lexica-letter-points", "quiz", "qu i/z x", 16),
        ("lexica-letter-points", "quiz", "q u/i z", 22),
        ("squaredle", "a" * 16, "1x16 " + "a" * 16, 100),
        ("squaredle", "a" * 64, "1x64 " + "a" * 64, 63 * 62 // 2),
    ],
)
def test_each_games_points(rules, word, board, points):
    assert index_of([word]).boggle(board, rules=rules).find(word).points == points


@pytest.mark.parametrize("letter", ["a", "(a/b)"])
def test_a_board_of_one_letter_with_bonuses_ends(letter):
    board = [[letter] * 5 for _ in range(5)]
    for row, column, bonus in [(0, 4, "tw"), (4, 0, "dw"), (4, 4, "tl"), (2, 2, "dl")]:
        board[row][column] += f":{bonus}"
    index = index_of(["a" * letters for letters in (2, 5, 9, 15, 24, 25, 26)])
    points = [found.points for found in index.boggle(board, rules="ruzzle", timeout=20).words]
    sums = [2 * 3, 6 * 6, (9 + 3) * 6, (15 + 3) * 6, (24 + 3) * 6, (25 + 3) * 6]
    assert points == [total + extra for total, extra in zip(sums, (0, 5, 25, 55, 100, 105), strict=True)]


def test_a_word_of_wildcards_is_found_and_worth_nothing():
    index = index_of(["at", "cat"])
    solution = by_both(lambda: index.boggle("* *:tw/* *", rules="ruzzle"))
    assert [(found.word, found.points) for found in solution.words] == [("at", 0), ("cat", 0)]
    assert index.check_boggle("**/**", "cat", rules="ruzzle").valid
    assert pickle.loads(pickle.dumps(solution)).svg("cat") == solution.svg("cat")


def test_the_default_and_the_names_are_those_of_the_file():
    assert GAMES[scoring.DEFAULT_RULES]["min_letters"] == scoring.DEFAULT_MIN_LETTERS
    assert GAMES[scoring.DEFAULT_RULES].keys() == {"min_letters", "length_points"}
    assert scoring.rule_names() == list(GAMES)


@pytest.mark.parametrize(
    ("rules", "unused"), [("classic", "bonuses or values"), ("wordament", "bonuses"), ("ruzzle", None)]
)
def test_what_the_rules_do_not_use_gets_a_note(rules, unused):
    notes = index_of(["tea"]).boggle("t=3 a/e t:tw", rules=rules).notes
    assert [note.partition(". ")[0] for note in notes] == [
        f'The rules "{rules}" do not use the board\'s {unused}'
    ] * bool(unused)


def test_a_letter_with_no_value_is_named():
    index = index_of(["thé", "the"])
    for ask in (
        lambda: index.boggle("th/eé", rules="ruzzle"),
        lambda: index.boggle("t h/e (é/a):dl", rules="ruzzle"),
        lambda: index.make_board(size=2, rules="lexica-letter-points"),
        lambda: index.best_board(size=2, rounds=1, rules="lexica-letter-points"),
    ):
        with pytest.raises(InputError, match='"é" has no value'):
            ask()
    assert index.boggle("t h/x é=2", rules="ruzzle").score == 7


@pytest.mark.parametrize("heading", ["", "[mine]\n"])
def test_rules_come_from_a_file(heading):
    index = index_of(["thé", "hé"])
    text = "min_letters = 3\nbonuses = true\nlength_factors = { 3 = 1.15 }\n"
    text += 'letter_values = { 5 = "T H", 10 = "É" }'
    Path("mine.toml").write_text(heading + text)
    assert index.boggle("t h:dl/# é:dw", rules=Path("mine.toml")).score == 57
    with pytest.raises(InputError, match="must be one of"):  # as HTTP gives it
        index.boggle("th/#é", rules="mine.toml")


def test_a_command_takes_a_file_of_rules(shipped_db):
    Path("mine.toml").write_text("min_letters = 4\nlength_points = { 4 = 7 }")
    assert run("wl-query boggle --tiles co/ta --rules mine.toml --max-rarity 1 --score").stdout == "7\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "min_letters is missing"),
        ("min_letters 3", "not valid TOML"),
        ("[a]\n[b]", '2 games here: "a", "b"'),
        ("shortest = 3", 'no key "shortest"'),
        ("min_letters = true", "min_letters must be a whole number"),
        ("min_letters = 3", "length_points gives nothing for a word of 3 letters"),
        ("min_letters = 3\nlength_points = [1, 2]", "length_points must be a table"),
        ("min_letters = 3\nlength_points = { 3 = -1 }", "length_points.3 must be"),
        ("min_letters = 3\nlength_points = { 99 = 1 }", "A length in length_points"),
        ("min_letters = 3\nbonuses = true", "bonuses needs letter_values"),
        ("min_letters = 3\nletter_values = { a = 1 }", "letter_values must be a table"),
        ('min_letters = 3\nletter_values = { 1 = "aeiou" }', "letter_values.1 must be tiles"),
        ('min_letters = 3\nletter_values = { 1 = "a", 2 = "a" }', '"a" twice'),
        ('min_letters = 3\nletter_values = { 1 = "a" }\nlength_factors = { 5 = nan }', "length_factors.5"),
    ],
)
def test_a_wrong_file_of_rules_is_named(text, message):
    Path("mine.toml").write_text(text)
    with pytest.raises(InputError, match=f"^mine.toml: .*{message}"):
        index_of(["cat"]).boggle("ca/t#", rules=Path("mine.toml"))


def test_the_commands_show_best_paths(shipped_db):
    asked = 'wl-query boggle --tiles "t a/e t:tw" --rules ruzzle'
    assert run(f"{asked} --show tea").stdout == "t       a:3\ne:2     t:1 TW\n\ntea: 9 points\n"
    assert json.loads(run(f"{asked} --json").stdout)["board"] == [["t", "a"], ["e", "t:tw"]]


def test_top_marks_the_words_that_are_not_familiar(shipped_db):
    lines = run("wl-query boggle --tiles co/ta --top 30").stdout.splitlines()
    shown = {word for line in lines for word in line.split() if word[0].isalpha()}
    familiar = set(run("wl-query boggle --tiles co/ta --max-rarity 2").stdout.split())
    rare = set(run("wl-query boggle --tiles co/ta").stdout.split()) - familiar
    assert rare
    assert shown >= familiar | {f"{word}*" for word in rare}
    assert lines[-1].startswith("* Not a familiar word")
    assert "*" not in run("wl-query boggle --tiles co/ta --top 30 --max-rarity 2").stdout


def test_a_picture_has_the_values_and_bonuses_that_count():
    index = index_of(["tea"])

    def labels(rules):
        picture = ElementTree.fromstring(index.boggle("t=7 (a/k)/-e t:tw", rules=rules).svg())
        return [text.text for text in picture.findall(".//{*}text") if text.get("font-size") != "11"][:-1]

    assert labels("ruzzle") == ["T", "7", "A/K", "1/5", "-E", "1", "T", "TW", "1"]
    assert labels("classic") == ["T", "A/K", "-E", "T"]


def test_the_makers_score_by_the_rules(shipped):
    [made] = shipped.make_board(seed=1, min_words=30, rules="boggle-with-friends")
    best = shipped.best_board(size=2, rounds=2, seed=1, rules="wordament")
    for board, rules in ((made, "boggle-with-friends"), (best, "wordament")):
        solution = shipped.boggle(board.text, rules=rules)
        assert (board.word_count, board.score) == (len(solution.words), solution.score)
