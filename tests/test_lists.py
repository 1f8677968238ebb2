"""Reading word lists."""

import gzip
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import built
from wordladder import InputError
from wordladder.builder.list_file import ListFile

WORDS = ["cat", "cog", "cot", "dog"]
PLAIN = "cat\ncot\ncog\ndog\n"
MANY = ["".join(letters) for letters in product("bcdfgh", "aeiouy", "lmnprs")]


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
        '[["word", "count"], ["cat", 4], ["cot", 3], ["cog", 2], ["dog", 1]]',
        '{"name": "pets", "items": ["cat", "cot", "cog", "dog"]}',
        '[{"word": "cat", "n": 1}, {"word": "cot"}, {"word": "cog"}, {"word": "dog"}]',
        "4\ncat/SM\ncot/S\ncog\ndog/GDS po:noun\n",
        # Tables
        'cat,"a pet,\nfurry\n\nsmall"\ncot,"a\nbed"\ncog,"a\ntooth"\ndog,"a\npet"',
        "meaning,word\n#1 pet,cat\n# of beds,cot\n# a comment, really\na tooth,cog\nthe #2 pet,dog",
        "cat,9 # checked\n#emu,8\ncot,7\ncog,3\ndog,1",
        '"\t50\ncat\t9\ncot\t8\n"\t7\ncog\t6\n"the\t5\ndog\t4',
        'cat,a pet\ndog,"\ncog,"\ncot,"an open quote',
        "cat\t1.2E+03\ncot\t7.0E+01\ncog\t3.0E+00\ndog\t1.0E+00",
        "word: cat\nword: cot\nword: cat\nword: cog\nword: cot\nword: dog",
        "word,note\ncat\ncot\ncog,a tooth\ndog",
        "word,count\ncat,4\ncot,3\ncog,2\ndog,1\nTotal,10",
        "cat,4\ncot,3\ncog,2\ndog,1\nTotal,10",
        "w=cat,f=9\nw=cot,f=8\nw=cog,f=7\nw=dog,f=6",
        "Spelling list\n1. cat\n2. cot\n3. cog\n4. dog",
        "Week three\n• cat\n• cot\n• cog\n• dog",
        "- cat: a pet\n- cot: a bed\n- cog: a tooth\n- dog: a pet",
        "#1 cat\n#2 cot\n#3 cog\n#4 dog",
        "#,word,French\n1,cat,chat\n2,cot,lit\n3,cog,dent\n4,dog,chien",
        "#1 pet,cat\na bed,cot\na tooth,cog\na pet,dog",
        "word  pos\ncat   noun\ncot   noun\ncog   verb\ndog   verb",
        # What only looks like source code, or is Hunspell's with few flags
        '# words = ["emu", "elk"]\ncat\ncot\ncog\ndog',
        'cat\ta set = ["a", "b"]\ncot\ta bed\ncog\ta tooth\ndog\ta pet',
        "4\ncat/SM\ncot\ncog\ndog",
        "6\ncat\ncot\nAC/DC\ncog\ndog\nmg/dL",
        # Shared forms and marks
        *(f"cat{sign}N\ncot{sign}N\nice cream{sign}N\ncog{sign}Nv\ndog{sign}vt" for sign in "×\\/_@~§#"),
        "cat.n\ncot.n\ncog.v\ndog",
        "dictionary=main:xx,date=1\n word=cat,f=9\n  bigram=emu,f=1\n word=cot,f=8\n word=cog,f=7\n"
        " word=dog,f=6\n word=im,f=0,not_a_word=true",
        "CAT a pet, feline [n -S]\nCOT <cot=n> [n]\nICE CREAM a dessert\nCOG# (Scots) a tub\nDOG",
        "CAT\u00a0a pet\nCOT A narrow bed\nCOG a tooth\nDOG a pet",
        "cat%\ncot#\ncog*\ndog+",
        "cat%,4\ncot,3\ncog*,2\ndog,1",
        "* A comment (1993)\ncat*7,,1\ncot 2\ncog+,,,3\ndog",
        "cat\nc++\ncot\netc.\ncog\ndogs'\ndog\nanti-\ncat\nmp3\ncot\nand/or\ncog\nemu**",
        "5\ncat\ncot\ncog\ndog\nmijl/uur",
        # Source code, told by its content
        'const WORDS = ["cat", "cot", "cog", "dog"];',
        "export default [\n  // pets\n  'cat',\n  'cot',\n  'cog',\n  'dog',\n]",
        "[\n'cat', 'cot',\n'cog', 'dog']",
    ],
)
def test_each_form_is_the_same_list(data):
    assert built(data)[0] == WORDS


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("cat cot\ncog dog\n", "`column=1` .* `split`"),
        ("cat,chat\ndog,chien\n", "`column=1` .* `split`"),
        ("cat a small pet\ncot a bed\n", 'column 1 is "cot", column 2 is "a".* `column=1`'),
        ("1,cat,chat,a pet\n2,dog,chien,a friend\n", "`column=2`"),
        ("and/or\nhis/her\n", "no words"),
        ("word,count\n", "no words"),
        ('W = ["cat", "cot",\n', r"line 1: this \[ is never closed"),
        ('W = ["cat", "cot"]\nW.append("dog")', "line 2: this code may change an array"),
        ('const A = ["cat"], B = [...A, "dog"];', "line 1: this holds code"),
        ('{"cat": ["feline"], "dog": ["canine"]}', "`column=1`"),
        (b"PK\x03\x04cat\n", "damaged or incomplete zip"),
        (b"cat\nc\0t\ndog\n", "binary"),
        (b"cat\n\0\0\0\x01dog", "binary"),
        (gzip.compress(PLAIN.encode())[:-9], "incomplete gzip"),
        ("é\nè\nà\n".encode() + b"\xc3", "line 4"),
        ('["cat", "cot"', "not valid JSON"),
        ("\n# nothing\n", "no words"),
    ],
)
def test_an_unclear_or_broken_list_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        built(data)
    assert not Path("words.db").exists()


def test_options_settle_an_unclear_list():
    assert built("cat cot\ncog dog\n", split=True)[0] == WORDS
    assert built("cat cot\ncog dog\n", column=2)[0] == ["cot", "dog"]
    assert built("кот\n".encode("cp1251"), encoding="cp1251")[0] == ["кот"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            "words.ts",
            """import x from "emu";  // it's ["elk"]
            export const A: readonly string[] = ['cat', /* "fox", */ "cot",] as const;
            const B: Array<string> = ["c\\u006fg"], settings = {mode: "dark", lang: "en"};
            module.exports = {name: "pets", more: ["dog"]}; console.log(A["length"], "done");""",
        ),
        (
            "words.py",
            """'''Not ["emu"].'''\n__all__ = ["A"]\nA: list[str] = [\n u"cat",  # it's "elk"\n]
            B = frozenset({"cot", "cat"})\nC = ("cog",)\nD = "dog cat".split()\nopen("ran", "w")""",
        ),
        ("words.js", "var w = [" + ",".join(f'{{word: "{word}", hint: "a thing"}}' for word in WORDS) + "]"),
        ("words.py", 'COUNTS = {"cat": 4, "cot": 3, "cog": 2, "dog": 1}'),
        ("words.js", '["cat", "cot", "cog", "dog",]'),
        ("words.js", 'var w = new Array("cat", "cot", "cog", "dog");'),
        ("words.js", '{"cat": 1, "cot": 1, "cog": 1, "dog": 1}'),
    ],
)
def test_the_arrays_of_source_code_are_read_and_nothing_is_run(name, source):
    assert built(source, name)[0] == WORDS
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("text", "locale", "words"),
    [
        ("cel·la\ncal·la\ncalma", None, "cal·la calma cel·la"),
        ("м'яч\nп’ять\nсімʼя\nкіт", "uk", "кіт м'яч п’ять сімʼя"),
        ("می\u200cرود\nمی\u200cشود\nآب", None, "آب می\u200cرود می\u200cشود"),
        ("Cel·La\nCal·La\ncalma", None, "cal·la calma cel·la"),
        ("cel.la\ncal.la\ncalma", None, "calma"),
        ("cel·la*\ncalma", None, "calma cel·la"),
        ("می\u200cرود/N\nآب/N", None, "آب می\u200cرود"),
        ("x-ray\nyo-yo\nice-cap\ncat", None, "cat"),
        ("cat‑s\ndog‑s\nemu‑s\nelk", None, "elk"),
        ("cat´s\ndog´s\nemu´s\nelk", None, "elk"),
        ("צה״ל\nחו״ל\nדו״ח\nאב", None, "אב"),
    ],
)
def test_a_sign_inside_words_starts_no_tag(text, locale, words):
    assert built(text, locale=locale)[0] == words.split()


@pytest.mark.parametrize("text", ["- clues\n- trout", "word  pos\nclues  noun\n" + "trout  noun\n" * 6])
def test_a_word_beside_a_bullet_or_a_label_is_no_header(text):
    assert built(text)[0] == ["clues", "trout"]


def entries(text, **options):
    Path("list").write_text(text, "utf-8")
    return list(ListFile("list", None).entries(**options))


@pytest.mark.parametrize("form", ["word={},f={}", "{}*{},,1", "{}_NOUN\t{}", "{},{} # checked"])
def test_a_count_is_read_beside_its_word(form):
    text = "\n".join([form.format("cat", 90), form.format("dog", 7)])
    assert entries(text) == [(1, "cat", "90"), (2, "dog", "7")]


def test_lines_keep_their_numbers():
    assert [line for line, _, _ in entries('cat,"a\npet"\r\n\r\ndog,a pet')] == [1, 4]
    assert entries(PLAIN * 9000 + "\n".join(MANY))[-1] == (36_000 + len(MANY), MANY[-1], "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("".join(f"<w>{word}</w>\n" for word in MANY) + PLAIN, r'only 4 different words.* is "<w>\w+</w>"'),
        ("cat\ncot\n" + " ".join(MANY), "Line 3 .* `split`"),
        ("cat\ncot\n" + "/".join(MANY), "one word a line"),
    ],
    ids=["tags", "split", "one line"],
)
def test_a_long_file_is_not_read_as_a_few_words(text, message):
    with pytest.raises(InputError, match=message):
        built(text)
    assert not Path("words.db").exists()


def test_the_safety_net_has_bounds_and_can_be_overridden():
    assert built(PLAIN * 50)[0] == WORDS
    assert built("\n".join(MANY[:10] * 30))[0] == MANY[:10]
    with pytest.raises(InputError, match="only 4"):
        built(PLAIN * 50 + "cat")
    assert built(PLAIN * 51, column=1)[0] == built(PLAIN * 51, split=True)[0] == WORDS


def test_limits_are_named():
    with pytest.raises(InputError, match="256 MB"):
        built(gzip.compress(b"cat\n" * (1 << 18)) * 257)
    with pytest.raises(InputError, match="20,000,000 edges"):
        built("\n".join(chr(0x4E00 + n) for n in range(7000)))


PIECES = st.sampled_from(
    [
        *" ,;|\t\n\n\n#/:=\"[]{}'1-",
        "cat",
        "Dog",
        "word",
        "count",
        "12",
        '"a"',
        "\u200d",
        "é",
        *"×*%()",
        "CAT",
        "word=",
        '= ["a",',
        "12\n",
    ]
)


@settings(max_examples=400)
@given(
    st.binary(max_size=40) | st.lists(PIECES, max_size=30).map(lambda pieces: "".join(pieces).encode()),
    st.sampled_from([{}, {"split": True}, {"column": 2}]),
)
def test_any_bytes_give_entries_or_our_error(data, options):
    Path("list").write_bytes(data)
    with suppress(InputError):
        for line, entry, _ in ListFile("list", None).entries(**options):
            assert line >= 0
            assert isinstance(entry, str)
