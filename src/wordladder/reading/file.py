"""Reading a user's file or standard input: packed or not, whole or as it arrives."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator

from wordladder.errors import InputError
from wordladder.reading.decode import Decoder
from wordladder.reading.fields import is_blank

StrPath = str | os.PathLike[str]

MEGABYTE = 1 << 20
_CHUNK = 1 << 18
_LONGEST_LINE = 8 * MEGABYTE
_GZIP_SIGNATURE = b"\x1f\x8b"
_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")  # the second is of an empty one


class _Limit:
    """How large a file may be once it is unpacked, if there is a limit, and the reason to give."""

    def __init__(self, name: str, megabytes: int | None = None, reason: str = "") -> None:
        self._name, self._megabytes, self._reason = name, megabytes, reason
        self.is_set = megabytes is not None

    def check(self, size: int) -> None:
        """Refuse this many bytes if they are too many."""
        if self._megabytes is not None and size > self._megabytes * MEGABYTE:
            raise InputError(f"{self._name} is too large: {self._reason}.")

    def on(self, chunks: Iterator[bytes]) -> Iterator[bytes]:
        """The same chunks, until they pass the limit."""
        size = 0
        for chunk in chunks:
            size += len(chunk)
            self.check(size)
            yield chunk


class TextFile:
    """A file to be read as text. It may be a gzip, a zip or an .xlsx. The path `-` is standard input."""

    def __init__(self, path: StrPath, encoding: str | None = None) -> None:
        self.path = path_text(path)
        self.name = "standard input" if self.path == "-" else self.path
        self._encoding = encoding

    def __fspath__(self) -> str:
        return self.path

    def read(self, megabytes: int, limit: str) -> str:
        """The whole text. A larger file is refused, with `limit` as the reason."""
        return "".join(self._decoded(self._chunks(_Limit(self.name, megabytes, limit))))

    def read_bytes(self, megabytes: int, limit: str) -> bytes:
        """The whole file, unpacked but not decoded."""
        return b"".join(self._chunks(_Limit(self.name, megabytes, limit)))

    def blocks(self) -> Iterator[list[str]]:
        """The lines, in blocks, each as soon as it has arrived."""
        rest, after_return = "", False
        for text in filter(None, self._decoded(self._chunks(_Limit(self.name)))):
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
        """The lines that are not blank, with their numbers."""
        lines = (line for block in self.blocks() for line in block)
        return ((number, line) for number, line in enumerate(lines, 1) if not is_blank(line))

    def _decoded(self, chunks: Iterator[bytes]) -> Iterator[str]:
        chunk = next(chunks, b"")
        decoder = Decoder(self.name, chunk, self._encoding)
        while chunk:
            yield decoder.decode(chunk)
            chunk = next(chunks, b"")
        yield decoder.decode(b"")

    def _chunks(self, limit: _Limit) -> Iterator[bytes]:
        try:
            if self.path == "-" and sys.stdin is None:
                raise InputError("Standard input is closed.")
            source = sys.stdin.fileno() if self.path == "-" else self.path
            with open(source, "rb", closefd=self.path != "-") as stream:
                if stream.peek(4).startswith(_ZIP_SIGNATURES):
                    yield from limit.on(self._from_archive(stream, limit))
                    return
                if self.path != "-" and os.path.isfile(self.path) and limit.is_set:
                    for _ in limit.on(self._from_stream(stream)):  # so that a refusal costs no memory
                        pass
                    stream.seek(0)
                yield from limit.on(self._from_stream(stream))
        except FileNotFoundError:
            raise InputError(f"There is no file {self.name}.") from None
        except OSError as error:
            raise InputError(f"Cannot read {self.name}: {error.strerror or error}.") from None

    def _from_archive(self, stream: io.BufferedReader, limit: _Limit) -> Iterator[bytes]:
        from wordladder.reading.archive import Archive

        if stream.seekable():
            archive = Archive(stream, self.name)
        else:  # a zip is read from its end, which a pipe does not allow
            archive = Archive(io.BytesIO(b"".join(limit.on(self._from_stream(stream)))), self.name)
        limit.check(archive.size)
        if archive.is_workbook:
            self._encoding = "utf-8"
        return archive.chunks()

    def _from_stream(self, stream: io.BufferedReader) -> Iterator[bytes]:
        if stream.peek(2).startswith(_GZIP_SIGNATURE):
            return self._from_gzip(stream)
        return iter(lambda: stream.read1(_CHUNK), b"")

    def _from_gzip(self, stream: io.BufferedReader) -> Iterator[bytes]:
        import gzip
        import zlib

        try:
            with gzip.open(stream) as unzipped:
                yield from iter(lambda: unzipped.read(_CHUNK), b"")
        except (EOFError, gzip.BadGzipFile, zlib.error):
            raise InputError(f"{self.name} is a damaged or incomplete gzip file.") from None


def path_text(path: StrPath) -> str:
    text = os.fspath(path)
    if "\0" in text:
        raise InputError(f"{text!r} cannot be a path: it holds a NUL.")
    return text


def digest(path: str) -> str | None:
    """The SHA-256 of a file, or None for a pipe or a file that cannot be read."""
    import hashlib

    if path == "-" or not os.path.isfile(path):
        return None
    try:
        with open(path, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
