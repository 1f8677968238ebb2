"""Making ladders: exactly those that exist, the best first."""

from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

import wordladder
from tests.helpers import UNFIT_WORDS, index_of, run
from tests.obvious import graph_of, random_words, shortest_ladders
from tests.test_ladders import rated_index
from wordladder import GaveUpError, ImpossibleError, InputError
from wordladder.query.ladder.make.request import read_theme
from wordladder.shipped import theme_names


def ends_of(puzzles):
    return [tuple(sorted((puzzle.start, puzzle.end))) for puzzle in puzzles]


def all_made(index, says="puzzle", **options):
    made = []
    with pytest.raises(ImpossibleError, match=says):
        made.extend(index.make_ladder(n=10**9, seed=1, **options))
    return made


def every_puzzle(words, steps, allowed, unique=False):
    graph = graph_of(words)
    return {
        ends
        for ends in combinations(sorted(words), 2)
        if (ladders := shortest_ladders(graph, *ends)) and len(ladders[0]) - 1 in steps
        if any(set(ladder) <= allowed for ladder in ladders) and (len(ladders) == 1 or not unique)
    }


@pytest.mark.parametrize("unique", [False, True])
@pytest.mark.parametrize("steps", [1, 2, 3, 5])
def test_it_gives_exactly_the_puzzles_that_exist(steps, unique, monkeypatch):
    monkeypatch.setattr("wordladder.query.ladder.make.exhaustive._STARTS_AT_ONCE", 7)
    random = Random(steps)
    words = random_words(random, "abcde", (3,), share=0.3)
    (index, rarity), graph = rated_index(random, words), graph_of(words)
    allowed = {word for word in words if rarity[word] <= 4} - {words[0]}
    wanted = every_puzzle(words, [steps], allowed, unique)
    says = f"only {len(wanted)} puzzle" if wanted else "no puzzle"
    made = all_made(index, says, letters=3, steps=steps, max_rarity=4, unique=unique, block=words[0])
    assert sorted(ends_of(made)) == sorted(wanted)
    for puzzle in made:
        assert puzzle.words in shortest_ladders(graph, puzzle.start, puzzle.end)
        assert set(puzzle.words) <= allowed


def test_no_option_is_needed(shipped):
    for made in shipped.make_ladder(n=5, seed=1):
        assert (len(made.start), made.steps in (4, 5)) == (4, True)
    assert len(next(shipped.make_ladder(letters=5)).start) == 5


def test_a_turn_that_runs_out_ends_the_series():
    index = index_of(["cat", "cot", "cog", "dog"])
    made = all_made(
        index, "only 1 puzzle of 3 letters and 3 steps.* stopped at puzzle 4", letters=3, steps="1,3"
    )
    assert [puzzle.steps for puzzle in made] == [1, 3, 1]


def test_ranges_and_chosen_ends_lose_no_puzzle():
    steps, numbers = "2-4", [2, 3, 4]
    words = random_words(Random(1), "abcde", (3,), share=0.3)
    index, wanted = index_of(words), every_puzzle(words, numbers, set(words))
    word, listed = words[5], words[::3]
    assert sorted(ends_of(all_made(index, letters="2-4", steps=steps))) == sorted(wanted)
    assert set(ends_of(all_made(index, ends=listed, steps=steps))) == {p for p in wanted if {*p} <= {*listed}}
    for which in ("start", "end"):
        made = all_made(index, steps=steps, **{which: word})
        assert sorted(ends_of(made)) == sorted(pair for pair in wanted if word in pair)
        assert {getattr(puzzle, which) for puzzle in made} == {word}


def test_disputed_pars_come_last():
    words = random_words(Random(3), "abcde", (3,), share=0.35)
    fewer = Random(3).sample(words, len(words) * 3 // 4)
    Path("lists").mkdir()
    Path("lists/dictionary.txt").write_text("\n".join(words))
    Path("lists/words.3").write_text("\n".join(fewer))
    index = wordladder.open_index(wordladder.build("lists").db)
    wanted, agreed = (every_puzzle(each, [3], set(each)) for each in (words, fewer))
    made = ends_of(all_made(index, letters=3, steps=3))
    assert sorted(made) == sorted(wanted)
    assert set(made[: len(wanted & agreed)]) == wanted & agreed != wanted


@pytest.mark.parametrize(("letters", "steps"), [(3, 3), (4, 5), (5, 6)])
def test_the_first_puzzles_are_fit_to_print(shipped, letters, steps):
    made = list(shipped.make_ladder(letters=letters, steps=steps, n=40, seed=1))
    rows = shipped.sql(f"SELECT word, base, frequency FROM words WHERE rarity < 3 AND length = {letters}")
    known = {word: base for word, base, frequency in rows if frequency >= 1000}
    ends = Counter(word for pair in ends_of(made) for word in pair)
    assert len(ends) == 80
    assert {known[end] for end in ends} == {None}
    for puzzle in made:
        assert UNFIT_WORDS.isdisjoint(puzzle.words)
        assert not any(known[word] and word.endswith("s") for word in puzzle.words)
        assert (
            shipped.ladder(puzzle.start, puzzle.end).steps == shipped.check_ladder(puzzle.words).par == steps
        )


def test_forms_follow_bases_and_worn_ends_follow_fresh_ones():
    index = index_of(["cats", "cars", "card", "cart", "care", "core", "bore"])
    made = ends_of(all_made(index, letters=4, steps=1))
    has_form = [not {"cats", "cars"}.isdisjoint(pair) for pair in made]
    assert has_form == sorted(has_form)
    assert len({*made[0], *made[1]}) == 4


def test_a_lexicon_rated_by_counts_starts_with_its_commonest():
    words = random_words(Random(2), "бвгде", (3,), share=0.5)
    common = words[::2]
    Path("counts.txt").write_text("".join(f"{w} {10**7 if w in common else 1}\n" for w in words), "utf-8")
    index = index_of(words, frequencies="counts.txt")
    made = list(index.make_ladder(letters=3, steps=2, n=8, max_rarity=5, seed=1))
    assert {word for puzzle in made for word in puzzle.words} <= set(common)
    assert "English" in made[0].notes[0]


def test_puzzles_repeat_and_skip(shipped):
    def make(n, **options):
        return list(shipped.make_ladder(letters=3, steps="3-4", n=n, seed=7, **options))

    many = make(300)
    assert make(10) == many[:10]
    assert make(200) == many[:200]
    assert many[0] not in make(10, skip=[(many[0].end.upper(), many[0].start)])
    assert {puzzle.steps for puzzle in many[:20]} == {3, 4}
    with pytest.raises(GaveUpError):
        make(300, timeout=1e-9)


def test_lists_are_taken_in_turn(shipped):
    assert [puzzle.steps for puzzle in shipped.make_ladder(letters=4, steps="4,4, 5,3", seed=1)] == [
        4,
        4,
        5,
        3,
    ]
    made = shipped.make_ladder(letters=[3, 5], steps=(2, 3, 4), n=4, seed=1)
    assert [(len(puzzle.start), puzzle.steps) for puzzle in made] == [(3, 2), (5, 3), (3, 4), (5, 2)]


def test_themes(shipped):
    animals, _ = read_theme("animals")
    made = list(shipped.make_ladder(theme="Animals", steps="1-5", n=15, seed=1))
    assert len({word for pair in ends_of(made) for word in pair}.intersection(animals)) == 30
    for start, end in ends_of(made):
        assert sum(map(str.__ne__, start, end)) > len(start) / 2
    _, pairs = read_theme("opposites")
    assert set(ends_of(shipped.make_ladder(theme="opposites", n=5, seed=1))) <= {
        tuple(sorted(p)) for p in pairs
    }
    assert len(theme_names()) >= 12


def test_a_class_list_gives_the_ends_and_a_note_names_the_rest(shipped_db):
    Path("class.txt").write_text("Spelling words for week 3\n1. Cold  2. warm\n3. because\n4. zqzq\n")
    done = run("wl-query make-ladder --ends class.txt --steps 4 --seed 1")
    assert sorted(done.stdout.split()) == ["cold", "warm"]
    noted = [note.rpartition(": ")[2] for note in done.stderr.splitlines()]
    assert noted == ['Read 4 words. Passed over "Spelling words for week 3" (line 1).', "zqzq.", "because."]


@pytest.mark.parametrize(
    ("options", "error", "says"),
    [
        ({"letters": 3, "steps": "5-3"}, InputError, "such as 3-5"),
        ({"letters": 3, "steps": "0-3"}, InputError, "at least 1"),
        ({"letters": 3, "steps": "3,,4"}, InputError, "a list such as"),
        ({"letters": 3, "steps": "1-9999"}, InputError, "at most 100"),
        ({"letters": [], "steps": 3}, InputError, "a list of"),
        ({"letters": [3.5], "steps": 3}, InputError, "a number"),
        ({"start": "cold", "letters": 5}, InputError, "has 4 letters"),
        ({"start": "cold", "end": "cat"}, InputError, "differ in length"),
        ({"start": "cold", "end": "COLD"}, InputError, "two different"),
        ({"theme": "../unfit"}, InputError, "one of animals"),
        ({"theme": "food", "ends": "cold warm"}, InputError, "together"),
        ({"ends": "1.\n2."}, InputError, "no word"),
        ({"ends": Path("none.txt")}, InputError, "no file"),
        ({"start": "cold", "end": "warm", "steps": 5}, ImpossibleError, "is 4"),
        ({"ends": "cold because"}, ImpossibleError, "no puzzle"),
        ({"letters": 10**30, "steps": 10**30}, ImpossibleError, "no puzzle"),
        ({"letters": 2, "steps": 10**30}, ImpossibleError, "no puzzle"),
    ],
)
def test_a_wrong_request_says_why(shipped, options, error, says):
    with pytest.raises(error, match=says):
        next(shipped.make_ladder(**options))


@pytest.mark.parametrize(
    ("typed", "theme"),
    [("The body", "body"), ("sports", "sport"), ("animal", "animals"), ("colours", "colors")],
)
def test_a_theme_may_be_named_as_people_say_it(shipped, typed, theme):
    assert list(shipped.make_ladder(theme=typed, seed=1)) == list(shipped.make_ladder(theme=theme, seed=1))


def test_the_first_puzzle_of_a_theme_needs_no_exhaustive_search(shipped, monkeypatch):
    monkeypatch.delattr("wordladder.query.ladder.make.finder.AllPairs")
    for seed in range(12):
        assert next(shipped.make_ladder(theme="opposites", seed=seed)).steps >= 3


def test_a_theme_is_refused_in_another_language():
    with pytest.raises(InputError, match=r"The themes are English.*`ends`"):
        index_of(["cat", "rat"], locale="fr").make_ladder(theme="animals", steps=1)


def test_puzzles_of_an_unrated_lexicon_come_with_a_warning(shipped):
    (puzzle,) = index_of(["кот", "кит", "киш"]).make_ladder(letters=3, steps=2)
    assert any("is unrated" in note for note in puzzle.notes)
    assert next(shipped.make_ladder(letters=3, steps=2, seed=1)).notes == ()


@pytest.mark.parametrize("seed", ["week 3", b"week 3", 2.5])
def test_any_seed_that_random_takes_repeats(shipped, seed):
    first, again, other = (
        list(shipped.make_ladder(letters=3, steps=3, n=3, seed=s)) for s in (seed, seed, 1)
    )
    assert first == again != other


@pytest.mark.parametrize("skip", [["cat cot"], ["COT, cat"], [("cat", "cot")]])
def test_a_puzzle_to_skip_may_be_one_string(skip):
    made = all_made(index_of(["cat", "cot", "dot"]), "`skip`", letters=3, steps=1, skip=skip)
    assert ends_of(made) == [("cot", "dot")]


def test_the_solver_and_the_sheet_give_the_makers_solution(shipped):
    made = list(shipped.make_ladder(letters="3-4", steps="4-5", n=40, seed=3))
    for puzzle in made:
        assert (
            shipped.ladder(puzzle.start, puzzle.end, lexicon="dictionary", max_rarity=2, clean=True) == puzzle
        )
    assert shipped.sheet([f"{puzzle.start} {puzzle.end}" for puzzle in made]) == shipped.sheet(made)


def test_a_puzzle_whose_solution_has_a_plural_comes_last():
    # `abt acs` could go by `act`, but the solver takes `abs`, the plural of `ab`.
    index = index_of(["ab", "abs", "abt", "acs", "act", "xxx", "xxy", "xyy"])
    for seed in range(8):
        first, last = index.make_ladder(ends="abt acs xxx xyy", steps=2, n=2, seed=seed)
        assert (first.words[1], last.words[1]) == ("xxy", "abs")
