"""Unpacking a gzip file, a zip that holds one list, an Excel workbook or a Word document."""

import gzip
import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO
from zipfile import ZipFile, ZipInfo

from wordladder.errors import InputError, WordladderError
from wordladder.messages import some_of

_CHUNK = 1 << 18
_ENCRYPTED = 0x1  # among a member's flag bits
_LITTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|Thumbs\.db$|desktop\.ini$)|/$", re.IGNORECASE)
_COMPANION = re.compile(r"(^|/)(read_?me|licen[cs]e|copying|copyright|change_?log)[^/]*$|\.aff$", re.I)
_DOCUMENT_PARTS = {"[Content_Types].xml", "content.xml", "Index/Document.iwa"}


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
        self._name = name
        with self._unpacking():
            self._zip = ZipFile(stream)
        self._members = [member for member in self._zip.infolist() if not _LITTER.search(member.filename)]
        self._names = {member.filename for member in self._members}
        self._is_workbook = "xl/workbook.xml" in self._names
        self.is_document = self._is_workbook or "word/document.xml" in self._names

    def inner_name(self) -> str:
        """Return the name of the list in it, whose suffix tells its form."""
        if self.is_document:
            return "sheet.xlsx" if self._is_workbook else "document.docx"
        return self._the_list().filename

    def _the_list(self) -> ZipInfo:
        """Return the one file that is not a README, a licence or the like."""
        if self._names & _DOCUMENT_PARTS:
            raise InputError(f"{self._name} is a document, not plain text. Save it as text, .xlsx or .docx.")
        lists = [member for member in self._members if not _COMPANION.search(member.filename)]
        if not lists:
            raise InputError(f"{self._name} is a zip file with no list in it.")
        if len(lists) > 1:
            names = some_of([member.filename for member in lists], 5)
            raise InputError(f"{self._name} is a zip of several files: {names}. Unpack it, and name one.")
        return lists[0]

    def chunks(self, check_size: Callable[[int], None]) -> Iterator[bytes]:
        """Yield the bytes of the list, or a document's text in UTF-8 with tabs between its cells.

        `check_size` is told how many bytes are to come as soon as that is known, and may refuse them.
        """
        members = self._zip.infolist() if self.is_document else [self._the_list()]
        check_size(sum(member.file_size for member in members))  # zipfile gives no more than is declared
        if not self.is_document:
            yield from self._member_chunks(members[0])
            return
        from wordladder.reading.office import document_rows, sheet_rows, tab_separated

        kind = "Excel workbook" if self._is_workbook else "Word document"
        with self._unpacking(f"a damaged {kind}. Save it again, or as text"):
            if self._is_workbook:
                yield from tab_separated(sheet_rows(self._zip, self._name, check_size))
            else:
                yield from tab_separated(document_rows(self._zip))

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
