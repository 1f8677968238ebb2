"""What a zip file holds: one list, or an Excel workbook. Imported only when one is met."""

import csv
import io
import lzma
import re
import warnings
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO
from zipfile import BadZipFile, ZipFile, ZipInfo

from wordladder.errors import InputError
from wordladder.messages import note, quoted, some_of

_CHUNK = 1 << 18
_ENCRYPTED = 0x1  # among a member's flag bits
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|Thumbs\.db$|desktop\.ini$)|/$", re.IGNORECASE)
_COMPANION = re.compile(r"(^|/)(read_?me|licen[cs]e|copying|copyright|change_?log)[^/]*$|\.aff$", re.I)
_DOCUMENT_PARTS = {"[Content_Types].xml", "content.xml", "Index/Document.iwa"}


class Archive:
    """An open zip file. `name` is what the user calls it."""

    def __init__(self, stream: IO[bytes], name: str) -> None:
        self._stream, self._name = stream, name
        with self._unpacking():
            self._zip = ZipFile(stream)
        self._members = [member for member in self._zip.infolist() if not _LITTER.search(member.filename)]
        self._names = {member.filename for member in self._members}
        self.is_workbook = "xl/workbook.xml" in self._names

    @property
    def size(self) -> int:
        """The bytes that reading it would unpack. zipfile gives no more than a member declares."""
        members = self._zip.infolist() if self.is_workbook else [self.the_list()]
        return sum(member.file_size for member in members)

    def the_list(self) -> ZipInfo:
        """The one file in it, apart from such as a README."""
        if self._names & _DOCUMENT_PARTS:
            raise InputError(f"{self._name} is a document, not plain text. Save it as text, CSV or .xlsx.")
        lists = [member for member in self._members if not _COMPANION.search(member.filename)]
        if not lists:
            raise InputError(f"{self._name} is a zip file with no list in it.")
        if len(lists) > 1:
            names = some_of([member.filename for member in lists], 5)
            raise InputError(f"{self._name} is a zip of several files: {names}. Unpack it, and name one.")
        return lists[0]

    def chunks(self) -> Iterator[bytes]:
        """The bytes of the list, or the workbook's first sheet as tab-separated UTF-8."""
        return self._sheet() if self.is_workbook else self._member_chunks(self.the_list())

    def read(self, name: str, most_bytes: int) -> bytes | None:
        """One small file in it, or None if it has none of that name and size."""
        if name not in self._names or self._zip.getinfo(name).file_size > most_bytes:
            return None
        return b"".join(self._member_chunks(self._zip.getinfo(name)))

    def _member_chunks(self, member: ZipInfo) -> Iterator[bytes]:
        if member.flag_bits & _ENCRYPTED:
            raise InputError(f"{self._name} is a zip file with a password. Unpack it first.")
        with self._unpacking(), self._zip.open(member) as unpacked:
            yield from iter(lambda: unpacked.read(_CHUNK), b"")

    def _sheet(self) -> Iterator[bytes]:
        try:
            with warnings.catch_warnings(action="ignore"):  # they are about styles, which are not read
                text, titles = _first_sheet(self._stream)
        except Exception as error:  # openpyxl has no error of its own for a damaged file
            raise InputError(
                f"{self._name} is a damaged Excel workbook. Save it again, or as CSV."
            ) from error
        if len(titles) > 1:
            note(f"{self._name} has {len(titles)} sheets. Only the first, {quoted(titles[0])}, was read.")
        yield text.encode()

    @contextmanager
    def _unpacking(self) -> Iterator[None]:
        try:
            yield
        except NotImplementedError:
            raise InputError(f"{self._name} is a zip file of an unusual kind. Unpack it first.") from None
        except (BadZipFile, EOFError, ValueError, zlib.error, lzma.LZMAError):
            raise InputError(f"{self._name} is a damaged or incomplete zip file.") from None


def _first_sheet(stream: IO[bytes]) -> tuple[str, list[str]]:
    """The first sheet that the user can see, as text, and the titles of all such sheets."""
    from openpyxl import load_workbook

    text = io.StringIO()
    with closing(load_workbook(stream, read_only=True, data_only=True)) as workbook:
        sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        sheets[0].reset_dimensions()  # some programs record a wrong size
        rows = [[_cell_text(value) for value in row] for row in sheets[0].values]
    # A tab ends every short row too, or a sheet with notes on only a few rows would pass for no table.
    is_table = any(any(row[1:]) for row in rows)
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for row in rows:
        ending = [""] if is_table and len(row) == 1 else []
        writer.writerow(row + ending if any(row) else [])
    return text.getvalue(), [sheet.title for sheet in sheets]


def _cell_text(value: object) -> str:
    if isinstance(value, bool):  # Excel makes these of the words true and false
        return str(value).lower()
    return "" if value is None else str(value).replace("\t", " ")
