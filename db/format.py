"""Telling an index from any other file, and what its format is.

Only SQLite opens the file. Closing any other descriptor of it would drop every lock that this process has
on it, and let another program rewrite it under an open Index.
"""

import _sqlite3 as sqlite3  # the same, without its import of datetime, which takes a tenth of an answer
import os

from wordladder.errors import IndexFileError
from wordladder.messages import option
from wordladder.normalize import Rules

APPLICATION_ID = int.from_bytes(b"WLDR")
FORMAT_VERSION = 2
SHORT = 5  # the most letters of a word in the SQL index `short_words`
# The second is raised for an error whose own text quotes damaged bytes.
SQLITE_ERRORS = (sqlite3.Error, UnicodeDecodeError)

_MAGIC = b"SQLite format 3\0"
_HEADER_SIZE = 100
_APPLICATION_ID, _USER_VERSION = slice(68, 72), slice(60, 64)


def is_ours(path: str) -> bool:
    """Return whether wl-build wrote this file, whatever has become of it since."""
    application, _, _ = _read_header(path)
    return application == APPLICATION_ID


def readable_version(path: str) -> int:
    """Return an index's format. Raise IndexFileError unless it is whole and this release reads it."""
    if not os.path.exists(path):
        raise IndexFileError(f"There is no index at {path}. Make it with wl-build and {option('db', path)}.")
    is_file = os.path.isfile(path)
    try:
        if is_file and _is_cut_within_header(path):
            raise damaged(path, "it is cut short")
        application, version, fault = _read_header(path) if is_file else (0, 0, None)
    except OSError as error:
        raise IndexFileError(f"Cannot read the index {path}: {error.strerror}.") from None
    if application != APPLICATION_ID:
        raise IndexFileError(f"{path} is not a wordladder index. {option('db')} takes a file from wl-build.")
    if version > FORMAT_VERSION:
        raise IndexFileError(
            f"{path} has format {version}, newer than the {FORMAT_VERSION} that this release reads. "
            "Upgrade wordladder, or make the index again with wl-build."
        )
    if fault or version < 1:
        raise damaged(path, fault or "it names no format")
    return version


def damaged(path: str, why: object) -> IndexFileError:
    """Return the error for a damaged index."""
    return IndexFileError(f"The index {path} is damaged: {why}. Make it again with wl-build.")


def uri(path: str, options: str) -> str:
    """Return the URI by which SQLite opens a file. `Path.as_uri` would cost the import of pathlib."""
    absolute = os.fsencode(os.path.realpath(path).replace(os.sep, "/").removeprefix("/"))
    escaped = (chr(byte) if 32 < byte < 127 and byte not in b"%?#" else f"%{byte:02X}" for byte in absolute)
    return f"file:///{''.join(escaped)}?{options}"


def format_1_rules(locale: str | None, fold_accents: bool) -> Rules:
    """Return the matching rules of a format 1 index, which does not store them.

    They must never change, so they share nothing with today's.
    """
    tidy = dict(zip("ﬀﬁﬂﬃﬄﬅﬆ", ("ff", "fi", "fl", "ffi", "ffl", "st", "st"), strict=True))
    tidy |= dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", "")
    case = {"İ": "i", "I": "ı"} if locale in ("tr", "az") else {"İ": "i"}
    match = {"ς": "σ", "\u200c": "", "\u200d": ""}
    if fold_accents:
        match |= dict(zip("øłđħ", "oldh", strict=True)) | dict.fromkeys(map(chr, range(0x300, 0x370)), "")
    return {"tidy": tidy, "case": case, "match": match}


def _read_header(path: str) -> tuple[int, int, str | None]:
    """Return a file's application id and format, and why SQLite cannot use the file, if it cannot."""
    try:
        connection = sqlite3.connect(uri(path, "immutable=1"), uri=True)  # takes no lock, and makes no file
        try:
            application, version, page_size = (
                connection.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "page_size")
            )
        finally:
            connection.close()
    except SQLITE_ERRORS as error:
        with open(path, "rb") as file:  # No Index holds a lock on a file that SQLite refuses.
            header = file.read(_HEADER_SIZE)
        application = int.from_bytes(header[_APPLICATION_ID]) if header.startswith(_MAGIC) else 0
        return application, int.from_bytes(header[_USER_VERSION]), f"it is cut short or corrupt ({error})"
    return application, version, "it is cut short" if os.path.getsize(path) % page_size else None


def _is_cut_within_header(path: str) -> bool:
    """Return whether the file is the start of a database, too short to tell whose."""
    if os.path.getsize(path) >= _HEADER_SIZE:
        return False
    with open(path, "rb") as file:
        return _MAGIC.startswith(file.read(len(_MAGIC)))
