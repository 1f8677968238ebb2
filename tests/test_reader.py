"""The one reader: a list reads back as its words in any documented form, whatever it is for."""

import json
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import built, spelling_words
from wordladder import GaveUpError, InputError
from wordladder.builder.list_file import ListFile
from wordladder.deadline import TimeLimit
from wordladder.messages import Listening
from wordladder.normalize import Normalizer
from wordladder.reading.file import TextFile
from wordladder.reading.given import blocked_words
from wordladder.reading.glossary import read_glossary
from wordladder.reading.puzzles import read_puzzles
from wordladder.reading.spelling import as_pasted, read_spelling_list

WORDS = [
    *("cold", "warm", "week", "class", "year", "list", "name", "date"),
    *("length", "sentence", "answer", "number", "busy", "café", "light"),
]
MEANINGS = ["a small pet", "not hot", "moving air", "The ice is cold.", "to go, fast", "A kind of bird"]
MARKERS = ["", "", "{}. ", "{}) ", "{}-", "({}) ", "{} ", "- ", "• ", "\uf0b7\t", "☐"]
TITLES = ["", "", "Animals of the farm\n", "Easy words, long vowels\n\n", "Animals\n=======\n", "# mine\n"]


def seeded_list(seed, with_meanings):
    """Return some words, their meanings, and a text that lists them in a form chosen by the seed."""
    chance = random.Random(seed)
    words = chance.sample(WORDS, chance.randint(5, 15))
    meanings = [chance.choice(MEANINGS) for _ in words]
    marker, sign = chance.choice(MARKERS), chance.choice([",", ";", "\t", " | ", ": ", " - ", "    "])
    lines = [marker.format(number) + word for number, word in enumerate(words, 1)]
    if with_meanings:
        cells = [f'"{text}"' if sign in text else text for text in meanings]
        lines = [line + sign + cell for line, cell in zip(lines, cells, strict=True)]
        lines = [f"Word{sign}Meaning"] * chance.randint(0, 1) + lines
    return (
        words,
        meanings,
        (chance.choice(TITLES) + "\n".join(lines)).replace("\n", chance.choice(["\n", "\r\n"])),
    )


def saved(text):
    Path("list").write_bytes(text.encode())
    return Path("list")


def with_notes(read, *arguments):
    notes = []
    with Listening(notes.append):
        return read(*arguments), " ".join(notes)


@pytest.mark.parametrize("with_meanings", [False, True])
def test_a_list_in_any_form_reads_back_as_its_words(with_meanings):
    for seed in range(100):
        words, meanings, text = seeded_list(seed, with_meanings)
        upload = TextFile("list.csv" if with_meanings else "list", data=text.encode())
        assert spelling_words(upload, knows=WORDS.__contains__) == words, text
        assert set(blocked_words(text)) >= set(words), text
        assert [
            entry for _, entry, _ in ListFile(str(saved(text)), None).entries() if entry.isalpha()
        ] == words, text
        if with_meanings:
            glosses = read_glossary(TextFile("list"))
            assert [(gloss.word, gloss.text) for gloss in glosses if gloss.word in WORDS] == list(
                zip(words, meanings, strict=True)
            ), text


PIECES = [
    *" ,;|\t\n\n\n#/:=\"[]{}()'1-._\\•",
    "cat",
    "Dog",
    "word",
    "Week 3",
    "1. ",
    "  ",
    " - ",
    "---",
    "\u0301",
]


@settings(max_examples=200, derandomize=True)
@given(st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_words_or_our_error(text):
    assert all(word and word == word.strip() for word in spelling_words(text) + blocked_words(text))
    with suppress(InputError):
        assert all(gloss.word and gloss.text for gloss in read_glossary(TextFile(saved(text))))
    with suppress(InputError):
        assert all(str(puzzle.origin).startswith("Line ") for puzzle in read_puzzles(text))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word,level\ncold,easy\nwarm,hard", "cold warm"),
        ("No.\tWord\tFrench\n1.\tcold\tfroid\n2.\twarm\tchaud", "cold warm"),
        ("| word | meaning |\n|---|---|\n| cold | like snow |\n| warm | like soup |", "cold warm"),
        ("1. cold   Jump into the lake.\n2. warm   Bake some cake.", "cold warm"),
        ("busy/business\naccident(ally)\nequip (-ped)", "busy business accident accidentally equip equipped"),
        ("1. Cold 2. Warm\n3. Wind  4. Rain", "Cold Warm Wind Rain"),
        ("1 cold\n2 warm\n3 class\n4 Week", "cold warm class Week"),
        ("February\ndon't\ntête\nx-ray", "February don't tête x-ray"),
        (
            "Red group\ncat hat mat\n\nBlue group\nship shop shed\n\nMany thanks,\nMr Okafor",
            "cat hat mat ship shop shed",
        ),
        ("kind + ness = kindness\ndesert (n.) a dry place\n* = hard word\nScore ___ / 2", "kindness desert"),
        ("Spelling\t1st try\nedge\t\nbadge\t\nParent signature", "edge badge"),
        ("Date,Word\n2027-01-04,cold\n2027-01-05,warm", "cold warm"),
        ("cry - cries\nhop - hopping\nbake - baked\nbig - large", "cry cries hop hopping bake baked big"),
        ("carotte - carrot\ntomate - tomato\ntrain - train", "carotte tomate train"),
        ("🐝 Busy Bees\nrain\nbud\nlamb", "rain bud lamb"),
        ("🐱 cat\n🐶 dog\n🐟 fish", "cat dog fish"),
        ("Spelling list\nsilent letters\nknee\nknot\nwrap", "knee knot wrap"),
        ("Dear parents, this week we are learning: rain, bay, day and play. Thank you!", "rain bay day play"),
        ("Animals\ncat\ndog\n\nColours\nred\nblue", "cat dog red blue"),
        ("Word family: -an\nch: chip chop chin\nsh: ship shop fish", "chip chop chin ship shop fish"),
        (
            '{"year": 3, "lists": {"autumn": ["early", "earth"], "spring": ["heard", "heart"]}}',
            "early earth heard heart",
        ),
        ("Name: ___ Class: ___ Date: ___\n1 cold 3 wind\n2 warm", "cold wind warm"),
        ("answer\tappear\nlength\tsentence", "answer appear length sentence"),
        (
            "Spellings\n1. cold    3. rain\n2. warm    4. snow\n\nChallenge Words\n5. hail",
            "cold rain warm snow hail",
        ),
        ("Name: ____  Date: ____\nLook\tSay\tCover\tWrite\ncold\t\t\t\nwarm\t\t\t\nwind", "cold warm wind"),
        ("cold ____ ____\nMonday ____ ____\nwarm ____ ____", "cold Monday warm"),
        (
            "Dear parents,\nPlease practise these.\n\ncold, warm\nrain, snow\n\nThank you!",
            "cold warm rain snow",
        ),
    ],
)
def test_a_teachers_list_keeps_its_spellings_and_order(text, words):
    assert spelling_words(text) == words.split()


@pytest.mark.parametrize(
    ("locale", "text", "words"),
    [
        ("fr", "Les animaux\n\n1. le chat\n2. l’âne\n3. lent\n4. le grand-père", "chat âne lent grand-père"),
        ("fr", "Le chat\nLa maison\nUn oiseau\nL'école", "chat maison oiseau école"),
        ("fr", "le chat - Le chat dort.\nla pomme - La pomme est rouge.", "chat pomme"),
        ("de", "der Hund, die Hunde\ndas Haus, die Häuser\nlaufen", "Hund Hunde Haus Häuser laufen"),
        ("de", "der Hund - the dog\ndie Katze - the cat\ndas Haus - the house", "Hund Katze Haus"),
        (
            "de",
            "das Haus – die Häuser\nder Apfel – die Äpfel\ndas Auto – der Wagen",
            "Haus Häuser Apfel Äpfel Auto",
        ),
        ("fr", "le cheval - les chevaux\nle bateau - la barque", "cheval chevaux bateau"),
        ("es", "la luz - las luces\nel té - el trago", "luz luces té"),
        ("es", "el perro, la casa, el árbol", "perro casa árbol"),
        ("fr", "Noms : un jardin, une fleur\nVerbes : planter, arroser", "jardin fleur planter arroser"),
        ("de", "Hund, der\nKatze, die\nder, die, das", "Hund Katze der die das"),
        ("es", "lento/a\nel/la artista\nalto, -a", "lento artista alto"),
        ("de", "der Stuhl, -̈e\ndie Uhr, en\ndas Bild (-er)", "Stuhl Uhr Bild"),
        ("fr", "de la farine\nde l'huile\nun cheval/des chevaux", "farine huile cheval chevaux"),
    ],
)
def test_an_article_or_an_ending_is_no_word(locale, text, words):
    assert spelling_words(text, locale) == words.split()


@pytest.mark.parametrize(
    ("locale", "text", "words"),
    [
        ("fr", "le la les un une des\net mais ou", "le la les un une des et mais ou"),
        ("fr", "le\nla\nlarme\nd'abord", "le la larme d'abord"),
        ("fr", "Les animaux\nchat\nchien\nlapin", "chat chien lapin"),
    ],
)
def test_an_article_with_no_noun_is_a_word(locale, text, words):
    assert spelling_words(text, locale) == words.split()


def test_an_entry_keeps_its_article_explanation_and_line():
    text = "Semaine 3\nla pomme de terre - un légume\nl'eau (f.)\nBonus: mars, Mars"
    listed = read_spelling_list(text, "fr")
    assert listed.entries == [
        ("pomme de terre", "la", "un légume", 2),
        ("eau", "l'", "f.", 3),
        ("mars", None, None, 4),
        ("Mars", None, None, 4),
    ]
    assert listed.passed_over == [(1, "Semaine 3"), (4, "Bonus")]
    assert listed.summary().startswith('Read 4 words. Passed over "Semaine 3" (line 1), "Bonus" (line 4).')
    assert read_spelling_list("cold\nwarm").summary() is None


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "a.json",
            '{"title": "Week 1", "weeks": [{"id": 1, "words": [{"word": "cold"}, {"word": "warm"}]}]}',
        ),
        ("a.json", '{"word": "cold", "level": "easy"}\n{"word": "warm", "level": "hard"}'),
        ("a.js", "export const week = [{word: 'cold', hint: 'icy'}, {word: 'warm'}] // mine"),
        ("a.py", 'WEEK = ("cold", "warm")'),
        ("a.md", "Weather\n---\n<!-- easy\nones -->\n\n1. [cold](http://a.b/c)\n2. `warm` <!-- new -->"),
        ("a.md", "| Base | Spelling Word |\n|:-|-|\n| cool | **cold** |\n| | warm |"),
        (
            "a.txt",
            "#separator:tab\n#html:true\n#deck column:1\nmine\t<b>cold</b>\ticy\nmine\twarm&nbsp;\thot",
        ),
        ("a.csv", "English,French\ncold,froid\nwarm,chaud\n,tiède"),
    ],
)
def test_an_uploaded_file_of_any_format(name, text):
    file = TextFile(name, data=text.encode())
    assert spelling_words(file, knows={"cold", "warm"}.__contains__) == ["cold", "warm"]
    assert spelling_words(as_pasted(file), knows={"cold", "warm"}.__contains__) == ["cold", "warm"]


@pytest.mark.parametrize(
    ("text", "by_split", "by_column"),
    [
        ("ice cream\nhot dog", ["ice", "cream", "hot", "dog"], ["ice cream", "hot dog"]),
        ("Huge: big\nTiny: small", ["big", "small"], ["Huge", "Tiny"]),
        ("cat, a pet\ncot, a bed", ["cat", "a", "pet", "cot", "bed"], ["cat", "cot"]),
    ],
)
def test_what_can_be_read_two_ways_is_refused_until_an_option_settles_it(text, by_split, by_column):
    with pytest.raises(InputError, match=r"line 1: .*`split`.*`column=1`"):
        spelling_words(text)
    assert (spelling_words(text, split=True), spelling_words(text, column=1)) == (by_split, by_column)


@pytest.mark.parametrize("items", [["ice cream", "rain"], ["New York", "rain", "sun"], ["ice cream"]])
def test_a_phrase_in_a_programs_list_is_an_entry(items):
    assert read_spelling_list(items).spellings == items


def test_a_row_of_words_is_found_in_a_letter_home():
    letter = "Dear parents,\n\nstation fiction motion national section\n\nThank you all,\nYear Two staff"
    assert read_spelling_list(letter).spellings == ["station", "fiction", "motion", "national", "section"]


def test_columns_that_nothing_decides_are_shown():
    with pytest.raises(InputError, match=r'column 1 is "b", column 2 is "d".*`column`'):
        spelling_words("a\tc\nb\td", knows=lambda word: False)


def test_a_long_list_is_refused_and_the_timeout_holds():
    assert len(spelling_words("\n".join(WORDS), most=15)) == 15
    for text in ("\n".join(WORDS), "cat\n" * 100_000, ", ".join(WORDS)):
        with pytest.raises(InputError, match="limit is 14 entries"):
            spelling_words(text, most=14)
    with pytest.raises(GaveUpError), TimeLimit(1e-9):
        spelling_words("cat, dog")


def test_every_run_of_letters_is_in_an_entry_or_is_passed_over():
    signs = [
        *" " * 6,
        *"\n" * 6,
        *",;|\t/:#=.!\"'•",
        ", ",
        " - ",
        " (",
        ") ",
        "1. ",
        " and ",
        " le ",
        " -",
        "__",
    ]
    read_count = 0
    for seed in range(1500):
        chance = random.Random(seed)
        words = [chance.choice([str.lower, str.title])(word) for word in chance.sample([*WORDS, "word"], 9)]
        text = "".join(word + chance.choice(signs) for word in words)
        with suppress(InputError):
            entries, passed_over = read_spelling_list(text, "fr", split=seed % 5 == 0)
            kept = [part or "" for entry in entries for part in entry[:3]] + [text for _, text in passed_over]
            assert set(re.findall(r"[^\W\d_]+", text)) <= set(re.findall(r"[^\W\d_]+", " ".join(kept))), text
            read_count += 1
    assert read_count > 750


@pytest.mark.parametrize(
    "text",
    [
        *("cord: too common\ncafé: too common", "cord/café", "cord café\nwold\nworm", "\uf0b7cord\n✔️café"),
        *("#cord #café", "co\u00adrd\u00a0'café'", "# of legs,cord\n4,café", "# mine\rcord\rcafé"),
        *(json.dumps({"a # b": 0, "cord": 1, "café": 2}), json.dumps(["cord\ncafé"])),
    ],
)
def test_a_block_list_blocks_every_word_in_any_form(text):
    assert {"cord", "café"} <= set(map(Normalizer().word, blocked_words(saved(text))))
    assert built("cord\ncafé\nkept", exclude="list")[0] == ["kept"]


def test_a_block_list_has_comments_and_an_empty_one_a_note():
    assert blocked_words("# too hard, for now\ncord # and not card") == ["cord"]
    assert with_notes(blocked_words, saved("1.\n2.\n")) == ([], "list holds no words, so it blocks nothing.")


def test_the_timeout_covers_a_block_list():
    with pytest.raises(GaveUpError), TimeLimit(1e-9):
        blocked_words("cord card\n" * 1000)


@pytest.mark.parametrize(
    ("text", "count_column", "counts", "noted"),
    [
        ("word,letters,per_million\nthe,3,500\nhast,4,1", None, ["500", "1"], ""),
        ("the,3,500\nhast,4,1", None, ["500", "1"], ""),
        ("rank,word,year,frequency\n1,the,1200,500\n2,hast,1300,1", None, ["500", "1"], ""),
        ("word,a,b\nthe,7,500\nhast,9,1", None, ["7", "9"], "column 2 was read as the counts"),
        ("word,a,b\nthe,7,500\nhast,9,1", 3, ["500", "1"], ""),
        ("1. the\n2. hast", None, ["-1.", "-2."], ""),
    ],
)
def test_the_column_of_counts_is_chosen_or_named(text, count_column, counts, noted):
    entries, notes = with_notes(lambda: list(ListFile(str(saved(text)), None).counts(None, count_column)))
    assert [count for _, _, count in entries] == counts
    assert noted in notes
    assert ("several columns" in notes) == bool(noted)


def test_a_count_column_needs_counts_and_must_exist():
    with pytest.raises(InputError, match="needs `frequencies`"):
        built("cat", count_column=2)
    with pytest.raises(InputError, match="has no column 3"):
        built("cat", frequencies=saved("cat,9\ndog,7"), count_column=3)
