"""Unpacking a gzip file, a zip that holds one list, or an Excel workbook."""

import csv
import gzip
import io
import re
import warnings
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import IO
from zipfile import ZipFile, ZipInfo

from wordladder.errors import InputError, WordladderError
from wordladder.messages import note, quoted, some_of

_CHUNK = 1 << 18
_ROWS_IN_A_CHUNK = 256
_ENCRYPTED = 0x1  # among a member's flag bits
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|Thumbs\.db$|desktop\.ini$)|/$", re.IGNORECASE)
_COMPANION = re.compile(r"(^|/)(read_?me|licen[cs]e|copying|copyright|change_?log)[^/]*$|\.aff$", re.I)
_DOCUMENT_PARTS = {"[Content_Types].xml", "content.xml", "Index/Document.iwa"}
# The namespaces of Strict Open XML, and the usual ones, which are all that openpyxl knows.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")
_USUAL = rb"http://schemas.openxmlformats.org/\1/2006/"


def gzip_chunks(stream: IO[bytes], name: str) -> Iterator[bytes]:
    """Yield the unpacked bytes of a gzip file."""
    try:
        with gzip.open(stream) as unpacked:
            yield from iter(lambda: unpacked.read(_CHUNK), b"")
    except (EOFError, gzip.BadGzipFile, zlib.error):
        raise InputError(f"{name} is a damaged or incomplete gzip file.") from None


class Archive:
    """An open zip file. `name` is what the user calls it."""

    def __init__(self, stream: IO[bytes], name: str) -> None:
        self._stream, self._name = stream, name
        with self._unpacking():
            self._zip = ZipFile(stream)
        self._members = [member for member in self._zip.infolist() if not _LITTER.search(member.filename)]
        self._names = {member.filename for member in self._members}
        self.is_workbook = "xl/workbook.xml" in self._names

    def the_list(self) -> ZipInfo:
        """Return the one file that is not a README, a licence or the like."""
        if self._names & _DOCUMENT_PARTS:
            raise InputError(f"{self._name} is a document, not plain text. Save it as text, CSV or .xlsx.")
        lists = [member for member in self._members if not _COMPANION.search(member.filename)]
        if not lists:
            raise InputError(f"{self._name} is a zip file with no list in it.")
        if len(lists) > 1:
            names = some_of([member.filename for member in lists], 5)
            raise InputError(f"{self._name} is a zip of several files: {names}. Unpack it, and name one.")
        return lists[0]

    def chunks(self, check_size: Callable[[int], None]) -> Iterator[bytes]:
        """Return the bytes of the list, or the workbook's first sheet as tab-separated UTF-8.

        `check_size` is told how many bytes are to come as soon as that is known, and may refuse them.
        """
        members = self._zip.infolist() if self.is_workbook else [self.the_list()]
        check_size(sum(member.file_size for member in members))  # zipfile gives no more than is declared
        if self.is_workbook:
            return _tab_separated(self._first_sheet(check_size))
        return self._member_chunks(members[0])

    def read(self, name: str, most_bytes: int) -> bytes | None:
        """Return the bytes of one file, or None if there is none of that name and size."""
        if name not in self._names or self._zip.getinfo(name).file_size > most_bytes:
            return None
        return b"".join(self._member_chunks(self._zip.getinfo(name)))

    def _member_chunks(self, member: ZipInfo) -> Iterator[bytes]:
        if member.flag_bits & _ENCRYPTED:
            raise InputError(f"{self._name} is a zip file with a password. Unpack it first.")
        with self._unpacking(), self._zip.open(member) as unpacked:
            yield from iter(lambda: unpacked.read(_CHUNK), b"")

    def _first_sheet(self, check_size: Callable[[int], None]) -> list[list[str]]:
        """Return the rows of the first sheet that the user can see.

        openpyxl reads a row at a time. python-calamine is quicker, but allocates the whole rectangle
        first, so one far-away cell can abort the process.
        """
        from openpyxl import load_workbook

        rows, size = [], 0
        with (
            self._unpacking("a damaged Excel workbook. Save it again, or as CSV"),
            warnings.catch_warnings(action="ignore"),  # they are about styles, which are not read
            closing(load_workbook(self._without_strict(), read_only=True, data_only=True)) as workbook,
        ):
            sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
            sheets[0].reset_dimensions()  # some programs record a wrong size
            for values in sheets[0].values:
                rows.append(_cells(values))
                size += sum(map(len, rows[-1])) + len(rows[-1]) + 1
                check_size(size)  # a string that is stored once may fill any number of cells
        if len(sheets) > 1:
            title = quoted(sheets[0].title)
            note(f"{self._name} has {len(sheets)} sheets. Only the first, {title}, was read.")
        return rows

    def _without_strict(self) -> IO[bytes]:
        """Return the workbook, or a copy with the usual namespaces if it is in Strict Open XML."""
        if not _STRICT.search(self._zip.read("xl/workbook.xml")):
            return self._stream
        copy = io.BytesIO()
        with ZipFile(copy, "w") as parts:
            for name in self._zip.namelist():
                parts.writestr(name, _STRICT.sub(_USUAL, self._zip.read(name)))
        return copy

    @contextmanager
    def _unpacking(self, fault: str = "a damaged or incomplete zip file") -> Iterator[None]:
        try:
            yield
        except (WordladderError, MemoryError):
            raise
        except RuntimeError:  # a compression method that zipfile, or this build of Python, lacks
            raise InputError(f"{self._name} is a zip file of an unusual kind. Unpack it first.") from None
        except Exception as error:  # each compression method has its own errors, and openpyxl has none
            raise InputError(f"{self._name} is {fault}.") from error


def _cells(values: Sequence[object]) -> list[str]:
    """Return the text of a row's cells, as far as the last that has a value."""
    cells: list[str] = []
    remaining = len(values) - values.count(None)
    while remaining:
        value = values[len(cells)]
        cells.append(_cell_text(value))
        remaining -= value is not None
    return cells


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # Excel makes these of the words true and false
        return str(value).lower()
    return "" if value is None else str(value)


def _tab_separated(rows: list[list[str]]) -> Iterator[bytes]:
    from openpyxl.utils.escape import unescape

    # A tab ends every short row too, or a sheet with notes on only a few rows would pass for no table.
    is_table = any(any(row[1:]) for row in rows)
    for start in range(0, len(rows), _ROWS_IN_A_CHUNK):
        text = io.StringIO()
        writer = csv.writer(text, delimiter="\t", lineterminator="\n")
        for row in rows[start : start + _ROWS_IN_A_CHUNK]:
            ending = [""] if is_table and len(row) == 1 else []
            writer.writerow([_plain(unescape(cell)) for cell in row + ending] if any(row) else [])
        yield text.getvalue().encode(errors="replace")


def _plain(cell: str) -> str:
    """Return a cell's text with spaces for tabs, line feeds for line breaks, and none at its end."""
    return "\n".join(cell.replace("\t", " ").splitlines())
