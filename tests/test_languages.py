"""Each language's words match by its own rules, and can be rated."""

import os
import pickle
import re
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.helpers import BIN, ROOT, built, index_of, run
from wordladder import InputError, ladder_length, open_index
from wordladder.builder.languages import language_of
from wordladder.db.connection import Connection
from wordladder.db.stored import stored_lexicons
from wordladder.normalize import Normalizer
from wordladder.query.clues import Clues
from wordladder.query.options import PuzzlesOptions
from wordladder.query.publish.kinds import read_puzzle_set
from wordladder.query.spelling.linking import linking_words
from wordladder.shipped import read_words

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


# Fit to show

OWN_LISTS = sorted(path.parent.name for path in (ROOT / "data").glob("*/unfit.txt"))


def clean_words(words, **options):
    """Return those of the words that `clean` leaves, each on a board of its own letters."""
    index = index_of(words, **options)
    found = (index.boggle(f"{word}/{'#' * len(word)}", clean=True) for word in words)
    return [word for word, answer in zip(words, found, strict=True) if word in answer.spellings]


@pytest.mark.parametrize(
    ("options", "unfit", "innocent"),
    [
        ({"locale": "fr_CA"}, "sexe pisse pédé putes", "bra pâte râpe violons"),
        ({"locale": "fr"} | FOLD, "pédé nègre", "râpe pâte"),
        ({"locale": "fr"}, "pede negre", "rape pate"),  # a list without accents
        ({"locale": "de"}, "möse scheiße vögeln", "dick hell mose schwül vögel"),
        ({"locale": "de"}, "moese scheisse", "dick"),
        ({"locale": "es"} | FOLD, "ano coño cabrón pendejo", "año cono mamá inglés"),
        ({"locale": "es"}, "ano cono cabron", "mama"),
        ({"locale": "it"}, "dick hell", "sexe pute"),  # it has no lists, so the English ones apply
    ],
)
def test_a_language_has_its_own_unfit_words(options, unfit, innocent):
    assert clean_words(f"{unfit} {innocent}".split(), **options) == innocent.split()


def test_a_language_with_its_own_lists_has_no_note_on_english():
    index = index_of(["pâte", "pute", "rate", "rute", "pale", "pile"], locale="fr", **FOLD)
    answer = index.ladder("pate", "rute", clean=True)
    assert (answer.words, answer.notes) == (("pâte", "rate", "rute"), ())
    assert index.ladder("pate", "rute").words == ("pâte", "rate", "rute")
    assert index.boggle("pu/te", clean=True).notes == ()


@pytest.fixture(params=["rated", "unrated"])
def german(request):
    """An index where the name `kant` is on the one shortest ladder from `kann` to `rast`."""
    words = ["kann", "kant", "kast", "rast", "mann", "mant", "mast"]
    rare = (f"{a}{b}{'x' * 7}" for a in "abcdefg" for b in "abcdefg")
    counts = dict.fromkeys(words, 1000) | dict.fromkeys(rare, 1)
    Path("counts.txt").write_text("".join(f"{word} {count}\n" for word, count in counts.items()))
    return index_of(
        counts, locale="de", **({"frequencies": "counts.txt"} if request.param == "rated" else {})
    )


def test_solvers_and_referees_accept_a_poor_word(german):
    assert german.ladder("kann", "rast").words == ("kann", "kant", "kast", "rast")
    assert german.check_ladder("kann kant kast rast").valid
    assert "kant" in german.boggle("ka/nt", clean=True).spellings


def test_a_poor_word_is_never_chosen(german):
    made = list(german.make_ladder(letters=4, steps=1, n=5, max_rarity=5, seed=1))
    assert len(made) == 5
    assert not any("kant" in puzzle.words for puzzle in made)

    (lexicon,) = stored_lexicons(Connection(german.info().db))
    ladder, board = read_puzzle_set(lexicon, PuzzlesOptions("kann rast\nkan/mtn")).puzzles
    assert ladder.words == ("kann", "mann", "mant", "mast", "rast")
    assert "kant" in board.game_words()
    assert board.answers == ["kann", "mann", "mant"]
    own = dict.fromkeys(["kant", "Mann"], "ein Wort")
    assert linking_words(Clues(lexicon, frozenset(), own), 9, ["kann"]).keys() & {"kant", "mann"} == {"mann"}


@pytest.mark.parametrize("german", ["rated"], indirect=True)
def test_a_poor_word_is_obscure_to_the_filters(german):
    assert german.ladder("kann", "rast", max_rarity=2).words == ("kann", "mann", "mant", "mast", "rast")
    assert german.boggle("kan/mtn", max_rarity=2).spellings == ("kann", "mann", "mant")
    assert german.word("kant").rarity == 1


@pytest.mark.parametrize("language", OWN_LISTS)
def test_a_word_is_on_one_of_a_languages_lists_in_its_own_spelling(language):
    lists = (read_words(language, f"{name}.txt") for name in ("offensive", "unfit", "poor"))
    words = " ".join(line for lines in lists for line in lines).split()
    assert [word for word, count in Counter(words).items() if count > 1] == []
    assert [word for word in words if not word.isalpha() or word != Normalizer().spelling(word)] == []
