"""Replacing a file so that a reader, a crash or a rival writer only ever meets a whole one."""

import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_DRAFT = ".wl-build-{}.tmp"
# SQLite would replay what the old file left in these over the new one.
_COMPANIONS = ("-wal", "-shm", "-journal")


@contextmanager
def replacing(path: str) -> Iterator[str]:
    """Give the path of a draft, which takes the place of `path` if the block ends well."""
    target = Path(os.path.realpath(path))
    _remove_abandoned_drafts(target.parent)
    draft, claim = _new_draft(target.parent)
    try:
        with claim:
            yield str(draft)
            os.fsync(claim.fileno())
            with suppress(OSError):
                shutil.copymode(target, draft)
            for suffix in _COMPANIONS:
                with suppress(OSError):
                    os.remove(f"{target}{suffix}")
            if sys.platform == "win32":  # it cannot rename an open file
                claim.close()
            draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _new_draft(folder: Path) -> tuple[Path, BinaryIO]:
    while True:
        draft = folder / _DRAFT.format(secrets.token_hex(8))
        claim = draft.open("xb")
        if _lock(claim) and draft.exists():  # else a rival took it for abandoned before it was locked
            return draft, claim
        claim.close()


def _remove_abandoned_drafts(folder: Path) -> None:
    """A live build holds a lock on its draft, and loses it however it dies."""
    for draft in folder.glob(_DRAFT.format("*")):
        with suppress(OSError), draft.open("rb") as file:
            if sys.platform == "win32":  # where a file that is open cannot be removed
                file.close()
            if _lock(file):
                draft.unlink()


def _lock(file: BinaryIO) -> bool:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)  # a file system without locks must still serve
    return True
