"""The one place where bytes become text."""

from __future__ import annotations

import codecs

from wordladder.errors import InputError
from wordladder.messages import note, option, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a zip file or a workbook that was packed again",
    b"\xd0\xcf\x11\xe0": "an old or locked Excel or Word document",
    b"\x1f\x8b": "a gzip file that was packed again",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"SQLite format 3\0": "a SQLite database",
}
_CONTROLS = dict.fromkeys([*range(1, 9), *range(14, 26), *range(28, 32)])


class Decoder:
    """Decodes one file, a chunk at a time: by its byte-order mark, else as UTF-8, else as Windows-1252."""

    def __init__(self, name: str, head: bytes, encoding: str | None) -> None:
        self._name = name
        self._lines = 0
        for signature, kind in _NOT_TEXT.items():
            if head.startswith(signature):
                raise self._not_text(kind)
        encoding = encoding or _evident_encoding(head)
        self._guessing = encoding is None
        self._use(encoding or "utf-8")

    def decode(self, chunk: bytes) -> str:
        """The text of the next chunk. An empty chunk ends the file."""
        held_back = self._decoder.getstate()[0]
        try:
            text = self._decoder.decode(chunk, final=not chunk)
        except UnicodeError as error:
            if not self._guessing or _is_mostly_utf8(held_back + chunk):
                raise self._undecodable(error) from None
            self._guessing = False
            self._use("windows-1252")
            text = self.decode(held_back + chunk)
            note(
                f"{self._name} is not UTF-8, so it was read as Windows-1252. {option('encoding')} overrides."
            )
            return text
        self._guessing = self._guessing and text.isascii()
        sample = text[:4096]
        if "\0" in text or len(sample) - len(sample.translate(_CONTROLS)) > max(3, len(sample) // 20):
            raise self._not_text("a binary file")
        self._lines += text.count("\n")
        # Joined files have a mark at each seam, and DOS ended a file with Ctrl-Z.
        return text.replace("\ufeff", "").removesuffix("\x1a")

    def _use(self, encoding: str) -> None:
        try:
            "a".encode(encoding)  # refuses codecs such as `hex`, which are not for text
        except (LookupError, ValueError):
            raise InputError(
                f"{option('encoding')} {quoted(encoding)} is unknown. Try utf-8 or cp1251.", "encoding"
            ) from None
        self._encoding = encoding
        self._decoder = codecs.getincrementaldecoder(encoding)()

    def _not_text(self, kind: str) -> InputError:
        return InputError(f"{self._name} is {kind}, not plain text. Save it as text or CSV.")

    def _undecodable(self, error: UnicodeError) -> InputError:
        before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
        line = self._lines + before.count(b"\n") + 1
        return InputError(
            f"{self._name}, line {line}: this is not {self._encoding.upper()} text. "
            f"Name its encoding with {option('encoding')}, or save it as UTF-8."
        )


def _evident_encoding(head: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # UTF-16 without a mark: its line ends and Latin letters put zero bytes on one side only.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(4 * min(even, odd), len(head) // 64, 1):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _is_mostly_utf8(data: bytes) -> bool:
    """Whether this is UTF-8 with a few bad bytes, whose accents Windows-1252 would turn to nonsense."""
    text = data.decode("utf-8", "replace")
    bad = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - bad >= bad
