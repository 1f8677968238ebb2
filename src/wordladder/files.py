"""Replacing a file so that a reader, a crash or a rival writer only ever meets a whole one.

The new file is written as a draft beside the old. While it is, its writer holds a lock on a claim, and loses
that however it dies. The claim is a file of its own because on SMB a lock would bar writes to the draft.
"""

from __future__ import annotations

import os
import secrets
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import BinaryIO

from wordladder.errors import InputError
from wordladder.messages import option

_PREFIX, _DRAFT, _CLAIM = ".wl-build-", ".tmp", ".lock"
_LONGEST_WRITE = 24 * 60 * 60  # seconds

# NFS gives a lock to the whole process, so a thread could take, and then drop, that of another.
_claimed_here: set[str] = set()


class _Lock(Enum):
    TAKEN = auto()
    BUSY = auto()
    UNSUPPORTED = auto()


@contextmanager
def replacing(path: str) -> Iterator[str]:
    """Give the path of an empty draft, which takes the place of `path` if the block ends well."""
    target = Path(os.path.realpath(path))
    _remove_abandoned(target.parent)
    with _new_claim(target.parent) as claim:
        draft = claim.with_suffix(_DRAFT)
        try:
            draft.touch(exist_ok=False)
            yield str(draft)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def _new_claim(folder: Path) -> Iterator[Path]:
    while True:
        claim = folder / f"{_PREFIX}{secrets.token_hex(8)}{_CLAIM}"
        _claimed_here.add(claim.stem)
        try:
            with claim.open("xb") as file:
                # A rival may have taken it for abandoned before it was locked.
                if _lock(file) is not _Lock.BUSY and claim.exists():
                    yield claim
                    return
        finally:
            with suppress(OSError):
                claim.unlink()
            _claimed_here.discard(claim.stem)


def _remove_abandoned(folder: Path) -> None:
    for path in folder.glob(f"{_PREFIX}*"):
        if path.suffix in (_DRAFT, _CLAIM) and path.stem not in _claimed_here:
            claim = path.with_suffix(_CLAIM)
            with suppress(OSError):
                _remove_unless_locked(claim if claim.exists() else path)


def _remove_unless_locked(claim: Path) -> None:
    with claim.open("r+b") as file:  # NFS locks only a file that is open for writing
        if sys.platform == "win32":  # where a claim that its writer has open cannot be removed
            file.close()
        lock = _lock(file)
        is_old = time.time() - claim.stat().st_mtime > _LONGEST_WRITE
        if lock is _Lock.TAKEN or (lock is _Lock.UNSUPPORTED and is_old):
            claim.unlink()
            claim.with_suffix(_DRAFT).unlink(missing_ok=True)


def _lock(file: BinaryIO) -> _Lock:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):  # SMB says the second
            return _Lock.BUSY
        except OSError:
            return _Lock.UNSUPPORTED
    return _Lock.TAKEN


def save_picture(path: str, picture: str) -> None:
    if not path.lower().endswith(".svg") and holds_other_than(path, b"<svg"):
        raise InputError(f"{path} exists and is not a picture. Give {option('svg')} another file.", "svg")
    save(path, picture, "picture")


def holds_other_than(path: str, *signs: bytes) -> bool:
    """Whether a file is there that is not empty, and has none of these signs near its start."""
    if path == "-" or not os.path.isfile(path) or not os.path.getsize(path):
        return False
    with open(path, "rb") as old:
        head = old.read(1024).lower()
    return not any(sign in head for sign in signs)


def save(path: str, text: str, what: str) -> None:
    """The path `-` is standard output."""
    if path == "-":
        sys.stdout.write(text)
        return

    try:
        if os.path.exists(path) and not (os.path.isfile(path) and os.access(path, os.W_OK)):
            _write(path, text)  # a pipe or a device is not replaced, and anything else says why it refuses
        else:
            with replacing(path) as draft:
                _write(draft, text)
    except OSError as error:
        raise InputError(f"Cannot write the {what} {path}: {error.strerror}.") from None


def _write(path: str, text: str) -> None:
    with open(path, "w", encoding="utf-8") as file:
        file.write(text)
