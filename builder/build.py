"""Building an index."""

import os
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from tempfile import TemporaryFile

from wordladder import shipped
from wordladder.arguments import needs, one_at_most, wrong_item
from wordladder.builder.gather import Gathered, SharedFiles
from wordladder.builder.options import BuildOptions
from wordladder.builder.sources import plan_sources
from wordladder.builder.store import Report, store_description, store_words
from wordladder.builder.wordset import Skipped
from wordladder.db.locate import older_cached_paths, path_to_write
from wordladder.db.write import forget_folders, new_index, require_replaceable
from wordladder.errors import IndexFileError, InputError
from wordladder.messages import Listening, Message, note, option
from wordladder.reading.file import StrPath, path_text
from wordladder.records import Record
from wordladder.signatures import function_takes

_READING = 0.2  # its share of a build's time


class LexiconSummary(Record):
    """The size of one lexicon of a build, with its files and what was skipped in them."""

    name: str
    word_count: int
    edge_count: int
    component_count: int
    skipped_count: int
    skipped: tuple[Skipped, ...]  # the first few
    files: tuple[str, ...]


class BuildSummary(Record):
    """A summary of what a build read, skipped and wrote."""

    db: str
    lexicons: tuple[LexiconSummary, ...]
    passed_over: tuple[str, ...]
    notes: tuple[str, ...]


@function_takes(BuildOptions)
def build(options: BuildOptions) -> BuildSummary:
    """Write an index of `sources`: folders, files or `NAME=PATH` strings. A failure leaves the old one."""
    one_at_most(split=options.split, column=options.column)
    one_at_most(frequencies=options.frequencies, rate=options.rate)
    if options.count_column and not options.frequencies:
        raise needs("count_column", "frequencies")
    options = options.replace(excluded=list(map(path_text, _listed(options.exclude))))
    report = options.on_progress or (lambda doing, done: None)
    path = path_to_write(options.db)
    plan, passed_over = plan_sources(_listed(options.sources))
    inputs = [*chain.from_iterable(plan.values()), *(file for file, _ in options.side_files())]
    if os.path.realpath(path) in map(os.path.realpath, inputs):
        fault = f"{path} is one of the files to read, so it cannot be the index."
        raise InputError(f"{fault} Choose another {option('db')}.", "db")
    if inputs.count("-") > 1:
        raise InputError("Standard input can be read only once.")
    require_replaceable(path, options.force)

    report("Reading the lists", 0)
    notes: list[str] = []
    with Listening(notes.append):
        shared = SharedFiles(options)
        lexicons = {name: Gathered(name, files, shared) for name, files in plan.items()}
    warnings = [Message(warning) for lexicon in lexicons.values() for warning in lexicon.found.warnings]

    summaries = {}
    done, per_word = _READING, (1 - _READING) / sum(len(lexicon.words) for lexicon in lexicons.values())

    def report_lexicon(doing: str, part: float) -> None:
        report(doing, done + share * part)

    with new_index(path) as writer:
        for name in sorted(lexicons):  # in key order, which keeps the file small
            lexicon = lexicons.pop(name)
            share = per_word * len(lexicon.words)
            size = store_words(writer, lexicon, report_lexicon)
            store_description(writer, lexicon, list(plan).index(name) + 1, size, options)
            skipped = lexicon.found.skipped_count, tuple(lexicon.found.skipped)
            summaries[name] = LexiconSummary(name, *size, *skipped, tuple(plan[name]))
            done += share
            del lexicon  # its memory is freed while SQLite catches up
    return BuildSummary(path, tuple(summaries[name] for name in plan), passed_over, (*warnings, *notes))


def _listed(paths: StrPath | Iterable[StrPath]) -> list[StrPath]:
    listed = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
    for path in listed:
        if not isinstance(path, (str, os.PathLike)):
            raise wrong_item("A list is named by its path", path)
    return listed


def build_for_wheel() -> None:
    """Build the index of the shipped lists that goes into the wheel."""
    build(shipped.FOLDER, shipped.INDEX, force=True)
    forget_folders(shipped.INDEX)


def build_in_cache(path: str, why: str, on_progress: Report | None) -> None:
    """Build the shipped lists' index in the user's cache. `on_progress` always ends with 1."""
    try:
        os.makedirs(folder := os.path.dirname(path), exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise IndexFileError(
            f"Cannot write to the folder {folder}: {error.strerror}. "
            f"Set XDG_CACHE_HOME to another, or name an index with {option('db')}."
        ) from None
    note(f"{why}, so one is being built at {path}. This takes a few seconds, once.")
    try:
        build(shipped.FOLDER, path, force=True, on_progress=on_progress)
    finally:
        if on_progress:
            on_progress("Finished", 1)
    for older in older_cached_paths():
        with suppress(OSError):
            os.remove(older)
