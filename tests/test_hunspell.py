"""Reading Hunspell dictionaries, and the lists that Debian ships."""

import gzip
import os
import re
import subprocess
import unicodedata
from pathlib import Path

import pytest

import wordladder
from tests.helpers import BIN, ROOT, built
from wordladder import InputError
from wordladder.builder.list_file import ListFile

NO_WORDS = "FORBIDDENWORD {}\nNEEDAFFIX {}\nONLYINCOMPOUND {}\n"


def installed(path):
    if not Path(path).exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Debian's {path} is not installed")
    return path


@pytest.mark.parametrize(
    ("settings", "flags"),
    [
        (NO_WORDS.format(*"FNO"), ["S", "f", "SF", "NS", "O"]),
        ("FLAG UTF-8\n" + NO_WORDS.format(*"ÄÖÜ"), ["É", "äö", "ÉÄ", "Ö", "ÜÉ"]),
        ("FLAG\tlong\n" + NO_WORDS.format("Fw", "Na", "Cx"), ["aFwa", "NbCa", "ZzFw", "Na", "CxZz"]),
        ("FLAG num\n" + NO_WORDS.format(1, 20, 300), ["11,200", "30", "5,1", "020", "300,7"]),
        ("AF 4\nAF S # 1\nAF SF # 2\nAF N\nAF O\n" + NO_WORDS.format(*"FNO"), ["1", "9", "2", "3", "4"]),
        ("# NEEDAFFIX S\r\nPSEUDOROOT N\r\n", ["S", "S\tpo:N", "N", "N po:noun", "SN\t7"]),
    ],
    ids=["default", "UTF-8", "long", "num", "aliases", "old name"],
)
def test_an_entry_flagged_as_no_word_is_left_out(settings, flags):
    Path("xx.aff").write_text(f"\ufeffSET UTF-8\n{settings}", "utf-8")
    lines = map("/".join, zip(["cat", "dog", "katt", "dogg", "cat"], flags, strict=True))
    words, summary = built("\n".join(["5", *lines]), "xx.dic")
    assert words == ["cat", "dog"]
    assert any("left out 3 entries" in note for note in summary.notes)


ZERO_AFFIXES = [
    ("SFX A Y 2\nSFX A 0 s .\nSFX A 0 0 .", "NA", ["cat", "dog"]),
    ("SFX A Y 1\nSFX A 0 0 .", "NB", []),
    ("SFX A Y 1\nSFX A 0 0 .", "NAO", []),
    ("SFX A Y 1\nSFX A 0 0 [^g] is:sg", "NA", ["cat"]),
    ("SFX A Y 1\nSFX A 0 0 [a-z].", "NA", ["cat"]),  # a condition has no ranges
    ("SFX A Y 1\nSFX A og og .", "NA", ["dog"]),
    ("SFX A Y 2\nSFX A t 0 .\nSFX A g gs .", "NA", []),
    ("PFX A Y 1\nPFX A 0 0 d", "NA", ["dog"]),
    ("PFX A Y 1\nPFX A c c .", "NA", ["cat"]),
    ("SFX A Y 1\nSFX A 0 0/N .", "NA", []),
    ("SFX A Y 1\nSFX A 0 0/O .", "NA", []),
    ("CIRCUMFIX X\nSFX A Y 1\nSFX A 0 0/X .", "NA", []),
    ("SFX A Y 1\nSFX A 0 0/NB .\nSFX B Y 1\nSFX B 0 0 t", "NA", ["cat"]),
    ("AF 3\nAF NA\nAF B\nAF O\nSFX A Y 2\nSFX A 0 0/2 t\nSFX A 0 0/3 g", "1", ["cat"]),
]


def write_dictionary(rules, flags):
    Path("xx.aff").write_text(f"SET UTF-8\n{NO_WORDS.format(*'FNO')}{rules}\n")
    Path("xx.dic").write_text(f"2\ncat/{flags}\ndog/{flags}\n")


def stems_read(path):
    return [entry for _, entry, _ in ListFile(path, None).entries()]


def hunspell(dictionary, option, words):
    """Return the lines that the real program prints."""
    line = [installed("/usr/bin/hunspell"), "-d", dictionary, "-i", "utf-8", option]
    text, env = "".join(f"{word}\n" for word in words), os.environ | {"LC_ALL": "C.UTF-8"}
    done = subprocess.run(line, input=text, env=env, capture_output=True, encoding="utf-8", check=True)
    return done.stdout.splitlines()


@pytest.mark.parametrize(("rules", "flags", "words"), ZERO_AFFIXES)
def test_a_stem_that_needs_an_affix_is_a_word_if_it_takes_a_zero_one(rules, flags, words):
    write_dictionary(rules, flags)
    assert stems_read("xx.dic") == words


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "flags", "words"), ZERO_AFFIXES)
def test_hunspell_agrees_on_zero_affixes(rules, flags, words):
    write_dictionary(rules, flags)
    assert hunspell("./xx", "-G", ["cat", "dog"]) == words


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ar", "de_DE", "fr", "nl", "th_TH"])
def test_hunspell_agrees_on_debians_dictionaries(language):
    dic = Path(installed(f"/usr/share/hunspell/{language}.dic"))
    lines = dic.read_text("utf-8").splitlines()
    listed = {re.split("[/\t]", line)[0] for line in lines} - {""}
    stems = {stem for stem in listed if all(unicodedata.category(sign)[0] in "LM" for sign in stem)}
    kept = stems.intersection(stems_read(str(dic)))
    # The program rejects these two, though no flag forbids them.
    assert set(hunspell(dic.with_suffix(""), "-L", kept)) <= {"Dᴏꜱꜱᴍᴀɴɴ", "woordensmederij"}

    # A stem that was left out may also be a compound, or a form of a kept one. Without those it is no word.
    left_out = stems - kept
    entries = [line for line in lines if line.partition("/")[0] in left_out]
    Path("xx.dic").write_text("\n".join([str(len(entries) + 1), *entries, ""]), "utf-8")
    Path("xx.aff").write_bytes(re.sub(rb"(?m)^COMPOUND.*", b"", dic.with_suffix(".aff").read_bytes()))
    assert set(hunspell("./xx", "-L", left_out)) == left_out


@pytest.mark.parametrize(
    ("declared", "encoding", "word"),
    [
        ("TIS620-2533", "tis-620", "แมว"),
        ("microsoft-cp1251", "cp1251", "кот"),
        ("ISO8859-2", "latin2", "żaba"),
    ],
)
@pytest.mark.parametrize(
    ("dic", "aff"), [("x.dic", "x.aff"), ("x.dic.gz", "x.aff"), ("x.dic.gz", "x.aff.gz")]
)
def test_the_aff_file_names_the_encoding(declared, encoding, word, dic, aff):
    for name, text in {dic: f"1\n{word}/S\n", aff: f"SET {declared}\n"}.items():
        data = text.encode(encoding)
        Path(name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    assert list(ListFile(dic, None).entries()) == [(2, word, "")]


def test_an_unknown_encoding_is_not_guessed_at():
    Path("xx.aff").write_text("SET ISCII-DEVANAGARI\n")
    with pytest.raises(InputError, match=r"ISCII-DEVANAGARI.*`encoding`"):
        built("1\ncat\n", "xx.dic")
    assert built("1\ncat\n", "xx.dic", encoding="utf-8")[0] == ["cat"]


def test_without_an_aff_file_the_count_must_fit():
    assert built("3\t1\n#names\ncat/1\t7\nand\\/or\ndog", "xx.dic")[0] == ["cat", "dog"]
    assert built("42\nkat\nkot\nmijl/uur", "xx.dic")[0] == ["kat", "kot"]


def documented_recipe():
    [recipe] = re.findall(r"```sh\n(aspell .*?)```", (ROOT / "docs/inputs.md").read_text("utf-8"), re.DOTALL)
    return recipe


def test_the_note_gives_the_recipe_of_the_manual():
    _, summary = built("1\ngato/S\n", "es_ES.dic")
    assert any(documented_recipe().splitlines()[0] in note for note in summary.notes)


@pytest.mark.slow
def test_the_recipe_gives_every_form():
    installed("/usr/lib/aspell/es.multi")
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    expand, build = documented_recipe().splitlines()
    shorten = "grep -E '^(cant|niñ)' es.txt > some.txt; mv some.txt es.txt"  # a million forms take a while
    subprocess.run(
        ["sh", "-ec", f"{expand}; {shorten}; {build}"], env=os.environ | {"PATH": path}, check=True
    )
    with wordladder.open_index("words.db") as index:
        found = index.sql("SELECT word FROM words WHERE word IN ('cantábamos', 'niñas') ORDER BY word")
        assert [word for (word,) in found] == ["cantábamos", "niñas"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "at_least", "present", "absent"),
    [
        ("hunspell/de_DE.dic", 45_000, "Arbeit", {"Arbeits", "Abendmal"}),
        ("hunspell/fr.dic", 75_000, "maison", set()),
        ("hunspell/nl.dic", 160_000, "fiets", {"AADS", "bloedflow"}),
        ("hunspell/ar.dic", 100_000, "تبرح", {"تبرح/228"}),
        ("hunspell/th_TH.dic", 50_000, "แมว", set()),
        ("dict/catalan", 600_000, "col·legi", set()),
    ],
)
def test_debians_lists(name, at_least, present, absent):
    entries = set(stems_read(installed(f"/usr/share/{name}")))
    assert len(entries) >= at_least
    assert present in entries
    assert not entries & absent
