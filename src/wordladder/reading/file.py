"""Reading a user's file or standard input: packed or not, whole or as it arrives."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from itertools import chain

from wordladder.deadline import check_deadline
from wordladder.errors import InputError
from wordladder.reading.decode import decode
from wordladder.reading.fields import is_blank

StrPath = str | os.PathLike[str]

MEGABYTE = 1 << 20
_CHUNK = 1 << 18
_LONGEST_LINE = 8 * MEGABYTE
_GZIP_SIGNATURE = b"\x1f\x8b"
_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")  # the second is of an empty one


class TextFile:
    """A file to be read as text. It may be a gzip, a zip, or an Excel, Word or RTF document.

    The path `-` is standard input. With `data`, the file is held in memory, and the path is only its name.
    """

    def __init__(self, path: StrPath, encoding: str | None = None, data: bytes | None = None) -> None:
        self.path = path_text(path)
        self.name = "standard input" if self.path == "-" else self.path
        self.inner_name = self.path.removesuffix(".gz")  # Reading a zip sets it to the name of its list.
        self._encoding, self._data = encoding, data

    @property
    def suffix(self) -> str:
        """The end of its name once it is unpacked, such as `.csv`."""
        return os.path.splitext(self.inner_name)[1].lower()

    def __fspath__(self) -> str:
        return self.path

    def read(self, megabytes: int, limit: str, locale: str | None = None) -> str:
        """Return the whole text. A larger file is refused, with `limit` as the reason."""
        data = self.read_bytes(megabytes, limit)
        return "".join(decode(iter([data]), self.name, self._encoding, locale))

    def read_bytes(self, megabytes: int, limit: str) -> bytes:
        """Return the whole file, unpacked but not decoded."""

        def check_size(size: int) -> None:
            check_deadline()
            if size > megabytes * MEGABYTE:
                raise InputError(f"{self.name} is too large: {limit}.")

        return _joined(self._chunks(check_size), check_size)

    def blocks(self) -> Iterator[list[str]]:
        """Yield the lines in blocks, each as soon as it has arrived."""
        chunks = self._chunks(lambda _: check_deadline())
        first = next(chunks, b"")  # opening a workbook sets the encoding
        rest, after_return = "", False
        for text in filter(None, decode(chain([first], chunks), self.name, self._encoding)):
            if after_return:  # a CRLF may be split between two chunks
                text = text.removeprefix("\n")
            after_return = text.endswith("\r")
            *lines, rest = (rest + text).replace("\r\n", "\n").replace("\r", "\n").split("\n")
            if len(rest) > _LONGEST_LINE:
                raise InputError(f"{self.name} has a line over the limit of {_LONGEST_LINE // MEGABYTE} MB.")
            if lines:
                yield lines
        if rest:
            yield [rest]

    def lines(self) -> Iterator[tuple[int, str]]:
        """Yield the lines that are not blank, with their numbers."""
        lines = (line for block in self.blocks() for line in block)
        return ((number, line) for number, line in enumerate(lines, 1) if not is_blank(line))

    def _chunks(self, check_size: Callable[[int], None]) -> Iterator[bytes]:
        try:
            with self._opened() as stream:
                chunks = iter(lambda: stream.read1(_CHUNK), b"")
                if stream.peek(4).startswith(_ZIP_SIGNATURES):
                    from wordladder.reading.archive import Archive

                    # A zip is read from its end, which a pipe does not allow.
                    seekable = stream if stream.seekable() else io.BytesIO(_joined(chunks, check_size))
                    archive = Archive(seekable, self.name)
                    self.inner_name = archive.inner_name()
                    if archive.is_document:
                        self._encoding = "utf-8"
                    chunks = archive.chunks(check_size)
                elif stream.peek(2).startswith(_GZIP_SIGNATURE):
                    from wordladder.reading.archive import gzip_chunks

                    chunks = gzip_chunks(stream, self.name)
                yield from chunks
        except FileNotFoundError:
            raise InputError(f"There is no file {self.name}.") from None
        except OSError as error:
            raise InputError(f"Cannot read {self.name}: {error.strerror or error}.") from None

    def _opened(self) -> io.BufferedReader:
        if self._data is not None:
            return io.BufferedReader(io.BytesIO(self._data))
        if self.path == "-" and sys.stdin is None:
            raise InputError("Standard input is closed.")
        return open(sys.stdin.fileno() if self.path == "-" else self.path, "rb", closefd=self.path != "-")


def _joined(chunks: Iterator[bytes], check_size: Callable[[int], None]) -> bytes:
    data = io.BytesIO()
    for chunk in chunks:
        data.write(chunk)
        check_size(data.tell())
    return data.getvalue()


def path_text(path: StrPath) -> str:
    """Return a path as a string, and refuse one that no file can have."""
    text = os.fspath(path)
    if "\0" in text:
        raise InputError(f"{text!r} cannot be a path: it holds a NUL.")
    return text


def digest(path: str) -> str | None:
    """Return the SHA-256 of a file, or None for a pipe or a file that cannot be read."""
    import hashlib

    if path == "-" or not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
