"""Spelling lists: the guided steps, the maker, and the lines and sheets that follow from it."""

import json
import re
from html import unescape
from itertools import pairwise, permutations, product
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st

import wordladder
from tests.helpers import ROOT, UNFIT_WORDS, index_of, run
from wordladder import InputError, SpellingBoard, SpellingLadder, create_app
from wordladder.query.ladder.guided import SOUNDS, describe_step
from wordladder.query.spelling.steps import StepGraph

LISTS = {
    5: "ant van jam leg hen wet bin lid zip six fox log mop pot bus rug nut gum run tub",
    7: "again always before bright children climb every father floor great half hour money move parents "
    "pretty sugar Tuesday water whole",
    9: "address answer appear arrive earth eight enough exercise experience extreme famous fruit grammar "
    "guard height history imagine increase island knowledge",
}
AGES = {
    word: int(age)
    for word, age in re.findall(r"^(\S+)\t(\d+)$", (ROOT / "data" / "ages.tsv").read_text(), re.MULTILINE)
}


@pytest.fixture
def notes():
    return []


@pytest.fixture
def index(shipped_db, notes):
    with wordladder.open_index(on_note=notes.append) as index:
        yield index


def obvious_step(before, after):
    """Try every way to replace up to three letters with up to three others, the smallest first."""
    if before == after:
        return None
    if sorted(before) == sorted(after):
        return "rearrange", len(after), 0
    for taken, put in sorted(product(range(4), repeat=2), key=sum):
        for start in range(len(before) - taken + 1):
            old, new = before[start : start + taken], after[start : start + put]
            if (
                len(before) > taken
                and len(new) == put
                and before[:start] + new + before[start + taken :] == after
            ):
                if taken == put:
                    return "change", sum(map(str.__ne__, old, new)), 0
                return (
                    ("swap", taken, put) if taken and put else ("add" if put else "take away", taken + put, 0)
                )
    return None


def youngest_for(before, after):
    """The age from which the maker may use a step."""
    kind, count, new_count = describe_step(before, after)
    if kind == "swap":
        longer, shorter = sorted((before, after), key=len, reverse=True)
        is_sound = any(
            re.fullmatch(longer[:at] + "." + longer[at + 2 :], shorter) and longer[at : at + 2] in SOUNDS
            for at in range(len(longer))
        )
        return 5 if is_sound and count + new_count == 3 else 99
    return 7 if kind == "rearrange" else {1: 5, 2: 7, 3: 9}[count]


def ladders_of(puzzles):
    return [puzzle for puzzle in puzzles if isinstance(puzzle, SpellingLadder)]


def placed(puzzles):
    return sorted(word for puzzle in puzzles for word in puzzle.spelling_words)


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html.partition("<main>")[2])).split())


def boxes_on(html):
    """Each row of boxes, with _ for an empty one."""
    rows = re.findall(r'<span class="boxes"[^>]*>((?:<span[^>]*>[^<]*</span>)*)', html)
    return ["".join(unescape(text) or "_" for text in re.findall(r">([^<]*)</span>", row)) for row in rows]


# Steps


@given(st.text("abc", min_size=1, max_size=6), st.text("abc", min_size=1, max_size=6))
def test_a_step_is_as_an_obvious_search_finds_it(before, after):
    assert describe_step(before, after) == obvious_step(before, after)


@pytest.mark.parametrize(
    ("before", "after", "youngest"),
    [
        ("cat", "coat", 5),
        ("chop", "top", 5),
        ("fit", "fish", 5),
        ("cat", "act", 7),
        ("rain", "strain", 7),
        ("bicycle", "cycle", 7),
        ("car", "carpet", 9),
        ("flop", "top", 12),
    ],
)
def test_larger_steps_wait_for_an_age(before, after, youngest):
    for one, other in permutations((before, after)):
        ages = [age for age in range(5, 12) if other in StepGraph([one, other], {}, age).neighbors(one)]
        assert ages == list(range(youngest, 12))


# The maker


@pytest.mark.parametrize(("age", "fewest_in_ladders"), [(5, 20), (7, 12), (9, 6)])
def test_a_list_is_practised_in_full_with_steps_and_words_for_its_age(shipped, age, fewest_in_ladders):
    words = LISTS[age].split()
    puzzles = list(shipped.make_spelling(words, age=age, seed=age))
    ladders = ladders_of(puzzles)
    assert placed(puzzles) == sorted(words)

    rungs = [word for ladder in ladders for word in ladder.words]
    blank_count, in_ladders = len(rungs) - len(ladders), len(placed(ladders))
    assert len(set(rungs)) == len(rungs)
    assert in_ladders >= fewest_in_ladders
    assert 3 * len(ladders) <= blank_count <= 3 * in_ladders
    for ladder in ladders:
        assert ladder.words[0] not in words
        assert len(ladder.words) <= 10
        assert all(youngest_for(a.lower(), b.lower()) <= age for a, b in pairwise(ladder.words))
    for word in set(rungs) - set(words):
        assert (AGES.get(word) or AGES[shipped.define(word).base]) <= age
        assert word not in UNFIT_WORDS
    for board in (puzzle for puzzle in puzzles if isinstance(puzzle, SpellingBoard)):
        assert shipped.trace(board.text, *board.spelling_words)
        assert UNFIT_WORDS.isdisjoint(shipped.boggle(board.text).spellings)


def test_a_seed_repeats_and_another_differs(shipped):
    first, again, other = (list(shipped.make_spelling(LISTS[5], age=5, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_the_route_answers_as_the_method_does(shipped, shipped_db):
    answer = TestClient(create_app(shipped_db, timeout=60)).get(
        "/api/make-spelling?words=rain,different&age=6&seed=1"
    )
    assert answer.json() == [
        puzzle.as_dict() for puzzle in shipped.make_spelling("rain different", age=6, seed=1)
    ]


def test_blocked_words_are_no_rungs(shipped):
    def linking(**options):
        ladders = ladders_of(shipped.make_spelling(LISTS[5], age=5, seed=1, **options))
        return {word for ladder in ladders for word in ladder.words} - set(LISTS[5].split())

    usual = linking()
    assert usual.isdisjoint(linking(block=usual))


def test_a_list_words_own_form_is_a_last_resort_and_is_never_printed():
    with index_of(["jump", "jumps", "bump", "lump", "lamp", "camp", "damp", "dump"]) as index:
        (ladder,) = index.make_spelling("jump", age=8, seed=1)
    assert "jumps" not in ladder.words
    with index_of(["jump", "jumps", "jumped"]) as index:
        (board,) = index.make_spelling("jump", age=8, seed=1)
    assert isinstance(board, SpellingBoard)


def test_in_another_language_a_form_is_told_by_its_ending():
    words = ["grüne", "krüne", "krone", "grub", "grab", "trab", "grun"]
    Path("meanings.txt").write_text("".join(f"{word}\tix\n" for word in words), "utf-8")
    index = index_of(words, locale="lb", meanings="meanings.txt")
    for seed in range(8):
        (ladder,) = index.make_spelling("grün - a colour", age=5, seed=seed)
        assert ladder.words[-2:] == ("grun", "grün")


def test_a_word_is_not_reached_through_its_spelling_elsewhere(shipped):
    ladders = ladders_of(shipped.make_spelling("centre colour grey", age=9, seed=1))
    assert ladders
    assert {"center", "color", "gray"}.isdisjoint(word for ladder in ladders for word in ladder.words)


def test_every_entry_is_placed_as_it_was_written(index, notes):
    kept = [
        "Monday",
        "march",
        "March",
        "don't",
        "it's",
        "its",
        "o’clock",
        "well-known",
        "I",
        "café",
        "recieve",
        "Febuary",
        "sex",
    ]
    kept += ["mp3", "ice cream", "Mr."]
    puzzles = list(index.make_spelling(kept, age=7, seed=1))
    assert placed(puzzles) == sorted(kept)
    named = {re.match(r'"(.*?)"', note)[1]: note for note in notes if note[0] == '"'}
    assert named.keys() == {"mp3", "sex", "café", "recieve", "Febuary"}
    assert '"receive"' in named["recieve"]
    assert '"february"' in named["Febuary"].lower()

    html = index.sheet(puzzles)
    assert sorted(map(unescape, re.findall("<u>(.*?)</u>", html))) == sorted(kept)
    assert index.sheet([puzzle.line for puzzle in puzzles]) == html
    assert index.sheet([json.dumps(puzzle.as_dict()) for puzzle in puzzles]) == html


@pytest.mark.parametrize(
    ("words", "age", "says"), [("", 8, "no words"), ("cat", 4, "5 to 11"), ("cat", 12, "5 to 11")]
)
def test_a_bad_request_is_refused(shipped, words, age, says):
    with pytest.raises(InputError, match=says):
        shipped.make_spelling(words, age=age)


def test_accents_are_kept_and_count_as_changes():
    with index_of(["tète", "fête", "bête", "bêle", "pâte", "pale"], locale="fr", fold_accents=True) as index:
        assert "<u>tête</u>" in index.sheet("fête tête*")
        assert index.game_data("fête tête*")["guided"][0]["blanks"][0]["word"] == "tête"
        assert "ê" in "".join(index.game_data("fête tête*")["language"]["keys"])
        assert "Change une lettre." in index.sheet("pâte pâté*")
        assert boxes_on(index.sheet("tête fête")) == ["TÊTE", "FÊTE"]
        assert "ê" in text_of(index.sheet("te/et : tête", key=False))


def test_the_command_prints_lines_that_skip_takes(shipped_db, shipped):
    Path("list.txt").write_text("Week 3\n1. rain\n2. different\n")
    done = run("wl-query make-spelling list.txt --age 7 --seed 1")
    ladder, board = done.stdout.splitlines()
    assert re.fullmatch(r"(\w+ )+rain\*", ladder)
    assert re.fullmatch(r"\w{3}/\w{3}/\w{3} : different", board)
    assert "Week 3" in done.stderr
    with pytest.raises(wordladder.ImpossibleError):
        list(shipped.make_ladder(start="cat", end="dog", skip=["cat cot* dot dog*", board]))


# The sheet


def test_each_blank_has_its_boxes_instruction_and_clue(shipped):
    clues = {"bat": "B.", "at": "A.", "chat": "H.", "can’t": "C.", "scant": "S.", "cants": "N."}
    html = shipped.sheet("* Week 1: BAG -> bat* -> at, chat, can't*, scant cants.", clues_from=clues)
    assert boxes_on(html) == ["___", "__", "____", "___'_", "_____", "_____"]
    assert (
        "Change one letter. B. Take away one letter. A. Add two letters. H. Change two letters. C. "
        "' Add one letter. S. Rearrange the letters. N."
    ) in text_of(html)
    assert "bag → <u>bat</u> → at → chat → <u>can&#39;t</u> → scant → cants" in html


def test_to_is_a_rung_of_a_guided_ladder(shipped):
    assert boxes_on(shipped.sheet("go to do*")) == ["__", "__"]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("bag bat* dog", 'from "bat" to "dog"'),
        ("cat* caterpillar", 'from "cat" to "caterpillar"'),
        ("bat* zat", '"zat" is not in the lexicon'),
        ("bat*", "2 to 20 words"),
        ("up 7up*", '"7up" is not a word'),
        ("ca/tx : dog", 'does not spell "dog"'),
        ('{"words": ["cat", "cot"], "spelling_words": ["dog"]}', '"dog" is not in its ladder'),
        ('{"board": "ca/tx", "spelling_words": "cat"}', "must be a list"),
    ],
)
def test_a_bad_line_is_named(shipped, line, says):
    with pytest.raises(InputError, match=f"^Line 2: .*{says}"):
        shipped.sheet(f"cat cot*\n{line}")


@pytest.mark.parametrize(
    "line", ["ca/tx : cat", "Monday: ca/tx : cat # easy", "*a/tx : cat", "#ca/xxt : cat"]
)
def test_a_hidden_word_has_its_clue_and_its_letters_counted(shipped, line):
    html = shipped.sheet(line, clues_from={"cat": "It purrs."})
    assert "Find a word of 3 letters. It purrs." in text_of(html)
    assert boxes_on(html) == ["___"]
    assert "<u>cat</u>" in html


def test_the_key_draws_a_hidden_words_path(shipped):
    (points,) = re.findall(r'points="(.*?) "', shipped.sheet("Mon/yad : Monday"))
    assert points == "10,10 20,10 30,10 30,20 20,20 10,20"


def test_no_list_word_is_printed_but_in_the_bank_and_the_key(index, notes):
    lines = "main rain* train*\nwat/xre : water"
    assert not re.search("rain|water", text_of(index.sheet(lines, key=False)))
    assert "Word bank rain train water" in text_of(index.sheet(lines, key=False, word_bank=True))
    index.sheet("cold warm", word_bank=True)
    assert any("`word_bank` has none" in note for note in notes)


def test_a_blank_with_no_clue_is_given_its_word(index, notes):
    assert "Write “Zbark”." in text_of(index.sheet("bark Zbark*"))
    (note,) = notes
    assert "Zbark" in note
    assert "`clues_from`" in note


def test_a_teachers_text_stays_text(shipped):
    assert "<script>" not in shipped.sheet(
        "cat cot*\nca/tx : cat", clues_from=dict.fromkeys(["cot", "cat"], "<script>")
    )


def test_an_unclear_list_is_settled_in_every_front(shipped, shipped_db):
    text, client = "cold warm\ncat dog", TestClient(create_app(shipped_db, timeout=60))
    assert placed(shipped.make_spelling("hot,cold\nup,down", column=2)) == ["cold", "down"]
    assert "--split" in run("wl-query make-ladder --ends -", text, status=2).stderr
    assert len(run("wl-query make-ladder --ends - --split -n 2", text).stdout.split()) == 4
    assert client.get("/api/make-spelling", params={"words": text}).status_code == 400
    assert client.get("/api/make-spelling", params={"words": text, "split": True}).status_code == 200
    reviewed = shipped.review_spelling("rain\nNew York\nnite", corrections={"nite": "good night"})
    assert [word.spellings for word in reviewed.words] == [("rain",), ("New York",), ("good night",)]
