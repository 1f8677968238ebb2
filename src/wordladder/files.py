"""Which files may be written, and writing one so that a reader or a crash only ever meets a whole one."""

import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from wordladder.errors import InputError
from wordladder.messages import option

_DRAFT = ".wl-build-{}.tmp"
_LONGEST_WRITE = 24 * 60 * 60  # seconds
_FORMAT_SUFFIXES = (
    ".csv .db .doc .docx .eps .gif .gz .htm .html .jpeg .jpg .js .json .jsonl .md .ods .odt .pdf .png .pptx "
    ".py .rtf .sqlite .svg .tif .tiff .toml .tsv .txt .webp .xls .xlsx .xml .zip"
)


def suffix_of(path: str) -> str:
    """Return the suffix, in lower case, of the file that a path leads to."""
    return Path(os.path.realpath(path)).suffix.lower()


def require_output(name: str, path: str, suffixes: Sequence[str], inputs: Iterable[str] = ()) -> None:
    """Refuse the output of an option if it is an input, or is not named as its format's `suffixes` ask."""
    if path == "-":
        return
    for given in inputs:
        with suppress(OSError):
            if os.path.samestat(os.stat(path), os.stat(0 if given == "-" else given)):
                raise InputError(f"{path} is one of the inputs. Give {option(name)} another file.", name)
    suffix, better = suffix_of(path), f"try {option(name, os.path.splitext(path)[0] + suffixes[0])}"
    if suffix in suffixes:
        return
    if os.path.islink(path):
        path, better = os.path.realpath(path), f"give {option(name)} another file"
    if suffix in _FORMAT_SUFFIXES.split():
        raise InputError(f"{path} is named as another format than {' or '.join(suffixes)}: {better}.", name)
    if os.path.isfile(path) and os.path.getsize(path):
        raise InputError(f"{path} exists, and only a {suffixes[0]} file is written over: {better}.", name)


def save(path: str, content: str | bytes, what: str) -> None:
    """Write a file, or print text if the path is `-`. `what` names it in an error."""
    if path == "-" and isinstance(content, str):
        sys.stdout.write(content)
        return
    data = content.encode() if isinstance(content, str) else content
    try:
        if os.path.exists(path) and not (os.path.isfile(path) and os.access(path, os.W_OK)):
            Path(path).write_bytes(data)  # A pipe or a device is not replaced, and all else says why not.
        else:
            with replacing(path) as draft:
                Path(draft).write_bytes(data)
    except OSError as error:
        raise InputError(f"Cannot write the {what} {path}: {error.strerror}.") from None


@contextmanager
def replacing(path: str) -> Iterator[str]:
    """Give the path of an empty draft, which takes the place of `path` if the block ends well.

    `tempfile` would make a file that only its owner can read, and on Windows can retry for hours.
    """
    target = Path(os.path.realpath(path))
    for old in target.parent.glob(_DRAFT.format("*")):  # A writer that is killed leaves its draft.
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > _LONGEST_WRITE:
                old.unlink()
    draft = target.parent / _DRAFT.format(os.urandom(8).hex())
    draft.touch(exist_ok=False)
    try:
        yield str(draft)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)
