"""The rows of an Excel workbook or a Word document."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from wordladder.errors import InputError
from wordladder.messages import note, quoted, some_of

# openpyxl knows only the usual namespaces, not those of Strict Open XML, and refuses many harmless styles.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_LOOKS = re.compile(
    rb"<((?:\w+:)?(?:fonts|fills|borders|dxfs|cellStyle\w+|colors))\b[^<>]*+(?<!/)>.*?(?:</\1>|\Z)", re.S
)
# It also gives a formula with no saved value as an empty cell, so such a cell is marked beforehand.
_UNSAVED = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*+><f\b[^<>]*+>(?:[^<]*+</f>)?(?:<v ?/>|<v></v>)?</c>'
)
_MOST_ROWS = 1 << 20
_MARK = "#UNSAVED "


def sheet_rows(workbook: ZipFile, name: str, check_size: Callable[[int], None]) -> list[list[str]]:
    """Return the rows of the first sheet that the user can see and that has anything.

    openpyxl reads a row at a time. python-calamine is quicker, but allocates the whole rectangle
    first, so one far-away cell can abort the process.
    """
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    rows: list[list[str]] = []
    size, unsaved = 0, []
    with warnings.catch_warnings(action="ignore"):  # They are about styles.
        book = load_workbook(_tidied(workbook), read_only=True, data_only=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            sheet.reset_dimensions()  # Some programs record a wrong size.
            for values in sheet.values:
                if len(rows) == _MOST_ROWS:
                    raise InputError(f"{name} is damaged: it has a row past Excel's last, {_MOST_ROWS:,}.")
                if not values:
                    rows.append([])
                    continue
                row = {place: _text(value) for place, value in enumerate(values) if value is not None}
                unsaved += [row.pop(place)[len(_MARK) :] for place in [*row] if row[place].startswith(_MARK)]
                size += sum(map(len, row.values())) + max(row, default=0) + 1
                check_size(size)  # A string that is stored once may fill any number of cells.
                rows.append([unescape(row.get(place, "")) for place in range(max(row, default=-1) + 1)])
            if unsaved or any(map(any, rows)):
                break
            rows.clear()
    if len(sheets) > 1:
        note(f"{name} has {len(sheets)} sheets. Only {quoted(sheet.title)} was read.")
    if unsaved:
        fault = f"{name} has formulas with no saved value, in {some_of(unsaved, 5)}. Open and save it again."
        if not any(map(any, rows)):
            raise InputError(fault)
        note(fault)
    is_table = any(len(row) > 1 for row in rows)  # Then a short row needs a tab too.
    return [[*row, ""] if is_table and len(row) == 1 else row for row in rows]


def _tidied(workbook: ZipFile) -> io.BytesIO:
    copy = io.BytesIO()
    with ZipFile(copy, "w") as parts:
        for name in workbook.namelist():
            part = _STRICT.sub(_USUAL, workbook.read(name))
            part = _LOOKS.sub(b"", part) if name.endswith("styles.xml") else part
            parts.writestr(name, _UNSAVED.sub(rb'<c r="\1" t="e"><v>%s\1</v></c>' % _MARK.encode(), part))
    return copy


def _text(value: object) -> str:
    # Excel makes Booleans of the words true and false, and gives each date a time.
    return str(value).lower() if isinstance(value, bool) else str(value).removesuffix(" 00:00:00")


def document_rows(document: ZipFile) -> Iterator[list[str]]:
    """Yield each paragraph of a Word document, and each row of its tables."""
    for block in fromstring(document.read("word/document.xml")).iterfind("{*}body/*"):
        if rows := block.findall(".//{*}tr"):
            yield from (["\n".join(_lines(cell)) for cell in row.findall("{*}tc")] for row in rows)
        else:
            yield from (line.split("\t") for line in _lines(block))


def _lines(block: Element) -> list[str]:
    """Return the lines of some paragraphs, with `#` before a heading, and a bullet for Word's numbering."""
    signs = {"p": "\n", "br": "\n", "numPr": "• ", "noBreakHyphen": "-"}
    text = []
    for part in block.iter():
        tag, style = part.tag.rpartition("}")[2], "".join(part.attrib.values())
        if tag == "pStyle" and re.match("Title|Subtitle|Heading|List[NB]", style):
            text.append("• " if style.startswith("List") else "# ")
        elif tag == "t" or (tag == "tab" and not part.attrib):
            text.append(part.text or "" if tag == "t" else "\t")
        else:
            text.append(signs.get(tag, ""))
    return "".join(text).removeprefix("\n").split("\n")


def tab_separated(rows: Iterable[list[str]]) -> Iterator[bytes]:
    """Yield rows as lines of UTF-8. Only a cell in a row of several is ever put in quotes."""
    for row in rows:
        cells = ["\n".join(cell.replace("\t", " ").splitlines()) for cell in row]
        line = io.StringIO()
        csv.writer(line, delimiter="\t", lineterminator="\n").writerow(cells)
        yield (line.getvalue() if len(cells) > 1 else "".join(cells) + "\n").encode(errors="replace")
