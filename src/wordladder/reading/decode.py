"""The one place where bytes become text."""

import codecs
from collections.abc import Iterator
from itertools import chain

from wordladder.errors import InputError
from wordladder.messages import ADVICE, note, option, quoted, some_of

_NOT_TEXT = {
    b"PK\x03\x04": "a zip file or a workbook that was packed again",
    b"\xd0\xcf\x11\xe0": "an old or locked Excel or Word document",
    b"\x1f\x8b": "a gzip file that was packed again",
    b"%PDF-": "a PDF",
    b"SQLite format 3\0": "a SQLite database",
}
_CONTROLS = dict.fromkeys([*range(1, 9), *range(14, 26), *range(28, 32)])


def decode(
    chunks: Iterator[bytes], name: str, encoding: str | None, locale: str | None = None
) -> Iterator[str]:
    """Yield the text of a file's chunks as they arrive. `locale` narrows the encodings that it may have."""
    first = next(chunks, b"")
    for signature, kind in _NOT_TEXT.items():
        if first.startswith(signature):
            raise _not_text(name, kind)
    chunks, line = chain([first], chunks), 1
    if first.startswith(b"{\\rtf"):
        chunks, encoding = iter([_from_rtf(b"".join(chunks), name)]), "utf-8"
    try:
        for text in _decode_as(chunks, encoding) if encoding else _decode_unknown(chunks, name, locale):
            sample = text[:4096]
            if "\0" in text or len(sample) - len(sample.translate(_CONTROLS)) > max(3, len(sample) // 20):
                raise _not_text(name, "a binary file")
            line += text.count("\n")
            # Joined files have a byte-order mark at each seam, and DOS ended a file with Ctrl-Z.
            yield text.replace("\ufeff", "").removesuffix("\x1a")
    except UnicodeError as error:
        line += error.object.count(b"\n", 0, error.start) if isinstance(error, UnicodeDecodeError) else 0
        raise InputError(
            f"{name}, line {line}: this is not {encoding.upper() if encoding else 'readable'} text. "
            f"Save it as UTF-8. {ADVICE}Or name its encoding with {option('encoding')}."
        ) from None


def _decode_as(chunks: Iterator[bytes], encoding: str) -> Iterator[str]:
    try:
        "a".encode(encoding)  # refuses codecs such as `hex`, which are not for text
    except (LookupError, ValueError):
        raise InputError(
            f"{option('encoding')} {quoted(encoding)} is unknown. Try utf-8 or cp1251.", "encoding"
        ) from None
    return codecs.iterdecode(chunks, encoding)


def _decode_unknown(chunks: Iterator[bytes], name: str, locale: str | None) -> Iterator[str]:
    """Yield plain ASCII as it is, and let the first chunk that is anything else settle the encoding."""
    for chunk in chunks:
        if chunk.isascii() and b"\0" not in chunk:  # UTF-16 without a mark can be ASCII with NULs
            yield chunk.decode()
        else:
            if chunk[-1] > 127:  # it may end within a character
                chunk += next(chunks, b"")
            yield from codecs.iterdecode(chain([chunk], chunks), _detect(chunk, name, locale))


def _detect(data: bytes, name: str, locale: str | None) -> str:
    from chardet import EncodingEra, detect
    from chardet.registry import REGISTRY

    own = [each.name for each in REGISTRY.values() if locale in each.languages]
    allowed = own + [each for each in REGISTRY if each.startswith("utf")] if own else None
    era = EncodingEra.MODERN_WEB
    found = detect(data, encoding_era=era, include_encodings=allowed, max_bytes=len(data), compat_names=False)
    if (encoding := found["encoding"]) is None:
        raise _not_text(name, "a binary file")
    if not encoding.startswith("utf"):
        words = [quoted(word) for word in data.decode(encoding, "ignore").split() if not word.isascii()]
        note(
            f"{name} is not UTF-8, so it was read as {encoding.replace('cp125', 'Windows-125')}, with "
            f"{some_of(words, 4)}. {ADVICE}If that is wrong, name its encoding with {option('encoding')}."
        )
    return encoding


def _from_rtf(data: bytes, name: str) -> bytes:
    from striprtf.striprtf import rtf_to_text

    try:
        text: str = rtf_to_text(data.decode("cp1252"))  # type: ignore[no-untyped-call]
        return text.encode("utf-16", "surrogatepass").decode("utf-16").encode()
    except (ValueError, LookupError, OverflowError, TypeError):
        raise _not_text(name, "a damaged RTF document") from None


def _not_text(name: str, kind: str) -> InputError:
    return InputError(f"{name} is {kind}, not plain text. Save it as text or CSV.")
