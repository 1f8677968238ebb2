"""Writing an output file: whole or not at all, and never over a file of another kind."""

from __future__ import annotations

import os
import sys

from wordladder.errors import InputError
from wordladder.message import option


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
    from wordladder.atomic import replacing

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
