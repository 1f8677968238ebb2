"""What a word means, whether it is fit to show, and a user's own lists."""

import json
import pickle
import shutil
from pathlib import Path

import pytest

import wordladder
from tests.helpers import ROOT, index_of, run, spelling_words
from wordladder import InputError, UnknownWordError

FRENCH = ["été", "thé", "clé", "blé", "pré", "bra", "bru", "cru", "cra"]


@pytest.mark.parametrize(
    "text",
    [
        "cold warm wind",
        "cold\nwarm\nwind\n",
        "Cold\nWarm\nWind",
        "COLD, WARM\nWIND",
        "Cold Warm Wind",
        "Spelling words for week 3\ncold\nwarm\nwind",
        "Mrs Green's Owls\n\ncold, warm\nwind",
        "Mrs Green's Owls\nSpring term\nName: ________\ncold\nwarm\nwind",
        "Winter Weather\n1. Cold\n2. Warm\n3. Wind",
        "Weather\n- cold\n- warm\n• wind",
        "Spellings:\n1) cold 2) warm\t3)wind",
        "Week 3\r\na. cold\r\nb. warm\r\n\r\nChallenge words\r\nc. wind\r\n",
        "Week 3: cold, warm, wind.",
        "Monday: cold, warm\nTuesday: wind",
        "Monday: cold warm wind",
        "Name: Ann Lee\nchilly: cold, warm\nwind",
        "# mine\ncold # for now\nwarm; wind",
        "Word\ncold\nwarm\nwind",
        "No.,Word\n1,cold\n2,warm\n3,wind",
        'word,meaning\ncold,not hot\nwarm,"a bit hot, but not very"\nwind,moving air',
        "Week 3,,\ncold,warm,wind",
        "1 cold    2 warm\n3 wind",
        "cold (adjective)\nwarm (adjective)\nwind (noun)",
        "1. cold - The ice is cold.\n2. warm: Soup is warm, at first.\n3. wind\tThe wind blew!",
        "cold - not hot\nwarm - a bit hot\nwind - moving air",
        "cold: not hot\nwarm: a bit hot\nwind: moving air",
        '["cold", "warm", "wind"]',
        '[\n  "cold",\n  "warm",\n  "wind"\n]',
    ],
)
def test_a_list_is_read_as_people_save_it(text):
    Path("list.txt").write_bytes(text.encode("utf-16"))
    for given in (text, Path("list.txt"), [Path("list.txt")]):
        assert [word.lower() for word in spelling_words(given)] == ["cold", "warm", "wind"]


@pytest.mark.parametrize(
    "text",
    ["word ward", "week\nweak", "word\nwork\nworm", "list, last\nname, year", "word, ward\ncold, warm"],
)
def test_words_are_not_taken_for_a_title(text):
    assert spelling_words(text) == text.replace(",", " ").split()


def test_a_string_is_never_a_file():
    Path("no").write_text("cot")
    index = index_of(["cat", "cot", "cog"])
    assert index.ladder("cat", "cog", clean=True, block="no").steps == 2
    assert index.ladder("cat", "cog", clean=True, block=["dog", Path("no")]) is None
    for wrong in (3, [3], b"cot", Path("none")):
        with pytest.raises(InputError) as error:
            index.ladder("cat", "cog", block=wrong)
        assert error.value.option == "block"


def test_suggestions_hold_nothing_unfit():
    index = index_of(["poop", "pool", "poor", "coop"])
    with pytest.raises(UnknownWordError, match=r"Near words: pool\.$"):
        index.ladder("pooz", "coop", block="poor")
    assert index.check_ladder("pooz pool", block="pool").reason.endswith("Near words: poor.")


def test_the_english_lists_are_noted_where_they_touch_a_language_with_none():
    index = index_of(FRENCH, locale="oc")
    assert index.ladder("clé", "blé").notes == index.boggle("cl/bé").notes == ()
    tie = index.ladder("bru", "cra")
    assert tie.words == ("bru", "cru", "cra")
    for answer in (
        tie,
        index.ladder("clé", "blé", clean=True),
        index.boggle("cl/bé", clean=True),
        index.check_boggle("br/au", "bru"),
        next(index.make_ladder(letters=3, steps=1, seed=1)),
        next(index.make_board(clean=True, seed=1)),
    ):
        assert ["are English" in note for note in answer.notes].count(True) == 1


def test_the_best_missed_are_fit_and_the_missed_are_whole():
    index = index_of(["poop", "pop", "coop", "cop"])
    check = index.check_boggle("po/op/c#", "cop", block="pop")
    assert (check.missed, check.best_missed) == (("coop", "poop", "pop"), ("coop",))
    assert index.check_boggle("po/op/c#", "poop pop", block="pop").valid
    Path("no.txt").write_text("coop")
    assert run("wl-query check-boggle --tiles po/op/c# cop --block no.txt").stdout.endswith("missed: pop\n")


def test_the_best_missed_lead_with_familiar_words():
    check = index_of(["coat", "cat", "cot", "octa", "taco"]).check_boggle("co/ta", "cot")
    assert check.missed == ("coat", "octa", "taco", "cat")
    assert check.best_missed == ("coat", "taco", "cat", "octa")
    assert pickle.loads(pickle.dumps(check)).best_missed == check.best_missed


def test_a_blocked_english_word_takes_its_forms_with_it():
    index = index_of(["guns", "gums", "buns", "bums", "gun", "snug", "sung", "new", "news", "mice"])
    assert index.boggle("gu/ns", clean=True, block="Gun").spellings == ("snug", "sung")
    assert index.boggle("gu/ns", clean=True, block="guns").spellings == ("gun", "snug", "sung")
    assert index.boggle("mi/ce", clean=True, block="mouse").spellings == ()
    assert index.boggle("ne/ws", clean=True, block="new").spellings == ("news",)
    assert index.ladder("gums", "buns", clean=True, block="gun") is None
    french = index_of(["pain", "pains"], locale="fr")
    assert french.boggle("pai/#sn", clean=True, block="pain").spellings == ("pains",)


def test_clean_leaves_unfit_words_off_a_solved_board(either_search):
    index = index_of(["poop", "pop", "coop", "cop"])
    assert index.boggle("po/op/c#", clean=True).spellings == ("coop", "cop", "pop")
    assert index.boggle("po/op/c#", block="cop").spellings == ("coop", "pop")
    Path("no.txt").write_text("cop")
    assert run("wl-query boggle --batch - --clean --block no.txt", "po/op/c#").stdout == "coop pop\n"


def test_top_gives_most_points_first_and_then_the_commonest():
    Path("counts.txt").write_text("act 5\ncat 900\ncot 70\ntaco 1\n")
    index = index_of(["act", "cat", "cot", "taco"], frequencies="counts.txt")
    top = index.boggle("co/ta", top=3, rules="word-hunt")
    assert (top.spellings, top.score) == (("taco", "cat", "cot"), 700)
    assert run("wl-query boggle --batch - --top 2", "co/ta").stdout == "cat cot\n"
    drawn = run("wl-query boggle --tiles co/ta --top 1").stdout
    assert [line.split() for line in drawn.splitlines()] == [["cat", "1"], [*"co1."], [*"ta32"]]
    with pytest.raises(InputError, match="at least 1"):
        index.boggle("co/ta", top=0)


def test_top_fits_one_screen(shipped_db, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    for count in (10, 22):
        lines = run(f"wl-query boggle --tiles pers/latg/sine/ters --top {count}").stdout.splitlines()
        assert (len(lines) < 24, max(map(len, lines)) <= 80) == (True, True)


def test_define(shipped, shipped_db):
    mice = shipped.define("Mice")
    nouns = tuple(sense for sense in shipped.define("mouse").meanings if sense.part_of_speech == "noun")
    assert (mice.word, mice.base, mice.meanings) == ("mice", "mouse", nouns)
    assert shipped.define("news").base is None
    done = run("wl-query define mice zqzq hen --json", status=2)
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first, second["word"], "zqzq" in done.stderr) == (mice.as_dict(), "hen", True)
    assert run("wl-query define mice").stdout.startswith("mice, a form of mouse\n  1. (noun) ")


def test_an_index_without_meanings_says_how_to_get_them():
    assert "`meanings`" in index_of(FRENCH).define("thé").notes[0]
    shutil.copy(ROOT / "tests" / "formats" / "1.sqlite", "old.db")
    with wordladder.open_index("old.db") as old:
        lexicon, word = next(iter(old.sql("SELECT lexicon, word FROM words")))
        definition = old.define(word, lexicon=lexicon)
    assert definition.meanings == ()
    assert "Build the index again" in definition.notes[0]
