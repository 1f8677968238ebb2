"""Reading a list out of a zip or an Excel workbook."""

import io
import subprocess
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.helpers import built, command
from wordladder import InputError
from wordladder.reading.file import MEGABYTE, TextFile

WORDS = ["cat", "dog"]


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def workbook(*sheets):
    book, data = Workbook(write_only=True), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    "files",
    [
        {"list.txt": "cat\ndog\n".encode("utf-16")},
        {"a/": "", "a/list.txt": "cat\ndog", "a/.DS_Store": "\0", "__MACOSX/a/._list.txt": "\0"},
        {"README.txt": "Some words", "LICENSE": "Free", "list.csv": "word\ncat\ndog"},
        {"list.py": 'W = {"cat": 1, "dog": 2}'},
        {"xx.dic": "3\ncat\ndog/S\nkatt/F", "xx.aff": "FORBIDDENWORD F"},
    ],
    ids=lambda files: " ".join(files),
)
def test_a_zip_of_one_list(files):
    assert built(zipped(files), "list.zip")[0] == WORDS


def test_a_zip_through_a_pipe():
    done = subprocess.run(command("wl-build -"), input=zipped({"a": "cat\ndog"}), capture_output=True)
    assert b"2 words" in done.stdout


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([["Word"], ["cat"], [], ["dog"], [True]], ["cat", "dog", "true"]),
        ([[], [None, "meaning", "word"], [None, 'a "pet",\nfurry', "cat"], [None, "#1\tpet", "dog"]], WORDS),
        ([["mère", 2.5], ["père", 3]], ["mère", "père"]),
        ([["cat", "dog"]], WORDS),
        ([["cat", "a pet"], ["dog"], ["emu"]], ["cat", "dog", "emu"]),
    ],
)
def test_a_workbook(rows, words):
    assert built(workbook(rows), "list.xlsx", encoding="cp1251")[0] == words


def test_only_the_first_sheet_is_read():
    words, summary = built(workbook([["cat"], ["dog"]], [["emu"]]), "list.xlsx")
    assert words == WORDS
    assert any("2 sheets. Only the first" in note for note in summary.notes)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({"a.txt": "cat", "b.txt": "dog"}), "several files: a.txt, b.txt"),
        (zipped({}), "no list in it"),
        (zipped({"a.txt": "cat\n" * 99})[:-30], "damaged or incomplete zip"),
        (zipped({"a.zip": zipped({"a.txt": "cat"})}), "packed again"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "a document"),
        (zipped({"xl/workbook.xml": "<"}), "damaged Excel workbook"),
    ],
)
def test_any_other_zip_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        built(data, "list.zip")


@pytest.mark.parametrize("files", [{}, {"xl/workbook.xml": ""}], ids=["zip", "workbook"])
def test_the_limit_applies_after_unpacking(files):
    Path("small").write_bytes(zipped(files | {"large": "a" * (MEGABYTE + 1)}))
    with pytest.raises(InputError, match="too large: the reason"):
        TextFile("small").read(1, "the reason")


SOUND = zipped({"list.txt": "cat\ndog\n"})


@given(st.integers(4, len(SOUND) - 1), st.integers(0, 255))
def test_a_damaged_zip_gives_its_text_or_our_error(place, byte):
    Path("list.zip").write_bytes(SOUND[:place] + bytes([byte]) + SOUND[place + 1 :])
    with suppress(InputError):
        assert TextFile("list.zip").read(1, "") == "cat\ndog\n"
