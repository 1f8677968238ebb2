"""From lists to lexicons: names, ratings and languages."""

from pathlib import Path

import pytest

from tests.helpers import built, index_of
from wordladder import InputError, build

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
