"""Turning a file's bytes into text, and writing text out."""

import errno
import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import built, command, start
from wordladder import GaveUpError, InputError, terminal
from wordladder.deadline import TimeLimit
from wordladder.messages import Listening
from wordladder.reading.file import TextFile

WESTERN = ["é a\nt e", "éa/te", "été\nmère\nçà\n", "ß a\nü e\n", "Tür\r\nMaß\r\nÖl", "“œuf”\n"]
OTHER = ["ı ş\nğ a\n", "ışık\nçay\ngöz\n", "ко/та", "кот\nдом\nлес\n", "กา\nมน", "แมว\nหมา\nนก\n", "ab\ncd"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def read(data, encoding=None, locale=None):
    Path("file").write_bytes(data)
    notes = []
    with Listening(notes.append):
        return TextFile("file", encoding).read(8, "", locale), notes


@pytest.mark.parametrize("encoding", UNICODE)
def test_short_unicode_text_is_read_without_a_note(encoding):
    for text in WESTERN + OTHER:
        assert read(text.encode(encoding)) == (text, [])


@pytest.mark.parametrize("text", [*WESTERN, "cat\n" * 100_000 + "café\n"], ids=lambda text: text[-9:])
def test_windows_1252_gets_a_note_unless_it_was_named(text):
    data = text.encode("cp1252")
    found, [note] = read(data, locale="fr")
    assert found == text
    assert "read as Windows-1252" in note
    assert read(data, "cp1252") == (text, [])


@pytest.mark.parametrize(
    ("text", "encoding", "locale"),
    [
        ("вода гора нога рука река зима лето окно", "cp1251", None),
        ("νερό βουνό πόδι χέρι ποτάμι θάλασσα", "cp1253", None),
        ("řeka město", "cp1250", "cs"),
        ("kış", "cp1254", "tr"),
    ],
)
def test_an_old_encoding_is_told_and_its_words_are_shown(text, encoding, locale):
    found, [note] = read(text.encode(encoding), locale=locale)
    assert (found, f'"{text.split()[0]}"' in note) == (text, True)


def test_rich_text_is_read():
    assert read(rb"{\rtf1\ansi{\fonttbl{\f0 Arial;}}\f0 caf\'e9\par {\b c\u339?ur}}") == ("café\ncœur", [])


def test_damaged_utf8_gets_the_note_and_its_line_is_named_on_request():
    data = "é\nè\nà\n".encode() + b"\xff\n"
    assert "is not UTF-8" in read(data)[1][0]
    with pytest.raises(InputError, match="line 4: this is not UTF-8"):
        read(data, "utf-8")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4\ncat", "a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a binary file"),
        (bytes(range(1, 9)), "a binary file"),
        ("café\n".encode() * 9999 + b"\0", "a binary file"),
    ],
    ids=["PDF", "PNG", "controls", "late NUL"],
)
def test_what_is_not_text_is_refused_with_its_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        read(data)


def test_a_character_may_straddle_two_reads():
    lines = ["a" * ((1 << 18) - 1) + "é", "cat"]
    Path("file").write_text("\n".join(lines), "utf-8")
    assert list(TextFile("file").lines()) == list(enumerate(lines, 1))


def test_plain_ascii_does_not_import_chardet():
    Path("list.txt").write_text("cat\ncot\n")
    code = "import sys, wordladder; wordladder.build('list.txt'); assert 'chardet' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_batch_answers_each_line_as_it_arrives():
    built("cat\ncot\ncôt\n")
    with start("wl-query ladder --batch -") as process:
        for pair in ("cat cot", "cat côt", "côt cot"):
            print(pair, file=process.stdin, flush=True)
            assert process.stdout.readline() == pair.replace(" ", " -> ") + "\n"


def test_reading_gives_up_at_the_deadline():
    with TimeLimit(1e-9), pytest.raises(GaveUpError):
        read(b"cat\n")


@pytest.mark.parametrize("line", ["page week.txt", "sheet week.txt", "ladder cat cot --svg -"])
def test_unbuffered_output_that_is_cut_short_is_an_error(line):
    built("cat\ncot\ncog\ndog\n")
    Path("week.txt").write_text("cat dog\n")
    with open("out", "wb") as out:
        done = subprocess.run(
            command(f"wl-query {line}"),
            stdout=out,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
        )
    assert done.returncode == 2
    assert b"Cannot write the answer" in done.stderr


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 2)])
def test_einval_means_a_closed_pipe_only_on_windows(platform, status, monkeypatch):
    def write():
        raise OSError(errno.EINVAL, "Invalid argument")

    with open("out", "w") as out, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", out)
        patch.setattr(sys, "platform", platform)
        assert terminal.run(write) == status
