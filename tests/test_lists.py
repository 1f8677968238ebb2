"""Reading word lists."""

import gzip
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import index_of
from wordladder import InputError, build, open_index
from wordladder.builder.lists.read import ListFile

WORDS = ["cat", "cog", "cot", "dog"]
PLAIN = "cat\ncot\ncog\ndog\n"


def built(data, name="list.txt", **options):
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    summary = build(name, **options)
    with open_index() as index:
        return [word for (word,) in index.sql("SELECT spelling FROM words ORDER BY word")], summary


@pytest.mark.parametrize(
    "data",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        gzip.compress(PLAIN.encode("utf-16")),
        "cat\rcot\r\ncog\n\n\ndog\x1a",
        " CAT \n'Cot'\n\"cog\"\n“dog”\ncat\u00a0\n",
        "Animals for week 3\n# from class\ncat # a pet\ncot\ncog\ndog",
        "Animals\n=======\ncat\ncot\ncog\ndog",
        "cat,\ncot,\ncog,\ndog",
        "cat 120\ncot 7\nnew york 5\ncog 3\ndog 1,200",
        "1. cat\n2. cot\n3. cog\n4. dog",
        "- cat\n- cot\n- cog\n- dog",
        "rank;word;count\n1;cat;9\n2;cot;8\n3;cog;7\n4;dog;6\n;;",
        "sep=;\nMy list;\nWort;Anzahl\ncat;9\ncot;8\ncog;7\ndog;6",
        'word,definition\ncat,"a pet, small"\ncot,bed\ncog,tooth\ndog,pet',
        'word,definition\ncat,"a pet,\nsmall"\ncot,a bed\ncog,a tooth\ndog,a pet',
        "cat: a small pet\ncot: a bed\ncog: a tooth\ndog: a large pet",
        "cat - a small pet\ncot - a bed\ncog - a tooth\ndog - a large pet",
        "| word | count |\n|---|---|\n| cat | 4 |\n| cot | 3 |\n| cog | 2 |\n| dog | 1 |",
        "cat,NaN\ncot,7\ncog,3\ndog,9",
        "word,count\ncat,about 9\ncot,7\ncog,3\ndog,9",
        '```json\n["cat", "cot", "cog", "dog"]\n```',
        "cat cot cog dog",
        "cat;cot;cog;dog\n",
        '["cat", "cot", "cog", "dog"]',
        '{"cat": 1, "cot": 1, "cog": 1, "dog": 1}',
        '{"name": "pets", "items": ["cat", "cot", "cog", "dog"]}',
        '[{"word": "cat", "n": 1}, {"word": "cot"}, {"word": "cog"}, {"word": "dog"}]',
        "4\ncat/SM\ncot/S\ncog\ndog/GDS po:noun\n",
    ],
    ids=repr,
)
def test_each_form_is_the_same_list(data):
    assert built(data)[0] == WORDS


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("cat cot\ncog dog\n", "--split .* --column"),
        ("cat,chat\ndog,chien\n", "--split .* --column"),
        (b"PK\x03\x04cat\n", "zip file"),
        (b"cat\nc\0t\ndog\n", "binary"),
        (b"cat\n\0\0\0\x01dog", "binary"),
        (gzip.compress(PLAIN.encode())[:-9], "incomplete gzip"),
        ("é\nè\nà\n".encode() + b"\xff\n", "line 4"),
        ('["cat", "cot"', "not valid JSON"),
        ("\n# nothing\n", "no words"),
    ],
    ids=repr,
)
def test_an_unclear_or_broken_list_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        built(data)
    assert not Path("words.db").exists()


def test_options_settle_an_unclear_list():
    assert built("cat cot\ncog dog\n", split=True)[0] == WORDS
    assert built("cat cot\ncog dog\n", column=2)[0] == ["cot", "dog"]
    assert built("кот\n".encode("cp1251"), encoding="cp1251")[0] == ["кот"]


def test_what_is_guessed_or_skipped_is_reported():
    words, summary = built(f"café\nx-ray\nBob\n{'a' * 65}\ncat's\n".encode("cp1252"), name="words.4")
    assert words == ["bob", "café"]
    assert [(skip.line, skip.reason) for skip in summary.lexicons[0].skipped] == [
        (2, "not only letters"),
        (4, "over 64 letters"),
        (5, "not only letters"),
    ]
    for said in ("Windows-1252", "another length than 4", "--skip-names"):
        assert any(said in note for note in summary.notes)


def test_names_and_block_lists():
    Path("block.txt").write_text("COT\n")
    assert built("Bob\nCog\ncog\ncot\nNASA\n", skip_names=True, exclude="block.txt")[0] == ["cog"]
    assert built(PLAIN.upper(), skip_names=True)[0] == WORDS


def test_frequencies_rate_any_list():
    Path("counts.csv").write_text("Wort;Anzahl\nxa;1.200\nqa;50\nxe;40\n")
    index = index_of(["qa", "qe", "xa", "xe"], frequencies="counts.csv")
    assert dict(index.sql("SELECT word, rarity FROM words")) == {"xa": 1, "qa": 2, "xe": 4, "qe": 5}
    assert index.ladder("qa", "xe").words == ("qa", "xa", "xe")


@pytest.mark.parametrize(
    ("words", "options", "typed", "shown"),
    [
        (["me\u0300re", "mère", "père"], {}, ("MÈRE", "pe\u0300re"), ("mère", "père")),
        (["mère", "père"], {"fold_accents": True}, ("mere", "PERE"), ("mère", "père")),
        (["φως", "πως"], {}, ("ΦΩΣ", "πωσ"), ("φως", "πως")),
        (["Maß", "mal"], {}, ("MAẞ", "mal"), ("maß", "mal")),
        (["KIR", "KİR"], {"locale": "tr"}, ("KIR", "kir"), ("kır", "kir")),
    ],
)
def test_the_lexicon_remembers_how_it_was_normalised(words, options, typed, shown):
    index = index_of(words, **options)
    assert index.ladder(*typed).words == shown
    assert index.boggle(typed[0], size=(1, len(shown[0]))).spellings == shown[:1]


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


def test_limits_are_named():
    with pytest.raises(InputError, match="256 MB"):
        built(gzip.compress(b"cat\n" * (1 << 18)) * 257)
    with pytest.raises(InputError, match="20,000,000 edges"):
        built("\n".join(chr(0x4E00 + n) for n in range(7000)))


PIECES = st.sampled_from(
    [*" ,;|\t\n\n\n#/:=\"[]{}'1-", "cat", "Dog", "word", "count", "12", '"a"', "\u200d", "é"]
)


@settings(max_examples=600)
@given(
    st.binary(max_size=40) | st.lists(PIECES, max_size=30).map(lambda pieces: "".join(pieces).encode()),
    st.sampled_from([{}, {"split": True}, {"column": 2}]),
)
def test_any_bytes_give_entries_or_our_error(data, options):
    Path("list").write_bytes(data)
    with suppress(InputError):
        for line, entry, _ in ListFile("list", None, [].append).entries(**options):
            assert line >= 0
            assert isinstance(entry, str)
