"""Writing a file so that a reader, a crash or a rival writer only ever meets a whole one.

The new file is written as a draft beside the old, and renamed. Meanwhile its writer locks a temporary file of
the same name, and loses that lock however it dies, which is how an abandoned draft is told from a live one.
The draft itself is not locked, because on SMB that would bar writes to it.
"""

from __future__ import annotations

import os
import shutil
import sys
import time
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from wordladder.errors import InputError
from wordladder.messages import option

_PREFIX, _DRAFT, _LOCK = ".wl-build-", ".tmp", ".lock"
_LONGEST_WRITE = 24 * 60 * 60  # seconds

# NFS gives a lock to the whole process, so a thread could take, and then drop, that of another.
_own_drafts: set[str] = set()


@contextmanager
def replacing(path: str) -> Iterator[str]:
    """Give the path of an empty draft, which takes the place of `path` if the block ends well."""
    target = Path(os.path.realpath(path))
    _remove_abandoned_drafts(target.parent)
    with NamedTemporaryFile(dir=target.parent, prefix=_PREFIX, suffix=_LOCK) as lock_file:
        with suppress(OSError):  # some file systems have no locks
            _lock(lock_file)
        draft = Path(lock_file.name).with_suffix(_DRAFT)
        _own_drafts.add(draft.name)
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
            _own_drafts.discard(draft.name)


def _remove_abandoned_drafts(folder: Path) -> None:
    for path in folder.glob(f"{_PREFIX}*"):
        draft, lock_path = path.with_suffix(_DRAFT), path.with_suffix(_LOCK)
        with suppress(OSError):
            if draft.name not in _own_drafts and _is_abandoned(draft, lock_path):
                draft.unlink(missing_ok=True)
                lock_path.unlink(missing_ok=True)


def _is_abandoned(draft: Path, lock_path: Path) -> bool:
    locked = lock_path if lock_path.exists() else draft  # the first release locked the draft itself
    is_old = time.time() - locked.stat().st_mtime > _LONGEST_WRITE
    if not (draft.exists() or is_old):  # its writer may be just about to lock it
        return False
    with locked.open("r+b") as file:  # NFS locks only a file that is open for writing
        try:
            _lock(file)
        except (BlockingIOError, PermissionError):  # SMB says the second
            return False
        except OSError:  # there are no locks here
            return is_old
    return True


def _lock(file: IO[bytes]) -> None:
    """Lock the file, or raise OSError. On Windows, nobody else can open a temporary file anyway."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def save_picture(path: str, picture: str) -> None:
    """Write an SVG picture, refusing to replace a file that seems to be something else."""
    if not path.lower().endswith(".svg"):
        require_kind(path, "a picture", lambda head: b"<svg" in head, "svg")
    save(path, picture, "picture")


def require_kind(path: str, kind: str, is_of_kind: Callable[[bytes], bool], name: str) -> None:
    """Refuse to write over a file of another kind, which the option of this name gave.

    `is_of_kind` is given the start of the file, in lower case. An empty file is of any kind.
    """
    if path == "-" or not os.path.isfile(path) or not os.path.getsize(path):
        return
    try:
        with open(path, "rb") as old:
            head = old.read(1024).removeprefix(BOM_UTF8).strip().lower()
    except OSError as error:
        raise InputError(f"Cannot tell whether {path} is {kind}: {error.strerror}.", name) from None
    if not is_of_kind(head):
        raise InputError(f"{path} exists and is not {kind}. Give {option(name)} another file.", name)


def save(path: str, content: str | bytes, what: str) -> None:
    """Write a file, or print text if the path is `-`. `what` names it in an error."""
    if path == "-" and isinstance(content, str):
        sys.stdout.write(content)
        return

    try:
        if os.path.exists(path) and not (os.path.isfile(path) and os.access(path, os.W_OK)):
            _write(path, content)  # a pipe or a device is not replaced, and anything else says why it refuses
        else:
            with replacing(path) as draft:
                _write(draft, content)
    except OSError as error:
        raise InputError(f"Cannot write the {what} {path}: {error.strerror}.") from None


def _write(path: str, content: str | bytes) -> None:
    if isinstance(content, str):
        Path(path).write_text(content, encoding="utf-8")
    else:
        Path(path).write_bytes(content)
