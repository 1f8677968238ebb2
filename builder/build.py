"""Building an index."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from tempfile import TemporaryFile

from wordladder import shipped
from wordladder.arguments import needs, require_one_at_most, wrong_item
from wordladder.builder.gather import Gatherer
from wordladder.builder.options import BuildOptions
from wordladder.builder.rows import Report, write_description, write_words
from wordladder.builder.sources import plan_sources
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
    require_one_at_most(split=options.split, column=options.column)
    require_one_at_most(frequencies=options.frequencies, rate=options.rate)
    if options.count_column and not options.frequencies:
        raise needs("count_column", "frequencies")
    options = options.replace(excluded=list(map(path_text, _listed(options.exclude))))
    report = options.on_progress or (lambda doing, done: None)
    path, plan = path_to_write(options.db), plan_sources(_listed(options.sources))
    lists = [file for files in plan.files.values() for file in files]
    _require_apart(path, lists + [file for file, _ in options.side_files()])
    require_replaceable(path, options.force)

    report("Reading the lists", 0)
    notes: list[str] = []
    with Listening(notes.append):
        gatherer = Gatherer(options)
        lexicons = {name: gatherer.gather(name, files) for name, files in plan.files.items()}
    warnings = [Message(warning) for lexicon in lexicons.values() for warning in lexicon.warnings]

    summaries = {}
    progress = _Progress(report, sum(len(lexicon.words) for lexicon in lexicons.values()))
    with new_index(path) as writer:
        for name in sorted(lexicons):  # in key order, which keeps the file small
            lexicon = lexicons.pop(name)
            size = write_words(writer, name, lexicon, progress.part(len(lexicon.words)))
            position = list(plan.files).index(name) + 1
            write_description(writer, name, position, lexicon, size, gatherer.normalizer, options)
            files = tuple(plan.files[name])
            summaries[name] = LexiconSummary(name, *size, lexicon.skipped_count, lexicon.skipped, files)
            del lexicon  # its memory is freed while SQLite catches up
    in_order = tuple(summaries[name] for name in plan.files)
    return BuildSummary(path, in_order, tuple(plan.passed_over), (*warnings, *notes))


class _Progress:
    """A build's progress after the reading, shared among the lexicons by their numbers of words."""

    def __init__(self, report: Report, word_count: int) -> None:
        self._report, self._word_count, self._done = report, word_count, _READING

    def part(self, word_count: int) -> Report:
        """Return the report for the next lexicon, whose own progress runs from 0 to 1."""
        start, share = self._done, (1 - _READING) * word_count / self._word_count
        self._done += share
        return lambda doing, done: self._report(doing, start + share * done)


def _listed(paths: StrPath | Iterable[StrPath]) -> list[StrPath]:
    listed = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
    for path in listed:
        if not isinstance(path, (str, os.PathLike)):
            raise wrong_item("A list is named by its path", path)
    return listed


def _require_apart(db: str, inputs: list[str]) -> None:
    if os.path.realpath(db) in map(os.path.realpath, inputs):
        raise InputError(
            f"{db} is one of the files to read, so it cannot be the index. Choose another {option('db')}.",
            "db",
        )
    if inputs.count("-") > 1:
        raise InputError("Standard input can be read only once.")


def build_for_wheel() -> None:
    """Build the index of the shipped lists that goes into the wheel."""
    build(shipped.FOLDER, shipped.INDEX, force=True)
    forget_folders(shipped.INDEX)


def build_in_cache(path: str, why: str, on_progress: Callable[[str, float], None] | None) -> None:
    """Build the shipped lists' index in the user's cache. `on_progress` always ends with 1."""
    _require_writable(os.path.dirname(path))
    note(f"{why}, so one is being built at {path}. This takes a few seconds, once.")
    try:
        build(shipped.FOLDER, path, force=True, on_progress=on_progress)
    finally:
        if on_progress:
            on_progress("Finished", 1)
    for older in older_cached_paths():
        with suppress(OSError):
            os.remove(older)


def _require_writable(folder: str) -> None:
    try:
        os.makedirs(folder, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise IndexFileError(
            f"Cannot write to the folder {folder}: {error.strerror}. "
            f"Set XDG_CACHE_HOME to another, or name an index with {option('db')}."
        ) from None
