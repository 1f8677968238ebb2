"""Reading word lists."""

import gzip
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import built
from wordladder import InputError
from wordladder.builder.lists.read import ListFile

WORDS = ["cat", "cog", "cot", "dog"]
PLAIN = "cat\ncot\ncog\ndog\n"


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
        ("cat cot\ncog dog\n", "`split` .* `column`"),
        ("cat,chat\ndog,chien\n", "`split` .* `column`"),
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
        for line, entry, _ in ListFile("list", None).entries(**options):
            assert line >= 0
            assert isinstance(entry, str)
