"""Reading a list out of a zip or an Excel workbook."""

import io
import subprocess
import sys
import tracemalloc
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.helpers import built, command, spelling_words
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


def edited(data, edits):
    """Return a zip with some bytes replaced in each of its files."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for old, new in edits.items():
        assert any(old in content for content in files.values())
        files = {name: content.replace(old, new) for name, content in files.items()}
    return zipped(files)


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
        ([["cat_x000D_"], ["_x0064_og_x000D_\n"]], WORDS),
        ([["cat", "a pet"], ["dog"], ["emu"]], ["cat", "dog", "emu"]),
    ],
)
def test_a_workbook(rows, words):
    assert built(workbook(rows), "list.xlsx", encoding="cp1251")[0] == words


def test_a_workbook_in_strict_open_xml():
    strict = {
        b"schemas.openxmlformats.org/spreadsheetml/2006": b"purl.oclc.org/ooxml/spreadsheetml",
        b"schemas.openxmlformats.org/officeDocument/2006": b"purl.oclc.org/ooxml/officeDocument",
        b"<workbook ": b'<workbook conformance="strict" ',
    }
    assert built(edited(workbook([["cat"], ["dog"]]), strict), "list.xlsx")[0] == WORDS


def test_empty_cells_far_to_the_right_take_no_room():
    Path("wide").write_bytes(edited(workbook([["cat"]] * 100), {b"</row>": b'<c r="XFD1"/></row>'}))
    assert TextFile("wide").read(1, "") == "cat\n" * 100


def test_a_far_away_cell_is_read():
    cell = b'<row r="99999"><c r="XFD99999" t="inlineStr"><is><t>dog</t></is></c></row></sheetData>'
    Path("far").write_bytes(edited(workbook([["cat"]]), {b"</sheetData>": cell}))
    assert TextFile("far").read(1, "").split() == WORDS


def test_a_row_past_excels_last_is_refused():
    data = edited(workbook([["cat"]]), {b"</sheetData>": b'<row r="99999999999"/></sheetData>'})
    with pytest.raises(InputError, match="past Excel's last"):
        TextFile("far.xlsx", data=data).read(8, "")


def test_a_repeated_string_is_refused_before_it_fills_memory():
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    shared = {
        b't="n"': b't="s"',
        b"</Types>": b'<Override PartName="/long.xml" ContentType="%s"/></Types>' % kind,
    }
    Path("long").write_bytes(edited(workbook([[0]] * 1000), shared))
    with zipfile.ZipFile("long", "a") as archive:
        namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
        archive.writestr("long.xml", f'<sst xmlns="{namespace}"><si><t>{"a" * 32_000}</t></si></sst>')
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="too large: the reason"):
            TextFile("long").read(16, "the reason")
        assert tracemalloc.get_traced_memory()[1] < 8 * MEGABYTE
    finally:
        tracemalloc.stop()


def test_a_python_without_lzma_reads_other_zips():
    Path("usual").write_bytes(zipped({"a": "cat"}))
    with zipfile.ZipFile("unusual", "w", zipfile.ZIP_LZMA) as archive:
        archive.writestr("a", "cat")
    code = (
        "import sys; sys.modules['lzma'] = None; sys.modules.pop('zipfile', None)\n"
        "from wordladder.reading.file import TextFile\n"
        "for name in 'usual', 'unusual': print(TextFile(name).read(1, ''))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "cat\n"
    assert "a zip file of an unusual kind" in done.stderr


def test_an_empty_sheet_and_a_bad_style_do_no_harm():
    data = edited(workbook([], [["cat"], ["dog"]]), {b"<fill>": b"<fill/><fill>"})
    assert built(data, "list.xlsx")[0] == WORDS


def test_a_formula_with_no_saved_value_is_named():
    words, summary = built(workbook([["cat"], ['=LOWER("EMU")'], ["dog"]]), "list.xlsx")
    assert (words, "no saved value, in A2." in summary.notes[0]) == (WORDS, True)
    with pytest.raises(InputError, match="no saved value, in A1"):
        built(workbook([['=LOWER("EMU")']]), "list.xlsx")


def test_a_word_document_keeps_its_headings_numbers_and_tables():
    def paragraph(text, looks=""):
        return f"<p><pPr>{looks}</pPr><r><t>{text[:2]}</t></r><r><t>{text[2:]}</t></r></p>"

    def read(*blocks):
        body = f'<document xmlns="w"><body>{"".join(blocks)}</body></document>'
        return spelling_words(TextFile("upload", data=zipped({"word/document.xml": body})))

    title, numbered = paragraph("animals", '<pStyle val="Heading1"/>'), "<numPr/>"
    assert read(title, paragraph("pets"), paragraph("cat", numbered), paragraph("dog", numbered)) == WORDS
    rows = [("Meaning", "Word"), ("feline", "cat"), ("canine", "dog")]
    cells = ("".join(f"<tc>{paragraph(cell)}</tc>" for cell in row) for row in rows)
    assert read(title, "<tbl>", *(f"<tr>{row}</tr>" for row in cells), "</tbl>") == WORDS


def test_only_the_first_sheet_is_read():
    words, summary = built(workbook([["cat"], ["dog"]], [["emu"]]), "list.xlsx")
    assert words == WORDS
    assert any('2 sheets. Only "Sheet" was read' in note for note in summary.notes)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({"a.txt": "cat", "b.txt": "dog"}), "several files: a.txt, b.txt"),
        (zipped({}), "no list in it"),
        (zipped({"a.txt": "cat\n" * 99})[:-30], "damaged or incomplete zip"),
        (zipped({"a.zip": zipped({"a.txt": "cat"})}), "packed again"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "damaged Word document"),
        (zipped({"content.xml": ""}), "a document"),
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
