"""A week's spelling sheet: its clues, its pattern, its rows to copy, its support and its language."""

import json
import re
import subprocess
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

import wordladder
from tests.helpers import ROOT, index_of, run
from tests.test_spelling import boxes_on, ladders_of, placed, text_of
from wordladder import ImpossibleError, InputError, SpellingBoard, SpellingCopy
from wordladder.query.vocabulary import read_vocabulary


def blanks_of(index, puzzles, **options):
    data = index.game_data(puzzles, **options)
    return {blank["spelling"]: blank for puzzle in data["guided"] for blank in puzzle["blanks"]}


def links_of(puzzles):
    return [word for each in ladders_of(puzzles) for word in each.words if word not in each.spelling_words]


# Clues


def test_a_clue_that_shows_a_list_word_gives_way_to_the_next(shipped, monkeypatch):
    monkeypatch.setitem(read_vocabulary("en").clues, "giant", ["a huge person", "Jack met a ___"])
    monkeypatch.setitem(read_vocabulary("en").clues, "whale", ["a huge swimmer"])
    assert blanks_of(shipped, "gia/xtn : giant")["giant"]["clue"] == "a huge person"
    blanks = blanks_of(shipped, "hug huge*\ngia/xtn : giant\nwha/xel : whale")
    assert [blanks[word]["clue"] for word in ("giant", "whale")] == ["Jack met a ___", "a huge swimmer"]


def test_the_teachers_clues_and_articles_survive_every_route(shipped):
    text = (
        'rain - The Rain fell, and it rains "hard" [now] # yes.\nice cream - a cold treat\ndifferent (adj.)'
    )
    puzzles = list(shipped.make_spelling(text, age=8, seed=1))
    clues = {word: clue for puzzle in puzzles for word, clue in puzzle.clues.items()}
    assert clues["rain"].startswith('The ___ fell, and it ___s "hard"')
    assert clues["ice cream"] == "a cold treat"
    assert clues["different"] == shipped.define("different").clue
    for given in ([each.line for each in puzzles], [json.dumps(each.as_dict()) for each in puzzles], puzzles):
        blanks = blanks_of(shipped, given)
        assert {word: blank["clue"][:30] for word, blank in blanks.items()} == {
            word: clue[:30] for word, clue in clues.items()
        }
        assert blanks_of(shipped, given, clues_from={"rain": "Mine"})["rain"]["clue"] == "Mine"
    assert len(set(puzzles)) == len(puzzles)


@pytest.mark.parametrize(
    ("line", "clue", "caption"),
    [
        ("bag bat* [bat: it flies / hangs* : #1]", "it flies / hangs* : #1", None),
        ('bag bat* [bat: say "ball"] "Week 3" # easy', 'say "ball"', "Week 3"),
        ("#ba/xxt : bat [bat: it flies]", "it flies", None),
        ('2. copy: bat [bat: it flies] "Week 3"', "it flies", "Week 3"),
    ],
)
def test_a_line_has_its_clues_in_brackets(shipped, line, clue, caption):
    (puzzle,) = shipped.game_data(line)["guided"]
    assert (puzzle["blanks"][0]["clue"], puzzle["caption"]) == (clue, caption)


def test_brackets_in_a_caption_or_a_comment_are_no_clues(shipped):
    first, second = shipped.game_data('bag bat* "Week [3a]"\ncat cot* # see [notes]')["guided"]
    assert (first["caption"], second["caption"]) == ("Week [3a]", None)
    with pytest.raises(InputError, match='"cat" is in brackets'):
        shipped.sheet("bag bat* [cat: a pet]")


def test_a_ladders_saved_progress_keeps_its_key(shipped):
    for line in ("BAG bat* at cat*", "bag bat* at cat* [bat: it flies]"):
        assert shipped.game_data(line)["guided"][0]["id"] == "906eed6a9def53ef"


def test_words_that_differ_by_an_accent_or_a_capital_keep_their_own_clues(shipped):
    blanks = blanks_of(shipped, "arch march* Marsh* March*", clues_from={"March": "Mine"})
    assert [word for word, blank in blanks.items() if blank["clue"] == "Mine"] == ["March"]
    with index_of(["or", "ou", "où"], locale="fr", fold_accents=True) as index:
        blanks = blanks_of(index, "or ou où*", clues_from={"où": "Mine"})
    assert [(blank["word"], blank["clue"] == "Mine") for blank in blanks.values()] == [
        ("ou", False),
        ("où", True),
    ]


def test_a_name_is_copied_unless_every_word_has_a_capital(shipped):
    assert SpellingCopy(("Bill",)) in shipped.make_spelling("hill, Bill, fill", seed=1)
    assert "Hill" in placed(ladders_of(shipped.make_spelling("Hill, Will, Fill", seed=1)))


def test_a_child_gets_no_meaning_from_wordnet(shipped):
    assert "WordNet" in shipped.sheet("better fetter letter", clues=True)
    assert list(shipped.make_spelling("fetter", age=11)) == [SpellingCopy(("fetter",))]


def test_define_gives_the_clue_and_the_age(shipped):
    rain, rare = shipped.define("rain"), shipped.define("fetter")
    assert (rain.clue, rain.age) == (
        read_vocabulary("en").clues["rain"][0],
        read_vocabulary("en").ages["rain"],
    )
    assert (rare.clue, rare.age) == (None, None)


# The maker


def test_the_youngest_copy_what_fits_no_ladder(shipped):
    assert [type(*shipped.make_spelling("beautiful", age=age)) for age in (6, 7)] == [
        SpellingCopy,
        SpellingBoard,
    ]
    text = "copy: ice cream\ncopy: Mr."
    assert "\n".join(each.line for each in shipped.make_spelling("ice cream, Mr., I.Q.", age=11)).startswith(
        text
    )
    assert shipped.word_places(text)["Mr."][0].kind == "copy"
    puzzle = shipped.game_data(text)["guided"][0]
    assert (puzzle["first"], puzzle["rows"]) == (None, None)
    assert [(blank["word"], blank["is_copied"]) for blank in puzzle["blanks"]] == [("icecream", True)]
    with pytest.raises(ImpossibleError, match="no other puzzle"):
        shipped.replace_puzzle(text, number=1)


@pytest.mark.parametrize(
    ("words", "pattern", "muddling"),
    [
        ("sail paid rain wait tail chain", "ai", "said|air|again"),
        ("book foot wood shook", "oo", "oo[lmnp]|food|boot|door|blood"),
        ("snow grow slow own", "ow", "^(cow|how|now|down|town|owl|clown|crown|brown)$"),
        ("night high bright", "igh", "eigh"),
    ],
)
def test_linking_words_keep_the_pattern_and_its_sound(shipped, words, pattern, muddling):
    for seed in range(2):
        links = links_of(shipped.make_spelling(words, age=7, seed=seed))
        assert sum(pattern in link for link in links) >= 0.4 * len(links) > 0
        assert [link for link in links if re.search(muddling, link)] == []


def test_a_replacement_keeps_the_teachers_clue(shipped):
    new = shipped.replace_puzzle("main pain rain* [rain: wet stuff]", number=1, age=7, seed=1)
    assert new.endswith("rain* [rain: wet stuff]")
    assert not new.startswith("main pain ")


def test_a_handwritten_step_may_swap_letters_and_a_chain_is_told_of_the_star(shipped):
    text = text_of(shipped.sheet("chop top* strop*\nstring* ring thing* sing\nstrap cap*"))
    for said in ("two letters into one", "one letter into two", "three letters into one"):
        assert f"Change {said}." in text
    with pytest.raises(InputError, match=r"star.*cat\*.*guided ladder"):
        shipped.sheet("cat cot cost lost")


# The sheet


def test_each_level_of_support(shipped):
    line = "bag bat* boat* oat tao*\nca/tx : cat"
    most, some, least = (shipped.sheet(line, support=name, key=False) for name in ("most", "some", "least"))
    assert boxes_on(most) == ["ba_", "b_at", "_at", "_a_", "c__"]
    assert boxes_on(some) == boxes_on(least) == ["___", "____", "___", "___", "___"]
    assert ["Word bank" in html for html in (most, some, least)] == [True, False, False]
    assert ["Add one letter" in html for html in (most, some, least)] == [True, True, False]
    every = shipped.sheet(line, support="all")
    assert boxes_on(every) == boxes_on(most) + boxes_on(some) + boxes_on(least)
    assert re.findall("•+", every) == ["•", "••", "•••"]
    assert text_of(every).count(": answers") == 1
    with pytest.raises(InputError, match="most, some, least"):
        shipped.sheet(line, support="none")


def test_a_link_is_printed_as_a_qr_code(shipped):
    assert re.search(
        r'href="https://example.org/#a&amp;b"[^>]*><svg',
        shipped.sheet("bag bat*", link="https://example.org/#a&b"),
    )
    for link in ("javascript:alert(1)", "https://example.org/" + "x" * 2000):
        with pytest.raises(InputError, match="http or https address"):
            shipped.sheet("bag bat*", link=link)


def test_only_a_spelling_sheet_embeds_the_font_and_it_carries_its_licence(shipped):
    html = shipped.sheet("bag bat*")
    fonts = [TTFont(BytesIO(b64decode(data))) for data in re.findall(r"woff2;base64,([^)]*)", html)]
    assert len(fonts) == 2
    for font in fonts:
        assert set(map(ord, "œŒàâçéèêëîïôùûäöüßÄñáíóú¿¡«»„“’")) <= font.getBestCmap().keys()
        assert "Andika" not in font["name"].getBestFullName()
    assert (ROOT / "data/COPYRIGHT.andika").read_text("utf-8").splitlines()[-1] in html
    assert "@font-face" not in shipped.sheet("cold warm")


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("age", "words"),
    [
        (5, "the said was you they come some were there little one because"),
        (7, "because friend people could water house said beautiful little thought school again"),
        (9, "earth eight enough exercise experience extreme famous favourite February forward fruit grammar"),
    ],
)
def test_twelve_words_fit_one_side_of_a_pdf(shipped, paper, age, words):
    puzzles = list(shipped.make_spelling(words, age=age, seed=1))
    html = shipped.sheet(puzzles, paper=paper, word_bank=True, link="https://example.org/#" + "a" * 200)
    Path("week.pdf").write_bytes(wordladder.sheet_to_pdf(html))
    assert re.search(r"Pages: +2\n", subprocess.check_output(["pdfinfo", "week.pdf"], text=True))


@pytest.mark.slow
def test_twelve_words_still_fit_one_side_after_corrections(shipped):
    words = "careful hopeless kindness enjoyment sadly painful darkness payment fearless slowly"
    words, lines = f"{words} happier luckiest", ""
    for corrections in ({}, {"enjoyment": "tasting"}, {"enjoyment": "tasting", "fearless": "skated"}):
        lines = shipped.review_spelling(words, age=8, seed=16, corrections=corrections, keep=lines).puzzles
    html = shipped.sheet(lines, paper="letter", word_bank=True, link="https://example.org/#" + "a" * 200)
    Path("week.pdf").write_bytes(wordladder.sheet_to_pdf(html))
    assert re.search(r"Pages: +2\n", subprocess.check_output(["pdfinfo", "week.pdf"], text=True))


# Other languages


def test_a_french_list_is_made_and_printed_with_nothing_built(shipped_db):
    Path("mots.txt").write_text("le chat - the cat\nmaison\nsoeur\naujourd'hui\noù\nornithorynque\n", "utf-8")
    assert "--language fr" in run("wl-query make-spelling mots.txt", status=2).stderr
    made = run("wl-query make-spelling mots.txt --language fr --age 7 --seed 1")
    assert "aujourd" not in made.stderr
    assert {"[le chat: the cat]", "[la maison]", "copy: ornithorynque"} <= set(
        re.findall(r"\[.*?\]|copy.*", made.stdout)
    )
    text = text_of(run("wl-query sheet - --language fr", made.stdout).stdout)
    assert "sœur" in text
    assert "soeur" not in text
    assert "Écris «" not in text


def test_every_blank_has_a_clue_and_its_accents_have_keys(shipped):
    puzzles = list(shipped.make_spelling("ou, où, fête, sœur, garçon", language="fr", age=8, seed=1))
    blanks, keys = (
        blanks_of(shipped, puzzles, language="fr"),
        shipped.game_data(puzzles, language="fr")["language"]["keys"],
    )
    assert all(blank["clue"] in read_vocabulary("fr").clues[word] for word, blank in blanks.items())
    assert set("ùêœç") <= set("".join(keys))
    with pytest.raises(InputError, match=r"Add `?language.{1,2}fr"):
        shipped.sheet("raison maison*")


def test_english_puzzles_keep_their_clues_under_other_instructions(shipped):
    puzzles = list(shipped.make_spelling("rain, train, night, because", language="fr", seed=1))
    assert puzzles == list(shipped.make_spelling("rain, train, night, because", seed=1))
    blank = blanks_of(shipped, "main rain* train*", language="fr")["train"]
    assert (blank["instruction"], blank["clue"]) == ("Ajoute une lettre.", shipped.define("train").clue)


def test_an_index_in_that_language_gets_the_clues():
    with index_of(["rat", "chat", "chant", "chou", "zut"], locale="fr") as index:
        (ladder,) = index.make_spelling("chant", age=7, seed=1)
    assert ladder.words[-2:] == ("chat", "chant")
    assert ladder.clues["chat"] in read_vocabulary("fr").clues["chat"]


def test_german_nouns_keep_their_capitals_and_articles(shipped):
    with pytest.raises(InputError, match=r"language.{1,2}de"):
        shipped.make_spelling("der Hund\ndie Katze\ndas Pferd")
    (ladder,) = shipped.make_spelling("der Hund - dog\nrund", language="de", age=7, seed=1)
    assert "[der Hund: dog]" in ladder.line
    line = "mund Hund* rund* [der Hund: dog]"
    some, least = (shipped.sheet(line, language="de", support=name) for name in ("some", "least"))
    assert "der Mund → der <u>Hund</u> → <u>rund</u>" in some
    assert ['"article">der<' in html for html in (some, least)] == [True, False]
    blanks = blanks_of(shipped, line, language="de")
    assert [(each["article"], each["word"]) for each in blanks.values()] == [("der", "hund"), ("", "rund")]
    assert blanks["Hund"]["clue"] == "dog"


def test_a_remark_is_no_clue_and_an_abbreviation_needs_no_full_stop(shipped):
    puzzles = list(shipped.make_spelling("come (short u)\nsaid (verb)\nMrs\nlong - not short", seed=1))
    assert [word for puzzle in puzzles for word in puzzle.own_clue_words] == ["long"]
    assert SpellingCopy(("Mrs",)) in puzzles


def test_a_plain_puzzles_json_may_have_clues_of_any_shape(shipped):
    assert shipped.sheet('{"words": ["cat", "cot"], "clues": ["a bed"]}') == shipped.sheet("cat cot")
    with pytest.raises(InputError, match='"clues" must give a text'):
        shipped.sheet('{"words": ["cat", "cot"], "spelling_words": ["cot"], "clues": ["a bed"]}')
