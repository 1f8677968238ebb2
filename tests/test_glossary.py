"""Reading a file of words, each with a meaning or a clue."""

from pathlib import Path

import pytest

from wordladder import InputError
from wordladder.messages import Listening
from wordladder.reading.file import TextFile
from wordladder.reading.glossary import read_glossary

PAIRS = [("cat", "a pet, small"), ("dog", "the #1 pet")]


def read(text):
    Path("glossary").write_bytes(text.encode())
    return read_glossary(TextFile("glossary"))


def pairs(text):
    return [(gloss.word, gloss.text) for gloss in read(text)]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"cat{sign}a pet, small\ndog{sign}the #1 pet\n"
            for sign in (",", ", ", "\t", ";", ": ", " - ", "- ", " – ", "—", " = ", " | ", " ")
        ),
        'word,meaning\r\ncat,"a pet, small"\r\ndog,the #1 pet\r\n,\r\n',
        'Week 3,\n\nWord,Clue\n"cat","a pet,\nsmall"\n# to check\n"dog","the #1 pet"',
        "sep=;\nMot;Définition\ncat;a pet, small;;\ndog;the #1 pet;;",
        'clue,answer\n"a pet, small",cat\nthe #1 pet,dog',
        '"a pet, small",cat\nthe #1 pet,dog',
        'id,word,clue,level\n1,cat,"a pet, small",2\n2,dog,the #1 pet,3',
        "1\tcat\ta pet, small\teasy\n2\tdog\tthe #1 pet\thard",
        "1. cat - a pet, small\n2. dog - the #1 pet",
        "cat: a pet, small\ndog - the #1 pet",
        "| word | clue |\n|---|---|\n| cat | a pet, small |\n| dog | the #1 pet |",
        "cat,noun,a pet, small\ndog,noun,the #1 pet",
    ],
)
def test_each_form_is_the_same_glossary(text):
    assert pairs(text) == PAIRS


@pytest.mark.parametrize(
    "clue", ['"Meow" is its cry', 'it says "meow", loudly', '"an open quote', "1,000 hairs", "tip: a pet - a"]
)
def test_a_text_is_kept_as_it_was_typed(clue):
    assert pairs(f"cat,{clue}\ndog,a pet\n") == [("cat", clue), ("dog", "a pet")]


def test_a_word_may_have_several_lines_and_a_part_of_speech():
    assert read("# mine\nword\tpos\tmeaning\nrun\tVerb\tgo fast\nrun\t\ta jog\n") == [
        (3, "run", "go fast", "verb"),
        (4, "run", "a jog", None),
    ]


def test_the_word_word_is_no_header():
    assert pairs("word,a unit of speech\ncat,a pet") == [("word", "a unit of speech"), ("cat", "a pet")]


def test_a_line_without_a_text_is_noted():
    notes = []
    with Listening(notes.append):
        assert pairs("cat,a pet\ncot,\ndog,a pet") == [("cat", "a pet"), ("dog", "a pet")]
    assert 'line 2: "cot,"' in notes[0]


@pytest.mark.parametrize("text", ["", "cat\ndog\n", "word,clue\n"])
def test_a_file_without_texts_is_refused(text):
    with pytest.raises(InputError, match="glossary has no word with a text"):
        read(text)
