"""Which files make which lexicon."""

import os
import re
from collections.abc import Iterable, Iterator

from wordladder.errors import InputError
from wordladder.messages import quoted
from wordladder.reading.file import StrPath, path_text
from wordladder.shipped import standard_lexicon


def plan_sources(sources: Iterable[StrPath]) -> tuple[dict[str, list[str]], tuple[str, ...]]:
    """Return the files of each lexicon in the order given, and those in folders that were passed over."""
    plan: dict[str, list[str]] = {}
    passed_over: list[str] = []
    names: dict[str, str] = {}  # a name is the same in any letter case
    named_by_default: dict[str, str] = {}
    for source in sources:
        chosen, path = _name_and_path(source)
        for file in _lists_in(path, passed_over) if os.path.isdir(path) else [path]:
            name = storable(chosen or _default_name(file))
            name = names.setdefault(name.casefold(), name)
            files = plan.setdefault(name, [])
            if os.path.realpath(file) in map(os.path.realpath, files):
                continue
            rival = file if chosen else named_by_default.setdefault(name, file)
            if rival != file and not (stated_length(rival) and stated_length(file)):
                raise InputError(
                    f"{rival} and {file} would both be the lexicon {quoted(name)}. "
                    "Write each as NAME=PATH: with one name to join them, or two to keep them apart."
                )
            files.append(file)
    if not plan:
        raise InputError("There is nothing to build. Name a folder or a word list.")
    used = {os.path.realpath(file) for files in plan.values() for file in files}
    return plan, tuple(file for file in passed_over if os.path.realpath(file) not in used)


def stated_length(path: str) -> int | None:
    """Return the N of a file named words.N."""
    name = os.path.basename(path)
    return int(name.split(".")[1]) if standard_lexicon(name) == "words" else None


def storable(name: str) -> str:
    """Return a file's name as valid text, whatever bytes it is made of."""
    return os.fsencode(name).decode("utf-8", "backslashreplace")


def _name_and_path(source: StrPath) -> tuple[str | None, str]:
    text = path_text(source)
    if isinstance(source, str) and not os.path.exists(text):
        if match := re.fullmatch(r"([^=/\\]+)=(.+)", text):
            return match[1], os.path.expanduser(match[2])  # not every shell expands ~ after =
        if text.endswith("=") or text.startswith("="):
            raise InputError(f"{quoted(text)} needs both a name and a path, as in NAME=PATH.")
    return None, text


def _default_name(path: str) -> str:
    name = os.path.basename(path)
    return "stdin" if path == "-" else standard_lexicon(name) or name.lstrip(".").partition(".")[0] or "list"


def _lists_in(folder: str, passed_over: list[str]) -> Iterator[str]:
    try:
        names = sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError as error:
        raise InputError(f"Cannot read the folder {folder}: {error.strerror}.") from None
    paths = {os.path.join(folder, name): standard_lexicon(name) for name in names}
    lists = [path for path, lexicon in paths.items() if lexicon and not os.path.isdir(path)]
    if not lists:
        raise InputError(
            f"The folder {folder} holds no words.N file and no dictionary.txt. "
            "To build from another list, name the file itself."
        )
    passed_over += [path for path in paths if path not in lists]
    yield from sorted(lists, key=lambda path: (paths[path] != "words", stated_length(path) or 0))
