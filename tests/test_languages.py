"""Each language's words match by its own rules, and can be rated."""

import os
import pickle
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.helpers import BIN, ROOT, built, index_of, run
from wordladder import InputError, ladder_length, open_index
from wordladder.builder.languages import language_of

FOLD = {"fold_accents": True}
LANGUAGES = tomllib.loads((ROOT / "data" / "languages.toml").read_text("utf-8"))["languages"]


@pytest.mark.parametrize(
    ("words", "options", "typed", "shown"),
    [
        (["me\u0300re", "mère", "père"], {}, ("MÈRE", "pe\u0300re"), ("mère", "père")),
        (["mère", "père"], FOLD, ("mere", "PERE"), ("mère", "père")),
        (["φως", "πως"], {}, ("ΦΩΣ", "πωσ"), ("φως", "πως")),
        (["Maß", "mal"], {}, ("MAẞ", "mal"), ("maß", "mal")),
        (["KIR", "KİR"], {"locale": "tr"}, ("KIR", "kir"), ("kır", "kir")),
        (["לחם", "לחץ"], {}, ("לחמ", "לחץ"), ("לחם", "לחץ")),
        (["Ĳzer", "ijver"], {}, ("ijzer", "ĳver"), ("ijzer", "ijver")),
        (["ceŀla", "colla"], {}, ("cella", "col·la"), ("cel·la", "colla")),
        (["м'ята", "пʼята"], {"locale": "uk_UA"}, ("мята", "п’ята"), ("м'ята", "пʼята")),
        (["cœur", "sœur"], FOLD, ("coeur", "SŒUR"), ("cœur", "sœur")),
        (["año", "ano"], {"locale": "es"} | FOLD, ("AÑO", "ano"), ("año", "ano")),
    ],
)
def test_the_lexicon_remembers_how_it_was_normalised(words, options, typed, shown):
    index = index_of(words, **options)
    assert index.ladder(*typed).words == shown
    assert index.boggle(typed[0], size=(1, len(typed[0]))).spellings == shown[:1]


@pytest.mark.parametrize(
    ("locale", "text", "word"),
    [
        (None, "Ñandú Ærø łódź Straße", "nandu aero lodz straße"),
        ("ru", "ёжий за́мок", "ежий замок"),
        ("sv", "Åäö idé", "åäö ide"),
        ("da", "æøå ǿ ö", "æøå ø o"),
        ("vi", "tiếng Việt", "tiêng viêt"),
        ("he", "שָׁלוֹם", "שלומ"),
        ("ar", "أَكَلَ", "أكل"),
        ("hi", "किताब", "किताब"),
        ("ko", "한글", "한글"),
    ],
)
def test_what_folding_drops_and_keeps(locale, text, word):
    normalizer = language_of(locale).normalizer(fold_accents=True)
    assert normalizer.word(text) == pickle.loads(pickle.dumps(normalizer)).word(text) == word


def test_every_language_keeps_its_letters_and_no_others():
    for code in LANGUAGES:
        language = language_of(code)
        assert language.normalizer(fold_accents=True).word(f"{language.keep.upper()}è") == f"{language.keep}e"


def test_a_sign_that_is_not_matched_belongs_between_letters():
    assert built("м'ята\n'кіт\nкит'\n·ліс\n'\nдім\n", locale="uk")[0] == ["дім", "м'ята"]
    assert built("м'ята\nдім\n")[0] == ["дім"]


def test_a_spelling_that_is_longer_than_its_word_is_drawn_and_exported():
    index = index_of(["м'ята", "м'яти", "п'ята"], locale="uk")
    ladder = index.ladder("пята", "мяти")
    assert ladder.changed_letters() == (None, (0, 1), (4, 5))
    run("wl-query ladder пята мяти --svg ladder.svg")
    assert "м'яти" in "".join(ElementTree.parse("ladder.svg").getroot().itertext())
    graph = ElementTree.fromstring(run("wl-query export --format graphml").stdout)
    assert {node.get("id") for node in graph.findall(".//{*}node")} == {"м'ята", "м'яти", "п'ята"}


def test_a_list_given_on_the_spot_has_the_common_rules():
    assert ladder_length("cella", "colla", ["col·la"]) == 2


@pytest.mark.parametrize(
    ("counts", "shown"),
    [("tète 1\ntête 900\n", "tête"), ("tète 900\ntête 1\n", "tète"), ("tête 1\nmer 2\n", "tête")],
)
def test_the_commonest_spelling_is_shown(counts, shown):
    Path("counts.txt").write_text(counts, "utf-8")
    assert built("tête\ntète\n", frequencies="counts.txt", **FOLD)[0] == [shown]
    assert built(counts, **FOLD)[0][-1] == shown
    assert built("tête\ntète\n", **FOLD)[0] == ["tète"]


def test_rating_by_wordfreq():
    pytest.importorskip("wordfreq")

    def rarities(words, **options):
        return dict(index_of(words.split(), rate=True, **options).sql("SELECT spelling, rarity FROM words"))

    assert rarities("kärlek zzqx", locale="sv") == {"kärlek": 1, "zzqx": 5}
    assert rarities("KJAERLIGHET kjærlighet", locale="no")["kjærlighet"] == 1
    assert rarities("αγάπη αγαπή άνθρωπος", locale="el", **FOLD) == {"αγάπη": 1, "άνθρωπος": 1}
    assert rarities("ΑΓΑΠΗ", locale="el", **FOLD) == {"αγαπη": 1}  # a list without accents
    assert open_index().info().lexicons[0].options == ("--locale el", "--fold-accents", "--rate")
    with pytest.raises(InputError, match="no counts for the language"):
        rarities("kat", locale="af")
    with pytest.raises(InputError, match="not English"):
        rarities("kärlek")


def test_rating_without_wordfreq(monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    Path("list.txt").write_text("chat\n")
    assert "wordladder[rate]" in run("wl-build list.txt --locale fr --rate", status=2).stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "recipe", re.findall(r"```sh\n(.*?)```", (ROOT / "docs" / "languages.md").read_text("utf-8"), re.DOTALL)
)
def test_the_recipes_in_the_manual(recipe):
    pytest.importorskip("wordfreq")
    if not os.path.exists(debian_list := re.search(r"/usr/share/dict/\w+", recipe)[0]):
        pytest.skip(f"there is no {debian_list}")
    path = {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-ec", recipe], env=os.environ | path, capture_output=True, check=True)
    _, puzzles = re.split(r"Wrote .*\n", done.stdout.decode())
    assert len(puzzles.splitlines()) == 10
