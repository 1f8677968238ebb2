"""From lists to lexicons: names, ratings and meanings."""

from pathlib import Path

import pytest

from tests.helpers import built, index_of, run
from wordladder import InputError, build, open_index, shipped
from wordladder.shipped import columns_for

WORDS = ["cat", "cog", "cot", "dog"]
PLAIN = "cat\ncot\ncog\ndog\n"


def test_what_is_guessed_or_skipped_is_reported():
    words, summary = built(f"café\nx-ray\nBob\n{'a' * 65}\ncat's\n".encode("cp1252"), name="words.4")
    assert words == ["bob", "café"]
    assert [(skip.line, skip.reason) for skip in summary.lexicons[0].skipped] == [
        (2, "not only letters"),
        (4, "over 64 letters"),
        (5, "not only letters"),
    ]
    for said in ("Windows-1252", "another length than 4", "`skip_names`"):
        assert any(said in note for note in summary.notes)


def test_names_and_block_lists():
    Path("block.txt").write_text("COT\n")
    assert built("Bob\nCog\ncog\ncot\nNASA\n", skip_names=True, exclude="block.txt")[0] == ["cog"]
    assert built(PLAIN.upper(), skip_names=True)[0] == WORDS


@pytest.mark.parametrize(
    "text", ["CAT\nCOT\nCOG\nDOG\nemu\n", "CAT DOG elk", "Cat Cot Cog Dog Elk Fox Hen Owl Pig emu"]
)
def test_a_list_nearly_all_in_capitals_has_no_names(text):
    words, summary = built(text, skip_names=True)
    assert (words, summary.notes) == (sorted(text.lower().split()), ())


@pytest.mark.parametrize(
    ("text", "locale", "is_advised"),
    [
        ("Häuser\nMäuse\nlaufen\ngehen\n", None, False),
        ("Häuser\nlaufen\ngehen\nsehen\nstehen\n", "de", False),
        ("Nîmes\nmère\n", "fr", True),
        ("Bob\ncat\n", None, True),
    ],
)
def test_skipping_names_is_not_advised_where_nouns_have_capitals(text, locale, is_advised):
    (note,) = built(text, locale=locale)[1].notes
    assert ("skip_names" in note) == is_advised


def test_a_list_that_is_mostly_skipped_says_so_first():
    assert "MOST" not in built("Bob\ncat\nx-ray\nmp3\n")[1].notes[0]
    Path("list.txt").write_bytes("Bob\ncafé\nx-ray\nmp3\nc++\n".encode("cp1252"))
    first, *others = run("wl-build list.txt").stderr.splitlines()
    assert first.startswith('note: MOST ENTRIES WERE SKIPPED in list.txt: 3 of 5, such as "x-ray" on line 3')
    assert len(others) == 2


def test_a_users_meanings_replace_the_shipped_ones():
    Path("own.csv").write_text("word,meaning\nCat,my pet\ncat,a tiger\ncat,my pet\nmouse,tiny\nelk,a deer\n")
    _, summary = built("cat\ndog\nmice\n", meanings="own.csv")
    rows = list(open_index().sql("SELECT word, position, part_of_speech, meaning FROM meanings"))
    assert rows[:2] == [("cat", 1, None, "my pet"), ("cat", 2, None, "a tiger")]
    assert (rows[2][:3], rows[-1]) == (("dog", 1, "noun"), ("mouse", 1, None, "tiny"))
    assert '1 unlisted word, such as "elk"' in summary.notes[0]
    assert [source.role for source in open_index().info().lexicons[0].sources] == ["list", "meanings"]
    with pytest.raises(InputError, match="cannot be the index"):
        build("list.txt", "own.csv", meanings="own.csv", force=True)


@pytest.mark.parametrize(("name", "width"), [("meanings.tsv", 3), ("bases.tsv", 2), ("ratings/1.txt", 1)])
def test_bisection_finds_what_a_whole_reading_does(name, width):
    rows = [tuple(line.split("\t")) for line in shipped.read_words(name)]
    words = {"", "a", "zzzz", "éa", rows[-1][0], *(word for word, *_ in rows[::500])}
    assert list(zip(*columns_for(words, name, width), strict=True)) == [
        row for row in rows if row[0] in words
    ]


def test_counts_become_uses_in_a_billion():
    Path("counts.txt").write_text("xa 600\nXA 150\nqa 200\nunlisted 50\n")
    index = index_of(["qa", "qe", "xa"], frequencies="counts.txt")
    assert dict(index.sql("SELECT word, frequency FROM words")) == {"xa": 750e6, "qa": 200e6, "qe": 0}


def test_frequencies_rate_any_list():
    Path("counts.csv").write_text("Wort;Anzahl\nxa;1.200\nqa;50\nxe;40\n")
    index = index_of(["qa", "qe", "xa", "xe"], frequencies="counts.csv")
    assert dict(index.sql("SELECT word, rarity FROM words")) == {"xa": 1, "qa": 2, "xe": 4, "qe": 5}
    assert index.ladder("qa", "xe").words == ("qa", "xa", "xe")


def test_which_files_make_which_lexicon():
    for name in ("WORDS.3", "words.4.4", "Dictionary.txt", "en.us.txt", "en.gb.txt"):
        Path(name).write_text(PLAIN)
    summary = build([".", "en.us.txt"])
    assert [(lexicon.name, len(lexicon.files)) for lexicon in summary.lexicons] == [
        ("words", 2),
        ("dictionary", 1),
        ("en", 1),
    ]
    assert summary.passed_over == ("./en.gb.txt",)
    with pytest.raises(InputError, match="NAME=PATH"):
        build(["en.us.txt", "en.gb.txt"])
    assert len(build(["both=en.us.txt", "both=en.gb.txt"]).lexicons) == 1
