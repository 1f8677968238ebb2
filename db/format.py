"""How an index is known from any other file, and how SQLite is told to open one."""

from __future__ import annotations

import os

from wordladder.errors import IndexFileError

APPLICATION_ID = int.from_bytes(b"WLDR")
FORMAT_VERSION = 1

_MAGIC = b"SQLite format 3\0"
_HEADER_SIZE = 100
_APPLICATION_ID, _USER_VERSION = slice(68, 72), slice(60, 64)
_PAGE_SIZE, _PAGE_COUNT = slice(16, 18), slice(28, 32)


def is_ours(path: str) -> bool:
    """Whether wl-build wrote this file, whatever has become of it since."""
    with open(path, "rb") as file:
        return _is_our_header(file.read(_HEADER_SIZE))


def require_readable(path: str) -> None:
    """Refuse anything but a whole index of a format that this release reads."""
    if not os.path.exists(path):
        raise IndexFileError(f"There is no index at {path}. Make it with: wl-build LISTS --db {path}")
    if not os.path.isfile(path):
        raise _foreign(path)
    try:
        with open(path, "rb") as file:
            header, size = file.read(_HEADER_SIZE), os.fstat(file.fileno()).st_size
    except OSError as error:
        raise IndexFileError(f"Cannot read the index {path}: {error.strerror}.") from None
    if size < _HEADER_SIZE and _MAGIC.startswith(header[: len(_MAGIC)]):
        raise damaged(path, "it is cut short")
    if not _is_our_header(header):
        raise _foreign(path)
    if (version := int.from_bytes(header[_USER_VERSION])) > FORMAT_VERSION:
        raise IndexFileError(
            f"{path} has format {version}, newer than the {FORMAT_VERSION} that this release reads. "
            "Upgrade wordladder, or make the index again with wl-build."
        )
    if size < int.from_bytes(header[_PAGE_SIZE]) * int.from_bytes(header[_PAGE_COUNT]):
        raise damaged(path, "it is cut short")


def damaged(path: str, why: object) -> IndexFileError:
    return IndexFileError(f"The index {path} is damaged: {why}. Make it again with wl-build.")


def uri(path: str, options: str) -> str:
    """As `Path.as_uri` gives it, without the cost of importing pathlib."""
    absolute = os.fsencode(os.path.realpath(path).replace(os.sep, "/").removeprefix("/"))
    escaped = (chr(byte) if 32 < byte < 127 and byte not in b"%?#" else f"%{byte:02X}" for byte in absolute)
    return f"file:///{''.join(escaped)}?{options}"


def _is_our_header(header: bytes) -> bool:
    return header.startswith(_MAGIC) and int.from_bytes(header[_APPLICATION_ID]) == APPLICATION_ID


def _foreign(path: str) -> IndexFileError:
    return IndexFileError(f"{path} is not a wordladder index. --db takes a file that wl-build wrote.")
